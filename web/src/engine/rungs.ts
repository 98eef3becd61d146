import { library } from "./library";

/** A word of a ladder, ready to show. */
export interface Rung {
  word: string;
  letters: string[];
  /** The places of the letters that the step to it brought in. */
  changed: number[];
}

function changedPlaces(before: Rung, word: string, letters: string[]): number[] {
  const step = library.step(before.word, word);
  if (!step) return letters.flatMap((letter, index) => (letter === before.letters[index] ? [] : [index]));
  if (letters.length < before.letters.length) return [];
  return step.move === "swap" ? [step.index, step.index + 1] : [step.index];
}

export function unmarkedRung(word: string): Rung {
  return { word, letters: library.letters(word), changed: [] };
}

export function rungsOf(words: readonly string[]): Rung[] {
  const rungs: Rung[] = [];
  for (const word of words) {
    const letters = library.letters(word),
      before = rungs.at(-1);
    rungs.push({ word, letters, changed: before ? changedPlaces(before, word, letters) : [] });
  }
  return rungs;
}
