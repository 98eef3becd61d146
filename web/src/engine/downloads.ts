/** Fetching the built-in words and clues in parts, as they are needed. */
import type { WordTable } from "../../../bindings/js/dist/module.js";
import type { Wordless } from "../../../bindings/js/dist/wordless.js";
import type { Host, Lengths } from "./library";
import { Failure } from "./problem";

const WORD_FILES = import.meta.glob<string>("../../../build-web/words/*.txt", {
  query: "?url",
  import: "default",
  eager: true,
});
const CLUE_FILES = import.meta.glob<string>("../../../build-web/clues/*.txt", {
  query: "?url",
  import: "default",
  eager: true,
});

export async function download(address: string): Promise<Blob> {
  try {
    const response = await fetch(address);
    // A server that lacks the file may answer with its home page.
    if (response.ok && !response.headers.get("Content-Type")?.includes("html")) return await response.blob();
  } catch {
    // It is reported below.
  }
  throw new Failure("load");
}

/** The shortest words first. The last file holds all longer words too. */
function filesOf(table: WordTable): { length: number; address: string; lines?: Blob }[] {
  return Object.entries(WORD_FILES)
    .filter(([path]) => path.includes("korean-") === (table === "korean"))
    .map(([path, address]) => ({ length: Number(/\d+(?=\.txt)/.exec(path)), address }))
    .sort((a, b) => a.length - b.length);
}

export function wordFetcher(supply: Wordless["supplyWords"]): Host["fetchWords"] {
  const tables = { english: filesOf("english"), korean: filesOf("korean") };
  return async (table, [least, most]: Lengths = [1, Infinity]) => {
    const files = tables[table],
      shortest = Math.min(least, files.at(-1)?.length ?? least);
    const missing = files.filter(({ length, lines }) => !lines && length >= shortest && length <= most);
    if (missing.length === 0) return;
    const fetched = await Promise.all(missing.map(({ address }) => download(address)));
    missing.forEach((file, index) => (file.lines = fetched[index]));
    supply(table, new Uint8Array(await new Blob(files.flatMap(({ lines }) => lines ?? [])).arrayBuffer()));
  };
}

export function clueFetcher(supply: Wordless["supplyClues"]): Host["fetchClue"] {
  const fetched = new Map<string, Uint8Array>();
  let supplied: string | undefined;
  return async (source, word) => {
    const part = source === "written" ? word.length : word[0],
      address = Object.entries(CLUE_FILES).find(([path]) => path.endsWith(`${source}-${part}.txt`))?.[1];
    if (!address || address === supplied || /[^a-z]/.test(word)) return;
    const lines = fetched.get(address) ?? new Uint8Array(await (await download(address)).arrayBuffer());
    fetched.set(address, lines);
    supply(source, lines);
    supplied = address;
  };
}
