import { Module } from "./module.js";
import type { WasmSource } from "./types.js";
import { readWasm } from "./wasm.js";
import { Wordladder } from "./wordladder.js";

export { type ErrorCode, WordladderError } from "./errors.js";
export type { Graph } from "./graph.js";
export type { Game, PuzzleGenerator } from "./puzzles.js";
export type * from "./types.js";
export type { Wordladder };

/** Loads the engine, from the package's own wordladder.wasm or else from `source`: that file's bytes or address. Every
 * call after this is synchronous, so in a page, use a Worker for large lists. */
export async function load(source?: WasmSource): Promise<Wordladder> {
  const bytes = await readWasm(source ?? new URL("./wordladder.wasm", import.meta.url));
  return new Wordladder(await Module.start(bytes));
}
