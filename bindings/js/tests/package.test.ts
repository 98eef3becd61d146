import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { load } from "wordladder";
import { program, ROOT } from "../../../web/tests/support";

const wordladder = await load(),
  words = ["hot", "dot", "dog", "lot", "log", "cog"];
const ask = (command: string) => JSON.parse(program(...command.split(" "), "--json"));

test("the exercise", () => {
  expect([wordladder.minSteps("hit", "cog", new Set(words)), wordladder.minSteps("사람", "자유", [])]).toEqual([
    4,
    null,
  ]);
});

test("corrections, and the rung at fault", () => {
  const graph = wordladder.graph();
  expect(["whte", "WAMR"].map((typo) => graph.corrections(typo)[0])).toEqual(["white", "warm"]);
  expect(() => graph.corrections("cold", 5 as never)).toThrow(TypeError);
  expect(graph.searchFill(["cold", null, "wa", "warm"])).toMatchObject({ reason: "different_lengths", failedLeg: 1 });
  expect(graph.searchFill(["cold", "cxld", null])).toMatchObject({ reason: "unknown_target", failedLeg: 0 });
  expect(graph.searchFill(["cold", "c_rd", "card"]).ladder).toEqual(["cold", "cord", "card"]);
  graph.free();
});

test("typed answers are graded", () => {
  const verdictOn = (typed: string) =>
    wordladder.grade("leetcode126", { begin: "hit", target: "dot", words }, wordladder.runOf(typed)).verdict;
  expect(["[[hit, hot, dot]]", "[]", "StackOverflowError", "런타임 에러", "시간 초과"].map(verdictOn)).toEqual([
    "pass",
    "wrong",
    "crash",
    "crash",
    "timeout",
  ]);
});

test("a paste that shows no judge has LeetCode's answer too", () => {
  const pasted = `"hit"\n"cog"\n${JSON.stringify(words)}`;
  expect(wordladder.judge(pasted)).toMatchObject([
    { judge: "programmers", expected: "4", alternative: { judge: "leetcode127", expected: "5" } },
  ]);
  expect(wordladder.judge(pasted, "programmers")[0].alternative).toBeNull();
  expect(wordladder.judge(pasted)[0].fittingJudge).toBeNull();
  expect(wordladder.judge(`${pasted} -> 5`)[0]).toMatchObject({ judge: "programmers", fittingJudge: "leetcode127" });
});

test("the built-in list answers as in the program", () => {
  const graph = wordladder.graph(),
    stats = ask("stats --length 5");
  expect(graph.size).toBe(111593);
  expect(graph.solve("rose", "lily", { cost: "rarity", via: ["mole"] })).toEqual(
    ask("solve rose lily --cost rarity --via mole").ladder,
  );
  expect([...graph.ladders("stone", "money")].map((ladder) => `${ladder.join(" ")}\n`).join("")).toBe(
    program("solve", "stone", "money", "--all"),
  );
  expect(
    [...graph.fillings(["cold", null, null, null, null, "warm"])].map((ladder) => `${ladder.join(" ")}\n`).join(""),
  ).toBe(program("solve", "cold", "warm", "--exactly", "5", "--all"));
  expect([...graph.distances("cold").keys()]).toEqual(ask("distances cold").levels.flat());
  expect(graph.neighbors("cold")).toEqual(ask("neighbors cold").neighbors);
  expect(graph.longest(4)).toEqual(ask("longest --length 4").ladder);
  expect(graph.stats(5)).toMatchObject({ edges: stats.edges, largestComponent: stats.largest_component });
  const [puzzle] = graph.generate({ length: 4, steps: [4, 6], seed: 3 });
  expect({ ...puzzle, count: String(puzzle.count) }).toEqual(ask("generate --length 4 --steps 4-6 --seed 3"));
  graph.free();
});

test("collections can be picked", () => {
  const file = new TextEncoder().encode('{"easy": ["cat", "dog"], "hard": ["emu"]}'),
    graph = wordladder.graph({ file, keys: ["hard"], layout: "json" });
  expect(graph.words()).toEqual(["emu"]);
  expect(graph.collections).toEqual([
    { name: "easy", size: 2, read: false },
    { name: "hard", size: 1, read: true },
  ]);
  expect(() => wordladder.graph({ file, keys: ["easy", "typo"] })).toThrow("'typo'");
  graph.free();
});

test("small answers", () => {
  const graph = wordladder.graph({ words: new Map(words.map((word) => [word, word.startsWith("l") ? 100 : 1])) });
  expect(graph.solve("HIT", "cog")).toEqual(["hit", "hot", "lot", "log", "cog"]);
  expect([graph.solve("hit", "cat"), graph.search("hit", "cat").reason]).toEqual([null, "unknown_target"]);
  expect(graph.steps("hit", "cot", { anyTarget: true })).toBe(2);
  expect(
    graph.many([
      ["hit", "cog"],
      ["hit", "cat"],
    ]),
  ).toEqual([4, null]);
  expect(graph.check(["hit", "hot", "cog"])).toEqual({ valid: false, reason: "not_one_step", badStep: 2, par: 4 });
  expect([1, 4].map((level) => graph.hint("hit", "cog", level))).toEqual([
    { steps: 4 },
    { steps: 4, index: 1, letter: "o", next: "hot" },
  ]);
  expect(["HOT", "hat", "h t"].map((word) => graph.has(word))).toEqual([true, false, false]);
  expect(wordladder.letters("E\u0301कि")).toEqual(["é", "कि"]);
});

test("counts are exact, and listing is lazy", () => {
  // Seventy diamonds, which change the first two letters and the last two in turn.
  const places = [0, 0, 0, 0],
    spell = (numbers: number[]) => String.fromCodePoint(...numbers.map((n) => 0x4e00 + n)),
    chain = [spell(places)];
  for (let diamond = 0; diamond < 70; diamond++) {
    const pair = diamond % 2 ? [2, 3] : [0, 1];
    for (const place of pair) chain.push(spell(places.map((n, index) => n + Number(index === place))));
    for (const place of pair) places[place]++;
    chain.push(spell(places));
  }
  const graph = wordladder.graph({ file: gzipSync(chain.join("\n")) });
  expect(graph.count(chain[0], chain.at(-1)!)).toBe(2n ** 70n);
  expect(graph.ladders(chain[0], chain.at(-1)!).next().value).toHaveLength(141);
});

test("bad input names its cause", () => {
  const graph = wordladder.graph({ words }),
    game = graph.game("hit", "cog");
  expect(() => graph.solve("hit", "co g")).toThrow(/"co g"/);
  expect(() => graph.solve("hit\0x", "cog")).toThrow(/not a word/);
  expect(() => graph.fill(["h_t", "d?t"])).toThrow(/"d\?t"/);
  expect(() => graph.solve("hit", 4 as never)).toThrow(TypeError);
  expect(() => graph.stats(2.5)).toThrow(/length/);
  expect(() => wordladder.minSteps("a", "b", "ab")).toThrow(TypeError);
  expect(() => wordladder.graph(words as never)).toThrow(TypeError);
  expect(() => wordladder.graph({ moves: ["jump" as never] })).toThrow(/jump/);
  expect(() => wordladder.graph({ file: Buffer.from([0x68, 0xf6, 0x74]) })).toThrow(/UTF-8/);
  graph.free();
  graph.free();
  expect(() => graph.solve("hit", "cog")).toThrow(/freed/);
  expect(() => game.hint()).toThrow(/freed/);
});

test("a mistake in the arguments is a TypeError that names it", () => {
  const graph = wordladder.graph({ words });
  const mistakes: [string, () => unknown][] = [
    ['text such as "4,5,6"', () => graph.generate({ steps: [4, 5, 6] as never })],
    ["generate needs steps", () => graph.generate({ length: 4 } as never)],
    ["skip[0]", () => graph.generate({ steps: 2, skip: ["rind", "hang"] as never })],
    ["pairs[1]", () => graph.many([["hit", "cog"], new Set(["hit", "cog"]) as never])],
    ["skip[0]", () => graph.generate({ steps: 2, skip: [["hot", "dot", "dog"]] as never })],
    ["onlyCommon must be true or false", () => wordladder.graph({ onlyCommon: "no" as never })],
    ["no option wordList", () => wordladder.graph({ wordList: words } as never)],
    ["not Promise", () => wordladder.graph(Promise.resolve({ words }) as never)],
    ["words must be a collection", () => wordladder.graph({ words: Promise.resolve(words) as never })],
    ["draw has no option par", () => graph.draw({ par: 3 } as never)],
    ["steps has no option via", () => graph.steps("hit", "cog", { via: ["lot"] } as never)],
    ["stress has no option runs", () => wordladder.stress(() => 0, { runs: 5 } as never)],
  ];
  for (const [naming, call] of mistakes) {
    expect(call).toThrow(TypeError);
    expect(call).toThrow(naming);
  }
});

test("a value that the library refuses is named", () => {
  const plain = wordladder.graph({ words }),
    resizing = wordladder.graph({ words, moves: ["change", "resize"] });
  const mistakes: [string, () => unknown][] = [
    ["level must be", () => plain.hint("hit", "cog", 5)],
    ["level 2 is about a changed letter", () => resizing.hint("hit", "cog", 2)],
    ['the cost "alphabet"', () => resizing.solve("hit", "cog", { cost: "alphabet" })],
    ["explain is about", () => resizing.explain("hit", "cog")],
    ["leave out length", () => resizing.stats(3)],
    ["the number of rungs", () => plain.fill([])],
    ["words in the ladder", () => plain.check([])],
    ['not the string "2"', () => plain.generate({ steps: 2, number: "2" as never })],
    ['the weight of "hot"', () => wordladder.graph({ words: new Map([["hot", -1]]) })],
    ["timeout must be", () => wordladder.stress(() => 0, { timeout: 0 })],
    ["no function to call", () => wordladder.stress(() => 0, { judge: "uva429" as never })],
  ];
  for (const [naming, call] of mistakes) expect(call).toThrow(naming);
});

test("options may be inherited, and a skipped pair may carry more than its ends", () => {
  const graph = wordladder.graph(Object.create({ words }) as object),
    options = { from: "hot", steps: 2, number: 5, seed: 1 };
  expect(graph.size).toBe(words.length);
  const all = graph.generate(options);
  expect(all).toHaveLength(2);
  expect(graph.generate({ ...options, skip: all })).toEqual([]);
  expect(graph.generate({ ...options, skip: all.map(({ from, to }) => [from, to, 2]) as never })).toEqual([]);
});

test("a refused generator keeps no memory", async () => {
  const memories: WebAssembly.Memory[] = [],
    { instantiate } = WebAssembly;
  WebAssembly.instantiate = (async (bytes: BufferSource, imports: WebAssembly.Imports) => {
    const made = await instantiate(bytes, imports);
    memories.push(made.instance.exports.memory as WebAssembly.Memory);
    return made;
  }) as never;
  const graph = (await load().finally(() => (WebAssembly.instantiate = instantiate))).graph();
  const sizeAfterRefusals = (times: number) => {
    for (const mistake of Array(times)
      .fill([{ from: "c0ld" }, { skip: [["c0ld", "warm"]] }, { ends: ["c0ld"] }])
      .flat())
      expect(() => graph.generate({ steps: 3, ...mistake })).toThrow(/c0ld/);
    return memories[0].buffer.byteLength;
  };
  expect(sizeAfterRefusals(2)).toBe(sizeAfterRefusals(10));
});

test("a schedule is read, and vetted by its own pars unless others are set", () => {
  const pairs = wordladder.schedule("2030-01-01  hot → dog  3 steps\nlot cog"),
    graph = wordladder.graph({ words });
  expect(pairs).toEqual([
    { from: "hot", to: "dog", steps: 3, date: "2030-01-01", line: 1 },
    { from: "lot", to: "cog", steps: null, date: null, line: 2 },
  ]);
  const vetted = (steps?: string) => {
    const generator = graph.generator({ steps });
    return pairs
      .map((pair) => generator.vetScheduled(pair))
      .map((each) => (typeof each === "string" ? each : each.steps));
  };
  expect([vetted(), vetted("2,3")]).toEqual([
    ["par", 2],
    [2, "par"],
  ]);
  expect(() => wordladder.schedule("a b\nc")).toThrow(
    expect.objectContaining({
      code: "content",
      detail: expect.objectContaining({ code: "bad_schedule_line", arguments: ["2"] }),
    }),
  );
});

test("without a length, a resize lets the other end have any", () => {
  const generator = wordladder.graph({ words: ["cat", "cart"], moves: ["resize"] }).generator({ from: "cat" });
  expect(generator.next(1)?.to).toBe("cart");
});

test("a list's column is not that of its ends, and bytes are a file under either name", () => {
  const graph = wordladder.graph({ words: Buffer.from("a,cat\nb,cot\nc,dot\n"), column: 2 });
  expect(graph.generator({ from: "cat", ends: Buffer.from("dot\n") }).next(2)?.to).toBe("dot");
  expect(() => wordladder.graph({ top: 3n as never })).toThrow("top must be a whole number, not a bigint");
});

test("load takes the bytes or the address", async () => {
  const path = `${ROOT}bindings/js/dist/wordladder.wasm`;
  for (const source of [readFileSync(path), path, new URL(`file://${path}`)])
    expect((await load(source)).change("form", "from")).toEqual({ index: 1, removed: 2, added: 2 });
  await expect(load(Buffer.from("<!doctype html>"))).rejects.toThrow(/not WebAssembly/);
});

test("stress", () => {
  const right = (begin: string, target: string, listed: string[]) => wordladder.minSteps(begin, target, listed);
  expect(wordladder.stress((...given) => right(...given) ?? 0)).toBeNull();
  expect(wordladder.stress((...given) => right(...given) ?? -1)).toMatchObject({
    expected: "0",
    got: "-1",
    cause: "no_ladder_value",
    diagnoses: [{ fault: "no_ladder_value", evidence: [{ verdict: "pass" }, { setting: "out_of_reach", got: "-1" }] }],
  });
  const endless = () => {
    for (;;);
  };
  expect(wordladder.stress(endless, { timeout: 0.05 })).toMatchObject({ cause: "endless_loop", onlySlow: false });
});

test("the packed package runs its README's example, and has the library's version", ({ browserName }, info) => {
  const folder = info.outputPath(browserName),
    archive = readdirSync(`${ROOT}build-web`).find((name) => name.endsWith(".tgz"));
  expect(archive).toBe(`${program("--version").trim().replace(" ", "-")}.tgz`);
  mkdirSync(`${folder}/node_modules/wordladder`, { recursive: true });
  execFileSync("tar", [
    "-xf",
    `${ROOT}build-web/${archive}`,
    "--strip-components=1",
    "-C",
    `${folder}/node_modules/wordladder`,
  ]);
  const example = /```js\n(.*?)```/s.exec(readFileSync(`${folder}/node_modules/wordladder/README.md`, "utf8"))![1];
  writeFileSync(`${folder}/example.mjs`, example);
  const printed = execFileSync(process.execPath, ["example.mjs"], { cwd: folder, encoding: "utf8", env: {} });
  expect(printed.trim().split("\n")).toEqual([...example.matchAll(/^console.*\/\/ (.*)/gm)].map((match) => match[1]));
});

test("a solution is wrapped, and its result read, as by the program", () => {
  const path = `${ROOT}tests/solutions/Right.kt`,
    source = readFileSync(path, "utf8");
  expect(wordladder.languageOf(source)).toBe("kotlin");
  expect(wordladder.selfCheck(source, { language: "kotlin", main: true }).source).toBe(
    program("selfcheck", path, "--main"),
  );
  for (const sample of readFileSync(`${ROOT}tests/data/selfcheck-1.txt`, "utf8").trim().split("\n")) {
    const [line, , faults] = sample.split("\t"),
      { counterexample } = wordladder.selfCheckResult(line);
    expect(counterexample?.diagnoses.map(({ fault }) => fault).join(" ") || "-").toBe(faults);
    expect(() => wordladder.selfCheckResult(line.slice(0, -1))).toThrow(/cut short/);
  }
});
