/** Addresses that play one puzzle. For an own list, the address carries the words that the puzzle can need. */
import { engine } from "../engine/client";
import type { ListRequest } from "../engine/lists";
import { listOf, ownFile } from "../state/ownList";
import { address, type Params } from "../state/route";

/** Characters. Many chat and mail programs cut a longer link. */
const LONGEST_LIST = 30_000;

/** Null if the list is too large. */
export async function linkTo(list: ListRequest, from: string, to: string): Promise<string | null> {
  const { moves, ignoreAccents, keepLetters } = list.options,
    shared = { from, to, moves: moves?.join() };
  if (!list.file) return address("play", shared);
  const packed = await engine.ask("packWords", [list, from]);
  if (packed.length > (LONGEST_LIST * 3) / 4) return null;
  const words = btoa(String.fromCharCode(...packed))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return address("play", { ...shared, accents: ignoreAccents ? "1" : "", keep: keepLetters, words });
}

/** Null if the address is damaged. */
export function listOfLink({ moves, words, accents, keep }: Params): ListRequest | null {
  const builtIn = listOf({ moves }, "game");
  if (!words) return builtIn;
  try {
    const bytes = Uint8Array.from(atob(words.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return {
      file: ownFile("", new Blob([bytes])),
      options: { moves: builtIn?.options.moves, ignoreAccents: !!accents, keepLetters: keep },
    };
  } catch {
    return null;
  }
}

/** The end of a gzip file is its checksum and size, so it tells lists apart. */
export function nameOfLink({ from = "", to = "", moves = "", words = "" }: Params): string {
  return ["link", from, to, moves, words.slice(-11)].join(":");
}
