import type { JSX } from "preact";
import type { Grade } from "wordladder";
import type { Node } from "../engine/caseGraph";
import type { Drawn } from "../engine/practising";
import { t } from "../text";

const LETTER = 8.6,
  PADDING = 12,
  GAP = 10,
  HEIGHT = 22,
  ROW = 36,
  MARGIN = 3;

/** `added` are the words to point out. */
export function CaseDrawing({ grade, added = [] }: { grade: Drawn<Grade>; added?: string[] }): JSX.Element | null {
  if (!grade.graph) return null;
  const { nodes, edges } = grade.graph,
    width = grade.begin.length * LETTER + PADDING;
  const x = ({ column }: Node): number => column * (width + GAP) + width / 2 + MARGIN,
    y = ({ row }: Node): number => row * ROW + HEIGHT / 2 + MARGIN;
  const right = Math.max(...nodes.map(x)) + width / 2 + MARGIN,
    bottom = Math.max(...nodes.map(y)) + HEIGHT / 2 + MARGIN;
  const is = (node: Node, word: string): boolean => node.word === word.toLowerCase();

  /** A step within a row is bent, so that it does not run through the words between. */
  function line(from: Node, to: Node): string {
    const bend = from.row === to.row && Math.abs(from.column - to.column) > 1 ? ROW : 0;
    return `M${x(from)} ${y(from)} Q${(x(from) + x(to)) / 2} ${(y(from) + y(to)) / 2 + bend} ${x(to)} ${y(to)}`;
  }

  function classOf(node: Node): string {
    const isEnd = is(node, grade.begin) || is(node, grade.target);
    return [`is-${node.role}`, isEnd ? "an-end" : "", added.some((word) => is(node, word)) ? "added" : ""].join(" ");
  }

  return (
    <svg
      class={grade.judge === "leetcode433" ? "case-drawing genes" : "case-drawing"}
      role="img"
      aria-label={t().practice.drawing(grade.begin, grade.target, grade.ladder.join(" → "))}
      viewBox={`0 0 ${right} ${bottom}`}
      width={right}
    >
      {edges.map(({ from, to, isOnLadder }, index) => (
        <path key={index} class={isOnLadder ? "on-ladder" : ""} d={line(from, to)} />
      ))}
      {nodes.map((node) => (
        <g key={node.word} class={classOf(node)} transform={`translate(${x(node)} ${y(node)})`}>
          <rect x={-width / 2} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={6} />
          <text>{node.word}</text>
        </g>
      ))}
    </svg>
  );
}
