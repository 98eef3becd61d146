/** Words as the game draws them, which it does before the engine has arrived. */
import type { Rung } from "../engine/rungs";

export function lettersOf(text: string): string[] {
  return [...new Intl.Segmenter().segment(text.trim().toLowerCase())].map(({ segment }) => segment);
}

export function plainRung(word: string): Rung {
  return { word, letters: lettersOf(word), changed: [] };
}

/** Marks the letters that stand where the target has them. */
export function rungTowards(target: string, word: string): Rung {
  const rung = plainRung(word),
    wanted = lettersOf(target);
  return { ...rung, matched: rung.letters.flatMap((letter, index) => (letter === wanted[index] ? [index] : [])) };
}
