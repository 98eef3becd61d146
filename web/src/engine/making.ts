import type { Flaw, Graph, Puzzle, PuzzleGenerator, PuzzleOptions, ScheduledPair } from "wordladder";
import { type Lengths, library, reportProgress } from "./library";
import {
  graphAround,
  graphOf,
  lengthsFor,
  type ListRequest,
  type OwnFile,
  RELATED_LENGTHS,
  withOnlyCommon,
} from "./lists";
import { type Instruction, instructionsFor, type Rung, rungsOf } from "./rungs";
import { readSchedule } from "./schedules";

export interface Order {
  options: Omit<PuzzleOptions, "ends" | "skip"> & { ends?: string[] };
  number: number;
  /** A pair a line: only these are tried. */
  pairs?: string;
  skip?: OwnFile;
  /** Applied in order, each to a place in the list as it then stands. */
  edits: { place: number; replace: boolean }[];
}

/** The end that keeps a pair from being a puzzle, and what may have been meant if it is not listed. */
export interface Culprit {
  word: string;
  corrections: string[];
  isLeftOut: boolean;
}

export interface Refused {
  from: string;
  to: string;
  flaw: Flaw;
  culprit?: Culprit;
  /** Its par on common words, if a rarer route is shorter. */
  commonSteps?: number;
}

export interface Batch {
  /** `fewest` is below the steps where par was set on common words, and a rarer word beats it. */
  puzzles: (Puzzle & { fewest: number; rungs: Rung[]; instructions: Instruction[] })[];
  refused: Refused[];
  ranOut: boolean;
  /** The chosen ends that are not common words, and so stand in no puzzle. */
  passedOver: string[];
  /** An edit named a place that the batch does not have. */
  hasStrayEdits: boolean;
}

type Draft = Omit<Batch, "puzzles" | "passedOver" | "hasStrayEdits"> & { puzzles: Puzzle[] };

function culpritIn(graph: Graph, isBuiltIn: boolean, { from, to }: ScheduledPair, flaw: Flaw): Culprit | undefined {
  if (flaw !== "unlisted_end" && flaw !== "uncommon_end") return undefined;
  const [word, other] = (flaw === "unlisted_end" ? graph.has(from) : graph.entry(from)?.common)
    ? [to, from]
    : [from, to];
  const isLeftOut = isBuiltIn && flaw === "unlisted_end" && library.isLeftOut(word),
    mayBeTypo = flaw === "unlisted_end" && !isLeftOut;
  return { word, isLeftOut, corrections: mayBeTypo ? graph.corrections(word, other).slice(0, 3) : [] };
}

/** The list that pairs are vetted on. */
interface Vetting {
  /** With the uncommon words too, which the generator's list may lack. */
  whole: Graph;
  common: Graph;
  isBuiltIn: boolean;
}

function explain({ whole, common, isBuiltIn }: Vetting, pair: ScheduledPair, found: Flaw): Refused {
  const { from, to } = pair,
    flaw = found === "unlisted_end" && whole.has(from) && whole.has(to) ? "uncommon_end" : found;
  const commonSteps = ["par", "detour", "uncommon_ladder"].includes(flaw) ? common.steps(from, to) : null;
  const hasShortcut =
    commonSteps !== null && (flaw === "uncommon_ladder" || commonSteps > (whole.steps(from, to) ?? 0));
  return {
    from,
    to,
    flaw,
    culprit: culpritIn(whole, isBuiltIn, pair, flaw),
    commonSteps: hasShortcut ? commonSteps : undefined,
  };
}

function vetPairs(list: Vetting, generator: PuzzleGenerator, pairs: ScheduledPair[]): Draft {
  const draft: Draft = { puzzles: [], refused: [], ranOut: false };
  for (const pair of pairs) {
    const vetted = generator.vetScheduled(pair);
    if (typeof vetted === "string") draft.refused.push(explain(list, pair, vetted));
    else draft.puzzles.push(vetted);
  }
  return draft;
}

function drawPuzzles(generator: PuzzleGenerator, number: number): Draft {
  const puzzles: Puzzle[] = [];
  while (puzzles.length < number) {
    const puzzle = generator.next();
    if (!puzzle) break;
    puzzles.push(puzzle);
    reportProgress(puzzles.length / number);
  }
  return { puzzles, refused: [], ranOut: puzzles.length < number };
}

/** Chosen words may have any length, and must be found in the list to be told from uncommon ones. */
function lengthsNeeded(list: ListRequest, { options, pairs }: Order): Lengths | undefined {
  const { length = 0, ends, from, to, related } = options;
  if (ends ?? pairs ?? from ?? to) return undefined;
  if (Number.isInteger(length) && length > 0) return lengthsFor(list, length);
  return related && lengthsFor(list, 1) ? RELATED_LENGTHS : undefined;
}

/** The same order always gives the same batch, so its address can stand for it. */
export async function make(list: ListRequest, order: Order): Promise<Batch> {
  const { options } = order,
    earlier = await readSchedule(order.skip ?? "", "skip"),
    pairs = order.pairs ? await readSchedule(order.pairs, "pairs") : undefined;
  const lengths = lengthsNeeded(list, order),
    graph = await graphOf(list, lengths),
    whole = await graphOf(withOnlyCommon(list, false), lengths),
    common = pairs && (await graphOf(withOnlyCommon(list, true), lengths));
  const generator = graph.generator({ ...options, skip: earlier.map(({ from, to }) => [from, to]) });
  try {
    const draft =
      pairs && common
        ? vetPairs({ whole, common, isBuiltIn: !list.file }, generator, pairs)
        : drawPuzzles(generator, order.number);
    let hasStrayEdits = false;
    for (const { place, replace } of order.edits) {
      const old = draft.puzzles[place];
      hasStrayEdits ||= !old;
      if (!old) continue;
      const fresh = replace ? generator.next(old.steps) : null;
      if (replace && !fresh) draft.ranOut = true;
      else draft.puzzles.splice(place, 1, ...(fresh ? [fresh] : []));
    }
    const passedOver = [options.from, options.to, ...(options.ends ?? [])].filter(
      (word): word is string => !!word && !graph.entry(word)?.common,
    );
    return {
      ...draft,
      passedOver,
      hasStrayEdits,
      puzzles: draft.puzzles.map((puzzle) => ({
        ...puzzle,
        fewest: puzzle.fewest ?? whole.steps(puzzle.from, puzzle.to) ?? puzzle.steps,
        rungs: rungsOf(puzzle.ladder, list.options.moves),
        instructions: instructionsFor(puzzle.ladder, list.options.moves),
      })),
    };
  } finally {
    generator.free();
  }
}

/** The words of an own list that a game from `word` can need, in gzip, for a link to carry. */
export async function packWords(list: ListRequest, word: string): Promise<Uint8Array> {
  const graph = await graphAround(withOnlyCommon(list, false), word),
    length = list.options.moves?.includes("resize") ? 0 : library.letters(word).length;
  const packed = new Blob([JSON.stringify(graph.words(length))]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}
