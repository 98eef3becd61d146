import { expect, test } from "@playwright/test";
import { load } from "wordladder";

const wordladder = await load(),
  graph = wordladder.graph({ builtin: "game", lengths: 4 });

test("clues, from each source", () => {
  for (const ownClues of [{ COT: "A bed" }, new Map([["cot", "A bed"]]), Buffer.from("word;clue\ncot;A bed\n")])
    expect(wordladder.clues(["cot", "cat", "corm", "xqz"], { ownClues })).toMatchObject([
      { clue: "A bed", source: "own" },
      { source: "written" },
      { source: "wordnet" },
      null,
    ]);
  expect(() => wordladder.clues(["cat"], { ownClues: Buffer.from("cat\n") })).toThrow("line 1");
  expect(() => wordladder.clues(["cat"], { ownClues: { cat: " " } })).toThrow("blank");
  expect(() => wordladder.clues(["cat"], { ownClues: "cat,Pet" as never })).toThrow(TypeError);
  expect(() => wordladder.clues("cat")).toThrow(TypeError);
  expect(["Gipsy", "tipsy"].map((word) => wordladder.isLeftOut(word))).toEqual([true, false]);
});

test("related ends, with clues", () => {
  expect(() => graph.generate({ steps: 3, clues: { west: "Sunset" } as never })).toThrow("ownClues");
  const [puzzle] = graph.generate({ related: true, from: "east", ownClues: { west: "Sunset" } });
  expect([puzzle.steps, puzzle.fewest, puzzle.clues?.at(-1)]).toEqual([3, 2, "Sunset"]);
  expect(Object.keys(graph.generate({ steps: 3 })[0])).toEqual(["from", "to", "steps", "ladder", "count"]);
});

test("hints and par on common words", () => {
  expect(graph.game("east", "west").hint()).toEqual({ steps: 2 });
  const game = graph.game("east", "west", { par: 3 });
  expect([game.hint({ common: true }), game.state.par]).toEqual([{ steps: 3, fewest: 2 }, 3]);
});
