/** Addresses that play one puzzle. For an own list, the address carries the words that the puzzle can need. */
import type { ListRequest } from "../engine/lists";
import { hashOf, type Params } from "../state/address";
import { movesOf, ownFile } from "../state/lists";
import type { Tab } from "../state/tab";

/** Characters. Many chat and mail programs cut a longer link. */
const LONGEST_LIST = 30_000;

export const GAME_LIST: ListRequest = { options: { builtin: "game" } };

/** Null if the list is too large. */
export async function linkTo(tab: Tab, list: ListRequest, from: string, to: string): Promise<string | null> {
  const { moves, ignoreAccents, keepLetters } = list.options,
    shared = { from, to, moves: moves?.join() };
  if (!list.file) return hashOf("play", shared);
  const packed = await tab.surroundings.engine.ask("packWords", [list, from]);
  if (packed.length > (LONGEST_LIST * 3) / 4) return null;
  const words = btoa(String.fromCharCode(...packed))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return hashOf("play", { ...shared, accents: ignoreAccents ? "1" : "", keep: keepLetters, words });
}

/** Null if the address is damaged. */
export function listOfLink(params: Params): ListRequest | null {
  const { words, accents, keep } = params,
    moves = movesOf(params);
  if (!words) return { options: { ...GAME_LIST.options, moves } };
  try {
    const bytes = Uint8Array.from(atob(words.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return { file: ownFile("", new Blob([bytes])), options: { moves, ignoreAccents: !!accents, keepLetters: keep } };
  } catch {
    return null;
  }
}

/** The end of a gzip file is its checksum and size, so it tells lists apart. */
export function nameOfLink({ from = "", to = "", moves = "", words = "" }: Params): string {
  return ["link", from, to, moves, words.slice(-11)].join(":");
}

/** Undefined for a daily puzzle, and for an own list, whose words the name does not hold. */
export function linkOfName(name: string): string | undefined {
  const [kind, from, to, moves, words] = name.split(":");
  return kind === "link" && !words ? hashOf("play", { from, to, moves }) : undefined;
}
