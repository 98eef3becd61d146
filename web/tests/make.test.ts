import { readFileSync } from "node:fs";
import { copied, downloaded, expect, expectLadder, playWords, press, program, ROOT, test, upload } from "./support";

const WEEK = "#/make?length=4&steps=4,5-6&number=7&detour=1&seed=9&start=2030-01-01";

test("the schedule is the program's", async ({ page }) => {
  await page.goto(WEEK);
  const args = "generate --builtin game --length 4 --steps 4,5-6 -n 7 --detour 1 --seed 9 --start-date 2030-01-01";
  expect(String(await downloaded(page, "Download schedule"))).toBe(program(...args.split(" ")));
});

test("puzzles are replaced and removed, and the address keeps that", async ({ page }) => {
  await page.goto(WEEK);
  const ladders = page.locator(".puzzles .ladder-line");
  await expect(ladders).toHaveCount(7);
  const before = await ladders.allTextContents();
  await page.getByRole("button", { name: "Remove" }).first().dblclick();
  await expect(ladders).toHaveText(before.slice(1));
  await press(page, "Replace");
  await expect(ladders.first()).not.toHaveText(before[1]);
  const after = await ladders.allTextContents();
  expect(after.slice(1)).toEqual(before.slice(2));
  expect(after[0]).toHaveLength(before[1].length);
  await page.reload();
  await expect(ladders).toHaveText(after);
});

test("a theme gives the ends, and pairs are vetted", async ({ page }) => {
  await page.goto("#/make");
  await page.getByLabel("A theme").check();
  await page.getByLabel("The theme's words").fill("cat, dog, gnu, xqz");
  await press(page, "Make puzzles");
  await expect(page.locator(".puzzles h3")).toHaveText([/cat → dog|dog → cat/]);
  await expect(page.getByText("no more such puzzles")).toBeVisible();
  await expect(page.getByText(/not common.*xqz/)).toBeVisible();
  await page.getByLabel("My pairs").check();
  await page.getByLabel("Pairs to check").fill('From,To\n"cold","warm",\n,,\nblack white');
  await expect(page.getByRole("alert")).toContainText("black → white: every shortest ladder needs an uncommon word");
  await expect(page.locator(".puzzles h3")).toHaveText([/cold → warm/]);
});

test("every form of schedule can be skipped", async ({ page }) => {
  const lines = readFileSync(`${ROOT}tests/data/schedule-1.jsonl`, "utf8").trim().split("\n");
  await page.goto("#/make?pairs=dot+cog%0Acold+warm&seed=1");
  await expect(page.locator(".puzzles h3")).toHaveCount(2);
  await page.getByText("Rules, and puzzles to leave out").click();
  for (const earlier of [readFileSync(`${ROOT}tests/data/schedule-1-terminal.txt`), `[\n${lines.join(",\n")}\n]`]) {
    await upload(page, /Skip an earlier/, "cat dog\ncat cot dot");
    await expect(page.getByRole("alert")).toContainText("earlier schedule could not be read.Line 2 is neither");
    await upload(page, /Skip an earlier/, earlier);
    await expect(page.getByRole("alert")).toHaveText("dot → cog: this pair has been set before");
  }
});

test("options that disagree are named by their fields", async ({ page }) => {
  await page.goto("#/make?length=5&steps=3&from=cold&seed=1");
  await expect(page.getByRole("alert")).toContainText("“Always from” has a length of 4, but “Letters” has 5");
  await page.goto("#/make?length=4&steps=7-4&seed=1");
  await expect(page.getByRole("alert")).toContainText("Write par as a number");
});

test("the worksheet has blank rungs, and the answers apart", async ({ page }) => {
  await page.goto("#/make?pairs=cold+warm&seed=1");
  await expect(page.getByRole("button", { name: "Print worksheet" })).toBeVisible();
  await page.getByText("More options").click();
  await page.getByLabel("First day").fill("2030-01-01");
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(page.locator(".sheet li")).toHaveText(["cold", "", "", "", "warm"]);
  await expect(page.locator(".answer-key")).toContainText("Jan 1, 2030 cold cord card ward warm");
});

test("a link carries an own list", async ({ page, context }) => {
  await page.goto("#/make?list=own&steps=2&from=사람&to=자랑&seed=1");
  await page.getByLabel("Or paste words").fill("사람 사랑 자랑 바다");
  const link = await copied(page, "Copy link"),
    other = await context.newPage();
  await other.goto(link);
  await playWords(other, "사랑 자랑");
  await expectLadder(other, "사람 사랑 자랑");
  await other.goto(link.slice(0, -12));
  await expect(other.getByRole("alert")).toContainText("damaged");
});
