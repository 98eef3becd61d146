/** Code that a browser cannot run: it is wrapped, run elsewhere, and what it printed is pasted back.
 *
 *     in storage   where it is run, the code as it was last wrapped, and what was pasted back
 */
import type { Checked } from "../engine/practising";
import type { EngineQuery, Tab } from "../state/tab";
import type { CodeModel } from "./codeModel";

export class SelfCheckModel {
  readonly wrapped: EngineQuery<"selfCheck">;
  readonly result: EngineQuery<"selfCheckResult">;
  readonly #tab: Tab;
  readonly #code: CodeModel;

  constructor(tab: Tab, code: CodeModel) {
    const isShown = (): boolean => !!tab.address.paramsAt("practice/test");
    this.#tab = tab;
    this.#code = code;
    this.wrapped = tab.ask("selfCheck", () => {
      const { language } = this;
      if (!isShown() || !language || !code.source.trim()) return null;
      return [code.source, { language, main: this.place === "ide", korean: tab.language === "ko" }];
    });
    this.result = tab.ask("selfCheckResult", () =>
      isShown() && this.language && this.printed.trim() ? [this.printed] : null,
    );
  }

  /** Undefined if the code is in one that is not wrapped. */
  get language(): "java" | "cpp" | "kotlin" | undefined {
    const { language } = this.#code;
    return language === "java" || language === "cpp" || language === "kotlin" ? language : undefined;
  }

  get place(): "site" | "ide" {
    return this.#tab.store.read("setting", "place") === "ide" ? "ide" : "site";
  }

  get printed(): string {
    return this.#tab.store.read("draft", "printed") ?? "";
  }

  /** Undefined until it is known whether the result is that of the code in the box. */
  get report(): (Checked & { isOutOfDate: boolean }) | undefined {
    const result = this.result.value,
      { value, problem, earlier, isPending } = this.wrapped;
    if (!result) return undefined;
    if (!isPending) return { ...result, isOutOfDate: !!problem || value?.stamp !== result.stamp };
    // A report that was shown stays in its place while a key's effect is awaited.
    if (!earlier) return undefined;
    return { ...result, isOutOfDate: earlier.input[0] !== this.#code.source || earlier.value.stamp !== result.stamp };
  }

  /** The code that was last wrapped, if the box has other code now. */
  get earlierOriginal(): string | undefined {
    const original = this.#tab.store.read("draft", "original");
    return original !== this.#code.source ? original : undefined;
  }

  /** The same, if the box has since been emptied, or has the wrapped file or its output. */
  get lostOriginal(): string | undefined {
    const isWrapped = this.wrapped.problem?.detail?.code === "already_wrapped";
    return isWrapped || this.#code.detection.value === null ? this.earlierOriginal : undefined;
  }

  /** For the clipboard. The site's editor is about to lose the original, so a copy is kept. */
  takeWrapped(): string {
    this.#tab.store.write("draft", "original", this.#code.source);
    this.#tab.surroundings.keepData();
    return this.wrapped.value?.source ?? "";
  }

  pickPlace(place: "site" | "ide"): void {
    this.#tab.store.write("setting", "place", place);
  }

  pasteBack(printed: string): void {
    this.#tab.store.write("draft", "printed", printed);
  }
}
