import { readFileSync } from "node:fs";
import { expect, ROOT, test } from "./support";

test("the site has the notices of all that it bundles", () => {
  const notices = readFileSync(`${ROOT}build-web/site/licences.txt`, "utf8");
  for (const [part, holder] of Object.entries({
    SCOWL: "Kevin Atkinson",
    WORDNET: "Princeton University",
    "KOREAN-NOUNS": "National Institute of Korean Language",
    "es-hangul": "Viva Republica",
    UTF8PROC: "Unicode, Inc.",
    ZLIB: "Mark Adler",
    Pyodide: "Mozilla Public License",
    CPython: "Python Software Foundation",
    libffi: "Anthony Green",
    zstd: "Meta Platforms",
    Emscripten: "Emscripten authors",
    preact: "Jason Miller",
  }))
    expect(notices.split(`\n==== ${part} ====\n`)[1]?.split(/\n==== .* ====\n/)[0], part).toContain(holder);
});
