/** The site's schedules of daily puzzles. */
import type { ScheduledPair } from "wordladder";
import type { OwnFile } from "../engine/lists";
import { Failure, type Problem } from "../engine/problem";
import { dayNumber } from "../state/dates";
import { ownFile } from "../state/lists";
import type { Query, Status } from "../state/query";
import type { Tab } from "../state/tab";
import type { Series } from "./series";

export interface Daily {
  from: string;
  to: string;
  par: number | null;
  /** Counted from the schedule's first line; null if its dates do not tell. */
  number: number | null;
}

/** A dated line just as `generate` writes it with tabs. This lets the puzzle be drawn before the engine arrives; any
 * other form is for the library to read. */
function lookUp(text: string, date: string): Daily | undefined {
  const line = new RegExp(`^([a-z가-힣]+)\\t([a-z가-힣]+)\\t(\\d+)\\t[a-z가-힣 ]*\\t${date}\\r?$`, "m").exec(text);
  if (!line) return undefined;
  const [, from = "", to = "", par] = line;
  return { from, to, par: Number(par), number: text.slice(0, line.index).split("\n").length };
}

/** Outside its dates, or without any, a schedule repeats. */
function puzzleOn(pairs: ScheduledPair[], date: string): Daily | undefined {
  const firstDate = pairs[0]?.date,
    day = dayNumber(date) - dayNumber(firstDate ?? "1970-01-01");
  const dated = pairs.find((pair) => pair.date === date),
    pair = dated ?? pairs.at(day % pairs.length);
  const number = dated?.line ?? (firstDate && day >= 0 ? day + 1 : null);
  return pair && { from: pair.from, to: pair.to, par: pair.steps, number };
}

export class Schedule implements Status {
  readonly #wanted: () => string | null;
  readonly #fetched: Query<string, { file: OwnFile; text: string }>;
  readonly #read: Query<OwnFile, ScheduledPair[]>;

  /** `wanted` gives the date that is shown, or "all", or null. */
  constructor(tab: Tab, series: () => Series, wanted: () => string | null) {
    const { fetchSchedule, engine } = tab.surroundings;
    this.#wanted = wanted;
    this.#fetched = tab.query(
      () => (wanted() ? series().scheduleFile : null),
      async (name) => {
        const content = await fetchSchedule(name);
        return { file: ownFile("", content), text: await content.text() };
      },
    );
    this.#read = tab.query(
      () => (this.#lookedUp ? null : (this.#fetched.value?.file ?? null)),
      async (file, isWanted) => {
        const pairs = await engine.ask("readSchedule", [file, "schedule"], isWanted);
        if (pairs.length === 0) throw new Failure("schedule");
        return pairs;
      },
    );
  }

  get #lookedUp(): Daily | undefined {
    const date = this.#wanted();
    return date && date !== "all" ? lookUp(this.#fetched.value?.text ?? "", date) : undefined;
  }

  get daily(): Daily | undefined {
    const date = this.#wanted(),
      pairs = this.#read.value;
    return this.#lookedUp ?? (date && date !== "all" && pairs ? puzzleOn(pairs, date) : undefined);
  }

  /** Undefined until all of it has been read, and "" if it has no dates. */
  get firstDate(): string | undefined {
    return this.#read.value && (this.#read.value[0]?.date ?? "");
  }

  get isPending(): boolean {
    return this.#fetched.isPending || this.#read.isPending;
  }

  get problem(): Problem | undefined {
    return this.#fetched.problem ?? this.#read.problem;
  }
}
