/** A small case as a graph: its words in rows by their distance from the first word, and the steps between them. */
import type { Grade } from "wordladder";
import { library } from "./library";

export interface Node {
  word: string;
  row: number;
  column: number;
  role: "ladder" | "reached" | "unreached" | "unlisted";
}

export interface CaseGraph {
  nodes: Node[];
  edges: { from: Node; to: Node; isOnLadder: boolean }[];
}

const MOST_WORDS = 12,
  LEAST_COLUMNS = 2;

/** The ladder runs down the first column, and any other word stands as near as it can to the one that leads to it. */
function placeReached(
  distances: Map<string, number>,
  ladder: string[],
  joins: (a: Node, word: string) => boolean,
): Node[] {
  const nodes: Node[] = ladder.map((word, row) => ({ word, row, column: 0, role: "ladder" }));
  for (const [word, row] of distances) {
    if (ladder.includes(word)) continue;
    let column = nodes.find((node) => node.row === row - 1 && joins(node, word))?.column ?? 0;
    while (nodes.some((node) => node.row === row && node.column === column)) column++;
    nodes.push({ word, row, column, role: "reached" });
  }
  return nodes;
}

/** Null for a case that is too large to draw. */
export function drawCase(grade: Grade): CaseGraph | null {
  if (grade.words.length > MOST_WORDS) return null;
  const lower = (word: string): string => word.toLowerCase();
  const [begin, target, words, ladder] = [
    lower(grade.begin),
    lower(grade.target),
    grade.words.map(lower),
    grade.ladder.map(lower),
  ];
  const graph = library.graph({ words: [begin, ...words] });
  try {
    const joins = (node: Node, word: string): boolean =>
        node.role !== "unlisted" && graph.neighbors(node.word).includes(word),
      distances = graph.distances(begin),
      nodes = placeReached(distances, ladder, joins);
    const firstRow = Math.max(...distances.values()) + 1,
      columns = Math.max(LEAST_COLUMNS, ...nodes.map(({ column }) => column + 1));
    [...new Set([target, ...words])]
      .filter((word) => !distances.has(word))
      .forEach((word, index) => {
        const role = graph.has(word) ? "unreached" : "unlisted";
        nodes.push({ word, row: firstRow + Math.floor(index / columns), column: index % columns, role });
      });
    const edges = nodes.flatMap((from, index) =>
      nodes
        .slice(index + 1)
        .filter((to) => joins(from, to.word))
        .map((to) => ({ from, to, isOnLadder: from.role === "ladder" && to.role === "ladder" })),
    );
    return { nodes, edges };
  } finally {
    graph.free();
  }
}
