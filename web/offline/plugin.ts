import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type Plugin, transformWithEsbuild } from "vite";

/** These are large, and most visits need none of them. */
const SAVED_ON_USE = /pyodide|python_stdlib|clues-|korean-/;

/** Gives the picture of a shared link its absolute address, if the site's is known. */
function withSiteAddress(page: string, site = process.env.WORDLADDER_SITE_URL): string {
  if (!site) return page;
  const picture = new URL("share.png", site.replace(/\/?$/, "/"));
  return page.replace('content="share.png"', () => `content="${picture.href}"`);
}

/** Finishes the page, and writes the service worker, which holds that page and the names of its assets. */
export function offline(): Plugin {
  return {
    name: "offline",
    // Vite's own plugins add the page and the styles to the bundle first.
    enforce: "post",
    transformIndexHtml: (page) => withSiteAddress(page),
    async generateBundle(_, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") return this.error("the bundle has no index.html");
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const constants = {
        PAGE: page.source,
        ASSETS: assets.filter((name) => !SAVED_ON_USE.test(name)),
        OPTIONAL_ASSETS: assets.filter((name) => SAVED_ON_USE.test(name)),
        RELEASE: createHash("sha256").update(page.source).update(assets.join()).digest("hex").slice(0, 12),
      };
      const define = Object.fromEntries(
        Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
      );
      const source = readFileSync(new URL("worker.ts", import.meta.url), "utf8");
      const { code } = await transformWithEsbuild(source, "worker.ts", { define, format: "iife", minify: true });
      this.emitFile({ type: "asset", fileName: "offline.js", source: code });
    },
  };
}
