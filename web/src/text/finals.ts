/** A final is added or removed as well as changed, and a reader does not take "change" to cover those. */
import { hasBatchim } from "es-hangul";
import type { Place } from "../engine/moves";

export type Edit = "change" | "add" | "remove" | "changeOrRemove";

/** What happens at a place of `word`, where the new syllable may not be known yet. */
export function editOf({ index, part }: Place, word: string, syllable?: string): Edit {
  if (part !== "final") return "change";
  if (!hasBatchim([...word][index] ?? "")) return "add";
  if (!syllable) return "changeOrRemove";
  return hasBatchim(syllable) ? "change" : "remove";
}
