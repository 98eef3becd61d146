import type { ScheduledPair } from "wordladder";
import { library } from "./library";
import type { OwnFile } from "./lists";
import { Failure, problemOf } from "./problem";

/** A refusal gets `code`, since a page can have several schedules and must say which is at fault. */
export async function readSchedule(
  content: OwnFile | string,
  code: "schedule" | "pairs" | "skip",
): Promise<ScheduledPair[]> {
  try {
    return library.schedule(
      typeof content === "string" ? content : new Uint8Array(await content.content.arrayBuffer()),
    );
  } catch (error) {
    const { message, detail } = problemOf(error);
    throw detail ? new Failure(code, message, detail) : error;
  }
}
