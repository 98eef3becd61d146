import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, transformWithEsbuild } from "vite";

/** Writes the service worker, with the files that it saves at once: all but Python's. */
function offline(): Plugin {
  return {
    name: "offline",
    async generateBundle(_, bundle) {
      const assets = Object.keys(bundle).filter(
        (name) => name.startsWith("assets/") && !/pyodide|python_stdlib/.test(name),
      );
      const files = ["./", "icon.svg", "schedule.tsv", ...assets];
      const define = {
        FILES: JSON.stringify(files),
        RELEASE: JSON.stringify(createHash("sha256").update(files.join()).digest("hex").slice(0, 12)),
      };
      const source = readFileSync(new URL("offline/worker.ts", import.meta.url), "utf8");
      const { code } = await transformWithEsbuild(source, "worker.ts", { define, format: "iife" });
      this.emitFile({ type: "asset", fileName: "offline.js", source: code });
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [offline()],
  css: {
    transformer: "lightningcss",
    // Lightning CSS rewrites light-dark() for browsers this old. A version is shifted by 16 bits.
    lightningcss: { targets: { safari: 16 << 16, chrome: 105 << 16, firefox: 121 << 16, samsung: 20 << 16 } },
  },
  worker: { format: "es" },
  build: {
    outDir: "../build-web/site",
    emptyOutDir: true,
    target: "es2022",
    cssMinify: "lightningcss",
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
  },
});
