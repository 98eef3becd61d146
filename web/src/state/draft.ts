/** A stored draft of which a tab keeps its own copy once it uses it, so that a paste in another tab does not
 * replace it. */
import { batch, effect } from "@preact/signals";
import type { Remembered } from "./memory";
import type { Tab } from "./tab";

export class TabDraft {
  readonly #tab: Tab;
  readonly #name: string;
  readonly #own: Remembered<string | null>;

  constructor(tab: Tab, name: string, isInUse: () => boolean) {
    this.#tab = tab;
    this.#name = name;
    this.#own = tab.remembered<string | null>(name, null);
    effect(() => {
      if (isInUse() && this.text) this.#own.value ??= this.text;
    });
  }

  get text(): string {
    return this.#own.value ?? this.#tab.store.read("draft", this.#name) ?? "";
  }

  write(text: string): void {
    batch(() => {
      this.#own.value = text;
      this.#tab.store.write("draft", this.#name, text);
    });
  }
}
