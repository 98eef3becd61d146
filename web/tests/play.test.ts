import { readFileSync } from "node:fs";
import { copied, downloaded, expect, expectLadder, playWords, press, program, ROOT, test, upload } from "./support";

const LINK = "#/play?from=cold&to=warm";
const DAYS = "cold\twarm\t4\tcold cord card ward warm\t2030-01-01\ncat\tdog\t3\tcat cot dot dog\t2030-01-02\n";

test.use({ serviceWorkers: "block" });

test("a refused word is explained, and hints rise", async ({ page }) => {
  await page.goto(LINK);
  for (const [word, reason] of [
    ["cxld", "not in the word list"],
    ["card", "changes 2 letters"],
    ["col", "has 4 letters"],
    ["cold", "changes nothing"],
    ["c0ld", "letters a to z"],
    ["ㅗ드ㅔ", "letters a to z"],
  ]) {
    await page.locator(".entry input").fill(word);
    await page.keyboard.press("Enter");
    await expect(page.locator(".message")).toContainText(reason);
  }
  for (const hint of ["4 steps to go", "Change letter 3.", "Change letter 3 to “r”", "The next word is “cord”"]) {
    await press(page, "Hint");
    await expect(page.locator(".message")).toContainText(hint);
  }
});

test("the keys on the screen play a game to its end", async ({ page }) => {
  await page.goto(LINK);
  for (const key of [..."bolx", "Erase", "d", "Enter", "Undo"]) await press(page, key);
  await expectLadder(page, "cold warm");
  for (const word of ["bold", "bald", "bard", "ward", "warm"])
    for (const key of [...word, "Enter"]) await press(page, key);
  await expect(page.getByText("Solved, 1 over par")).toBeVisible();
  await expect(page.locator(".comparison .ladder")).toHaveText(["coldboldbaldbardwardwarm", "coldcordcardwardwarm"]);
  await expect(page.locator(".spread dd")).toHaveText(["0", "1", "0", "0", "0"]);
  const shared = await copied(page, "Copy my result");
  expect(shared).toContain("🟩🟩🟩🟩🟨 5 steps");
  expect(shared).not.toMatch(/bold|cord|ward/);
  await press(page, "Play another");
  await expect(page.locator(".score")).toHaveText("Par 4 · 0 steps taken");
});

test("the puzzle is drawn before the engine, and what is typed waits for it", async ({ page, context }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await context.route("**/schedule.tsv", (route) => route.fulfill({ body: DAYS }));
  await context.clock.setFixedTime("2030-01-01T12:00:00+09:00");
  await page.goto("#/play");
  await expect(page.locator(".score")).toContainText("Par 4");
  await playWords(page, "cord card");
  await page.keyboard.type("wa");
  await expect(page.locator(".held")).toHaveText(["cord", "card"]);
  release();
  await expectLadder(page, "cold cord card warm");
  await expect(page.locator(".entry")).toHaveText("wa");
  await expect(page.locator(".board .matched")).toHaveText(["r", "a", "r"]);
});

test("the keys stay alive after a refusal, an undo and a hint", async ({ page }) => {
  await page.goto(LINK);
  await playWords(page, "cord cxrd");
  await expect(page.locator(".message")).toContainText("not in the word list");
  await page.keyboard.press("Backspace");
  await expect(page.locator(".entry")).toHaveText("cxr");
  await playWords(page, "d");
  for (const key of ["Undo", "Hint", ..."bold"]) await press(page, key);
  await page.keyboard.press("Enter");
  await expectLadder(page, "cold bold warm");
  await expect(page.locator(".score")).toContainText("1 hint");
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
])
  test(`par and both ends stay in view at ${viewport.width} by ${viewport.height}`, async ({ page }) => {
    const words = "bold bolt boat coat cost cast case care bare barn warn";
    await page.setViewportSize(viewport);
    await page.goto(LINK);
    await playWords(page, words);
    await expectLadder(page, `cold ${words} warm`);
    for (const part of await page.locator(".score, .board .end, .entry, .keyboard").all())
      await expect(part).toBeInViewport({ ratio: 0.95 });
    await expect(page.getByRole("navigation")).toBeHidden();
  });

test("a schedule that fails can be fetched again", async ({ page, context }) => {
  await context.route("**/schedule.tsv", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto("#/play");
  await press(page, "Try again");
  await expect(page.locator(".entry")).toBeVisible();
});

test("a game survives a reload, two tabs and midnight", async ({ page, context }) => {
  await context.route("**/schedule.tsv", (route) => route.fulfill({ body: DAYS }));
  await context.clock.setFixedTime("2030-01-01T23:59:00+09:00");
  await page.goto("#/play");
  await playWords(page, "cord");
  await expectLadder(page, "cold cord warm");
  await page.reload();
  const other = await context.newPage();
  await other.goto("#/play");
  await playWords(other, "card");
  await expectLadder(page, "cold cord card warm");
  await other.close();
  await context.clock.setFixedTime("2030-01-02T00:01:00+09:00");
  await expect(page.getByText("A new day")).toBeVisible();
  await playWords(page, "ward warm");
  await expect(page.getByText("Par! Nobody")).toBeVisible();
  await press(page, /A new day/);
  await playWords(page, "cot dot dog");
  await expect(page.locator(".figures dd")).toHaveText(["2", "2", "2", "2"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Puzzle #2 · January 2");
  await expect(page.getByRole("timer")).toHaveText("23:59:00");
  await press(page, "Archive");
  await expect(page.locator("a.day")).toHaveText(["1: on par★", "2: on par★"]);
});

test("a schedule of JSON lines repeats when it has run out", async ({ page, context }) => {
  const body = program(
    "generate",
    "--length",
    "4",
    "--steps",
    "4",
    "-n",
    "3",
    "--seed",
    "1",
    "--start-date",
    "2030-01-01",
    "--json",
  );
  const second = JSON.parse(body.split("\n")[1]);
  await context.route("**/schedule.tsv", (route) => route.fulfill({ body }));
  await context.clock.setFixedTime("2030-01-05T12:00:00+09:00");
  await page.goto("#/play");
  await expectLadder(page, `${second.from} ${second.to}`);
  await page.goto("#/play?date=2030-01-06");
  await expect(page.getByText("This puzzle opens on")).toBeVisible();
});

test("a schedule may be as a terminal shows it", async ({ page, context }) => {
  await context.route("**/schedule.tsv", (route) =>
    route.fulfill({ path: `${ROOT}tests/data/schedule-1-terminal.txt` }),
  );
  await context.clock.setFixedTime("2030-01-01T12:00:00+09:00");
  await page.goto("#/play");
  await expectLadder(page, "dot cog");
});

test("a seed draws the program's game", async ({ page }) => {
  const { from, to } = JSON.parse(program("play", "--seed", "3", "--json"));
  await page.goto("#/play/free?seed=3");
  await expectLadder(page, `${from} ${to}`);
});

test("unlimited puzzles have the chosen size", async ({ page }) => {
  await page.goto("#/play/free");
  await page.getByRole("group", { name: "Letters" }).getByLabel("5").check();
  await page.getByRole("group", { name: "Par" }).getByLabel("6").check();
  await press(page, "Start a puzzle");
  await expect(page.locator(".score")).toContainText("Par 6");
  await expect(page.locator(".target .tile")).toHaveCount(5);
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Give up");
  await expect(page.locator(".comparison .ladder").last().locator("li")).toHaveCount(7);
});

test("stored data of version 1 opens, and moves to another browser", async ({ page, browser }) => {
  await page.goto("#/settings");
  await upload(page, /^Import$/, '{"items": 1}');
  await expect(page.getByRole("alert")).toContainText("not an export");
  await upload(page, "Import", readFileSync(`${ROOT}tests/data/web-storage-1.json`));
  await expect(page.getByText("Imported 4 items")).toBeVisible();
  const exported = await downloaded(page, "Export"),
    other = await browser.newPage({ baseURL: page.url() });
  await other.goto("#/settings");
  await upload(other, "Import", exported);
  await expect(other.getByLabel("Dark")).toBeChecked();
  await other.goto(LINK);
  await expectLadder(other, "cold cord warm");
  await other.goto("#/play?date=2026-12-01");
  await expectLadder(other, "cat cot dot dog");
  await other.goto("#/practice/test");
  await expect(other.getByRole("textbox")).toContainText("def solution");
  await other.close();
});

test("damaged data is reported and kept", async ({ page }) => {
  await page.goto("#/");
  await page.evaluate(() => localStorage.setItem("wordladder:game:link:cold:warm::", '{"version":1,"data":{"wor'));
  await page.goto(LINK);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  await playWords(page, "cord");
  await expectLadder(page, "cold cord warm");
  await page.goto("#/settings");
  expect(Object.values(JSON.parse(String(await downloaded(page, "Export"))).items)).toContain(
    '{"version":1,"data":{"wor',
  );
});

for (const [trouble, script] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
}))
  test(`with storage ${trouble}, the game goes on and can be exported`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(LINK);
    await playWords(page, "cord card");
    await expectLadder(page, "cold cord card warm");
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    await page.goto("#/settings");
    expect(String(await downloaded(page, "Export"))).toContain("card");
  });
