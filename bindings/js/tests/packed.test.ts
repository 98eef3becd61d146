/** The packed package, installed in a project of its own. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { build, createServer, type InlineConfig, preview } from "vite";
import { program, ROOT } from "../../../web/tests/support";

const PAGE = `<!doctype html>
<script type="module">
  import { load, WordladderError } from "wordladder";
  load()
    .then((wordladder) => WordladderError.name && wordladder.graph().solve("cold", "warm").join(" "))
    .catch(String)
    .then((result) => (document.body.textContent = result));
</script>`;

const LOOPBACK = { host: "127.0.0.1", port: 4184 };

/** Gives the project's folder. */
function install(): string {
  const folder = test.info().outputPath("project"),
    installed = `${folder}/node_modules/wordladder`,
    archive = readdirSync(`${ROOT}build-web`).find((name) => name.endsWith(".tgz"));
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xf", `${ROOT}build-web/${archive}`, "--strip-components=1", "-C", installed]);
  writeFileSync(`${folder}/package.json`, '{"type": "module"}');
  writeFileSync(`${folder}/index.html`, PAGE);
  return folder;
}

function viteProject(): InlineConfig {
  return { root: install(), configFile: false, logLevel: "error", server: LOOPBACK, preview: LOOPBACK };
}

// Vite sets this for the whole process, and a later server or build obeys it.
test.afterEach(() => delete process.env.NODE_ENV);

async function expectSolved(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expect(page.locator("body")).toHaveText("cold cord card ward warm");
}

test("the packed package has the library's version, and can be published", () => {
  const manifest = JSON.parse(readFileSync(`${install()}/node_modules/wordladder/package.json`, "utf8"));
  expect(`${manifest.name} ${manifest.version}\n`).toBe(program("--version"));
  expect(manifest.private).toBeUndefined();
});

test("the packed package loads under vite dev", async ({ page }) => {
  const project = viteProject(),
    server = await (await createServer(project)).listen();
  try {
    await expectSolved(page, server.resolvedUrls!.local[0]);
    // Vite pre-bundles only what it takes for an installed dependency, and that step is what moves the code.
    expect(readdirSync(`${project.root}/node_modules/.vite/deps`)).toContain("wordladder.js");
  } finally {
    await server.close();
  }
});

test("after vite build, the WebAssembly is a file and is not embedded too", async ({ page }) => {
  const project = viteProject();
  await build(project);
  const assets = readdirSync(`${project.root}/dist/assets`).join();
  expect(assets).toContain(".wasm");
  expect(assets).not.toContain("base64");
  const server = await preview(project);
  try {
    await expectSolved(page, server.resolvedUrls!.local[0]);
  } finally {
    await server.close();
  }
});
