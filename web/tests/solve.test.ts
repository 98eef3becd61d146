import { truncateSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, expectLadder, press, program, test, upload } from "./support";

const FILE = /Choose a file/;

test("the page and the program agree", async ({ page }) => {
  for (const [query, args] of [
    ["from=BLACK&to=white", "solve black white"],
    ["from=cat&to=horse&moves=change,resize,anagram", "solve cat horse --moves change,resize,anagram"],
    ["from=cold&to=warm&avoid=card,word&via=bolt", "solve cold warm --avoid card,word --via bolt"],
    ["from=lion&to=lamb&exactly=30&list=game", "solve lion lamb --exactly 30 --builtin game"],
    ["from=cold&to=warm&rungs=____+w__d+____", "fill cold ____ w__d ____ warm"],
  ]) {
    await page.goto(`#/solve?${query}`);
    await expectLadder(page, program(...args.split(" ")));
  }
});

test("it answers as you type, and Back returns to what was typed", async ({ page }) => {
  await page.goto("#/solve");
  await page.getByLabel("From", { exact: true }).pressSequentially("cold");
  await page.getByLabel("To", { exact: true }).pressSequentially("wxrm");
  await expect(page.getByText("“wxrm” is not in the list")).toBeVisible();
  await press(page, "warm");
  await expectLadder(page, "cold cord card ward warm");
  await expect(page.locator(".tile.changed")).toHaveText(["r", "a", "w", "m"]);
  await expect(page.getByText(`one of ${program("solve", "cold", "warm", "--count").trim()} shortest`)).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("To", { exact: true })).toHaveValue("wxrm");
});

test("the picture of many thousands of ladders stays small, and hides slurs", async ({ page }) => {
  await page.goto("#/solve?list=own&from=aaaaaaaa&to=bbbbbbbb");
  await upload(
    page,
    FILE,
    Array.from({ length: 256 }, (_, n) =>
      n.toString(2).padStart(8, "0").replaceAll("0", "a").replaceAll("1", "b"),
    ).join("\n"),
  );
  await expect(page.getByText("one of 40,320 shortest ladders")).toBeVisible();
  await expect(page.locator(".picture rect")).toHaveCount(2 + 7 * 5);
  await expect(page.locator(".gathered")).toHaveText(["+4", "+24", "+52", "+66", "+52", "+24", "+4"]);
  await page.goto("#/solve?from=black&to=white");
  await expect(page.locator(".gathered")).toHaveText(["+1"]);
  await press(page, "chick");
  await expectLadder(page, "black clack click chick ••••• chine whine white");
  await press(page, "Show the word");
  await expect(page.locator(".result")).not.toContainText("•");
  await page.getByLabel("From", { exact: true }).fill("whine");
  await expectLadder(page, "whine white");
});

test("an impossible pair leads to one that connects, and the focus stays near", async ({ page }) => {
  await page.goto("#/solve?from=black&to=ocean");
  await press(page, "black → clean");
  await expectLadder(page, program("solve", "black", "clean"));
  expect(await page.evaluate(() => !!document.activeElement?.closest(".result"))).toBe(true);
  await expect(page.locator("input[autocorrect=off]").first()).toBeVisible();
});

test("after a reload, a file is asked for and no old paste answers", async ({ page }) => {
  await page.goto("#/solve?list=own&from=cat&to=dog");
  await page.getByLabel("Or paste words").fill("cat, cot\ndog, horse, dot");
  await upload(page, FILE, "cag\ncog\ndog\n", "mine.txt");
  await expectLadder(page, "cat cag cog dog");
  await page.reload();
  await expect(page.getByText("Choose mine.txt again")).toBeVisible();
  await expect(page.locator(".ladder")).toHaveCount(0);
  await press(page, "Go on without it");
  await press(page, "Read everything as words");
  await expectLadder(page, "cat cot dot dog");
});

test("a very long paste is summarised", async ({ page }) => {
  await page.goto("#/solve?list=own&from=cold&to=warm");
  await page.evaluate((words) => navigator.clipboard.writeText(words), program("words", "--lengths", "4-7"));
  await page.getByLabel("Or paste words").press("ControlOrMeta+v");
  await expect(page.getByRole("heading", { name: /^4 steps/ })).toBeVisible();
  await expect(page.locator("textarea")).toHaveCount(0);
});

test("a ladder is built by hand", async ({ page }) => {
  await page.goto("#/solve?from=cold&to=warm");
  await press(page, "Build it by hand");
  await expect(page.locator(".rows > div").first()).toContainText("3 to go");
  for (const word of ["cord", "word", "worm", "warm"])
    await page.getByRole("link", { name: word, exact: true }).click();
  await expect(page.getByText("Arrived in 4 steps")).toBeVisible();
  await press(page, "Undo");
  await expect(page.getByText("Pick the next word")).toBeVisible();
});

test("an unclear list is settled on the page", async ({ page }) => {
  await page.goto("#/solve?list=own&from=사람&to=자랑");
  await upload(page, FILE, Buffer.from("bbe7b6fb0d0ac0dab6fb0d0a", "hex"));
  await expect(page.getByRole("alert")).toContainText("not in this encoding");
  await page.getByLabel("Encoding").selectOption("cp949");
  await expectLadder(page, "사람 사랑 자랑");
  await upload(page, FILE, gzipSync("사랑 a deep feeling of care\n자랑 speaking well of oneself\n"), "other.gz");
  await expect(page.getByRole("alert")).toContainText("where the words are");
  await page.getByLabel("Column").fill("1");
  await expectLadder(page, "사람 사랑 자랑");
});

test("users' text stays text, and a huge file is refused", async ({ page }, info) => {
  const markup = "<img src=x onerror=alert(1)>";
  await page.goto(`#/solve?list=own&from=${encodeURIComponent(markup)}&to=dot`);
  await upload(page, FILE, `hot\ndot\n<img>\nlot\n`, markup);
  await expect(page.locator(".account")).toContainText(`${markup}: 3 words`);
  await expect(page.getByRole("alert")).toContainText(`“${markup}” is not a word`);
  await expect(page.locator("img")).toHaveCount(0);
  writeFileSync(info.outputPath("huge.txt"), "");
  truncateSync(info.outputPath("huge.txt"), 129 * 2 ** 20);
  await page.getByLabel(FILE).setInputFiles(info.outputPath("huge.txt"));
  await expect(page.getByText("huge.txt is larger than 128 MiB")).toBeVisible();
  await expect(page.locator(".account")).toContainText("3 words");
});

test("the collections of a game's source can be picked", async ({ page }) => {
  await page.goto("#/solve?list=own&from=cat&to=dog");
  await page.getByLabel("Or paste words").fill('A = ["cot", "dot", "dog"]\ndef f():\n    keys = ["cag", "cog", "dog"]');
  await expectLadder(page, "cat cot dot dog");
  await page.getByLabel("keys (3 words)").check();
  await page.getByLabel("A (3 words)").uncheck();
  await expectLadder(page, "cat cag cog dog");
  await page.getByLabel("Or paste words").fill('[{"a": "cot", "b": "noun"}, {"a": "dot", "b": "noun"}]');
  await expect(page.getByRole("alert")).toContainText("Choose which");
  await page.getByLabel("a (2 words)").check();
  await expect(page.locator(".account")).toContainText("cot, dot");
});

test("a missing word is traced to the lines that were skipped", async ({ page }) => {
  await page.goto("#/solve?list=own&from=cat&to=dog");
  await page.getByLabel("Or paste words").fill("cat\ncot\ndot\nhat\nbat\ndog *\ngray / grey");
  await press(page, "Read everything as words");
  await expectLadder(page, "cat cot dot dog");
});

test("Korean composition is not disturbed", async ({ page, context }) => {
  await page.goto("#/solve?list=own&from=사람");
  await page.getByLabel("Or paste words").fill("사랑 자랑");
  const input = page.getByLabel("To", { exact: true }),
    session = await context.newCDPSession(page);
  const compose = (text: string) =>
    session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await input.focus();
  for (const text of ["ㅈ", "자", "잘"]) await compose(text);
  await expect(page.getByText("differ in length")).toBeVisible();
  await session.send("Input.insertText", { text: "자" });
  for (const text of ["라", "랑"]) await compose(text);
  await expectLadder(page, "사람 사랑 자랑");
  await expect(input).toHaveValue("자랑");
  await press(page, "Make");
  await press(page, "Solve");
  await page.reload();
  await expectLadder(page, "사람 사랑 자랑");
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("work can be cancelled, and tried again", async ({ page, context }) => {
    await context.route("**/*.wasm", () => undefined);
    await page.goto("#/solve?from=cold&to=warm");
    await press(page, "Cancel");
    await context.unrouteAll();
    await press(page, "Try again");
    await expectLadder(page, "cold cord card ward warm");
  });
});
