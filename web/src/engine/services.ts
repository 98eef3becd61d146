/** What the engine can be asked. No service relies on an earlier request, but for a hunt's. */
import { cluesOf } from "./clues";
import { jamoOfEach } from "./jamo";
import { describeList, dropOldGraphs } from "./lists";
import * as making from "./making";
import * as playing from "./playing";
import * as practising from "./practising";
import { type Problem, problemOf } from "./problem";
import { readSchedule } from "./schedules";
import { solve } from "./solving";
import { choices } from "./stepping";

const services = {
  cluesOf,
  describeList,
  jamoOfEach,
  readSchedule,
  solve,
  choices,
  ...playing,
  ...making,
  ...practising,
};

export type Services = typeof services;
export type Reply = { value: unknown } | { problem: Problem } | { progress: number };

/** Takes one request at a time. */
export async function serve(name: keyof Services, values: unknown[]): Promise<Reply> {
  try {
    return { value: await (services[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { problem: problemOf(error) };
  } finally {
    dropOldGraphs();
  }
}
