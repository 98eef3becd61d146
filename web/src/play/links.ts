/** Addresses that play one puzzle. For an own list, the address carries the words that the puzzle can need. For a clued
 * game it carries the ladder and its clues, which are then all the words that the game needs. */
import * as v from "valibot";
import type { CluedRung } from "../engine/clues";
import type { ListRequest } from "../engine/lists";
import type { Drawn } from "../engine/playing";
import { hashOf, type Params } from "../state/address";
import { movesOf, ownFile } from "../state/lists";
import { fingerprint } from "../state/query";
import type { Tab } from "../state/tab";

/** Characters. Many chat and mail programs cut a longer link. */
const LONGEST_LIST = 30_000;

const cluedSchema = v.pipe(v.array(v.tuple([v.string(), v.string()])), v.minLength(2));

export const GAME_LIST: ListRequest = { options: { builtin: "game" } };

export const KOREAN_LIST: ListRequest = { options: { builtin: "korean", moves: ["jamo"] } };

/** Hints follow its common words. */
export function builtInList(name: string | undefined): ListRequest {
  if (name === "korean") return KOREAN_LIST;
  return name === "children" ? { options: { builtin: name } } : GAME_LIST;
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}

/** All but the words of an own list. The answers are encoded, so that the link does not show them. */
export function paramsOf({ options }: ListRequest, { from, to, par, clued, needsCredit }: Drawn): Params {
  const { builtin, moves, ignoreAccents, keepLetters } = options,
    shared = { from, to, moves: moves?.join(), accents: ignoreAccents ? "1" : "", keep: keepLetters };
  if (clued)
    return {
      ...shared,
      wordnet: needsCredit ? "1" : "",
      clued: toBase64Url(new TextEncoder().encode(JSON.stringify(clued))),
    };
  return { ...shared, list: builtin === "children" || builtin === "korean" ? builtin : "", par: par?.toString() };
}

/** Null if the list is too large. */
export async function linkTo(tab: Tab, list: ListRequest, puzzle: Drawn): Promise<string | null> {
  const params = paramsOf(list, puzzle);
  if (!list.file || puzzle.clued) return hashOf("play", params);
  const packed = await tab.surroundings.engine.ask("packWords", [list, puzzle.from]);
  return packed.length > (LONGEST_LIST * 3) / 4 ? null : hashOf("play", { ...params, words: toBase64Url(packed) });
}

/** Null if the address is damaged. */
export function readLink(params: Params): { list: ListRequest; par?: number; clued?: CluedRung[] } | null {
  const { words, accents, keep } = params,
    moves = movesOf(params),
    reading = { moves, ignoreAccents: !!accents, keepLetters: keep };
  if (!/^\d{0,6}$/.test(params.par ?? "")) return null;
  const par = Number(params.par || 0);
  try {
    if (params.clued) {
      const clued = v.parse(cluedSchema, JSON.parse(new TextDecoder().decode(fromBase64Url(params.clued))));
      const ladder = clued.map(([word]) => word);
      if (ladder[0] !== params.from || ladder.at(-1) !== params.to) return null;
      return { list: { options: { ...reading, words: ladder } }, clued };
    }
    if (!words) return { list: { options: { ...builtInList(params.list).options, moves } }, par };
    return { list: { file: ownFile("", new Blob([fromBase64Url(words)])), options: reading }, par };
  } catch {
    return null;
  }
}

/** The end of a gzip file is its checksum and size, so it tells lists apart. */
export function nameOfLink({ from = "", to = "", moves = "", words = "", list, par, clued }: Params): string {
  const others = (list ?? par ?? clued) ? [fingerprint([list, par, clued])] : [];
  return ["link", from, to, moves, words.slice(-11), ...others].join(":");
}

/** Undefined for a daily puzzle, and wherever the name does not hold all of the address. */
export function linkOfName(name: string): string | undefined {
  const [kind, from, to, moves, words, others] = name.split(":");
  return kind === "link" && !words && !others ? hashOf("play", { from, to, moves }) : undefined;
}
