/** The engine's Worker. It gets one request at a time. */
import { loadLibrary } from "./library";
import { describeList } from "./lists";
import * as making from "./making";
import * as playing from "./playing";
import * as practising from "./practising";
import { type Problem, problemOf } from "./problem";
import { readSchedule } from "./schedules";
import * as solving from "./solving";

const services = { describeList, readSchedule, ...solving, ...playing, ...making, ...practising };

export type Services = typeof services;
export type Reply = { value: unknown } | { problem: Problem } | { progress: number };

async function serve(name: keyof Services, values: unknown[]): Promise<Reply> {
  try {
    await loadLibrary();
    return { value: await (services[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

onmessage = async ({ data }: MessageEvent<[keyof Services, unknown[]]>) => postMessage(await serve(...data));
