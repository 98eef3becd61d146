import type { Page } from "@playwright/test";
import { copied, expect, expectLadder, playWords, press, program, test, upload } from "./support";

test.use({ serviceWorkers: "block" });

const clueOf = (word: string) => program("clues", word).trim().split("\t")[1];

async function pagesOf(page: Page): Promise<number | undefined> {
  return String(await page.pdf({ format: "Letter" })).match(/\/Type \/Page\b/g)?.length;
}

test("a tap shows a meaning, and no clue is fetched before", async ({ page, context }) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(...(/clues-\w+-\w/.exec(request.url()) ?? [])));
  await page.goto("#/solve?from=black&to=white");
  await expect(page.locator(".picture")).toBeVisible();
  expect(fetched).toEqual([]);
  await press(page, "blank");
  await expect(page.locator(".meaning")).toHaveText(`blank ${clueOf("blank")}`);
  await press(page, "chine");
  await expect(page.locator(".meaning")).toContainText(`${clueOf("chine")}From WordNet`);
  expect(fetched).toEqual(["clues-written-5", "clues-wordnet-c"]);
  await page.keyboard.press("Escape");
  await expect(page.locator(".meaning")).toHaveCount(0);
});

test("a related pair has hints on common words, and can be won under par", async ({ page }) => {
  await page.goto("#/play/related");
  await press(page, "east → west");
  await expect(page.getByRole("status")).toContainText("A rare word can beat par");
  await expect(page.getByRole("button", { name: "Hint" })).toBeEnabled();
  await press(page, "Hint");
  await expect(page.getByRole("status")).toContainText("3 steps to go on common words; rarer ones do it in 2");
  await playWords(page, "wast west");
  await expect(page.locator(".ending h2")).toContainText("1 under par!");
  await press(page, "Play another");
  await expect(page.getByText(/^1 of \d{3} solved/)).toBeVisible();
});

test("a word that is left out is refused as such", async ({ page }) => {
  await page.goto("#/play?from=cubes&to=tubas");
  await playWords(page, "pubes");
  await expect(page.getByRole("status")).toContainText("left out on purpose");
});

test("a rewritten clue stays text, in the address, on paper and in a game", async ({ page }) => {
  const own = '<b>"침대"</b> & 100%';
  await page.goto("#/make?pairs=cat+dog&seed=1&clues=1");
  await expect(page.getByLabel("Clue for cot")).toHaveValue(clueOf("cot"));
  await page.getByLabel("Clue for cot").fill(own);
  await page.reload();
  await expect(page.getByLabel("Clue for dog")).toHaveValue(clueOf("dog"));
  await pagesOf(page);
  await expect(page.locator(".rung p").first()).toHaveText(own);
  const link = await copied(page, "Copy link");
  expect(link).not.toContain("cot");
  await page.goto(link);
  await expect(page.getByRole("status")).toHaveText(`Clue: ${own}`);
  await playWords(page, "bat");
  await expect(page.getByRole("status")).toContainText("not the word that the clue means");
  await playWords(page, "cot");
  await expectLadder(page, "cat cot dog");
  await page.goto("#/play/free");
  await press(page, "cat → dog");
  await playWords(page, "dot dog");
  await expect(page.locator(".ending h2")).toContainText("Solved!");
  await page.goto(link.slice(0, -5));
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("a file gives clues, or its line", async ({ page }) => {
  await page.goto("#/make?pairs=cat+dog&seed=1&clues=1");
  await page.getByText("Worksheet", { exact: true }).click();
  await upload(page, /Clues from a file/, "cot,A bed\ndot\n");
  await expect(page.getByRole("alert")).toContainText("line 2: 'dot' is not a word and its clue");
  await upload(page, /Clues from a file/, "cot,A bed\n");
  await expect(page.getByLabel("Clue for cot")).toHaveValue("A bed");
});

test("a pair with a rare shortcut is offered par on common words", async ({ page }) => {
  await page.goto("#/make?pairs=east+west&seed=1");
  await press(page, "Set par on common words");
  await expect(page.locator(".puzzles h3")).toContainText(/Par 3.*2 with rarer words/);
  expect(await copied(page, "Copy link")).toMatch(/#\/play\?from=east&to=west&par=3$/);
});

test("a teacher's worksheet fills one page, with the key on another", async ({ page }) => {
  await page.goto("#/make");
  await page.getByLabel("Children", { exact: true }).check();
  await expect(page.getByRole("button", { name: "Print worksheet" }).first()).toBeEnabled();
  expect(await pagesOf(page)).toBe(2);
  await expect(page.locator(".name-line")).toHaveText("Name");
  await page.goto(
    "#/make?pairs=at+cat%0Acat+act%0Acart+cat&moves=resize,anagram&only=1&large=1&keyless=1&title=3B&seed=1",
  );
  await expect(page.locator(".puzzles h3")).toContainText([/at.*cat/, /cat.*act/, /cart.*cat/]);
  await expect(page.getByRole("button", { name: "Print worksheet" }).first()).toBeEnabled();
  expect(await pagesOf(page)).toBe(1);
  await expect(page.locator("#paper h1")).toHaveText("3B");
  await expect(page.locator(".rung em")).toHaveText(["Add a letter.", "Rearrange the letters.", "Take away a letter."]);
});

test("a word bank never gives the order away, and a child's related pairs are short", async ({ page }) => {
  await page.goto("#/make?source=any&number=30&length=4&steps=4&list=children&clues=1&bank=1&seed=1");
  await page.getByLabel("Related", { exact: true }).check();
  await expect(page.getByLabel("Par", { exact: true })).toHaveValue("3-4");
  await expect(page.locator(".puzzles h3")).toHaveText(Array(30).fill(/Par [34]/));
  await expect(page.getByRole("button", { name: "Print worksheet" }).first()).toBeEnabled();
  await pagesOf(page);
  const wordsIn = async (selector: string) =>
    (await page.locator(selector).allTextContents()).map((text) => text.match(/[a-z]+/g) ?? []);
  const [banks, ladders] = [await wordsIn(".bank"), await wordsIn(".answer-key .ladder-line")];
  expect(banks).toHaveLength(30);
  banks.forEach((bank, place) => expect(bank.slice(2)).not.toEqual(ladders[place].slice(1, -1)));
});

test("a rewritten clue can be had again after Back", async ({ page }) => {
  await page.goto("#/make?source=any&number=2&length=4&steps=4&clues=1&seed=1");
  await page.getByRole("button", { name: "Replace" }).last().click();
  await page.locator(".clue-editor textarea").first().fill("My own");
  await page.goBack();
  await press(page, "Use mine");
  await expect(page.locator(".clue-editor textarea").first()).toHaveValue("My own");
});
