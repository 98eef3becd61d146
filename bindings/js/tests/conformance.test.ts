/** The table that the program and Python also run; see tests/conformance. */
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Graph, load } from "wordladder";
import { ROOT } from "../../../web/tests/support";

type Options = Record<string, unknown>;

interface Row {
  name: string;
  ask: "solve" | "best" | "count" | "words" | "corrections" | "alternatives" | "generate" | "draw";
  words?: [string, string];
  list?: Options;
  with?: Options;
  gives?: unknown;
  refused?: string;
}

const TABLE: Row[] = JSON.parse(readFileSync(`${ROOT}tests/conformance/table.json`, "utf8"));
const KEYS: Record<string, string> = { words: "file", list: "words", key: "keys", avoid: "exclude" };

const keyOf = (name: string) => KEYS[name] ?? name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function optionsOf(given: Options = {}): Options {
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => {
      const { file, as = "utf8" } = Object(value);
      return [keyOf(name), file === undefined ? value : Buffer.from(file, as)];
    }),
  );
}

function answer(graph: Graph, row: Row): unknown {
  const [from, to] = row.words ?? ["", ""],
    options = optionsOf(row.with);
  return {
    solve: () => graph.solve(from, to, options)?.join(" ") ?? null,
    best: () => graph.best(from, to, Number(options.number)).map((ladder) => ladder.join(" ")),
    count: () => String(graph.count(from, to)),
    words: () => graph.words(),
    corrections: () => graph.corrections(from, to),
    alternatives: () => graph.alternatives(from, to).map((pair) => pair.join(" ")),
    generate: () => graph.generate(options as never).map(({ ladder }) => ladder.join(" ")),
    draw: () => graph.draw(options)?.join(" "),
  }[row.ask]();
}

test("the conformance table", async () => {
  const wordladder = await load();
  for (const row of TABLE) {
    const run = () => answer(wordladder.graph(optionsOf(row.list)), row);
    if (row.refused) expect.soft(run, row.name).toThrow(row.refused.replace(/\{(.+?)\}/g, (_, name) => keyOf(name)));
    else expect.soft(run(), row.name).toEqual(row.gives);
  }
});
