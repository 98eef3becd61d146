import type { JSX } from "preact";
import type { Picture } from "../engine/picture";
import { solve } from "../page";
import { t } from "../text";

const ROW_HEIGHT = 62,
  NODE_HEIGHT = 28,
  GAP = 6,
  LEAST_SCALE = 0.8;

function widthOf(label: string): number {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.font = `600 14px ${getComputedStyle(document.body).fontFamily}`;
  return context.measureText(label).width;
}

export function AllLadders({ picture: { rows, lines } }: { picture: Picture }): JSX.Element {
  const text = t().solve,
    isExpanded = solve.isExpanded.value,
    longest = rows.flat().reduce((most, { word }) => (word && word.length > most.length ? word : most), "");
  const nodeWidth = Math.max(widthOf(longest) * 1.15, 36) + 14,
    width = Math.max(...rows.map((row) => row.length)) * (nodeWidth + GAP),
    height = (rows.length - 1) * ROW_HEIGHT + NODE_HEIGHT + GAP;
  const x = (row: number, place: number): number =>
    width / 2 + (place - ((rows[row]?.length ?? 1) - 1) / 2) * (nodeWidth + GAP);
  const y = (row: number): number => (NODE_HEIGHT + GAP) / 2 + row * ROW_HEIGHT;
  return (
    <figure class="card picture">
      <figcaption>
        <h2>{text.picture}</h2>
        <small>{text.pictureHelp}</small>
      </figcaption>
      <div class="scrolls">
        <svg
          viewBox={`0 0 ${width} ${height}`}
          style={{ minWidth: width * LEAST_SCALE, maxWidth: width * 1.15 }}
          role="group"
          aria-label={text.picture}
        >
          {[...lines]
            .sort((a, b) => Number(a.chosen) - Number(b.chosen))
            .map(({ row, from, to, share, chosen }) => {
              const top = y(row) + NODE_HEIGHT / 2,
                bottom = y(row + 1) - NODE_HEIGHT / 2,
                middle = (top + bottom) / 2;
              return (
                <path
                  key={`${row} ${from} ${to}`}
                  class={chosen ? "chosen" : ""}
                  stroke-width={1 + 4 * (share || 0)}
                  d={`M${x(row, from)} ${top}C${x(row, from)} ${middle} ${x(row + 1, to)} ${middle} ${x(row + 1, to)} ${bottom}`}
                />
              );
            })}
          {rows.map((nodes, row) =>
            nodes.map(({ word, count, common, chosen }, place) => {
              const node = (
                <g
                  key={`${row} ${place}`}
                  class={!word ? "gathered" : chosen ? "chosen" : common ? "" : "uncommon"}
                  transform={`translate(${x(row, place)} ${y(row)})`}
                >
                  <rect x={-nodeWidth / 2} y={-NODE_HEIGHT / 2} width={nodeWidth} height={NODE_HEIGHT} rx={7} />
                  <text>{word ?? `+${count}`}</text>
                </g>
              );
              return word && !chosen ? (
                <a key={word} href={solve.linkThrough(word)}>
                  {node}
                </a>
              ) : (
                node
              );
            }),
          )}
        </svg>
      </div>
      {(isExpanded || rows.flat().some(({ count }) => count > 1)) && (
        <button onClick={() => (solve.isExpanded.value = !isExpanded)}>
          {isExpanded ? text.fewerWords : text.moreWords}
        </button>
      )}
    </figure>
  );
}
