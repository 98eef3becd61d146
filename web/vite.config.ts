import { defineConfig } from "vite";
import { offline } from "./offline/plugin";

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
