/** The two series of daily puzzles. Each has its own schedule, archive and streak. */
import type { ListRequest } from "../engine/lists";
import { hashOf, type Params } from "../state/address";
import { GAME_LIST, KOREAN_LIST } from "./links";

export interface Series {
  name: "english" | "korean";
  list: ListRequest;
  scheduleFile: string;
  /** Before the date, in the name of a stored game. */
  prefix: string;
}

export const ENGLISH: Series = { name: "english", list: GAME_LIST, scheduleFile: "schedule.tsv", prefix: "daily:" };
export const KOREAN: Series = {
  name: "korean",
  list: KOREAN_LIST,
  scheduleFile: "schedule-korean.tsv",
  prefix: "daily-korean:",
};

export function linkIn(series: Series, path: string, params: Params = {}): string {
  return hashOf(path, { list: series === KOREAN ? "korean" : "", ...params });
}
