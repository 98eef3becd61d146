import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Every test fails on an uncaught error, and on a request to another site. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const problems: string[] = [];
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on(
      "request",
      (request) =>
        /^https?:/.test(request.url()) && !request.url().startsWith(baseURL!) && problems.push(request.url()),
    );
    await use(context);
    expect(problems).toEqual([]);
  },
});

/** What the command-line program prints. */
export function program(...args: string[]): string {
  const done = spawnSync(`${ROOT}build/wordladder`, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  expect([0, 1], done.stderr).toContain(done.status);
  return done.stdout;
}

/** Of the first ladder on the page. */
export async function expectLadder(page: Page, words: string): Promise<void> {
  const shown = () =>
    page
      .locator("main .ladder")
      .first()
      .locator("> li:not(.gap, .held) > .tiles")
      .evaluateAll((rungs) => rungs.map((rung) => rung.textContent).join(" "));
  await expect.poll(shown).toBe(words.trim());
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return page
    .getByRole("button", { name, exact: true })
    .or(page.getByRole("link", { name, exact: true }))
    .first()
    .click();
}

export async function copied(page: Page, button: string): Promise<string> {
  await press(page, button);
  await expect(page.getByRole("button", { name: /^(Copied|복사했습니다)$/ })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function downloaded(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export function upload(page: Page, label: string | RegExp, content: string | Buffer, name = "list.txt"): Promise<void> {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function playWords(page: Page, words: string): Promise<void> {
  await expect(page.locator(".entry")).toBeVisible();
  await page.locator(".entry input").focus();
  await page.keyboard.type(`${words.replaceAll(" ", "\n")}\n`);
}
