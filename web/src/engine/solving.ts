import type { Graph, Outcome } from "wordladder";
import { graphOf, type ListRequest } from "./lists";
import { drawLadders, type Picture } from "./picture";
import { Failure, problemOf } from "./problem";
import { type Rung, rungsOf, unmarkedRung } from "./rungs";

export interface Question {
  from: string;
  to: string;
  via: string[];
  /** Between the ends; null is any word. With these, the ladder has exactly that many. */
  rungs: (string | null)[] | null;
  columns: number;
}

export interface Answer {
  outcome: Outcome;
  /** At most MOST_SHOWN of them. */
  rungs: Rung[];
  /** The ends of the leg that has no ladder, and what may have been meant. */
  culprits: { from: string; to: string; near: string[]; isInGameList: boolean } | null;
  count: bigint | null;
  picture: Picture | null;
  mayOffend: boolean;
}

const MOST_SHOWN = 300,
  MOST_DRAWN = 80,
  MOST_NEAR = 8,
  MOST_CHOICES = 200;

function fill(graph: Graph, shortest: Outcome, rungs: (string | null)[]): Outcome {
  try {
    const ladder = graph.fill([shortest.from, ...rungs, shortest.to]);
    return ladder
      ? { ...shortest, ladder, steps: ladder.length - 1 }
      : { ...shortest, ladder: [], reason: "no_filling" };
  } catch (error) {
    const { code } = problemOf(error);
    throw code === "limit" ? new Failure("too_hard") : code === "argument" ? new Failure("rungs") : error;
  }
}

export async function solve(list: ListRequest, { from, to, via, rungs, columns }: Question): Promise<Answer> {
  const graph = await graphOf(list),
    shortest = graph.search(from, to, { via: rungs ? [] : via });
  const outcome = rungs && !shortest.reason ? fill(graph, shortest, rungs) : shortest;
  const answer: Answer = {
    outcome: { ...outcome, ladder: [] },
    rungs: rungsOf(outcome.ladder.slice(0, MOST_SHOWN)),
    mayOffend: outcome.ladder.slice(1, MOST_SHOWN).some((word) => graph.entry(word)?.offensive),
    culprits: null,
    count: null,
    picture: null,
  };
  if (outcome.reason) {
    const [start = from, end = to] = [from, ...(rungs ? [] : via), to].slice(outcome.failedLeg);
    const isUnknown = outcome.reason === "unknown_target";
    const near = isUnknown ? graph.suggest(end).slice(0, MOST_NEAR) : [];
    const isInGameList =
      isUnknown &&
      list.options.builtin === "standard" &&
      (await graphOf({ options: { ...list.options, builtin: "game" } })).has(end);
    return { ...answer, culprits: { from: start, to: outcome.startIsIsolated ? start : end, near, isInGameList } };
  }
  if (rungs || via.length > 0) return answer;
  const count = graph.count(from, to);
  return {
    ...answer,
    count,
    picture: count > 1 && outcome.ladder.length <= MOST_DRAWN ? drawLadders(graph, outcome.ladder, columns) : null,
  };
}

export interface Choices {
  rungs: Rung[];
  target: Rung;
  /** Of the last rung. */
  steps: number | null;
  /** Nearest first. */
  neighbors: { word: string; steps: number | null; common: boolean }[];
  omitted: number;
}

/** For a ladder that is built by hand. */
export async function choices(list: ListRequest, words: string[], to: string): Promise<Choices> {
  const graph = await graphOf(list),
    last = words.at(-1) ?? "";
  if (!graph.check(words).valid) throw new Failure("address");
  const target = graph.search(last, to).to,
    distances = graph.has(to) ? graph.distances(to) : new Map<string, number>();
  const neighbors = graph
    .suggest(last)
    .map((word) => ({ word, steps: distances.get(word) ?? null, common: !!graph.entry(word)?.common }));
  neighbors.sort((a, b) => (a.steps ?? distances.size) - (b.steps ?? distances.size));
  return {
    rungs: rungsOf(words),
    target: unmarkedRung(target),
    steps: graph.steps(last, to),
    neighbors: neighbors.slice(0, MOST_CHOICES),
    omitted: Math.max(0, neighbors.length - MOST_CHOICES),
  };
}
