import assert from "node:assert/strict";
import { expect, test } from "@playwright/test";
import { rungsBetween } from "../../src/solve/rungs";
import { wordsOf } from "../../src/state/address";
import { action, library, type OpenTab, testAtRandom, World } from "./world";

const LISTS: Record<string, string> = {
  first: "cot dot dog",
  second: "cag cog dog bat",
  "a.txt": "bat bag bog dog",
  "b.txt": "cut cot cog dog",
};
const english = library.graph({ lengths: 3 }).words();

/** The words that the address and the paste ask for. */
function wordsInUse({ models: { tab, lists } }: OpenTab) {
  const { list, file, avoid } = tab.address.route.params;
  const words = list !== "own" ? english : wordsOf(file ? LISTS[file] : lists.pasted);
  return words.filter((word) => !wordsOf(avoid).includes(word));
}

function typing(name: string, value: string, type: (tab: OpenTab) => void) {
  return action(`${name} = ${value}`, (tab) => {
    if (tab.models.tab.address.route.path !== "solve") return;
    type(tab);
    assert.equal(new URLSearchParams(tab.hash.split("?")[1]).get(name) ?? "", value);
  });
}

const rule = (name: string, value: string) =>
  typing(name, value, (tab) => tab.models.tab.address.edit({ [name]: value }));

type Pastes = Map<OpenTab, string>;

testAtRandom<Pastes>("a ladder belongs to the question beside it, and nothing typed is lost", {
  start: "#/solve?from=cat&to=dog",
  notes: () => new Map(),
  actions: [
    ...["cat", "bat", "cta"].map((word) => typing("from", word, (tab) => tab.models.solve.setEnd("from", word))),
    ...["dog", "cog", ""].map((word) => typing("to", word, (tab) => tab.models.solve.setEnd("to", word))),
    ...[rule("avoid", "cot"), rule("avoid", ""), rule("list", "own"), rule("list", "")],
    ...["a.txt", "b.txt"].map((name) =>
      typing("file", name, (tab) => tab.models.lists.chooseFile("file", name, new Blob([LISTS[name]]))),
    ),
    ...["first", "second"].map((name) =>
      action<Pastes>(`paste the ${name}`, (tab, pastes) => {
        tab.models.lists.paste(LISTS[name]);
        pastes.set(tab, LISTS[name]);
      }),
    ),
    ...["cog", "bag"].map((word) => action(`pick ${word}`, (tab) => tab.follow(tab.models.solve.linkThrough(word)))),
    action("by hand", (tab) => tab.follow(tab.models.solve.linkByHand(["cot"]))),
    action("leave, reload, and return by the menu", (tab) => {
      const { hash } = tab;
      tab.follow("#/settings");
      tab.reload();
      tab.follow(tab.models.tab.address.lastUnder("solve"));
      if (hash.startsWith("#/solve")) assert.equal(tab.hash, hash);
    }),
  ],
  always(tab) {
    const { answer, choices, ends } = tab.models.solve;
    if (answer.value) {
      const { found } = answer.value;
      assert.equal(found?.steps ?? null, library.minSteps(ends.from, ends.to, wordsInUse(tab)));
      if (found) assert.deepEqual([found.rungs[0].word, found.rungs.at(-1)?.word], [ends.from, ends.to]);
    }
    if (choices.value) {
      const ladder = choices.value.rungs.map(({ word }) => word);
      assert.equal(ladder[0], ends.from);
      for (const { word } of choices.value.neighbors)
        assert.ok(!ladder.includes(word) && wordsInUse(tab).includes(word));
    }
  },
  atRest(tab, pastes) {
    const { solve, lists } = tab.models;
    if (pastes.has(tab)) assert.equal(lists.pasted, pastes.get(tab));
    if (lists.request && solve.ends.from && solve.ends.to) assert.ok(solve.answer.value ?? solve.choices.value);
  },
});

async function solved(query: string) {
  const [tab] = new World(`#/solve?${query}`, 1).tabs;
  await tab.settle();
  return tab.models.solve;
}

test("a typo at either end gets the word that was meant", async () => {
  const { answer } = await solved("from=blacj&to=whitte");
  expect(answer.value?.unlisted.map(({ field, corrections }) => [field, corrections[0]])).toEqual([
    ["from", "black"],
    ["to", "white"],
  ]);
});

test("the real reason is given", async () => {
  const ends = "from=cold&to=warm";
  expect((await solved(`${ends}&avoid=WARM`)).answer.value?.unlisted).toMatchObject([{ isAvoided: true }]);
  expect((await solved(`${ends}&rungs=cord+ca_+____`)).answer.value?.obstacle).toEqual({
    reason: "rung_length",
    rung: "ca_",
  });
  expect((await solved(`${ends}&rungs=c??d`)).answer.problem?.code).toBe("blanks");
  expect((await solved(`${ends}&hand=cold,cord,card&avoid=card`)).choices.value?.dropped).toEqual({
    word: "card",
    why: "avoided",
  });
});

test("by hand, the distance counts only words that are offered", async () => {
  const { choices } = await solved("from=black&to=white&hand=black,clack,click,chick");
  expect(choices.value?.steps).toBe(choices.value!.neighbors[0].steps! + 1);
});

test("given rungs may include the ends", () => {
  const ends = { from: "cold", to: "warm" };
  expect(rungsBetween({ ...ends, rungs: "____ c__d ____ warm" })).toEqual(["____", "c__d", "____"]);
  expect(rungsBetween({ ...ends, rungs: "Cold → cord -> card, ward warm" })).toEqual(["cord", "card", "ward"]);
  expect(rungsBetween({ ...ends, rungs: "cord", exactly: "4" })).toEqual(["cord", null, null]);
  expect(rungsBetween({ ...ends, rungs: "cord warm", exactly: "4" })).toBe("invalid");
});

test("too few known words are the start of a ladder", async () => {
  const stepsWith = async (rungs: string) =>
    (await solved(`from=cold&to=warm&rungs=${rungs}`)).answer.value?.found?.steps;
  expect([await stepsWith("cord"), await stepsWith("bold"), await stepsWith("cord+warm")]).toEqual([4, 5, undefined]);
});

test("a ladder built by hand outlasts a slip in an end, and a mistyped target is named", async () => {
  const solve = await solved("from=cold&to=warm&hand=cold,bold,bald");
  solve.setEnd("to", "warmx");
  expect(solve.begunByHand).toEqual([]);
  solve.setEnd("to", "warm");
  expect(solve.begunByHand).toEqual(["bold", "bald"]);
  expect((await solved("from=cold&to=wamr&hand=cold")).choices.value?.unlisted[0].corrections).toContain("warm");
});

test("a known word that is not listed gets its reason and its corrections", async () => {
  const [tab] = new World("#/solve?from=cold&to=warm&rungs=cord&avoid=cord", 1).tabs,
    { solve } = tab.models;
  await tab.settle();
  expect(solve.answer.value?.unlisted).toMatchObject([{ word: "cord", isAvoided: true }]);
  tab.follow("#/solve?from=cold&to=warm&rungs=crod+c__d");
  await tab.settle();
  const [typo] = solve.answer.value!.unlisted;
  expect(solve.linkToCorrection(typo, typo.corrections[0])).toContain("rungs=cord+c__d");
});

test("a file that is chosen again is read as before", () => {
  const [tab] = new World("#/solve?list=own", 1).tabs,
    choose = (name: string) => tab.models.lists.chooseFile("file", name, new Blob(["1,cat"]));
  choose("a.csv");
  tab.models.tab.address.edit({ column: "2" });
  choose("a.csv");
  expect(tab.hash).toContain("column=2");
  choose("b.csv");
  expect(tab.hash).not.toContain("column");
});
