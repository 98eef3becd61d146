/** Writing a schedule as the program's `generate` does, and finding a day in one. */
import type { Puzzle, ScheduledPair } from "wordladder";
import { addDays, dayNumber } from "./dates";

export function formatSchedule(puzzles: Puzzle[], start: string | undefined): string {
  return puzzles
    .map(
      ({ from, to, steps, ladder }, day) =>
        `${[from, to, steps, ladder.join(" "), ...(start ? [addDays(start, day)] : [])].join("\t")}\n`,
    )
    .join("");
}

/** The line with that date. Outside its dates, or without any, a schedule repeats. */
export function puzzleOn(schedule: ScheduledPair[], date: string): ScheduledPair | undefined {
  const day = dayNumber(date) - dayNumber(schedule[0]?.date ?? "1970-01-01");
  return schedule.find((puzzle) => puzzle.date === date) ?? schedule.at(day % schedule.length);
}
