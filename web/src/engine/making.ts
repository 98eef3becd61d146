import type { Flaw, Par, Puzzle, PuzzleGenerator } from "wordladder";
import { parseSchedule } from "../state/schedule";
import { library, reportProgress } from "./library";
import { graphOf, type ListRequest, type OwnFile } from "./lists";
import { Failure } from "./problem";
import { type Rung, rungsOf } from "./rungs";

export interface Order {
  length: number;
  /** In turn. Empty for any, with pairs. */
  pars: Par[];
  number: number;
  seed: bigint | number;
  detour: number;
  unique: boolean;
  from?: string;
  to?: string;
  ends?: string[];
  /** A pair a line: only these are tried. */
  pairs?: string;
  skip?: OwnFile;
  /** Applied in order, each to a place in the list as it then stands. */
  edits: { place: number; replace: boolean }[];
}

export interface Batch {
  puzzles: (Puzzle & { rungs: Rung[] })[];
  refused: { from: string; to: string; flaw: Flaw }[];
  ranOut: boolean;
  /** The chosen ends that are not common words, and so stand in no puzzle. */
  passedOver: string[];
}

type Draft = Omit<Batch, "puzzles" | "passedOver"> & { puzzles: Puzzle[] };

function vetPairs(generator: PuzzleGenerator, pairs: string, pars: Par[]): Draft {
  const draft: Draft = { puzzles: [], refused: [], ranOut: false };
  parseSchedule(pairs).forEach(({ from, to, steps }, turn) => {
    const vetted = generator.vet(from, to, pars[turn % pars.length] ?? steps);
    if (typeof vetted === "string") draft.refused.push({ from, to, flaw: vetted });
    else draft.puzzles.push(vetted);
  });
  return draft;
}

function drawPuzzles(generator: PuzzleGenerator, { pars, number }: Order): Draft {
  const puzzles: Puzzle[] = [];
  if (pars.length === 0) throw new Failure("steps");
  for (let puzzle; puzzles.length < number && (puzzle = generator.next(pars[puzzles.length % pars.length] ?? 1));)
    reportProgress(puzzles.push(puzzle), number);
  return { puzzles, refused: [], ranOut: puzzles.length < number };
}

/** The same order always gives the same batch, so its address can stand for it. */
export async function make(list: ListRequest, order: Order): Promise<Batch> {
  const skip = parseSchedule((await order.skip?.content.text()) ?? "").map(({ from, to }) => [from, to] as const);
  const graph = await graphOf(list),
    generator = graph.generator({ ...order, skip });
  try {
    const draft = order.pairs ? vetPairs(generator, order.pairs, order.pars) : drawPuzzles(generator, order);
    for (const { place, replace } of order.edits) {
      const old = draft.puzzles[place];
      if (!old) throw new Failure("address");
      const fresh = replace ? generator.next(old.steps) : null;
      if (replace && !fresh) draft.ranOut = true;
      else draft.puzzles.splice(place, 1, ...(fresh ? [fresh] : []));
    }
    const passedOver = [order.from, order.to, ...(order.ends ?? [])].filter(
      (word): word is string => !!word && !graph.entry(word)?.common,
    );
    return {
      ...draft,
      passedOver,
      puzzles: draft.puzzles.map((puzzle) => ({ ...puzzle, rungs: rungsOf(puzzle.ladder) })),
    };
  } finally {
    generator.free();
  }
}

/** The words of an own list that a game from `word` can need, in gzip, for a link to carry. */
export async function packWords(list: ListRequest, word: string): Promise<Uint8Array> {
  const graph = await graphOf(list),
    length = list.options.moves?.includes("resize") ? 0 : library.letters(word).length;
  const packed = new Blob([JSON.stringify(graph.words(length))]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}
