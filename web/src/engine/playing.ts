/** A game lives in the page's storage. These answer one question about it each. */
import type { Fault, Game, Hint } from "wordladder";
import { type CluedRung, cluesOf, withClues } from "./clues";
import { changedPlaces, hasLooseJamo } from "./jamo";
import { library } from "./library";
import { graphAround, graphOf, lengthsFor, type ListRequest, RELATED_LENGTHS, withOnlyCommon } from "./lists";
import { goesByJamo, type Place } from "./moves";
import { problemOf } from "./problem";

export type Step = { word: string; wins: boolean } | Refused;

export interface Refused {
  fault: Fault | "not_a_word" | "left_out" | "loose_jamo";
  /** Where steps go by jamo, all that the word changes. */
  places?: Place[];
}

/** A puzzle to link to. */
export interface Drawn {
  from: string;
  to: string;
  par?: number;
  clued?: CluedRung[];
  /** Some of those clues are WordNet's. */
  needsCredit?: boolean;
}

export interface Best {
  count: bigint;
  ladders: string[][];
  /** Where those are on a par that was set on common words: a ladder that beats it. */
  shortcut?: string[];
}

const MOST_HINT_LEVELS = 4,
  MOST_BEST = 6,
  MOST_RELATED = 10_000;

async function inGame<T>(list: ListRequest, from: string, to: string, ask: (game: Game) => T, par = 0): Promise<T> {
  const game = (await graphAround(list, to)).game(from, to, { par });
  try {
    return ask(game);
  } finally {
    game.free();
  }
}

/** Both are null if no ladder joins the ends. */
export function parOf(
  list: ListRequest,
  from: string,
  to: string,
  stated: number,
): Promise<{ par: number | null; fewest: number | null }> {
  return inGame(list, from, to, ({ state }) => ({ par: state.par, fewest: state.best.steps }), stated);
}

function explainFault({ options }: ListRequest, current: string, word: string, fault: Fault): Refused {
  if (hasLooseJamo(word) && !hasLooseJamo(current)) return { fault: "loose_jamo" };
  if (fault === "unknown_word") return { fault: options.builtin && library.isLeftOut(word) ? "left_out" : fault };
  return { fault, places: goesByJamo(options.moves) ? changedPlaces(current, word) : undefined };
}

/** Gives the word as the list spells it. */
export function tryStep(list: ListRequest, current: string, to: string, word: string): Promise<Step> {
  return inGame(list, current, to, (game): Step => {
    try {
      const fault = game.move(word);
      return fault
        ? explainFault(list, current, word.trim(), fault)
        : { word: game.state.ladder.at(-1) ?? word, wins: game.state.won };
    } catch (error) {
      if (problemOf(error).code.startsWith("word")) return { fault: "not_a_word" };
      throw error;
    }
  });
}

/** The last of `taken` hints at the word `current`. */
export function hintAt(list: ListRequest, current: string, to: string, taken: number): Promise<Hint> {
  return inGame(list, current, to, (game) => {
    for (let earlier = 1; earlier < Math.min(taken, MOST_HINT_LEVELS); earlier++) game.hint();
    return game.hint({ common: true });
  });
}

export async function bestLadders(list: ListRequest, from: string, to: string, par: number): Promise<Best> {
  const whole = await graphAround(list, to),
    shortest = whole.solve(from, to) ?? undefined;
  const common = shortest && shortest.length <= par && (await graphAround(withOnlyCommon(list, true), to));
  const graph = common && common.steps(from, to) === par ? common : whole;
  return {
    count: graph.count(from, to),
    ladders: graph.best(from, to, MOST_BEST),
    shortcut: graph === whole ? undefined : shortest,
  };
}

export async function draw(
  list: ListRequest,
  options: { length: number; steps: number; seed: bigint },
  isClued: boolean,
): Promise<Drawn | null> {
  const graph = await graphOf(list, options.length ? lengthsFor(list, options.length) : undefined);
  const [from, to] = graph.draw(options) ?? [];
  if (!from || !to) return null;
  if (!isClued) return { from, to };
  // A generator picks a more pleasant ladder than a search does.
  const ladder =
    graph.generate({ from, to, steps: graph.steps(from, to) ?? 0 })[0]?.ladder ?? graph.solve(from, to) ?? [];
  const clues = await cluesOf(ladder),
    needsCredit = ladder.slice(1).some((word) => clues.get(word)?.source === "wordnet");
  return { from, to, clued: withClues(ladder, clues), needsCredit };
}

/** Every related pair, the easiest first. */
export async function relatedPack(list: ListRequest, isClued: boolean): Promise<(Drawn & { par: number })[]> {
  const puzzles = (await graphOf(list, RELATED_LENGTHS)).generate({ related: true, number: MOST_RELATED });
  const clues = isClued && (await cluesOf(puzzles.flatMap(({ ladder }) => ladder)));
  return puzzles
    .map(({ from, to, steps, ladder }) => ({
      from,
      to,
      par: steps,
      clued: clues ? withClues(ladder, clues) : undefined,
    }))
    .sort(
      (a, b) =>
        a.par - b.par || a.from.length - b.from.length || `${a.from} ${a.to}`.localeCompare(`${b.from} ${b.to}`),
    );
}
