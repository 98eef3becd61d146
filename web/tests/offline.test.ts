import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { offline } from "../offline/plugin";
import { test as base, expect, press, ROOT } from "./support";

const SITE = `${ROOT}build-web/site`,
  PATH = "/some/path/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

type Behaviour = "serves" | "is unreachable" | "hangs" | "stalls in a file" | "answers 503";

/** A static host that lets browsers keep everything for ten minutes, as GitHub Pages does. */
class Host {
  folder = SITE;
  behaviour: Behaviour = "serves";
  /** Files that are answered with the page, as hosts of single-page apps do for those that they lack. */
  missing?: RegExp;
  /** The page of another release, which a cache in front of the host still has. */
  stalePage?: string;
  requested: string[] = [];

  answer(request: IncomingMessage, response: ServerResponse): void {
    const asked = new URL(request.url!, "http://host").pathname.slice(PATH.length),
      name = asked === "" || this.missing?.test(asked) ? "index.html" : asked,
      file = (name === "index.html" && this.stalePage) || `${this.folder}/${name}`;
    this.requested.push(name);
    if (this.behaviour === "is unreachable") request.socket.destroy();
    else if (this.behaviour === "answers 503") response.writeHead(503).end("Unavailable");
    else if (this.behaviour === "stalls in a file") response.writeHead(200).write(" ");
    else if (this.behaviour === "hangs") return;
    else if (!existsSync(file)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain", "Cache-Control": "max-age=600" })
        .end(readFileSync(file));
  }
}

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: ({}, use) => use(new Host()),
  baseURL: async ({ host }, use) => {
    const server = createServer((request, response) => host.answer(request, response)).listen(0, "127.0.0.1");
    await once(server, "listening");
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`);
    server.close().closeAllConnections();
  },
});

/** Builds a small site with the real page and service worker. Only its Python is the same in every release. */
async function release(name: string): Promise<string> {
  const root = test.info().outputPath(name);
  mkdirSync(`${root}/src`, { recursive: true });
  for (const part of ["index.html", "public"]) cpSync(`${ROOT}web/${part}`, `${root}/${part}`, { recursive: true });
  for (const [file, text] of Object.entries({
    "public/schedule.tsv": `schedule ${name}`,
    "src/words.txt": `words ${name}`,
    "src/pyodide.txt": "python",
    "src/main.tsx": `import words from "./words.txt?url";
      import python from "./pyodide.txt?url";
      window.addresses = { words, python, schedule: "schedule.tsv" };
      document.getElementById("app").textContent = "release ${name}";
      navigator.serviceWorker.register("offline.js").catch(() => undefined);`,
  }))
    writeFileSync(`${root}/${file}`, text);
  await build({
    root,
    base: "./",
    configFile: false,
    logLevel: "error",
    plugins: [offline()],
    build: { assetsInlineLimit: 0 },
  });
  return `${root}/dist`;
}

function read(page: Page, file: "words" | "python" | "schedule"): Promise<string> {
  return page.evaluate(`fetch(addresses.${file}).then((response) => response.text())`);
}

async function firstVisit(page: Page, address = "./"): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Does what a browser does some time after a visit. Gives the state in which the new worker ends, if there is one. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => undefined);
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    return worker?.state ?? "none";
  });
}

/** The browser's own cache would hide a file that the service worker has not saved. */
async function breakHost(page: Page, host: Host, behaviour: Behaviour = "is unreachable"): Promise<void> {
  host.behaviour = behaviour;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function expectRelease(page: Page, name: string, address = "./"): Promise<void> {
  await page.goto(address);
  await expect(page.locator("#app")).toHaveText(`release ${name}`);
  expect(await read(page, "words")).toBe(`words ${name}`);
}

test("the site works offline after one visit", async ({ page, host }) => {
  await firstVisit(page);
  expect(host.requested.filter((name) => /pyodide|python_stdlib|share\.png/.test(name))).toEqual([]);
  await breakHost(page, host);
  await page.goto("index.html#/solve?from=stone&to=money");
  await expect(page.locator(".ladder").first()).toContainText(/stone.+money/);
  await page.goto("index.html#/play");
  await expect(page.locator(".entry input")).toBeAttached();
  await page.goto("index.html#/practice/test?language=javascript");
  await page.getByRole("textbox", { name: "Your solution" }).fill("function solution() { return 99; }");
  await press(page, "Test it");
  await expect(page.locator(".report")).toContainText("Wrong answer");
});

test("Python is saved even if it came before the service worker", async ({ page, host }) => {
  host.missing = /offline\.js/;
  await page.goto("#/practice/test?language=python");
  await page.getByRole("textbox", { name: "Your solution" }).fill("def solution(a, b, c): return 99");
  await press(page, "Test it");
  // The sandbox's frame is added when its files have arrived.
  await expect(page.locator("iframe")).toBeAttached();
  host.missing = undefined;
  await page.evaluate(() => navigator.serviceWorker.register("offline.js"));
  const python = readdirSync(`${SITE}/assets`).filter((name) => /pyodide|python_stdlib/.test(name));
  expect(python).not.toEqual([]);
  for (const name of python)
    await expect.poll(() => page.evaluate(async (name) => !!(await caches.match(`assets/${name}`)), name)).toBe(true);
});

for (const behaviour of ["hangs", "stalls in a file", "answers 503"] as const)
  test(`the saved copy is used if the host ${behaviour}`, async ({ page, host }) => {
    host.folder = await release("one");
    await firstVisit(page);
    await breakHost(page, host, behaviour);
    await expectRelease(page, "one", "index.html?from=a-link");
    expect(await read(page, "schedule")).toBe("schedule one");
  });

test("a new release is shown at once, works offline, and keeps Python", async ({ page, host }) => {
  host.folder = await release("one");
  await firstVisit(page);
  await read(page, "python");
  for (const name of ["two", "three"]) {
    host.folder = await release(name);
    await expectRelease(page, name);
    await update(page);
  }
  await breakHost(page, host);
  await expectRelease(page, "three");
  expect([await read(page, "python"), await read(page, "schedule")]).toEqual(["python", "schedule three"]);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(2);
});

test("an update disturbs no open tab, and takes no stale page from the host", async ({ page, host }) => {
  host.folder = await release("one");
  await firstVisit(page);
  host.stalePage = `${host.folder}/index.html`;
  host.folder = await release("two");
  expect(await update(page)).toBe("activated");
  await breakHost(page, host);
  expect(await read(page, "words")).toBe("words one");
  await expectRelease(page, "two");
});

test("an update that cannot be finished leaves the release before", async ({ page, host }) => {
  host.folder = await release("one");
  await firstVisit(page);
  host.folder = await release("two");
  host.missing = /words/;
  expect(await update(page)).toBe("redundant");
  await breakHost(page, host);
  expect(await update(page)).toBe("none");
  await expectRelease(page, "one");
  Object.assign(host, { behaviour: "serves", missing: undefined });
  await update(page);
  await breakHost(page, host);
  await expectRelease(page, "two");
});

test("the site can be installed, and has a picture for a shared link", async ({ page }) => {
  const sizeOf = (name: string) => {
    const png = readFileSync(`${SITE}/${name}`);
    return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  };
  await page.goto("./");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data!) as { icons: { src: string; sizes: string }[] };
  expect(icons.map(({ src }) => sizeOf(src))).toEqual(icons.map(({ sizes }) => sizes));
  expect(sizeOf((await page.locator("[rel=apple-touch-icon]").getAttribute("href"))!)).toBe("180x180");
  expect(sizeOf("share.png")).toBe("1200x630");

  process.env.WORDLADDER_SITE_URL = "https://example.org/games";
  const published = await release("published").finally(() => delete process.env.WORDLADDER_SITE_URL);
  expect(readFileSync(`${published}/index.html`, "utf8")).toContain('content="https://example.org/games/share.png"');
});
