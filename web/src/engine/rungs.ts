import type { Move } from "wordladder";
import { changedPlaces, type Jamo, jamoOf } from "./jamo";
import { library } from "./library";
import { goesByJamo, type Place } from "./moves";

/** A word of a ladder, ready to show. */
export interface Rung {
  word: string;
  letters: string[];
  /** The places of the letters that the step to it brought in. */
  changed: number[];
  /** In a game, the places of those that match the target. */
  matched?: number[];
  /** Where steps go by jamo, the parts of each letter. */
  jamo?: Jamo[][];
  clue?: string;
}

const MASK = "•";

export function masked(word: string): string {
  return MASK.repeat(library.letters(word).length);
}

export function maskedRung({ letters }: Rung): Rung {
  return { word: "", letters: letters.map(() => MASK), changed: [] };
}

export function rungsOf(words: readonly string[], moves?: readonly Move[]): Rung[] {
  return words.map((word, step) => {
    const before = words[step - 1] ?? word,
      { index, added } = library.change(before, word);
    return {
      word,
      letters: library.letters(word),
      changed: Array.from({ length: added }, (_, offset) => index + offset),
      ...(goesByJamo(moves) && { jamo: jamoOf(word, before) }),
    };
  });
}

export type Instruction = "change" | "swap" | "anagram" | "add" | "drop" | Place;

/** What to do for each step of a ladder. */
export function instructionsFor(ladder: readonly string[], moves: readonly Move[] = []): Instruction[] {
  return ladder.slice(1).map((word, step) => {
    const before = ladder[step] ?? "",
      move = library.step(before, word)?.move;
    if (move === "resize") return library.letters(word).length > library.letters(before).length ? "add" : "drop";
    if (move === "change") return (goesByJamo(moves) && changedPlaces(before, word)[0]) || move;
    return move === "swap" && moves.includes("swap") ? move : "anagram";
  });
}
