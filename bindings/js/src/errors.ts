import type { Collection, Message } from "./types.js";

export type ErrorCode =
  | "argument"
  | "memory"
  | "word"
  | "word_length"
  | "read"
  | "encoding"
  | "layout"
  | "content"
  | "limit"
  | "key"
  | "paste";

/** Bad input. Having no ladder is a result, not an error. */
export class WordladderError extends Error {
  override name = "WordladderError";
  /** With the code "key", those that can be picked. */
  collections?: Collection[];
  /** The message as a code with arguments, if it is about a file, a paste or the options. */
  detail?: Message;

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The text that is not a word, if that is the cause. */
    readonly word?: string,
  ) {
    super(message);
  }
}

export function errorWith(code: ErrorCode, detail: Message, word?: string): WordladderError {
  return Object.assign(new WordladderError(code, detail.text, word), { detail });
}
