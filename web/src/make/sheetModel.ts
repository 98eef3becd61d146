/** What goes with the puzzles of Make, on paper and in a link: their clues, and the worksheet's look.
 *
 *     in the address   whether there are clues; those that were rewritten; the worksheet's options
 *     in this tab      the last rewriting of each word, which Back would otherwise lose
 */
import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { Batch } from "../engine/making";
import { linkTo } from "../play/links";
import type { ListModel } from "../state/lists";
import type { Remembered } from "../state/memory";
import type { EngineQuery, Tab } from "../state/tab";
import type { MakeModel } from "./model";

type Made = Batch["puzzles"][number];

const rewrittenSchema = v.array(v.tuple([v.string(), v.string()]));

/** Null if the text is damaged. */
function readRewritten(text = "[]"): Map<string, string> | null {
  try {
    return new Map(v.parse(rewrittenSchema, JSON.parse(text)));
  } catch {
    return null;
  }
}

export class SheetModel {
  /** The built-in clues, and those of the chosen file. */
  readonly found: EngineQuery<"cluesOf">;
  readonly #tab: Tab;
  readonly #lists: ListModel;
  readonly #make: MakeModel;
  readonly #rewritten: ReadonlySignal<Map<string, string> | null>;
  readonly #written: Remembered<[string, string][]>;

  constructor(tab: Tab, lists: ListModel, make: MakeModel) {
    this.#tab = tab;
    this.#lists = lists;
    this.#make = make;
    this.#written = tab.remembered<[string, string][]>("clues", []);
    this.#rewritten = computed(() => readRewritten(make.form.rewritten || undefined));
    this.found = tab.ask("cluesOf", () => {
      const puzzles = (make.batch.value ?? make.batch.earlier?.value)?.puzzles;
      if (!this.hasClues || !puzzles || lists.missing("cluefile")) return null;
      return [[...new Set(puzzles.flatMap(({ ladder }) => ladder))], lists.fileAs("cluefile")];
    });
  }

  get hasClues(): boolean {
    return !!this.#make.form.clues;
  }

  /** There are puzzles, with all their clues. */
  get isReady(): boolean {
    return !!this.#make.batch.value?.puzzles.length && (!this.hasClues || !!this.found.value);
  }

  get hasDamagedClues(): boolean {
    return this.hasClues && !this.#rewritten.value;
  }

  /** Empty if it has none. */
  clueOf(word: string): string {
    return this.#rewritten.value?.get(word) ?? this.#usualClueOf(word);
  }

  isRewritten(word: string): boolean {
    return !!this.#rewritten.value?.has(word);
  }

  /** How many rungs would be printed without a clue. */
  get missingClues(): number {
    return this.hasClues && this.isReady ? this.#cluedWords.filter((word) => !this.clueOf(word).trim()).length : 0;
  }

  get needsCredit(): boolean {
    return this.#cluedWords.some((word) => this.isFromWordNet(word));
  }

  isFromWordNet(word: string): boolean {
    return this.found.value?.get(word)?.source === "wordnet" && !this.isRewritten(word);
  }

  /** One that was written in this tab, and that the address does not have. */
  earlierClueOf(word: string): string | undefined {
    return this.isRewritten(word) ? undefined : new Map(this.#written.value).get(word);
  }

  /** It then applies wherever the word stands. Null restores the usual clue. */
  rewrite(word: string, clue: string | null): void {
    const rewritten = new Map(this.#rewritten.value);
    if (clue === null || clue === this.#usualClueOf(word)) rewritten.delete(word);
    else rewritten.set(word, clue.replaceAll("\n", " "));
    const others = this.#written.value.filter(([each]) => each !== word);
    this.#written.value = [...others, ...[...rewritten].filter(([each]) => each === word)];
    this.#make.set("rewritten", rewritten.size > 0 ? JSON.stringify([...rewritten]) : "");
  }

  /** Null if the list is too large for a link. */
  async linkTo({ from, to, steps, fewest, ladder }: Made): Promise<string | null> {
    const list = this.#lists.request,
      par = fewest < steps ? steps : undefined;
    const clued = ladder.map((word, step): [string, string] => [word, step ? this.clueOf(word) : ""]);
    const needsCredit = ladder.slice(1).some((word) => this.isFromWordNet(word));
    return list && linkTo(this.#tab, list, { from, to, par, clued: this.hasClues ? clued : undefined, needsCredit });
  }

  get #cluedWords(): string[] {
    return this.#make.batch.value?.puzzles.flatMap(({ ladder }) => ladder.slice(1)) ?? [];
  }

  #usualClueOf(word: string): string {
    return (this.found.value ?? this.found.earlier?.value)?.get(word)?.clue ?? "";
  }
}
