import { type ScheduledPair, WordladderError } from "wordladder";
import { library } from "./library";
import { Failure } from "./problem";

/** A refusal gets `code`, since a page can have several schedules and must say which is at fault. */
export async function readSchedule(
  content: Blob | string,
  code: "schedule" | "pairs" | "skip",
): Promise<ScheduledPair[]> {
  try {
    return library.schedule(typeof content === "string" ? content : new Uint8Array(await content.arrayBuffer()));
  } catch (error) {
    throw error instanceof WordladderError ? new Failure(code, error.message, error.detail) : error;
  }
}
