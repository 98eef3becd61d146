import { errorWith } from "./errors.js";
import type { Module } from "./module.js";
import type { Message, ScheduledPair } from "./types.js";

export function readSchedule(module: Module, content: string | Uint8Array): ScheduledPair[] {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  if (!(bytes instanceof Uint8Array)) throw new TypeError("a schedule must be its text, or a Uint8Array of its bytes");
  return module.own("schedule", module.output("wl_schedule_new", bytes, bytes.length, 0)).use((schedule) => {
    const refusal = module.value<Message | null>("message", module.call("wl_schedule_refusal", schedule));
    if (refusal) throw errorWith("content", refusal);
    return module.list("pairs", schedule);
  });
}
