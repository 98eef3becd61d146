import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// A sub-path, as on most hosts.
const PORT = Number(process.env.WORDLADDER_TEST_PORT ?? 4183),
  BASE = "/some/path/";

export default defineConfig({
  testMatch: ["web/tests/**/*.test.ts", "bindings/js/tests/*.test.ts"],
  outputDir: "build-web/test-results",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  webServer: {
    command: `npx vite preview web --host 127.0.0.1 --port ${PORT} --strictPort --base ${BASE}`,
    port: PORT,
  },
  use: {
    baseURL: `http://127.0.0.1:${PORT}${BASE}`,
    viewport: { width: 360, height: 700 },
    locale: "en-US",
    timezoneId: "Asia/Seoul",
    actionTimeout: 20_000,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    },
  },
});
