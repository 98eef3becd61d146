import assert from "node:assert/strict";
import { expect, test } from "@playwright/test";
import { action, library, type OpenTab, testAtRandom, World } from "./world";

const graph = library.graph({ builtin: "game", lengths: 3 });
const START = "#/make?source=any&length=3&steps=3&number=4&seed=1";

const endsOf = ({ models: { make } }: OpenTab) => make.places?.map((puzzle) => puzzle && `${puzzle.from} ${puzzle.to}`);

/** The puzzles that each address has shown, without its first day. */
type Seen = Map<string, unknown>;

function setting(name: string, value: string) {
  return action(`${name} = ${value}`, (tab) => {
    const before = endsOf(tab);
    tab.models.make.set(name, value);
    assert.equal(tab.models.make.form[name] ?? "", value);
    if (name === "start") assert.deepEqual(endsOf(tab), before);
  });
}

testAtRandom<Seen>("puzzles belong to the form beside them, and no choice is lost", {
  start: START,
  notes: () => new Map(),
  actions: [
    ...[setting("steps", "3"), setting("steps", "2"), setting("number", "4"), setting("number", "3")],
    ...[setting("start", "2030-01-01"), setting("start", "")],
    ...[0, 2].map((place) => action(`replace ${place}`, (tab) => tab.models.make.replace(place))),
    ...[0, 1].map((place) =>
      action(`remove ${place}`, (tab) => {
        const before = endsOf(tab);
        tab.models.make.remove(place);
        if (before)
          assert.deepEqual(
            endsOf(tab),
            before.filter((_, other) => other !== place),
          );
      }),
    ),
    action("undo", (tab) => tab.models.make.undo()),
    action("a new set", (tab) => tab.models.make.drawNewSet()),
    action("skip a schedule", (tab) => tab.models.lists.chooseFile("skip", "old.tsv", new Blob(["cat dog"]))),
    action("skip nothing", (tab) => tab.models.lists.dropFile("skip")),
  ],
  always(tab, seen) {
    const { make, lists } = tab.models;
    for (const puzzle of make.places ?? [])
      if (puzzle) assert.equal(graph.steps(puzzle.from, puzzle.to), Number(make.form.steps));
    if (!make.batch.value) return;
    assert.ok(!make.batch.value.hasStrayEdits && !lists.missing("skip"));
    assert.equal(make.schedule?.includes("2030-01-01"), !!make.form.start && !!make.places?.length);
    const address = tab.models.tab.address.changed({ start: "" });
    assert.deepEqual(endsOf(tab), seen.get(address) ?? endsOf(tab));
    seen.set(address, endsOf(tab));
  },
  atRest: ({ models: { make, lists } }) => assert.ok(make.batch.value ?? lists.missing("skip")),
});

async function made(hash: string) {
  const [tab] = new World(hash, 1).tabs;
  await tab.settle();
  return tab;
}

test("edits return with the settings that they were made under", async () => {
  const tab = await made(`${START}&edits=r1,x2`),
    edited = endsOf(tab);
  tab.models.make.set("number", "5");
  await tab.settle();
  expect([endsOf(tab)?.length, tab.models.make.hasIdleEdits]).toEqual([5, true]);
  tab.models.make.remove(4);
  tab.models.make.set("number", "4");
  await tab.settle();
  expect(endsOf(tab)).toEqual(edited);
});

test("the form takes what people type", async () => {
  expect(endsOf(await made("#/make?seed=1"))).toHaveLength(7);
  expect(endsOf(await made("#/make?seed=1&length=3&steps=3+-+4&number=2"))).toHaveLength(2);
  expect(endsOf(await made("#/make?seed=1&pairs=cold+->+warm"))).toEqual(["cold warm"]);
  expect((await made("#/make?seed=1&source=theme")).models.make.formProblem?.code).toBe("no_theme");
  const tab = await made("#/make?seed=1");
  tab.models.make.set("steps", "2");
  await tab.settle();
  expect(endsOf(tab)).toHaveLength(7);
});

test("edits do not pass to another pasted list", async () => {
  const tab = await made("#/make?seed=1&list=own&source=any&steps=1&number=2");
  tab.models.lists.paste("cat cot cog dog");
  await tab.settle();
  tab.models.make.remove(0);
  tab.models.lists.paste("cat cot cog dog dig");
  await tab.settle();
  expect([endsOf(tab)?.length, tab.models.make.hasIdleEdits]).toEqual([2, true]);
});

test("a refused pair names the word at fault", async () => {
  const { batch } = (await made("#/make?seed=1&pairs=cold+wamr")).models.make;
  expect(batch.value?.refused[0].culprit).toMatchObject({
    word: "wamr",
    corrections: expect.arrayContaining(["warm"]),
  });
});

test("edits do not pass to another file of the same name, and Solve keeps its own", async () => {
  const tab = await made("#/solve?list=own"),
    { lists, make } = tab.models;
  lists.chooseFile("file", "words.txt", new Blob(["hit hot"]));
  const inSolve = [tab.hash, lists.own] as const;
  tab.follow("#/make?seed=1&list=own&source=any&steps=1&number=2");
  lists.chooseFile("file", "words.txt", new Blob(["cat\ncot\ncog\ndog"]));
  await tab.settle();
  make.remove(0);
  lists.chooseFile("file", "words.txt", new Blob(["cat\ncot\ncog\ndog\ndig"]));
  await tab.settle();
  expect([endsOf(tab)?.length, make.hasIdleEdits]).toEqual([2, true]);
  tab.follow(inSolve[0]);
  expect(lists.own).toBe(inSolve[1]);
});

test("a new set can be undone, with the edits of the one before", async () => {
  const tab = await made(`${START.replace("seed=1", "seed=77")}&edits=r1,x2`),
    edited = endsOf(tab);
  tab.models.make.drawNewSet();
  tab.models.make.drawNewSet();
  tab.reload();
  tab.models.make.undo();
  tab.models.make.undo();
  await tab.settle();
  expect(endsOf(tab)).toEqual(edited);
});

test("a range in place of a number is refused", async () => {
  expect((await made("#/make?seed=1&length=4-5")).models.make.formProblem?.code).toBe("count");
});
