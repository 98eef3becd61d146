/** The list that a view works on. The user's own is not put in the address, and is stored only if it was pasted. */
import { signal } from "@preact/signals";
import type { GraphOptions, Move } from "wordladder";
import type { ListRequest, OwnFile } from "../engine/lists";
import { type Params, wordsOf } from "./route";
import { read } from "./storage";

/** Equal to what listOf() gives for the game list, so that the engine keeps one graph for both. */
export const GAME_LIST: ListRequest = { options: { builtin: "game", exclude: [] } };

export const MOST_FILE_MIB = 128;

export const ownFiles = {
  list: signal<OwnFile | null>(null),
  common: signal<OwnFile | null>(null),
  skip: signal<OwnFile | null>(null),
};

let filesSoFar = 0;

export function ownFile(name: string, content: Blob): OwnFile {
  return { id: ++filesSoFar, name, content };
}

/** A pasted list has no name. */
export function takePasted(words: string): void {
  ownFiles.list.value = words.trim() ? ownFile("", new Blob([words])) : null;
}

takePasted(read("draft", "list") ?? "");

/** Null while the address asks for an own list and none has been given. */
export function listOf(params: Params, usual: "standard" | "game"): ListRequest | null {
  const moves = params.moves ? (wordsOf(params.moves) as Move[]) : undefined,
    exclude = wordsOf(params.avoid);
  if (params.list !== "own") return { options: { builtin: (params.list || usual) as typeof usual, moves, exclude } };
  if (!ownFiles.list.value) return null;
  const ignoreAccents = !!params.accents;
  return {
    file: ownFiles.list.value,
    common: ownFiles.common.value ?? undefined,
    options: {
      moves,
      exclude,
      layout: (params.layout || undefined) as GraphOptions["layout"],
      keys: params.key ? params.key.split("\n") : undefined,
      column: Number(params.column || 0),
      split: !!params.split,
      encoding: params.encoding,
      lowercaseOnly: !!params.lowercase,
      ignoreAccents,
      keepLetters: ignoreAccents ? params.keep : undefined,
    },
  };
}
