/** Schedule format 1, as the program's `generate` writes it to a file: with tabs, or as JSON lines. Plain pairs too. */
import type { Puzzle } from "wordladder";
import { Failure } from "../engine/problem";
import { addDays, dayNumber, isDate } from "./dates";

export interface Scheduled {
  from: string;
  to: string;
  steps?: number;
  date?: string;
}

/** A blank line, a comment, a code fence or a header. */
const NOT_A_PAIR = /^([\s,;]*$|#|```|"?from\W+to\b\D*$)/i;

function fieldsOf(line: string): Record<string, unknown> {
  if (line.startsWith("{")) {
    try {
      return JSON.parse(line) as Record<string, unknown>;
    } catch {
      return {};
    }
  }
  const [from, to, steps, ...rest] = line.split(/[\s,;→"]+/).filter(Boolean);
  // The first two words of a whole ladder are not its ends.
  return steps === undefined || /^\d/.test(steps) ? { from, to, steps: Number(steps), date: rest.at(-1) ?? steps } : {};
}

export function parseSchedule(text: string): Scheduled[] {
  return text.split(/\r\n?|\n/).flatMap((padded, index) => {
    const line = padded.trim();
    if (NOT_A_PAIR.test(line)) return [];
    const { from, to, steps, date } = fieldsOf(line);
    if (typeof from !== "string" || typeof to !== "string") throw new Failure("pairs", "", String(index + 1));
    return [
      {
        from,
        to,
        steps: Number.isInteger(steps) ? Number(steps) : undefined,
        date: typeof date === "string" && isDate(date) ? date : undefined,
      },
    ];
  });
}

export function formatSchedule(puzzles: Puzzle[], start: string | undefined): string {
  return puzzles
    .map(
      ({ from, to, steps, ladder }, day) =>
        `${[from, to, steps, ladder.join(" "), ...(start ? [addDays(start, day)] : [])].join("\t")}\n`,
    )
    .join("");
}

/** The line with that date. Outside its dates, or without any, a schedule repeats. */
export function puzzleOn(schedule: Scheduled[], date: string): Scheduled | undefined {
  const day = dayNumber(date) - dayNumber(schedule[0]?.date ?? "1970-01-01");
  return schedule.find((puzzle) => puzzle.date === date) ?? schedule.at(day % schedule.length);
}
