/** Finding a ladder.
 *
 *     in the address   the ends, the rules, a word picked in the picture, and a ladder built by hand
 *     in this tab      the last ladder that was built by hand
 *     for the visit    the picture's width, and for which ladder offensive words are shown
 */
import { effect, signal, untracked } from "@preact/signals";
import type { Problem } from "../engine/problem";
import type { Unlisted } from "../engine/solving";
import { type Params, wordsOf } from "../state/address";
import { type ListModel, usualMovesOf } from "../state/lists";
import type { Remembered } from "../state/memory";
import type { EngineQuery, Tab } from "../state/tab";
import { endsAtTarget, isEnd, rungsBetween, rungsIn } from "./rungs";

const COLUMNS = { narrow: 5, wide: 8, expanded: 40 };
const RULES = ["moves", "avoid", "via", "exactly", "rungs"] as const;

/** These belong to one pair of ends. */
const FRESH_PAIR = { through: "", hand: "" };

export class SolveModel {
  readonly answer: EngineQuery<"solve">;
  readonly choices: EngineQuery<"choices">;
  readonly isWide = signal(false);
  readonly isExpanded = signal(false);
  readonly #tab: Tab;
  readonly #revealedAt = signal("");
  readonly #lastByHand: Remembered<{ to: string; words: string[] } | null>;

  constructor(tab: Tab, lists: ListModel) {
    this.#tab = tab;
    this.#lastByHand = tab.remembered<{ to: string; words: string[] } | null>("hand", null);
    this.answer = tab.ask("solve", () => {
      const { from, to } = this.ends,
        rungs = rungsBetween(this.#params),
        hasLength = !!this.#params.exactly || endsAtTarget(this.#params);
      if (!lists.request || !from || !to || this.isByHand || rungs === "invalid") return null;
      const via = rungs ? [] : wordsOf(this.#params.via),
        columns = COLUMNS[this.isExpanded.value ? "expanded" : this.isWide.value ? "wide" : "narrow"];
      const showsOffensive = this.#revealedAt.value === tab.address.changed({});
      return [
        lists.request,
        { from, to, via, rungs, hasLength, through: this.#params.through, showsOffensive, columns },
      ];
    });
    this.choices = tab.ask("choices", () =>
      lists.request && this.isByHand ? [lists.request, wordsOf(this.#params.hand), this.ends.to] : null,
    );
    effect(() => {
      const words = wordsOf(this.#params.hand),
        takesPlace = words.length > 1 || untracked(() => this.begunByHand.length > 0);
      if (this.isByHand && takesPlace) this.#lastByHand.value = { to: this.ends.to, words };
    });
  }

  get #params(): Params {
    return this.#tab.address.paramsAt("solve") ?? {};
  }

  get ends(): { from: string; to: string } {
    return { from: this.#params.from?.trim() ?? "", to: this.#params.to?.trim() ?? "" };
  }

  get isByHand(): boolean {
    return !!this.ends.to && wordsOf(this.#params.hand)[0] === this.ends.from;
  }

  /** The words after the first, where these ends were last worked on by hand. */
  get begunByHand(): string[] {
    const { to, words: [first, ...taken] = [] } = this.#lastByHand.value ?? {};
    return isEnd(first, this.ends.from) && isEnd(to, this.ends.to) ? taken : [];
  }

  /** Beyond the list's own move. */
  get hasRules(): boolean {
    const { list, moves } = this.#params;
    return RULES.some((name) => this.#params[name] && !(name === "moves" && moves === usualMovesOf(list)));
  }

  /** Those that are set, and have no effect on what is shown. */
  get idleRules(): "by_hand" | "stops" | undefined {
    const hasStops = wordsOf(this.#params.via).length > 0,
      hasRungs = rungsBetween(this.#params) !== null;
    if (this.isByHand) return hasStops || hasRungs ? "by_hand" : undefined;
    return hasStops && hasRungs ? "stops" : undefined;
  }

  get formProblem(): Problem | undefined {
    return !this.isByHand && rungsBetween(this.#params) === "invalid" ? { code: "rungs", message: "" } : undefined;
  }

  setEnd(name: "from" | "to", word: string): void {
    this.#tab.address.edit({ ...FRESH_PAIR, [name]: word });
  }

  swap(): void {
    this.#tab.address.edit({ ...FRESH_PAIR, from: this.#params.to, to: this.#params.from });
  }

  showOffensive(): void {
    this.#revealedAt.value = this.#tab.address.changed({});
  }

  // ---- Links, so that Back undoes each ----

  linkToPair(from: string, to: string): string {
    return this.#tab.address.changed({ ...FRESH_PAIR, from, to });
  }

  linkToCorrection({ field, word }: Unlisted, meant: string): string {
    const words = field === "rungs" ? rungsIn(this.#params) : field === "via" ? wordsOf(this.#params.via) : [word],
      mended = words.map((each) => (each === word ? meant : each));
    return this.#tab.address.changed({ ...FRESH_PAIR, [field]: mended.join(" ") });
  }

  linkThrough(word: string): string {
    return this.#tab.address.changed({ through: word });
  }

  /** With the words after the first, or null for the shortest ladder. */
  linkByHand(words: string[] | null): string {
    return this.#tab.address.changed({ hand: words ? [this.ends.from, ...words].join() : "" });
  }

  get linkToResize(): string {
    return this.#tab.address.changed({ moves: [...wordsOf(this.#params.moves ?? "change"), "resize"].join() });
  }
}
