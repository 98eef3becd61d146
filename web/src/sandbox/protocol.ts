import type { Case } from "wordladder";

export type Language = "python" | "javascript";

/** By name. The sandbox has no network, so the page hands them over. */
export type PythonFiles = Record<string, ArrayBuffer>;

export interface Solution {
  source: string;
  /** Of the function to call. */
  name: string;
  site: string;
}

/** With `sendsPrints`, each print is sent at once as a string, since the run may never end. */
export type Command =
  | { start: Language; files: PythonFiles }
  | Solution
  | { given: Case; fresh: boolean; seconds: number; sendsPrints: boolean };

export interface Response {
  /** As drivers/README.md describes; or "ready", "syntax", "stopped" or "too_deep". */
  reply: string;
  error: string;
  printed: string;
  seconds: number;
}

/** A reply, and the text of any error. */
export type Result = [reply: string, error: string];

export interface Runtime {
  compile(solution: Solution): Result;
  run(given: Case, fresh: boolean, seconds: number): Result;
}

export interface Printer {
  print(text: string): void;
  isFull(): boolean;
}
