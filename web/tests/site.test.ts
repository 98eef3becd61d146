import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect, playWords, press, ROOT, test } from "./support";

/** With what shows that each has finished loading. */
const VIEWS = {
  "": ".ladder",
  play: ".keyboard",
  "play?from=cat&to=cot": ".comparison figure + figure",
  "play/archive": "a.day",
  "play/free": ".primary",
  "play/related": ".chip",
  "play/free?seed=1&length=5&steps=6&clues=1": ".gap .clue",
  "solve?from=stone&to=money&avoid=stony": ".picture",
  "solve?from=cold&to=warm&hand=cold": ".chip",
  "solve?list=own": ".drop",
  "solve?from=blacj&to=ocean": ".notice .chip",
  [`solve?from=${"a".repeat(60)}&to=${"a".repeat(60)}`]: ".ladder",
  "practice?case=hit cog [hot,dot,dog,cog]": ".player",
  "practice/test": ".cm-editor",
  "practice/cases": ".puzzles pre",
  "make?length=5&steps=6&number=2&seed=1&clues=1": ".clue-editor",
  settings: ".choice",
};

for (const [locale, colorScheme, width] of [
  ["en-US", "light", 360],
  ["ko-KR", "dark", 360],
  ["en-US", "dark", 1200],
] as const)
  test.describe(`${locale}, ${colorScheme}, ${width} pixels`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 700 }, contextOptions: { reducedMotion: "reduce" } });

    test("every view is accessible, and fits", async ({ page }) => {
      await page.clock.setFixedTime("2027-03-15T12:00:00+09:00");
      await page.addInitScript(axe.source);
      await page.goto("#/play?from=cat&to=cot");
      await playWords(page, "cot");
      for (const [address, loaded] of Object.entries(VIEWS)) {
        await page.goto(`#/${address}`);
        await expect(page.locator(loaded).first()).toBeVisible();
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
        const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            address,
          )
          .toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), address)
          .toBeLessThanOrEqual(width);
      }
    });
  });

test("the language can be switched, and is remembered", async ({ page }) => {
  await page.goto("#/");
  await press(page, "한국어");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("한 번에 자모 하나씩");
});

test("a damaged address is explained", async ({ page }) => {
  const question = "solve?from=cold&to=warm";
  for (const address of [
    "nowhere",
    "constructor",
    "play?date=2027-02-30",
    "play?from=cold",
    "play?from=cold&to=cold",
    "play?from=cold&to=warm&words=%%%",
    "play?from=cold&to=zzzz",
    "play?from=cold&to=warm&par=x",
    "play?from=cold&to=warm&clued=W10",
    "make?seed=1&steps=4&length=3&clues=1&rewritten=[",
    "play/archive?month=13",
    `${question}&moves=jump`,
    `${question}&list=other`,
    `${question}&exactly=1e9`,
    `${question}&hand=cold,warm`,
    "solve?from=%E0%A4%A&to=%00",
    "make?seed=x",
    "make?seed=1&steps=7-4",
    "make?seed=1&steps=4&length=4.5",
    "make?seed=1&steps=4&number=x",
    "make?seed=1&steps=4&edits=x9",
    "make?seed=1&steps=4&start=9999-12-31",
    "practice/cases?as=nobody",
  ]) {
    await page.goto("#/settings");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.goto(`#/${address}`);
    await expect(page.getByRole("alert"), address).toBeVisible();
    await expect(page.getByRole("alert"), address).not.toContainText("Something went wrong");
  }
});

test("Back and a reload return to the place in a long view", async ({ page }) => {
  const top = () => page.evaluate(() => scrollY);
  await page.goto("#/practice/cases");
  await expect(page.locator(".puzzles pre").first()).toBeVisible();
  await page.evaluate(() => scrollTo(0, 500));
  await page.evaluate(() => (location.hash = "#/settings"));
  await expect.poll(top).toBe(0);
  await page.goBack();
  await expect.poll(top).toBe(500);
  await page.reload();
  await expect.poll(top).toBe(500);
});

const SITE = `${ROOT}build-web/site/`;

function gzippedSize(files: string[]): number {
  return files.reduce((total, name) => total + gzipSync(readFileSync(SITE + name)).length, 0);
}

test("all but Python, the clues and the Korean words weighs at most 1.3 MB in gzip", () => {
  const assets = readdirSync(`${SITE}assets`).filter((name) => !/pyodide|python_stdlib|clues-|korean-/.test(name));
  expect(gzippedSize(["index.html", "schedule.tsv", ...assets.map((name) => `assets/${name}`)])).toBeLessThan(
    1_300_000,
  );
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  for (const [address, shown, most] of [
    ["play", ".entry", 200_000],
    ["solve?from=stone&to=money", ".ladder", 500_000],
  ] as const)
    test(`${address} is drawn within ${most} bytes in gzip`, async ({ page, context, baseURL }) => {
      const fetched = new Set<string>();
      context.on("response", (response) => fetched.add(response.url().slice(baseURL!.length) || "index.html"));
      if (address === "play") await context.route("**/*.wasm", () => undefined);
      await page.goto(`#/${address}`);
      await expect(page.locator(shown)).toBeVisible();
      expect(gzippedSize([...fetched])).toBeLessThan(most);
    });
});
