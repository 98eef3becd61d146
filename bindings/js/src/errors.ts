import type { Collection } from "./types.js";

/** By wl_status. */
const CODES = [
  undefined,
  "argument",
  "memory",
  "word",
  "word_length",
  "read",
  "encoding",
  "layout",
  "content",
  "limit",
  "key",
] as const;

export type ErrorCode = NonNullable<(typeof CODES)[number]> | "paste";

export function codeOf(status: number): ErrorCode {
  return CODES[status] ?? "argument";
}

/** Bad input. Having no ladder is a result, not an error. */
export class WordladderError extends Error {
  override name = "WordladderError";
  /** With the code "key", those that can be picked. */
  collections?: Collection[];

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The text that is not a word, if that is the cause. */
    readonly word?: string,
  ) {
    super(message);
  }
}

/** WebAssembly would silently wrap or round any other number. */
export function whole(name: string, value: number, least = 0): number {
  if (Number.isInteger(value) && value >= least && value < 2 ** 31) return value;
  throw new WordladderError("argument", `${name} must be a whole number from ${least}, not ${value}`);
}

export function choose<T>(name: string, table: Readonly<Record<string, T>>, key: string): T {
  if (Object.hasOwn(table, key)) return table[key] as T;
  throw new WordladderError("argument", `${name} must be one of ${Object.keys(table).join(", ")}, not ${key}`);
}

export function text(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw new TypeError(`${name} must be a string, not ${typeof value}`);
}

/** A string is iterable too, but its letters are never what was meant. */
export function texts(name: string, values: Iterable<unknown>): string[] {
  if (typeof values === "string") throw new TypeError(`${name} must be a collection of strings, not one string`);
  return [...values].map((value) => text(`each of ${name}`, value));
}
