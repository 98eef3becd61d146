/** Making puzzles, which follow the form as it is typed.
 *
 *     in the address   the form, and the edits
 *     in this tab      the set before each that was drawn
 */
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Batch, Order } from "../engine/making";
import type { Problem } from "../engine/problem";
import { type Params, wordsOf } from "../state/address";
import { addDays, isDate } from "../state/dates";
import type { ListModel } from "../state/lists";
import type { Remembered } from "../state/memory";
import { fingerprint, keyOf } from "../state/query";
import type { EngineQuery, Tab } from "../state/tab";
import {
  editOf,
  formOf,
  type Level,
  levelOf,
  LEVELS,
  MOST_PUZZLES,
  orderOf,
  type Source,
  sourceOf,
  usualFields,
} from "./form";
import { formatSchedule } from "./scheduleFile";

/** A puzzle, or null while its replacement is awaited. */
export type Place = Batch["puzzles"][number] | null;

export class MakeModel {
  readonly batch: EngineQuery<"make">;
  readonly #tab: Tab;
  readonly #lists: ListModel;
  readonly #pasteFingerprint: ReadonlySignal<string>;
  /** By the seed of a set that was drawn, the set that it took the place of. */
  readonly #setsBefore: Remembered<Record<string, Params>>;

  constructor(tab: Tab, lists: ListModel) {
    this.#tab = tab;
    this.#lists = lists;
    this.#setsBefore = tab.remembered("sets", {});
    const pasted = computed(() => lists.pasted);
    this.#pasteFingerprint = computed(() => fingerprint(pasted.value));
    this.batch = tab.ask("make", () => {
      const order = this.#order;
      if (!order || !lists.request || lists.missing("skip")) return null;
      return [lists.request, { ...order, skip: lists.fileAs("skip"), edits: this.#edits.map(editOf) }];
    });
    // An address may have edits without saying whose they are.
    effect(() => {
      const { edits, of } = this.form;
      if (edits && !of && this.#order && lists.request && !lists.missing("skip"))
        tab.address.edit({ of: this.#fingerprint });
    });
  }

  get form(): Params {
    return formOf(this.#tab.address.paramsAt("make") ?? {});
  }

  get source(): Source {
    return sourceOf(this.form);
  }

  get level(): Level {
    return levelOf(this.form);
  }

  /** Puzzles have been asked for. */
  get isStarted(): boolean {
    return !!this.form.seed;
  }

  get #order(): Omit<Order, "edits" | "skip"> | undefined {
    const order = orderOf(this.form);
    return "code" in order ? undefined : order;
  }

  get formProblem(): Problem | undefined {
    const order = orderOf(this.form);
    return this.isStarted && "code" in order ? order : undefined;
  }

  get #fingerprint(): string {
    const lists = this.#lists,
      paste = lists.choice === "own" && !this.form.file && this.#pasteFingerprint.value;
    // A file counts by its size, which is known without reading it.
    const sizes = [lists.request?.file, lists.request?.common, lists.fileAs("skip")].map((file) => file?.content.size);
    return fingerprint([this.#order, lists.request?.options, paste, sizes]);
  }

  /** Edits belong to the set on which they were made, and apply again when the form returns to it. */
  get #editsBySet(): Map<string, string[]> {
    const { edits, of = this.#fingerprint, others } = this.form,
      sets = [...wordsOf(others).map((each) => each.split(".")), [of, ...wordsOf(edits)]];
    return new Map(sets.filter((set) => set.length > 1).map(([name = "", ...made]) => [name, made]));
  }

  get #edits(): string[] {
    return this.#editsBySet.get(this.#fingerprint) ?? [];
  }

  get hasIdleEdits(): boolean {
    return this.#edits.length === 0 && this.#editsBySet.size > 0;
  }

  #withEdits(edits: string[]): Params {
    const of = this.#fingerprint,
      others = [...this.#editsBySet].filter(([name]) => name !== of);
    return { edits: edits.join(), of, others: others.map((set) => set.flat().join(".")).join() };
  }

  get canUndo(): boolean {
    return this.#edits.length > 0 || !!this.#setBefore;
  }

  get #setBefore(): Params | undefined {
    return new Map(Object.entries(this.#setsBefore.value)).get(this.form.seed ?? "");
  }

  /** The first day, if one is set and can be used. */
  get start(): string | undefined {
    const { start } = this.form;
    return start && isDate(start) && isDate(addDays(start, MOST_PUZZLES)) ? start : undefined;
  }

  get hasBadStart(): boolean {
    return !!this.form.start && !this.start;
  }

  /** While the engine is behind by some edits, they are shown already, so that a further one names the right place. */
  get places(): Place[] | undefined {
    const { value, earlier } = this.batch;
    if (value || !earlier) return value?.puzzles;
    const [list, { edits: done, skip, ...order }] = earlier.input,
      edits = this.#edits.map(editOf);
    const now = [this.#lists.request, this.#lists.fileAs("skip"), this.#order, edits.slice(0, done.length)];
    if (keyOf([list, skip, order, done]) !== keyOf(now)) return undefined;
    const places: Place[] = [...earlier.value.puzzles];
    for (const { place, replace } of edits.slice(done.length)) places.splice(place, 1, ...(replace ? [null] : []));
    return places;
  }

  get schedule(): string | undefined {
    return this.batch.value && formatSchedule(this.batch.value.puzzles, this.start);
  }

  set(name: string, value: string): void {
    this.#tab.address.edit({ ...this.form, [name]: value });
  }

  /** A field that still has the old source's usual value takes the new one's. */
  setSource(source: Source): void {
    const usualOf = (each: Source): Params => usualFields(this.level, each);
    const untouched = ["length", "steps"].filter((name) => (this.form[name] ?? "") === usualOf(this.source)[name]);
    const usual = Object.fromEntries(untouched.map((name) => [name, usualOf(source)[name]]));
    this.#tab.address.edit({ ...this.form, ...usual, source });
  }

  /** Likewise. The related pairs are English. */
  #formAt(level: Level): Params {
    const { form } = this,
      source = level === "korean" && this.source === "related" ? "any" : this.source;
    const old = usualFields(this.level, this.source),
      usual = Object.entries(usualFields(level, source)).filter(([name]) => (form[name] ?? "") === old[name]);
    const needsOwnLength = source === "any" && (level === "korean") !== (this.level === "korean");
    const { length, list } = LEVELS[level];
    return { ...form, ...Object.fromEntries(usual), ...(needsOwnLength && { length }), source, list };
  }

  /** A worksheet's puzzles are drawn at once, so that the next tap can print them. */
  setLevel(level: Level): void {
    const seed = this.form.seed || (level === "general" ? "" : String(this.#tab.surroundings.newSeed()));
    this.#go({ ...this.#formAt(level), seed });
  }

  /** English sizes make no Korean puzzles, so that list brings its level along. */
  chooseList(list: string): void {
    const level = levelOf({ list }),
      form = level === "korean" || this.level === "korean" ? this.#formAt(level) : {};
    this.#tab.address.edit({ ...form, ...this.#lists.paramsFor(list) });
  }

  drawNewSet(): void {
    const { seed: old, edits, of, others } = this.form,
      seed = String(this.#tab.surroundings.newSeed());
    if (old) this.#setsBefore.value = { ...this.#setsBefore.value, [seed]: { seed: old, edits, of, others } };
    this.#go({ ...this.form, seed, edits: "", of: "", others: "" });
  }

  replace(place: number): void {
    this.#addEdit("r", place);
  }

  remove(place: number): void {
    this.#addEdit("x", place);
  }

  undo(): void {
    if (this.#edits.length > 0) this.#go(this.#withEdits(this.#edits.slice(0, -1)));
    else if (this.#setBefore) this.#go({ edits: "", of: "", others: "", ...this.#setBefore });
  }

  #addEdit(kind: "r" | "x", place: number): void {
    if (this.places?.[place] === undefined) return;
    this.#go(this.#withEdits([...this.#edits, `${kind}${place + 1}`]));
  }

  #go(changes: Params): void {
    this.#tab.address.go(this.#tab.address.changed(changes));
  }
}
