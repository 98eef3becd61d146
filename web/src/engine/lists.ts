/** The graphs of the lists in use. A request names its list in full, so a Worker can be replaced at any time. */
import type { Collection, Graph, GraphOptions, Note } from "wordladder";
import { fetchWords, type Lengths, library } from "./library";

export interface OwnFile {
  id: number;
  name: string;
  content: Blob;
}

export interface ListRequest {
  file?: OwnFile;
  common?: OwnFile;
  options: GraphOptions;
}

const MOST_GRAPHS = 4,
  SAMPLE_WORDS = 12;

/** The most recently used comes last. */
const graphs = new Map<string, Graph>();

async function bytesOf(file: OwnFile | undefined): Promise<Uint8Array | undefined> {
  return file && new Uint8Array(await file.content.arrayBuffer());
}

/** Of a built-in list, it has only the words of `lengths`, if those are given. */
export async function graphOf(list: ListRequest, lengths?: Lengths): Promise<Graph> {
  const isBuiltIn = !list.file && !list.options.words,
    options = isBuiltIn ? { ...list.options, lengths } : list.options,
    key = JSON.stringify({ ...list, options });
  if (isBuiltIn) await fetchWords(options.builtin === "korean" ? "korean" : "english", lengths);
  const graph =
    graphs.get(key) ??
    library.graph({ ...options, file: await bytesOf(list.file), common: await bytesOf(list.common) });
  graphs.delete(key);
  graphs.set(key, graph);
  return graph;
}

export function withOnlyCommon(list: ListRequest, onlyCommon: boolean): ListRequest {
  return { ...list, options: { ...list.options, onlyCommon: onlyCommon || undefined } };
}

/** Those of the built-in related pairs. */
export const RELATED_LENGTHS: Lengths = [3, 5];

/** The one length that ladders of `length` letters need, or undefined if a step can change it. */
export function lengthsFor(list: ListRequest, length: number): Lengths | undefined {
  return list.options.moves?.includes("resize") ? undefined : [length, length];
}

/** With all that ladders to or from `word` need. */
export function graphAround(list: ListRequest, word: string): Promise<Graph> {
  return graphOf(list, lengthsFor(list, library.letters(word).length));
}

/** Call this only between requests, since one may hold several graphs. */
export function dropOldGraphs(): void {
  for (const [key, graph] of [...graphs].slice(0, -MOST_GRAPHS)) {
    graph.free();
    graphs.delete(key);
  }
}

export async function describeList(
  list: ListRequest,
): Promise<{ size: number; notes: readonly Note[]; collections: readonly Collection[]; sample: string[] }> {
  const graph = await graphOf(list);
  let sample: string[] = [];
  // Short words are few, so this does not sort the whole of a large list.
  for (let length = 1; sample.length < Math.min(SAMPLE_WORDS, graph.size); length++)
    sample = sample.concat(graph.words(length));
  const stride = Math.max(1, Math.floor(sample.length / SAMPLE_WORDS));
  return {
    size: graph.size,
    notes: graph.notes,
    collections: graph.collections,
    sample: sample.filter((_, index) => index % stride === 0).slice(0, SAMPLE_WORDS),
  };
}
