import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { test as base, type Page } from "@playwright/test";
import { FAULTY_EXAMPLES } from "../src/practice/example";
import { koreanDiagnosis } from "../src/text/diagnosis.ko";
import { copied, expect, expectLadder, press, program, ROOT, test } from "./support";

const javascript = (body: string, name = "solution") => `function ${name}(begin, target, words) {\n${body}\n}`;
const python = (body: string) => `def solution(begin, target, words):\n    ${body}\n`;
const right = (file: string) => readFileSync(`${ROOT}tests/solutions/${file}`, "utf8");

const DEPTH_FIRST = javascript(`const stack = [[begin, 0]], seen = new Set([begin]);
  while (stack.length) {
    const [word, steps] = stack.pop();
    if (word === target) return steps;
    for (const next of words)
      if (!seen.has(next) && [...next].filter((x, i) => x !== word[i]).length === 1)
        seen.add(next), stack.push([next, steps + 1]);
  }
  return 0;`);

async function report(page: Page, source: string) {
  await page.getByRole("textbox", { name: "Your solution" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  await press(page, "Test it");
  await expect(page.locator(".report:not(.outdated)")).toBeVisible({ timeout: 170_000 });
  return page.locator(".report");
}

test("a pasted case is answered, and its search is shown", async ({ page }) => {
  await page.goto("#/practice");
  await page
    .getByLabel("Paste a case")
    .fill('Input: beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]\nOutput: 4');
  await expect(page.getByRole("heading", { name: /Answer 5.*LeetCode 127/ })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("shorter than any ladder");
  await expectLadder(page, "hit hot dot dog cog");
  for (const [method, label] of [
    ["all-letters", /a to z/],
    ["seen-letters", /Seen letters/],
    ["buckets", /Patterns/],
  ] as const) {
    const { expansions } = JSON.parse(
      program("explain", "hit", "cog", "--list", "hot,dot,dog,lot,log,cog", "--method", method, "--json"),
    );
    await page.getByLabel(label).check();
    await page.getByLabel("Words expanded").fill("1");
    await press(page, "Step forward");
    await expect(page.locator(".figures dd")).toHaveText([String(expansions[0].tried + expansions[1].tried), "4", "2"]);
  }
  await press(page, "Play the search");
  await expect(page.getByText("The target is at level 4")).toBeVisible();
  await page.getByLabel("Paste a case").fill("hello");
  await expect(page.getByRole("alert")).toContainText("No case could be read");
});

test("a whole solution is read, and answers that fit another judge say so", async ({ page }) => {
  await page.goto("#/practice");
  await page
    .getByLabel("Paste a case")
    .fill('def f(a, b, c):\n    seen = set([a])\n\nlisted = ["hot", "dot"]\nassert f("hit", "dot", listed) == 3');
  await expect(page.getByText("The stated answers are all right for LeetCode 127")).toBeVisible();
});

test("a fault is shown as two cases side by side, in either language", async ({ page }) => {
  await page.goto("#/practice/test?language=javascript");
  await report(page, DEPTH_FIRST);
  const trials = page.locator(".fault").first().locator("figure");
  await expect(trials).toHaveText([/one way.*Right: 4/, /longer way added.*Says 6, not 4/]);
  await expect(trials.last().locator("g.added")).toHaveText(["hip", "lip", "lap", "cap"]);
  await expect(trials.last().locator("path.on-ladder")).toHaveCount(4);
  await press(page, "한국어");
  await expect(page.locator(".fault").first()).toContainText(/깊이 우선.*더 긴 길을 더하면.*고치는 법/);
});

test("faulty Java leads to its cause with only the page and javac", async ({ page }, info) => {
  const box = page.getByRole("textbox", { name: "Your solution" }),
    file = info.outputPath("Main.java");
  await page.goto("#/practice/test");
  await box.fill(FAULTY_EXAMPLES.java!);
  await page.getByLabel("In my IDE").check();
  const wrapped = await copied(page, "Copy the wrapped code");
  writeFileSync(file, wrapped);
  execFileSync("javac", [file]);
  const printed = execFileSync("java", ["-cp", info.outputDir, "Main"], { encoding: "utf8" });

  await page.getByLabel("Paste all that it printed").fill(printed.trim().slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.getByLabel("Paste all that it printed").fill(printed);
  await expect(page.locator(".report:not(.outdated) .fault")).toContainText(/no ladder/i);

  await box.fill(wrapped);
  await expect(page.locator(".report")).toContainText("for other code");
  await page.reload();
  await press(page, "Put it back");
  await expect(page.locator(".report:not(.outdated) .fault")).toBeVisible();
});

test("every probe's setting has its Korean", () => {
  const source = readFileSync(`${ROOT}src/practice/diagnosis/probes.c`, "utf8"),
    names = [...source.matchAll(/^SETTING\((\w+)/gm)].map(([, name]) => name);
  expect(Object.keys(koreanDiagnosis.settings!).sort()).toEqual(names.sort());
});

test("a case that shows no judge gets both answers", async ({ page }) => {
  await page.goto("#/practice");
  await page.getByLabel("Paste a case").fill('"hit"\n"cog"\n["hot","dot","dog","cog"]');
  await expect(page.locator(".result")).toContainText(/Answer 4.*LeetCode 127.* it is 5/);
});

test("other languages get cases, and a guess at a wrong answer", async ({ page }) => {
  await page.goto("#/practice/cases?as=leetcode433");
  await expect(page.locator(".puzzles pre")).toHaveCount(
    program("cases", "--as", "leetcode433", "--json").trim().split("\n").length,
  );
  await page.getByLabel("Your solution returned").first().fill("0");
  await expect(page.getByRole("alert")).toContainText("another value when there is no ladder");
  await page.getByLabel("Your solution returned").first().fill("-1");
  await press(page, "Watch the search");
  await expect(page.locator(".player")).toBeInViewport();
  await page.goBack();
  await expect(page.getByText("Right", { exact: true })).toBeVisible();
});

const FAULTS = {
  javascript: [
    FAULTY_EXAMPLES.javascript,
    javascript("return solution(begin, target, words);"),
    javascript("return words[9].length;"),
    `${right("right127.js").replace("ladderLength", "inner")}\nlet best = 0;\n${javascript("return best ||= inner(begin, target, words);", "ladderLength")}`,
    javascript("return [];", "findLadders"),
  ],
  python: [
    FAULTY_EXAMPLES.python,
    python("return solution(begin, target, words)"),
    python("return words.index(target)"),
    "class Solution:\n    def minMutation(self, a: str, b: str, bank: List[str]):\n        return len(deque(bank))\n",
  ],
};

for (const [language, extension] of [
  ["javascript", "js"],
  ["python", "py"],
] as const) {
  test(`${language}: the report is the program's`, async ({ page }, info) => {
    await page.goto(`#/practice/test?language=${language}`);
    for (const source of FAULTS[language]) {
      const file = info.outputPath(`solution.${extension}`),
        saved = info.outputPath("case.txt");
      writeFileSync(file, source);
      const { verdict, diagnoses } = JSON.parse(program("stress", file, "--json", "--save", saved));
      await expect(await report(page, source)).toContainText(verdict === "wrong" ? "Wrong answer" : "Crash");
      expect(await copied(page, "Copy for the site's test box")).toBe(readFileSync(saved, "utf8").trim());
      await expect(page.locator(".fault .guess")).toHaveCount(diagnoses.length);
    }
  });

  test(`${language}: right solutions pass`, async ({ page }) => {
    await page.goto(`#/practice/test?language=${language}`);
    for (const name of ["right", "right127", "right126"])
      await expect(await report(page, right(`${name}.${extension}`))).toContainText("Passed");
    await page.getByRole("textbox", { name: "Your solution" }).press("x");
    await expect(page.locator(".report")).toHaveText(/^The code has changed/);
  });

  test(`${language}: an endless flood of prints is stopped, and the draft is kept`, async ({ page }) => {
    const source =
      language === "python"
        ? python("while True: print('x' * 999)")
        : javascript("for (;;) console.log('x'.repeat(999));");
    await page.goto(`#/practice/test?language=${language}`);
    await expect(await report(page, source)).toContainText(/^Never finishes.*It printedx{999}/);
    await press(page, "Test it");
    await press(page, "Cancel");
    await expect(page.locator("iframe")).toHaveCount(0);
    await page.reload();
    await expect(page.getByRole("textbox", { name: "Your solution" })).toContainText("999");
  });
}

test("the browser's limits are not blamed on the student", async ({ page }) => {
  await page.goto("#/practice/test");
  await expect(await report(page, python("import numpy"))).toContainText("our limit");
  await expect(await report(page, python("print 1"))).toContainText("Python 2");
  await expect(await report(page, python("return ("))).toContainText("does not compile");
  await expect(await report(page, "def other(): pass")).toContainText("None of these functions");
  const cached =
    "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef down(n): return n and down(n - 1)\n";
  await expect(await report(page, cached + python("return down(9000)"))).toContainText("our limit");
  await expect(await report(page, python("print('<b>hi</b>')"))).toContainText("<b>hi</b>");
});

// Requests that the browser blocks would fail our own `test`.
base("a solution has no network, storage or page", async ({ page }) => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const later = `fetch("http://${host}", { mode: "no-cors" }); import("http://${host}/a.js"); try { new WebSocket("ws://${host}"); } catch {}`;
  const attempts = [
    `const request = new XMLHttpRequest(); request.open("GET", "http://${host}", false); request.send()`,
    'indexedDB.open("x")',
    "localStorage.length",
    "document.title",
  ];
  const outcomes = attempts.map((code) => `(() => { try { ${code}; return "open"; } catch { return "shut"; } })()`);
  await page.goto("#/practice/test?language=javascript");
  await expect(
    await report(page, javascript(`${later}\nreturn [origin, ${outcomes.join()}].join(" ");`)),
  ).toContainText("null shut shut shut shut");
  server.close();
  expect(connections).toBe(0);
});
