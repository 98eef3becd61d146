import { readFileSync } from "node:fs";
import { englishMessages } from "../src/text/messages.en";
import { koreanMessages } from "../src/text/messages.ko";
import { expect, ROOT, test, upload } from "./support";

const MESSAGES = readFileSync(`${ROOT}src/base/messages.def`, "utf8")
  .split(/^MESSAGE\(/m)
  .slice(1)
  .map((definition) => ({ code: definition.split(",")[0], places: definition.match(/\{\d\}/g) ?? [] }));

test("every message of the library is worded in Korean, with all its arguments", () => {
  const codes = MESSAGES.map(({ code }) => code);
  expect(Object.keys(koreanMessages)).toEqual(codes);
  expect(codes).toEqual(expect.arrayContaining(Object.keys(englishMessages)));
  for (const { code, places } of MESSAGES) {
    const worded = koreanMessages[code]!("{0}", "{1}", "{2}", "{3}");
    expect(worded, code).toMatch(/[가-힣]/);
    expect(new Set(worded.match(/\{\d\}/g)), code).toEqual(new Set(places));
  }
});

test.describe(() => {
  test.use({ locale: "ko-KR" });

  test("the page shows them in Korean", async ({ page }) => {
    await page.goto("#/solve?list=own");
    await upload(page, /파일을 고르거나/, "cat,5\ncot,3\n");
    await expect(page.locator(".account")).toContainText("쉼표 구분 표: 단어는 1열, 빈도는 2열");
    await upload(page, /파일을 고르거나/, "%PDF-1.7\n");
    await expect(page.getByRole("alert")).toContainText("PDF 문서 같습니다");
    await page.goto(`#/practice?case=${encodeURIComponent('"hit" "cog" ["hot"')}`);
    await expect(page.getByRole("alert")).toContainText("1번째 줄: 목록이 닫히지 않았");
    await page.goto(`#/practice?case=${encodeURIComponent('"hit" "hot" ["hot"]')}`);
    await expect(page.locator(".result")).toContainText("목록의 단어는 3~50개여야 하는데 1개입니다");
  });
});
