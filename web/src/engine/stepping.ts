/** The choices for a ladder that is built by hand. */
import type { Graph } from "wordladder";
import { library } from "./library";
import { graphAround, lengthsFor, type ListRequest } from "./lists";
import { type Rung, rungsOf } from "./rungs";
import { checkListed, type Unlisted } from "./solving";

export interface Choices {
  rungs: Rung[];
  target: Rung;
  /** The target, if it is not in the list. */
  unlisted: Unlisted[];
  /** The first word that was given and is not on the ladder. */
  dropped: { word: string; why: "avoided" | "unlisted" | "not_one_step" | "repeated" } | null;
  /** From the last rung, by words that are offered. */
  steps: number | null;
  /** Nearest first. */
  neighbors: { word: string; steps: number | null; common: boolean }[];
  omitted: number;
}

const MOST_CHOICES = 200;

function legalPart(graph: Graph, list: ListRequest, words: string[]): Pick<Choices, "dropped"> & { ladder: string[] } {
  const avoided = (list.options.exclude as string[] | undefined)?.map((word) => word.toLowerCase()) ?? [],
    ladder = [graph.search(words[0] ?? "", words[0] ?? "").from];
  for (const word of words.slice(1)) {
    const listed = graph.has(word) ? graph.entry(word)?.word : undefined;
    if (!listed)
      return { ladder, dropped: { word, why: avoided.includes(word.toLowerCase()) ? "avoided" : "unlisted" } };
    if (ladder.includes(listed)) return { ladder, dropped: { word, why: "repeated" } };
    if (!graph.check([...ladder.slice(-1), listed]).valid) return { ladder, dropped: { word, why: "not_one_step" } };
    ladder.push(listed);
  }
  return { ladder, dropped: null };
}

/** Without the words that are on the ladder or may offend, so that a distance counts only what can be chosen. */
function graphOfOffers(graph: Graph, list: ListRequest, ladder: string[], target: string): Graph {
  const { moves, ignoreAccents, keepLetters, builtin } = list.options,
    [length] = lengthsFor(list, library.letters(target).length) ?? [0];
  const isPolite = (word: string): boolean => builtin !== "standard" || !graph.entry(word)?.offensive;
  const words = graph.words(length).filter((word) => word === target || (!ladder.includes(word) && isPolite(word)));
  return library.graph({ words, moves, ignoreAccents, keepLetters });
}

export async function choices(list: ListRequest, words: string[], to: string): Promise<Choices> {
  const unlisted = await checkListed(list, "to", to, words[0] ?? ""),
    graph = await graphAround(list, to),
    { ladder, dropped } = legalPart(graph, list, words);
  const last = ladder.at(-1) ?? "",
    target = graph.search(last, to).to,
    offers = graphOfOffers(graph, list, ladder, target);
  try {
    const distances = offers.has(target) ? offers.distances(target) : new Map<string, number>();
    const neighbors = offers
      .neighbors(last)
      .map((word) => ({ word, steps: distances.get(word) ?? null, common: !!graph.entry(word)?.common }));
    const far = distances.size;
    neighbors.sort((a, b) => (a.steps ?? far) - (b.steps ?? far) || Number(b.common) - Number(a.common));
    return {
      rungs: rungsOf(ladder, list.options.moves),
      target: rungsOf([target], list.options.moves)[0] as Rung,
      unlisted,
      dropped,
      steps: offers.steps(last, target),
      neighbors: neighbors.slice(0, MOST_CHOICES),
      omitted: Math.max(0, neighbors.length - MOST_CHOICES),
    };
  } finally {
    offers.free();
  }
}
