/** A game lives in the page's storage. These answer one question about it each. */
import type { Fault, Game, Hint } from "wordladder";
import { graphAround, graphOf, lengthsFor, type ListRequest } from "./lists";
import { problemOf } from "./problem";

export type Step = { word: string; wins: boolean } | { fault: Fault | "not_a_word" };

const MOST_HINT_LEVELS = 4,
  MOST_BEST = 6;

async function inGame<T>(list: ListRequest, from: string, to: string, ask: (game: Game) => T): Promise<T> {
  const game = (await graphAround(list, to)).game(from, to);
  try {
    return ask(game);
  } finally {
    game.free();
  }
}

/** Null if no ladder joins the ends. */
export function parOf(list: ListRequest, from: string, to: string): Promise<number | null> {
  return inGame(list, from, to, (game) => game.state.best.steps);
}

/** Gives the word as the list spells it. */
export function tryStep(list: ListRequest, current: string, to: string, word: string): Promise<Step> {
  return inGame(list, current, to, (game): Step => {
    try {
      const fault = game.move(word);
      return fault ? { fault } : { word: game.state.ladder.at(-1) ?? word, wins: game.state.won };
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
    return game.hint();
  });
}

export async function bestLadders(
  list: ListRequest,
  from: string,
  to: string,
): Promise<{ count: bigint; ladders: string[][] }> {
  const graph = await graphAround(list, to);
  return { count: graph.count(from, to), ladders: graph.best(from, to, MOST_BEST) };
}

export async function draw(
  list: ListRequest,
  options: { length: number; steps: number; seed: bigint },
): Promise<[string, string] | null> {
  return (await graphOf(list, options.length ? lengthsFor(list, options.length) : undefined)).draw(options);
}
