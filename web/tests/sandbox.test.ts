import { readFileSync, writeFileSync } from "node:fs";
import { formatWithOptions } from "node:util";
import type { Locator, Page } from "@playwright/test";
import { replyToError } from "../../drivers/site.mjs";
import { formatPrint } from "../src/sandbox/printing";
import { expect, press, program, ROOT, test } from "./support";

const javascript = (body: string) => `function solution(begin, target, words) {\n${body}\n}\n`;

/** The report may still be the one before, until the caller's expectation holds. */
async function report(page: Page, source: string): Promise<Locator> {
  await page.getByRole("textbox", { name: "Your solution" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  await press(page, "Test it");
  await expect(page.locator(".report")).toBeVisible({ timeout: 170_000 });
  return page.locator(".report");
}

test("a syntax error in Python quotes the code that has it", async ({ page }) => {
  await page.goto("#/practice/test?language=python");
  const python = (body: string) => `def solution(begin, target, words):\n    ${body}\n`;
  await expect(await report(page, python("return 99"))).toContainText("Wrong answer");
  await expect(await report(page, python("return 1 +* 2"))).toContainText(/line 2\s+return 1 \+\* 2/);
  await expect(await report(page, python("break"))).toContainText(/line 2\s+break/);
});

test("errors in JavaScript have their line", async ({ page }) => {
  await page.goto("#/practice/test?language=javascript");
  for (const [body, shown] of [
    ["let a;\nlet b = ;", /Unexpected token ';'\s+line 3: let b = ;/],
    ["let a;\n\nlet a;", /already been declared\s+line 4: let a;/],
    ["if (begin) {", /Unexpected end of input\s+line 3: }/],
    ["}", /Unexpected token '}'\s+line 3: }/],
    ["\nreturn [].reduce((a) => a);", /TypeError.*\s+line 3: return \[\]/],
  ] as const)
    await expect(await report(page, javascript(body))).toContainText(shown);
});

test("a solution may print through process.stdout, as in the program", async ({ page }, info) => {
  const right = readFileSync(`${ROOT}tests/solutions/right.js`, "utf8"),
    source = right.replace("console.log(words)", "process.stdout.write(words)"),
    file = info.outputPath("solution.js");
  expect(source).not.toBe(right);
  writeFileSync(file, source);
  expect(JSON.parse(program("stress", file, "--json", "--cases", "20")).verdict).toBe("pass");
  await page.goto("#/practice/test?language=javascript");
  await expect(await report(page, source)).toContainText("Passed");
  const prints = javascript("process.stdout.write('far: '); console.log([Infinity, NaN]); return 99;");
  await expect(await report(page, prints)).toContainText("far: [ Infinity, NaN ]");
  await expect(await report(page, javascript("process.memoryUsage();"))).toContainText("Node's process.memoryUsage");
});

test("values are printed as Node prints them", () => {
  class Step {
    word = "hit";
  }
  for (const values of [
    [],
    ["at", 1, -0, 2n, null, undefined, Symbol("s"), /a/],
    [[Infinity, NaN, undefined, "a", []], {}],
    [new Map([["hit", new Set([1])]]), new Step(), new Int32Array(2), { near: Math.abs }],
    [[[[[[1]]]]]],
    ["%s is %d%% done, %s", "it", 5],
    ["100%%"],
  ])
    expect(formatPrint(...values)).toBe(
      formatWithOptions({ breakLength: Infinity, compact: true, depth: 3 }, ...values),
    );
  const loop: unknown[] = [];
  loop.push(loop);
  expect(formatPrint(loop)).toBe("[ [Circular] ]");
  expect(formatPrint(Array(1e6).fill(0))).toMatch(/ 0, \.\.\. 999900 more items \]$/);
});

test("Safari's wording of a missing name is understood", () => {
  expect(replyToError("leetcode", "Can't find variable: _")).toBe("lacks the library lodash");
  expect(replyToError("leetcode", "Can't find variable: Iterator", "browser")).toBe("lacks a newer browser");
  expect(replyToError("leetcode", "Can't find variable: visited")).toBe("crash");
});

test("missing iterator helpers are our limit, and other missing methods are not", async ({ page }) => {
  // The first run takes the helper away. The sandbox lives on, and is then that of an older browser.
  const removes = "delete Iterator.prototype.filter; return 99;",
    keys = "const keys = new Set(words).keys();";
  await page.goto("#/practice/test?language=javascript");
  await expect(await report(page, javascript(removes))).toContainText("Wrong answer");
  await expect(await report(page, javascript(`${keys} keys.filter(Boolean);`))).toContainText("a newer browser");
  await expect(await report(page, javascript(`${keys} keys.sort();`))).toContainText("keys.sort is not a function");
});
