import type { Page } from "@playwright/test";
import { withKey, withoutLastKey } from "../src/play/twoSet";
import { copied, expect, expectLadder, playWords, press, program, test } from "./support";

const KOREAN = ["--builtin", "korean", "--moves", "jamo"];
const GAME = "#/play?list=korean&moves=jamo&from=의자&to=신사";

test.use({ serviceWorkers: "block" });

function changedJamo(page: Page): Promise<(string | null)[]> {
  return page
    .locator("main .ladder .jamo .changed")
    .evaluateAll((parts) => parts.map((each) => each.getAttribute("data-jamo")));
}

test("the two-set keys compose and erase", () => {
  for (const [keys, text] of [
    ["ㄷㅏㄹㄱ", "닭"],
    ["ㄷㅏㄹㄱㅑㄹ", "달걀"],
    ["ㄲㅗㅏㅇ", "꽝"],
    ["dmlwk", "의자"],
    ["ㅏㅅㅅㅏ", "ㅏㅅ사"],
    ["ㅗㅏㄴ", "ㅘㄴ"],
  ])
    expect([...keys].reduce(withKey, "")).toBe(text);
  expect(["닭", "과", "사", "사ㄹ", "a", ""].map(withoutLastKey)).toEqual(["달", "고", "ㅅ", "사", "", ""]);
});

test("English visitors fetch no Korean, and Solve leads to it", async ({ page, context }) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(...(/korean(-\d|\.tsv)/.exec(request.url())?.slice(0, 1) ?? [])));
  await page.goto("#/");
  await expect(page.locator(".today .ladder")).toBeVisible();
  await page.goto("#/solve?from=의자&to=신사");
  await expect(page.getByText("Use the Korean one")).toHaveCount(1);
  expect(fetched).toEqual([]);
  await press(page, /Use the Korean one/);
  await expectLadder(page, program("solve", "의자", "신사", ...KOREAN));
  expect(await changedJamo(page)).toEqual(["ㅅ", "ㅣ", "ㄴ", "ㅅ"]);
  expect(fetched).toEqual(["korean-2"]);
  await page.getByLabel("To", { exact: true }).fill("ㅅㅣㄴ사");
  await expect(page.getByText("has a jamo that is not part of a syllable")).toBeVisible();
  await press(page, "신사");
  await expect(page.getByRole("heading", { name: "4 steps" })).toBeVisible();
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR", hasTouch: true, isMobile: true });

  test("the Korean puzzle comes first, and has a record of its own", async ({ page, context }) => {
    await page.clock.setFixedTime(new Date("2030-01-02T03:00Z"));
    await context.route("**/schedule-korean.tsv", (route) =>
      route.fulfill({ body: "이사\t신사\t2\t이사 인사 신사\t2030-01-02\n" }),
    );
    await page.goto("#/");
    await press(page, "오늘의 퍼즐 풀기");
    await expect(page.locator(".entry input")).toHaveAttribute("inputmode", "none");
    for (const key of [..."ㅇㅣㄴㅅㅏ", "입력", "쌍자음", "ㅆ", "지우기", ..."ㅅㅣㄴㅅㅏ", "입력"])
      await press(page, key);
    expect(await copied(page, "결과 복사")).toMatch(
      /^wordladder 한국어 #1\n🟩🟩 .*\n.*#\/play\?list=korean&date=2030-01-02$/,
    );
    await press(page, "지난 퍼즐");
    await expect(page.locator(".figures dd")).toHaveText(["1", "1", "1", "1"]);
    await expect(page.locator("a.day.on_par")).toHaveAttribute("href", "#/play?list=korean&date=2030-01-02");
    await press(page, "영어 퍼즐");
    await expect(page.locator(".figures dd")).toHaveText(["0", "0", "0", "0"]);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["wordladder:game:daily-korean:2030-01-02"]);
  });

  test("refusals and hints name the part", async ({ page }) => {
    await page.goto(GAME);
    const message = page.locator(".message p").first();
    for (const [word, why] of [
      ["이사", "첫 글자의 모음과 둘째 글자의 첫 자음이 모두 바뀌었습니다"],
      ["ㅇㅣ자", "글자가 되지 못한 자모"],
      ["읮자", "목록에 없는 단어"],
    ]) {
      await playWords(page, word);
      await expect(message).toContainText(why);
    }
    await playWords(page, "이자 이사");
    await expect.poll(() => changedJamo(page)).toEqual(["ㅣ", "ㅅ"]);
    await press(page, "힌트");
    await expect(message).toContainText("2단계 남았습니다");
    await press(page, "힌트");
    await expect(message).toHaveText("첫 글자의 받침을 넣으세요.");
  });
});

test("Enter during composition plays the whole word, once", async ({ page, context }) => {
  await page.goto(GAME);
  const input = page.locator(".entry input"),
    session = await context.newCDPSession(page);
  const compose = (text: string) =>
    session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await expect(input).toHaveAttribute("inputmode", "text");
  await input.focus();
  for (const text of ["ㅇ", "이", "잊"]) await compose(text);
  await session.send("Input.insertText", { text: "이" });
  await compose("자");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expectLadder(page, "의자 이자 신사");
  await expect(input).toHaveValue("");
  await expect(page.locator(".message.refused")).toHaveCount(0);
  await page.keyboard.type("dltk\n");
  await expectLadder(page, "의자 이자 이사 신사");
});

test("Latin keys erase by jamo, and replace a selection", async ({ page }) => {
  await page.goto(GAME);
  const input = page.locator(".entry input");
  await input.pressSequentially("dlwkd");
  await input.press("Backspace");
  await expect(input).toHaveValue("이자");
  await input.press("ControlOrMeta+a");
  await input.pressSequentially("tk");
  await expect(input).toHaveValue("사");
});

test("free play draws as the program does", async ({ page }) => {
  const { from, to } = JSON.parse(program("play", ...KOREAN, "--seed", "7", "--json"));
  await page.goto("#/play/free?list=korean&seed=7&length=2&steps=4");
  await expectLadder(page, `${from} ${to}`);
  await page.getByRole("link", { name: "Leave the game" }).click();
  await page.goto("#/play/free?list=korean");
  await press(page, `${from} → ${to}`);
  await expect(page.getByRole("button", { name: "ㅂ" })).toBeVisible();
});

test("a Korean worksheet fills one page, and names each part", async ({ page }) => {
  await page.goto("#/make");
  await page.getByLabel("Korean", { exact: true }).first().check();
  await expect(page.locator(".puzzles h3")).toHaveCount(6);
  expect(String(await page.pdf({ format: "Letter" })).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(page.locator(".rung em")).toHaveText(
    Array(24).fill(/^(Change|Add|Remove) the .* of syllable [12]\.\s*$/),
  );
  await page.getByLabel("General", { exact: true }).check();
  await expect(page.locator(".puzzles h3")).toHaveText(Array(7).fill(/[a-z]{4} → [a-z]{4}/));
});
