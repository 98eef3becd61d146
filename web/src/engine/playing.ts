import type { Fault, Hint } from "wordladder";
import { graphOf, type ListRequest } from "./lists";
import { type Rung, rungsOf, unmarkedRung } from "./rungs";

export interface Position {
  rungs: Rung[];
  target: Rung;
  par: number | null;
  won: boolean;
  hint: Hint | null;
  /** Why the first refused word was; the position is that before it. */
  fault: Fault | null;
}

const MOST_HINT_LEVELS = 4,
  MOST_BEST = 6;

/** Replays a game, so that none has to live in the Worker. */
export async function replay(
  list: ListRequest,
  from: string,
  to: string,
  words: string[],
  hints: number,
): Promise<Position> {
  const game = (await graphOf(list)).game(from, to);
  try {
    let fault: Fault | null = null,
      hint: Hint | null = null;
    for (const word of words) if (!fault && !game.state.won) fault = game.move(word);
    for (let taken = 0; taken < Math.min(hints, MOST_HINT_LEVELS) && !game.state.won; taken++) hint = game.hint();
    const { ladder, best, won } = game.state;
    return {
      rungs: rungsOf(ladder),
      target: unmarkedRung(best.to),
      par: best.steps,
      won,
      hint,
      fault,
    };
  } finally {
    game.free();
  }
}

export async function bestLadders(
  list: ListRequest,
  from: string,
  to: string,
): Promise<{ count: bigint; ladders: Rung[][] }> {
  const graph = await graphOf(list);
  return { count: graph.count(from, to), ladders: graph.best(from, to, MOST_BEST).map(rungsOf) };
}

export async function draw(
  list: ListRequest,
  options: { length: number; steps: number; seed?: bigint },
): Promise<[string, string] | null> {
  return (await graphOf(list)).draw(options);
}
