import type { Graph, Move, Outcome, Reason } from "wordladder";
import { hasHangul, hasLooseJamo } from "./jamo";
import { library } from "./library";
import { graphAround, graphOf, type ListRequest } from "./lists";
import { drawLadders, type Picture } from "./picture";
import { Failure, problemOf } from "./problem";
import { maskedRung, type Rung, rungsOf } from "./rungs";

export interface Question {
  from: string;
  to: string;
  via: string[];
  /** Between the ends; null is any word. With these, the ladder has exactly that many. */
  rungs: (string | null)[] | null;
  /** A number of steps was set, or the rungs run up to the target. Otherwise, rungs that are too few for any ladder are only its start. */
  hasLength: boolean;
  /** Of the shortest ladders, show one through this word, if there is one. */
  through?: string;
  showsOffensive: boolean;
  /** The most words in a row of the picture. */
  columns: number;
}

/** A word of the question that is not in the list. */
export interface Unlisted {
  field: "from" | "via" | "rungs" | "to";
  word: string;
  isAvoided: boolean;
  isInGameList: boolean;
  /** Of the game list or the Korean one, on purpose. */
  isLeftOut: boolean;
  hasLooseJamo: boolean;
  /** The list to try, where a built-in one is of another language than the word. */
  otherList?: "standard" | "korean" | "own";
  /** What may have been meant, likeliest first. */
  corrections: string[];
}

export interface Found {
  steps: number;
  /** At most MOST_SHOWN of them. */
  rungs: Rung[];
  count: bigint | null;
  picture: Picture | null;
  /** The ladder has an offensive word that the question does not name. */
  mayOffend: boolean;
}

export type Obstacle =
  | { reason: Exclude<Reason, "no_filling">; from: string; to: string; alternatives: [string, string][] }
  | { reason: "no_filling"; shortest: number }
  | { reason: "rung_length"; rung: string }
  | { reason: "unlisted_rung"; rung: string };

export interface Answer {
  question: Question;
  unlisted: Unlisted[];
  found?: Found;
  obstacle?: Obstacle;
}

const MOST_SHOWN = 300,
  MOST_DRAWN = 80,
  MOST_LETTERS = 256,
  MOST_EXTRA_STEPS = 8;

function isSameWord(first: string, second: string): boolean {
  return library.letters(first).join() === library.letters(second).join();
}

function otherListFor(word: string, { file, options }: ListRequest): Unlisted["otherList"] {
  const fitting = hasHangul(word) ? "korean" : /^[a-z]+$/i.test(word) ? "standard" : "own",
    inUse = options.builtin === "korean" ? "korean" : "standard";
  return file || fitting === inUse ? undefined : fitting;
}

/** Loose jamo make a word seem longer than it is. */
async function correctionsOf(list: ListRequest, word: string, other: string): Promise<string[]> {
  const { length } = library.letters(word),
    least = hasLooseJamo(word) ? 1 : Math.max(length - 1, 1);
  return (await graphOf(list, [least, Math.min(length + 1, MOST_LETTERS)])).corrections(word, other);
}

export async function checkListed(
  list: ListRequest,
  field: Unlisted["field"],
  word: string,
  other: string,
): Promise<Unlisted[]> {
  if ((await graphAround(list, word)).has(word)) return [];
  const isAvoided = (list.options.exclude as string[] | undefined)?.some((each) => isSameWord(each, word)) ?? false;
  const otherList = otherListFor(word, list),
    isLeftOut = !list.file && !otherList && library.isLeftOut(word);
  const known = { field, word, isAvoided, isLeftOut, otherList, hasLooseJamo: hasLooseJamo(word) };
  if (isAvoided || isLeftOut) return [{ ...known, isInGameList: false, corrections: [] }];
  const gameList: ListRequest = { options: { ...list.options, builtin: "game" } },
    isInGameList = list.options.builtin === "standard" && (await graphAround(gameList, word)).has(word);
  return [{ ...known, isInGameList, corrections: await correctionsOf(list, word, other) }];
}

async function unlistedIn(list: ListRequest, { from, via, to }: Question): Promise<Unlisted[]> {
  const unlisted = await checkListed(list, "from", from, to);
  for (const stop of new Set(via)) unlisted.push(...(await checkListed(list, "via", stop, to)));
  return isSameWord(from, to) ? unlisted : [...unlisted, ...(await checkListed(list, "to", to, from))];
}

function fill(graph: Graph, rungs: (string | null)[]): Outcome {
  try {
    return graph.searchFill(rungs);
  } catch (error) {
    const { code } = problemOf(error);
    if (code === "word") throw new Failure("blanks");
    throw code === "limit" ? new Failure("too_hard") : code === "argument" ? new Failure("rungs") : error;
  }
}

function complete(graph: Graph, { hasLength }: Question, rungs: (string | null)[], shortest: Outcome): Outcome {
  const withBlanks = (count: number): Outcome =>
    fill(graph, [shortest.from, ...rungs, ...Array<null>(count).fill(null), shortest.to]);
  const missing = (shortest.steps ?? 0) - 1 - rungs.length;
  if (hasLength || missing <= 0) return withBlanks(0);
  let filled = withBlanks(missing);
  for (let extra = 1; filled.reason === "no_filling" && extra <= MOST_EXTRA_STEPS; extra++)
    filled = withBlanks(missing + extra);
  return filled;
}

function obstacleToFilling({ reason, failedLeg }: Outcome, rungs: (string | null)[], shortest: number): Obstacle {
  const rung = rungs[failedLeg];
  if (rung && reason === "different_lengths") return { reason: "rung_length", rung };
  if (rung && reason === "unknown_target") return { reason: "unlisted_rung", rung };
  return { reason: "no_filling", shortest };
}

function obstacleToSearch(graph: Graph, outcome: Outcome, { from, via, to }: Question): Obstacle {
  const reason = outcome.reason as Exclude<Reason, "no_filling">,
    [start = from, end = to] = [from, ...via, to].slice(outcome.failedLeg);
  const isUnconnected = via.length === 0 && (reason === "no_neighbors" || reason === "disconnected");
  return {
    reason,
    from: start,
    to: outcome.startIsIsolated ? start : end,
    alternatives: isUnconnected ? graph.alternatives(from, to) : [],
  };
}

function ladderThrough(graph: Graph, { from, to, through }: Question, shortest: string[]): string[] {
  const ladder = through && graph.has(through) ? graph.solve(from, to, { via: [through] }) : null;
  return ladder?.length === shortest.length ? ladder : shortest;
}

function present(graph: Graph, question: Question, ladder: string[], moves?: readonly Move[]): Found {
  const { from, to, via, rungs, showsOffensive, columns } = question,
    named = [from, to, ...via, ...(rungs ?? [])].map((word) => word?.toLowerCase());
  const shown = ladder.slice(0, MOST_SHOWN),
    offensive = shown.filter((word) => !named.includes(word) && graph.entry(word)?.offensive),
    hidden = showsOffensive ? [] : offensive;
  const count = rungs || via.length > 0 ? null : graph.count(from, to),
    isDrawn = count !== null && count > 1 && ladder.length <= MOST_DRAWN;
  return {
    steps: ladder.length - 1,
    rungs: rungsOf(shown, moves).map((rung) => (hidden.includes(rung.word) ? maskedRung(rung) : rung)),
    count,
    picture: isDrawn ? drawLadders(graph, ladder, hidden, columns) : null,
    mayOffend: offensive.length > 0,
  };
}

function search(graph: Graph, question: Question, moves?: readonly Move[]): Pick<Answer, "found" | "obstacle"> {
  const { from, to, via, rungs } = question,
    shortest = graph.search(from, to, { via });
  if (shortest.reason) return { obstacle: obstacleToSearch(graph, shortest, question) };
  if (via.length > 0) return { found: present(graph, question, shortest.ladder, moves) };
  if (!rungs) return { found: present(graph, question, ladderThrough(graph, question, shortest.ladder), moves) };
  const filled = complete(graph, question, rungs, shortest);
  if (filled.reason) return { obstacle: obstacleToFilling(filled, rungs, shortest.steps ?? 0) };
  return { found: present(graph, question, filled.ladder, moves) };
}

export async function solve(list: ListRequest, question: Question): Promise<Answer> {
  const { found, obstacle } = search(await graphAround(list, question.from), question, list.options.moves),
    unlisted = await unlistedIn(list, question);
  if (obstacle?.reason === "unlisted_rung")
    unlisted.push(...(await checkListed(list, "rungs", obstacle.rung, question.to)));
  return { question, found, obstacle, unlisted };
}
