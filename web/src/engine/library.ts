/** The library, inside the engine's Worker. */
import { load, type Wordladder } from "wordladder";
import { Failure } from "./problem";

export let library: Wordladder;

export async function loadLibrary(): Promise<void> {
  try {
    library ??= await load();
  } catch (error) {
    throw new Failure("load", String(error));
  }
}

export function reportProgress(done: number, total: number): void {
  postMessage({ progress: done / total });
}
