import type { Collection, ErrorCode, Message } from "wordladder";

export type ProblemCode =
  | ErrorCode
  | "cancelled"
  | "load"
  | "address"
  | "number"
  | "count"
  | "seed"
  | "date"
  | "no_theme"
  | "no_pairs"
  | "interrupted"
  | "blanks"
  | "schedule"
  | "pairs"
  | "skip"
  | "clue_file"
  | "rungs"
  | "too_hard"
  | "unexpected";

/** A failure that a view can word. Unlike an Error, it crosses between threads whole. */
export interface Problem {
  code: ProblemCode;
  message: string;
  word?: string;
  detail?: Message;
  collections?: readonly Collection[];
}

export const DAMAGED_ADDRESS: Problem = { code: "address", message: "" };

export class Failure extends Error implements Problem {
  constructor(
    readonly code: ProblemCode,
    message = "",
    readonly detail?: Message,
  ) {
    super(message);
  }
}

export function problemOf(error: unknown): Problem {
  const { code, message = String(error), word, detail, collections } = Object(error) as Partial<Problem>;
  return { code: typeof code === "string" ? code : "unexpected", message, word, detail, collections };
}
