import type { Clue } from "wordladder";
import { fetchClue, library } from "./library";
import type { OwnFile } from "./lists";
import { Failure, problemOf } from "./problem";

export type CluedRung = [word: string, clue: string];

async function ownCluesOf(words: string[], file: OwnFile): Promise<Map<string, Clue>> {
  try {
    const clues = library.clues(words, { ownClues: new Uint8Array(await file.content.arrayBuffer()) });
    return new Map(
      words.flatMap((word, index) => {
        const clue = clues[index];
        return clue?.source === "own" ? [[word, clue]] : [];
      }),
    );
  } catch (error) {
    const { message, detail } = problemOf(error);
    throw detail ? new Failure("clue_file", message, detail) : error;
  }
}

/** Of those that have one. Each source is asked in the order of its files, so that each is handed over once. */
export async function cluesOf(words: string[], file?: OwnFile): Promise<Map<string, Clue>> {
  const found = file ? await ownCluesOf(words, file) : new Map<string, Clue>();
  const inOrder = { written: words.toSorted((a, b) => a.length - b.length), wordnet: words.toSorted() };
  for (const source of ["written", "wordnet"] as const)
    for (const word of inOrder[source]) {
      if (found.has(word)) continue;
      await fetchClue(source, word);
      const [clue] = library.clues([word]);
      if (clue) found.set(word, clue);
    }
  return found;
}

export function withClues(ladder: string[], clues: Map<string, Clue>): CluedRung[] {
  return ladder.map((word) => [word, clues.get(word)?.clue ?? ""]);
}
