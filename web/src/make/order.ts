/** The form of Make, as its address holds it. */
import type { Order } from "../engine/making";
import { Failure } from "../engine/problem";
import { addDays, isDate } from "../state/dates";
import { ownFiles } from "../state/ownList";
import { type Params, wordsOf } from "../state/route";

export const USUAL = { length: "4", steps: "4,4,5,5,6,6,7", number: "7", detour: "1" },
  MOST_PUZZLES = 2000;

/** "r3" replaces the third puzzle, and "x3" removes it. */
function editOf(text: string): Order["edits"][number] {
  if (!/^[rx]\d+$/.test(text)) throw new Failure("address");
  return { place: Number(text.slice(1)) - 1, replace: text.startsWith("r") };
}

export function orderOf(params: Params): Order {
  const { seed = "", start, from, to, ends, pairs } = params,
    number = Number(params.number || 1);
  if (!/^\d{1,19}$/.test(seed) || !(number >= 1 && number <= MOST_PUZZLES)) throw new Failure("address");
  if (start && !(isDate(start) && isDate(addDays(start, MOST_PUZZLES)))) throw new Failure("date");
  return {
    options: {
      length: Number(params.length || 0),
      steps: wordsOf(params.steps).join() || undefined,
      seed: BigInt(seed),
      detour: Number(params.detour || 0),
      unique: !!params.unique,
      from: from?.trim() || undefined,
      to: to?.trim() || undefined,
      ends: ends?.trim() ? wordsOf(ends) : undefined,
    },
    number,
    pairs: pairs?.trim() ? pairs : undefined,
    skip: ownFiles.skip.value ?? undefined,
    edits: wordsOf(params.edits).map(editOf),
  };
}
