/** A pasted case.
 *
 *     in the address   the paste if it is short, the judge, which of several cases, and the method of search
 *     in storage       the last paste
 *     in this tab      the paste that it works on, the long ones, and the judge that was picked by hand
 */
import { batch } from "@preact/signals";
import type { Grade, JudgeName, PastedGrade } from "wordladder";
import type { Shown } from "../engine/practising";
import { hashOf, type Params, routeOf } from "../state/address";
import { TabDraft } from "../state/draft";
import type { Remembered } from "../state/memory";
import type { EngineQuery, Tab } from "../state/tab";

const LONGEST_IN_ADDRESS = 4000;

/** An address that names a method opens at the search. */
export function linkToSearch({ siteText, judge }: Grade): string {
  return hashOf("practice", { case: siteText, as: judge, method: "all-letters" });
}

export class CaseModel {
  readonly judged: EngineQuery<"judge">;
  readonly searches: EngineQuery<"explain">;
  readonly #tab: Tab;
  readonly #pickedJudge: Remembered<string>;
  readonly #lastPaste: TabDraft;
  /** An address names one by its place, from 1. */
  readonly #longPastes: Remembered<string[]>;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#pickedJudge = tab.remembered("judge", "");
    this.#lastPaste = new TabDraft(tab, "case", () => !!tab.address.paramsAt("practice"));
    this.#longPastes = tab.remembered("long cases", []);
    this.judged = tab.ask("judge", () =>
      tab.address.paramsAt("practice") && this.pasted.trim() ? [this.pasted, this.judge] : null,
    );
    this.searches = tab.ask("explain", () => {
      if (!this.chosen) return null;
      const { begin, target, words, isGenes } = this.chosen;
      return [{ begin, target, words }, isGenes];
    });
  }

  get #params(): Params {
    return this.#tab.address.paramsAt("practice") ?? {};
  }

  get pasted(): string {
    const { case: short, long } = this.#params,
      last = this.#lastPaste.text;
    if (!long) return short ?? last;
    return short ?? this.#longPastes.value[Number(long) - 1] ?? (last.length > LONGEST_IN_ADDRESS ? last : "");
  }

  /** Where the view was left, unless that was a look at the search of some other case than the one pasted. */
  get linkBack(): string {
    const hash = this.#tab.address.lastAt("practice"),
      { method, case: shown } = routeOf(hash).params,
      last = this.#lastPaste.text;
    return method && shown && last && shown !== last ? hashOf("practice") : hash;
  }

  /** Undefined to detect it. */
  get judge(): JudgeName | undefined {
    return this.#params.as as JudgeName | undefined;
  }

  get chosen(): Shown<PastedGrade> | undefined {
    return this.chosenAmong(this.judged.value?.grades ?? []);
  }

  chosenAmong<T>(grades: T[]): T | undefined {
    return grades[Number(this.#params.n) - 1] ?? grades[0];
  }

  /** A judge that came with a link belongs to that link's case, and not to the next paste. */
  paste(text: string): void {
    const as = this.judge === this.#pickedJudge.value ? this.judge : "",
      isLong = text.length > LONGEST_IN_ADDRESS;
    batch(() => {
      this.#lastPaste.write(text);
      const long = isLong ? this.#keepLongPaste(text) : "";
      this.#tab.address.edit({ case: isLong ? "" : text, long, n: "", as, method: "" });
    });
  }

  /** Gives its name for the address. An edit takes the place of the one that is shown. */
  #keepLongPaste(text: string): string {
    const pastes = [...this.#longPastes.value],
      shown = Number(this.#params.long) - 1,
      place = shown in pastes ? shown : pastes.length;
    pastes[place] = text;
    this.#longPastes.value = pastes;
    return String(place + 1);
  }

  pickJudge(name: string): void {
    this.#pickedJudge.value = name;
    this.#tab.address.edit({ as: name });
  }
}
