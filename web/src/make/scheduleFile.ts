/** Writing a schedule as the program's `generate` does. */
import type { Puzzle } from "wordladder";
import { addDays } from "../state/dates";

export function formatSchedule(puzzles: Puzzle[], start: string | undefined): string {
  return puzzles
    .map(
      ({ from, to, steps, ladder }, day) =>
        `${[from, to, steps, ladder.join(" "), ...(start ? [addDays(start, day)] : [])].join("\t")}\n`,
    )
    .join("");
}
