/** The form of Make, as its address holds it. */
import type { Order } from "../engine/making";
import type { Problem, ProblemCode } from "../engine/problem";
import { type Params, wordsOf } from "../state/address";

export const MOST_PUZZLES = 2000,
  STEPS_IF_EMPTY = "4-7";

/** What each source of ends starts from. A theme or a pair has its own lengths and pars. */
export const SOURCES = {
  any: { length: "4", steps: "4,4,5,5,6,6,7" },
  theme: { length: "", steps: "3-7" },
  related: { length: "", steps: "" },
  pairs: { length: "", steps: "" },
};
export type Source = keyof typeof SOURCES;

/** What each level starts from. The last two fill one page. */
export const LEVELS = {
  general: { list: "", moves: "", ...SOURCES.any, number: "7", clues: "", large: "", named: "" },
  children: { list: "children", moves: "", length: "4", steps: "4", number: "3", clues: "1", large: "1", named: "1" },
  korean: { list: "korean", moves: "jamo", length: "2", steps: "4", number: "6", clues: "", large: "1", named: "1" },
};
export type Level = keyof typeof LEVELS;

export function levelOf({ list }: Params): Level {
  return list === "children" || list === "korean" ? list : "general";
}

/** Children's related pairs keep to the short ones. */
export function usualFields(level: Level, source: Source): Params {
  if (source === "any") return LEVELS[level];
  const isShort = level === "children" && source === "related";
  return { ...LEVELS[level], ...SOURCES[source], ...(isShort && { steps: "3-4" }) };
}

const FIELDS = ["source", "length", "steps", "number", "detour", "unique", "from", "to", "ends", "pairs"];

/** An address without any field stands for the usual form. */
export function formOf(params: Params): Params {
  const { length, steps, number } = LEVELS[params.list === "korean" ? "korean" : "general"];
  return FIELDS.some((name) => params[name]) ? params : { ...params, source: "any", length, steps, number };
}

export function sourceOf({ source = "", pairs, ends }: Params): Source {
  if (Object.hasOwn(SOURCES, source)) return source as Source;
  return pairs ? "pairs" : ends ? "theme" : "any";
}

export function takesAnyPar(source: Source): boolean {
  return source === "pairs" || source === "related";
}

function problemIn(form: Params): ProblemCode | undefined {
  const source = sourceOf(form),
    number = Number(form.number || 1);
  if (!/^\d{1,19}$/.test(form.seed ?? "")) return "seed";
  const counts = source === "pairs" ? [form.detour] : [form.detour, form.length];
  if (counts.some((count = "") => !/^\d*$/.test(count.trim()))) return "count";
  if (source === "pairs") return form.pairs?.trim() ? undefined : "no_pairs";
  if (source === "theme" && wordsOf(form.ends).length === 0) return "no_theme";
  return Number.isInteger(number) && number >= 1 && number <= MOST_PUZZLES ? undefined : "number";
}

/** Text that was typed for another source stays in the address, and has no effect. An address that names no source
 * has none of that. */
export function orderOf(form: Params): Omit<Order, "edits" | "skip"> | Problem {
  const code = problemIn(form),
    source = sourceOf(form);
  if (code) return { code, message: "" };
  const steps = wordsOf(form.steps?.replace(/\s*(?:[-–~]|to)\s*/g, "-")).join(),
    ends = source === "theme" || !form.source ? wordsOf(form.ends) : [];
  return {
    options: {
      length: source === "pairs" && form.source ? 0 : Number(form.length || 0),
      steps: steps || (takesAnyPar(source) ? undefined : STEPS_IF_EMPTY),
      seed: BigInt(form.seed ?? 0),
      detour: Number(form.detour || 0),
      unique: !!form.unique,
      related: source === "related" || undefined,
      from: form.from?.trim() || undefined,
      to: form.to?.trim() || undefined,
      ends: ends.length > 0 ? ends : undefined,
    },
    number: source === "pairs" ? 1 : Number(form.number || 1),
    pairs: source === "pairs" ? form.pairs?.trimEnd() : undefined,
  };
}

/** "r3" replaces the third puzzle, and "x3" removes it. Anything else names no place. */
export function editOf(text: string): Order["edits"][number] {
  return { place: /^[rx]\d+$/.test(text) ? Number(text.slice(1)) - 1 : -1, replace: text.startsWith("r") };
}
