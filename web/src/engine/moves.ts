/** What the views and the services both need to know of steps by jamo. */
import type { Move, Part } from "wordladder";

/** A part of the syllable at `index`. */
export interface Place {
  index: number;
  part: "initial" | "vowel" | "final";
}

/** With `change` among the moves, a step may replace a whole syllable. */
export function goesByJamo(moves: readonly Move[] = []): boolean {
  return moves.includes("jamo") && !moves.includes("change");
}

export function isOfSyllable<T extends { part?: Part["part"] }>(each: T): each is T & Pick<Place, "part"> {
  return each.part === "initial" || each.part === "vowel" || each.part === "final";
}
