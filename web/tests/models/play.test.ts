import assert from "node:assert/strict";
import { expect, test } from "@playwright/test";
import { recordOf } from "../../src/play/record";
import { ENGLISH } from "../../src/play/series";
import { action, library, type OpenTab, testAtRandom, World } from "./world";

const graph = library.graph({ builtin: "game", lengths: 3 });
const WORDS = ["cot", "dot", "dog", "cog", "bat", "big", "bug", "bus", "czt", "co"];
const PLACES = ["#/play", "#/play?date=2030-01-01", "#/play?from=bat&to=bug", "#/play/free", "#/"];

function enter({ models: { play } }: OpenTab, words: string) {
  for (const word of words.split(" ")) {
    play.type(word);
    play.enter();
  }
}

function hintAt(from: string, to: string, taken: number) {
  const game = graph.game(from, to);
  return Array.from({ length: taken }, () => game.hint({ common: true })).at(-1);
}

/** The stored ladders, which only Undo may shorten. */
type Ladders = Map<string, string[]>;

function storedGames(tab: OpenTab) {
  const games = [...tab.world.stored].filter(([key]) => key.startsWith("wordladder:game:"));
  return games.map(([key, item]) => [key, JSON.parse(item).data] as const);
}

testAtRandom<Ladders>("a game shows only what is so, and loses nothing", {
  start: "#/play",
  notes: () => new Map(),
  actions: [
    ...WORDS.map((word) => action(`enter ${word}`, (tab) => enter(tab, word))),
    ...PLACES.map((hash) => action(`go to ${hash}`, (tab) => tab.follow(hash))),
    action("enter a solution", (tab) => enter(tab, "cot dot dog")),
    action("erase", (tab) => tab.models.play.erase()),
    action("hint", (tab) => tab.models.play.askHint()),
    action("give up", (tab) => tab.models.play.giveUp()),
    action("midnight", (tab) => tab.world.passMinutes(2)),
    action<Ladders>("undo", (tab, ladders) => {
      tab.models.play.undo();
      const key = `wordladder:game:${tab.models.play.puzzle?.name}`;
      ladders.set(key, ladders.get(key)?.slice(0, -1) ?? []);
    }),
    action("type, and reload", async (tab) => {
      tab.models.play.type("bu");
      const { puzzle, waiting, typed } = tab.models.play;
      if (!puzzle || !typed) return;
      tab.follow(puzzle.link);
      tab.reload();
      while (!tab.models.play.puzzle) await tab.answerOne();
      assert.deepEqual([tab.models.play.waiting, tab.models.play.typed], [waiting, "bu"]);
    }),
  ],
  always(tab, ladders) {
    for (const [key, { words }] of storedGames(tab)) {
      const before = ladders.get(key) ?? [];
      assert.deepEqual(words.slice(0, before.length), before);
      ladders.set(key, words);
    }
    const { puzzle, game, par, current, hint, refusal, best } = tab.models.play;
    if (!puzzle || !game) return;
    assert.deepEqual([game.from, game.to], [puzzle.from, puzzle.to]);
    assert.ok(graph.check([game.from, ...game.words]).valid);
    assert.equal(game.end === "won", current === game.to);
    if (par !== undefined || game.end) assert.equal(par, graph.steps(game.from, game.to));
    if (hint.value) assert.deepEqual(hint.value, hintAt(current, game.to, game.hintsHere));
    if (refusal) assert.equal(graph.check([current, refusal.word]).reason, refusal.fault);
    if (best.value) assert.deepEqual([best.value.ladders[0][0], !!game.end], [game.from, true]);
  },
  atRest({ models: { play } }) {
    assert.deepEqual([play.waiting, play.isPending, play.problem], [[], false, undefined]);
  },
});

test("words that are entered before the engine arrives are judged in order", async () => {
  const [tab] = new World("#/play?from=cat&to=dog", 1).tabs;
  enter(tab, "czt cot dot");
  tab.reload();
  await tab.settle();
  expect(tab.models.play.game?.words).toEqual(["cot", "dot"]);
});

test("of several words that waited, the first refusal is shown, with the words that it held up", async () => {
  const [tab] = new World("#/play?from=cat&to=dog", 1).tabs;
  enter(tab, "czt cog dog");
  await tab.settle();
  expect(tab.models.play.refusal).toMatchObject({ word: "czt", later: ["cog", "dog"] });
});

test("a game is unfinished from its first letter", () => {
  const { play, freePlay } = new World("#/play?from=cat&to=dog", 1).tabs[0].models;
  play.type("c");
  expect(freePlay.unfinished).toHaveLength(1);
});

test("a daily that was opened before midnight keeps the streak", async () => {
  const world = new World("#/play", 1),
    [tab] = world.tabs;
  await tab.settle();
  world.passMinutes(2);
  enter(tab, "czt cot dot dog");
  await tab.settle();
  expect(recordOf(tab.models.tab.store, ENGLISH, tab.models.tab.today)).toEqual({
    won: 1,
    onPar: 1,
    streak: 1,
    bestStreak: 1,
  });
  expect(tab.models.play.otherDay).toEqual({ kind: "today", date: "2030-01-02" });
});

test("every linked game that was left is listed as unfinished", async () => {
  const links = ["#/play?from=cat&to=cart&moves=change,resize", `#/play?from=cat&to=dot&words=${btoa("cot\ndot\n\n")}`],
    [tab] = new World("#/", 1).tabs;
  for (const link of links) {
    tab.follow(link);
    enter(tab, "cot");
    await tab.settle();
  }
  expect(tab.models.freePlay.unfinished.map(({ link }) => link)).toEqual(links);
});

test("a daily that was typed in before midnight keeps the streak, after a reload too", async () => {
  const world = new World("#/play", 1),
    [tab] = world.tabs;
  await tab.settle();
  tab.models.play.type("c");
  world.passMinutes(2);
  tab.reload();
  expect(tab.models.play.otherDay).toEqual({ kind: "yesterday", date: "2030-01-01" });
});

const CLUED = `#/play?from=cat&to=dog&clued=${btoa('[["cat",""],["cot","Bed"],["dot","Spot"],["dog","Pet"]]')}`;

testAtRandom("a clued game keeps to its ladder", {
  start: CLUED,
  notes: () => undefined,
  actions: [
    ...["cat", "cot", "dot", "dog", "cog"].map((word) => action(`enter ${word}`, (tab) => enter(tab, word))),
    action("undo", (tab) => tab.models.play.undo()),
    action("hint", (tab) => tab.models.play.askHint()),
  ],
  always({ models: { play } }) {
    const ahead = play.cluesAhead.map(([word]) => word);
    assert.deepEqual([...play.game!.words, ...ahead], ["cot", "dot", "dog"]);
    if (play.hint.value?.next) assert.equal(play.hint.value.next, ahead[0]);
  },
});
