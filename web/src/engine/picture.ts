/** Lays all the shortest ladders out in rows, a row for each step. A crowded row keeps the words that most ladders
 * use and gathers the rest into one node, so the picture's size does not depend on the number of ladders.
 * Offensive words are always gathered. */
import type { Graph, Link } from "wordladder";
import { masked } from "./rungs";

export interface Node {
  /** Null for the gathered words. */
  word: string | null;
  count: number;
  common: boolean;
  /** On the ladder that is shown. */
  chosen: boolean;
}

export interface Picture {
  rows: Node[][];
  /** From a place in `row` to a place in the next. `share` is the part of all ladders that take it. */
  lines: { row: number; from: number; to: number; share: number; chosen: boolean }[];
}

const SWEEPS = 4;

/** The number of ways to reach each word from `start`. Floating point is close enough for a picture. */
function countWays(start: string, steps: [string, string][]): Map<string, number> {
  const ways = new Map([[start, 1]]);
  for (const [from, to] of steps) ways.set(to, (ways.get(to) ?? 0) + (ways.get(from) ?? 0));
  return ways;
}

/** Fewer lines cross if each word stands near the mean place of its neighbours in the row before, and then after. */
function untangle(rows: string[][], links: Link[]): void {
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const isDown = sweep % 2 === 0;
    const ordered = isDown ? rows : [...rows].reverse();
    ordered.slice(1).forEach((row, index) => {
      const meanPlace = (word: string): number => {
        const places = links
          .filter((link) => (isDown ? link.to : link.from) === word)
          .map((link) => ordered[index]?.indexOf(isDown ? link.from : link.to) ?? 0);
        return places.length ? places.reduce((sum, place) => sum + place) / places.length : row.length;
      };
      const means = new Map(row.map((word) => [word, meanPlace(word)]));
      row.sort((a, b) => (means.get(a) ?? 0) - (means.get(b) ?? 0));
    });
  }
}

/** `hidden` words of the ladder are drawn masked. */
export function drawLadders(graph: Graph, ladder: string[], hidden: string[], columns: number): Picture {
  const first = ladder[0] ?? "",
    last = ladder.at(-1) ?? "",
    links = graph.links(first, last);
  const before = countWays(
    first,
    links.map(({ from, to }) => [from, to]),
  );
  const after = countWays(last, links.map(({ from, to }): [string, string] => [to, from]).reverse());
  const share = (from: string, to: string): number =>
    ((before.get(from) ?? 0) * (after.get(to) ?? 0)) / (before.get(last) ?? 1);

  const levels = ladder.map((word) => new Set([word]));
  for (const { level, to } of links) levels[level + 1]?.add(to);
  const shown = levels.map(([chosen = "", ...others]) => {
    const polite = others.filter((word) => !graph.entry(word)?.offensive).sort((a, b) => share(b, b) - share(a, a));
    return [chosen, ...polite.slice(0, others.length < columns ? undefined : columns - 2)];
  });
  const visible = new Set(shown.flat());
  untangle(
    shown,
    links.filter(({ from, to }) => visible.has(from) && visible.has(to)),
  );

  const placeOf = (row: number, word: string): number =>
    (visible.has(word) ? shown[row]?.indexOf(word) : shown[row]?.length) ?? 0;
  const lines = new Map<string, Picture["lines"][number]>();
  for (const { level, from, to } of links) {
    const places = { row: level, from: placeOf(level, from), to: placeOf(level + 1, to) },
      key = JSON.stringify(places);
    const chosen = ladder[level] === from && ladder[level + 1] === to;
    lines.set(key, { ...places, chosen, share: (lines.get(key)?.share ?? 0) + share(from, to) });
  }
  const rows = shown.map((words, row): Node[] => {
    const gathered = (levels[row]?.size ?? 0) - words.length;
    const nodes = words.map((word) => ({
      word: hidden.includes(word) ? masked(word) : word,
      count: 1,
      common: graph.entry(word)?.common ?? true,
      chosen: word === ladder[row],
    }));
    return gathered ? [...nodes, { word: null, count: gathered, common: true, chosen: false }] : nodes;
  });
  return { rows, lines: [...lines.values()] };
}
