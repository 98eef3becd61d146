/** The one box for a student's code, and its language.
 *
 *     in the address   the language, for code that does not show its own
 *     in storage       the code, and that language; and drafts of version 1, which had a box for each language
 *     in this tab      a language that was picked in place of the one that the code shows
 */
import { batch, effect, signal } from "@preact/signals";
import type { Language } from "wordladder";
import type { Remembered } from "../state/memory";
import type { EngineQuery, Tab } from "../state/tab";

export const LANGUAGES: readonly Language[] = ["python", "javascript", "java", "cpp", "kotlin", "other"];

const EARLIER_BOXES = ["python", "javascript"] as const;

export class CodeModel {
  readonly detection: EngineQuery<"languageOf">;
  readonly #tab: Tab;
  /** It stays while the code is being typed, and shows none for a moment. */
  readonly #shown = signal<Language | undefined>(undefined);
  readonly #picked: Remembered<{ language: Language; inPlaceOf?: Language } | null>;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#picked = tab.remembered<{ language: Language; inPlaceOf?: Language } | null>("language", null);
    this.detection = tab.ask("languageOf", () => (tab.address.paramsAt("practice/test") ? [this.source] : null));
    effect(() => {
      if (this.detection.value) this.#shown.value = this.detection.value;
    });
  }

  get #named(): Language {
    const { address, store } = this.#tab,
      name = address.paramsAt("practice/test")?.language ?? store.read("setting", "code");
    return LANGUAGES.find((each) => each === name) ?? "python";
  }

  get source(): string {
    const { store } = this.#tab;
    return store.read("draft", "code") ?? store.read("draft", this.#named) ?? "";
  }

  get language(): Language {
    return this.languageWith(this.#shown.value);
  }

  /** The one that the code shows, if another has been picked. */
  get overruled(): Language | undefined {
    return this.#shown.value !== this.language ? this.#shown.value : undefined;
  }

  /** For code that shows this language, or none. */
  languageWith(shown: Language | undefined): Language {
    const picked = this.#picked.value;
    return picked && picked.inPlaceOf === shown ? picked.language : (shown ?? this.#named);
  }

  /** The languages of the earlier drafts that differ from the code. */
  get earlierDrafts(): Language[] {
    return EARLIER_BOXES.filter((name) => {
      const draft = this.#tab.store.read("draft", name);
      return draft?.trim() && draft !== this.source;
    });
  }

  edit(source: string): void {
    batch(() => {
      if (!source.trim()) this.#shown.value = undefined;
      this.#tab.store.write("draft", "code", source);
    });
  }

  /** The two change places, so that neither is lost. */
  takeEarlierDraft(name: Language): void {
    const { source } = this;
    batch(() => {
      this.edit(this.#tab.store.read("draft", name) ?? "");
      this.#tab.store.write("draft", name, source);
    });
  }

  pick(language: Language): void {
    batch(() => {
      if (this.source) this.#tab.store.write("draft", "code", this.source);
      this.#picked.value = this.#shown.value ? { language, inPlaceOf: this.#shown.value } : null;
      this.#tab.store.write("setting", "code", language);
      this.#tab.address.edit({ language });
    });
  }
}
