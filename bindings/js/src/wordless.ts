/** For the web app, which fetches the built-in words and clues in parts, and the converter when it is
 * missed. The package does not export this. */
import type { Converter } from "./converter.js";
import { Module, type WordTable } from "./module.js";
import { readWasm } from "./wasm.js";
import { Wordladder } from "./wordladder.js";

export interface Wordless {
  library: Wordladder;
  converter: Converter;
  /** Takes whole lengths of data/english.txt or data/korean.txt, in their order, in place of any that were supplied before. */
  supplyWords: (table: WordTable, lines: Uint8Array) => void;
  /** Likewise for lines of data/clues.txt or data/definitions.txt. */
  supplyClues: (source: "written" | "wordnet", lines: Uint8Array) => void;
}

export async function loadWordless(address: string): Promise<Wordless> {
  const module = await Module.start(await readWasm(address));
  return {
    library: new Wordladder(module),
    converter: module.converter,
    supplyWords: (table, lines) => module.supplyWords(table, lines),
    supplyClues: (source, lines) => module.supplyClues(source, lines),
  };
}
