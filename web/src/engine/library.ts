/** The library, and what else the services need of the thread that they run in. */
import type { Wordladder } from "wordladder";
import type { WordTable } from "../../../bindings/js/dist/module.js";

export type Lengths = readonly [least: number, most: number];

export interface Host {
  library: Wordladder;
  /** Makes the built-in words of these lengths available, or of all. */
  fetchWords: (table: WordTable, lengths?: Lengths) => Promise<void>;
  /** Makes one source's clue for this word available, if it has one, until the next call. */
  fetchClue: (source: "written" | "wordnet", word: string) => Promise<void>;
  reportProgress: (share: number) => void;
}

export let library: Host["library"],
  fetchWords: Host["fetchWords"],
  fetchClue: Host["fetchClue"],
  reportProgress: Host["reportProgress"];

export function runIn(host: Host): void {
  ({ library, fetchWords, fetchClue, reportProgress } = host);
}
