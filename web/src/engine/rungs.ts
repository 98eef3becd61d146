import type { Move } from "wordladder";
import { library } from "./library";

/** A word of a ladder, ready to show. */
export interface Rung {
  word: string;
  letters: string[];
  /** The places of the letters that the step to it brought in. */
  changed: number[];
  /** In a game, the places of those that match the target. */
  matched?: number[];
  clue?: string;
}

const MASK = "•";

export function masked(word: string): string {
  return MASK.repeat(library.letters(word).length);
}

export function maskedRung({ letters }: Rung): Rung {
  return { word: "", letters: letters.map(() => MASK), changed: [] };
}

export function unmarkedRung(word: string): Rung {
  return { word, letters: library.letters(word), changed: [] };
}

export function rungsOf(words: readonly string[]): Rung[] {
  return words.map((word, step) => {
    const { index, added } = library.change(words[step - 1] ?? word, word);
    return { ...unmarkedRung(word), changed: Array.from({ length: added }, (_, offset) => index + offset) };
  });
}

export type Instruction = Exclude<Move, "resize"> | "add" | "drop";

/** What to do for each step of a ladder. */
export function instructionsFor(ladder: readonly string[], moves: readonly Move[] = []): Instruction[] {
  return ladder.slice(1).map((word, step) => {
    const before = ladder[step] ?? "",
      move = library.step(before, word)?.move ?? "anagram";
    if (move === "resize") return library.letters(word).length > library.letters(before).length ? "add" : "drop";
    return move === "swap" && !moves.includes("swap") ? "anagram" : move;
  });
}
