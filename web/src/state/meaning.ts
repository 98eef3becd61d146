/** The meaning of a word that was tapped.
 *
 *     for the visit    the word, until the address changes
 */
import { signal } from "@preact/signals";
import type { Clue } from "wordladder";
import type { Route } from "./address";
import type { EngineQuery, Tab } from "./tab";

export class MeaningModel {
  readonly found: EngineQuery<"cluesOf">;
  readonly #tab: Tab;
  readonly #asked = signal<{ word: string; route: Route } | undefined>(undefined);

  constructor(tab: Tab) {
    this.#tab = tab;
    this.found = tab.ask("cluesOf", () => (this.word ? [[this.word]] : null));
  }

  get word(): string | undefined {
    const asked = this.#asked.value;
    return asked?.route === this.#tab.address.route ? asked.word : undefined;
  }

  get clue(): Clue | undefined {
    return this.found.value?.get(this.word ?? "");
  }

  /** Only English words can have one. */
  canShow(word: string): boolean {
    return /^[a-z]+$/.test(word);
  }

  show(word: string): void {
    this.#asked.value = { word, route: this.#tab.address.route };
  }

  close(): void {
    this.#asked.value = undefined;
  }
}
