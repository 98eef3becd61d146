import { expect, test } from "@playwright/test";
import { load } from "wordladder";

test("the Korean words arrive with whatever first needs them", async () => {
  const [first, second] = [await load(), await load()];
  expect(["병신", "병실"].map((word) => first.isLeftOut(word))).toEqual([true, false]);
  expect(second.graph({ builtin: "korean", lengths: 1 }).has("꽃")).toBe(true);
});

test("parts and hints", async () => {
  const wordladder = await load(),
    graph = wordladder.graph({ words: ["인사"], moves: ["jamo"] });
  expect(graph.hint("이사", "인사")).toEqual({ steps: 1 });
  expect(graph.hint("이사", "인사", 3)).toEqual({ steps: 1, index: 0, part: "final", letter: "인" });
  expect(wordladder.parts("과a", "괄a").map(Object.values)).toEqual([
    [0, "initial", "ㄱ", false],
    [0, "vowel", "ㅘ", false],
    [0, "final", "", true],
    [1, "letter", "a", false],
  ]);
  expect(() => wordladder.parts("사 람")).toThrow("사 람");
});
