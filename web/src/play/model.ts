/** A game. It is drawn from what is stored, so it needs the engine only to judge a word or give a hint.
 *
 *     in the address   which puzzle
 *     in storage       the game; what has been typed and not yet judged; a link that the game's name lacks
 *     for the visit    the day of arrival, and the last refusal
 */
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Move } from "wordladder";
import type { CluedRung } from "../engine/clues";
import type { ListRequest } from "../engine/lists";
import type { Refused, Step } from "../engine/playing";
import { DAMAGED_ADDRESS, type Problem } from "../engine/problem";
import { hashOf } from "../state/address";
import { addDays, isDate } from "../state/dates";
import type { Status } from "../state/query";
import type { SavedGame } from "../state/store";
import type { EngineQuery, Tab } from "../state/tab";
import { lettersOf } from "./letters";
import { linkOfName, nameOfLink, readLink } from "./links";
import { dailyGame } from "./record";
import { Schedule } from "./schedule";
import { ENGLISH, KOREAN, linkIn, type Series } from "./series";
import { withoutLastKey, withKey } from "./twoSet";

export interface Puzzle {
  /** Under which its game is stored. */
  name: string;
  list: ListRequest;
  from: string;
  to: string;
  /** The address to share. */
  link: string;
  /** Of a daily puzzle. */
  date?: string;
  /** As it was published. */
  par?: number;
  /** The one ladder that a clued game accepts. */
  clued?: CluedRung[];
}

export interface Refusal extends Refused {
  word: string;
  /** The word that it was to follow. */
  after: string;
  /** Entered after it while the engine was awaited, and refused too. */
  later: string[];
}

export class PlayModel implements Status {
  readonly schedule: Schedule;
  readonly hint: EngineQuery<"hintAt">;
  readonly best: EngineQuery<"bestLadders">;
  readonly #tab: Tab;
  /** The puzzle on the screen stays there at midnight. */
  readonly #arrivedOn: ReadonlySignal<string>;
  readonly #linked: ReadonlySignal<Puzzle | undefined>;
  readonly #par: EngineQuery<"parOf">;
  readonly #step: EngineQuery<"tryStep">;
  /** By game: the words that wait to be judged, each followed by a newline, and then what is being typed. Storage has
   * a copy for a reload, which an open tab does not follow, so that a word is judged only where it was typed. */
  readonly #entries = signal<Record<string, string>>({});
  readonly #refusal = signal<(Refusal & { name: string }) | undefined>(undefined);

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#arrivedOn = computed(() => {
      void tab.address.route;
      return untracked(() => tab.today);
    });
    this.#linked = computed(() => this.#readLink());
    this.schedule = new Schedule(
      tab,
      () => this.series,
      () => this.#scheduledDate,
    );
    this.#par = tab.ask("parOf", () =>
      this.puzzle ? [this.puzzle.list, this.puzzle.from, this.puzzle.to, this.puzzle.par ?? 0] : null,
    );
    this.#step = tab.ask("tryStep", () => {
      const [word] = this.waiting;
      return this.puzzle && word && this.#fewest
        ? [this.#listAhead(this.puzzle), this.current, this.puzzle.to, word]
        : null;
    });
    this.hint = tab.ask("hintAt", () => {
      const taken = this.isOpen && this.game?.hintsHere;
      if (!this.puzzle || !taken) return null;
      // The first hint gives the steps to go, which a clued game shows anyway.
      return [this.#listAhead(this.puzzle), this.current, this.puzzle.to, this.puzzle.clued ? taken + 1 : taken];
    });
    this.best = tab.ask("bestLadders", () =>
      this.puzzle && this.game?.end ? [this.puzzle.list, this.puzzle.from, this.puzzle.to, this.game.par] : null,
    );
    effect(() => {
      const name = this.puzzle?.name;
      if (name) untracked(() => this.#restoreEntry(name));
    });
    effect(() => {
      if (this.#step.value && this.waiting.length > 0) untracked(() => this.#takeStep());
    });
  }

  // ---- Which puzzle ----

  /** That of the address, within Play. Elsewhere, the visitor's own language comes first. */
  get series(): Series {
    const { path, params } = this.#tab.address.route,
      isKorean = path.split("/")[0] === "play" ? params.list === "korean" : this.#tab.language === "ko";
    return isKorean ? KOREAN : ENGLISH;
  }

  get #isLink(): boolean {
    const params = this.#tab.address.paramsAt("play");
    return !!(params?.from ?? params?.to);
  }

  #readLink(): Puzzle | undefined {
    const { params } = this.#tab.address.route,
      read = this.#isLink && readLink(params);
    const from = params.from?.trim().toLowerCase(),
      to = params.to?.trim().toLowerCase();
    return read && from && to
      ? { ...read, name: nameOfLink(params), from, to, link: hashOf("play", params) }
      : undefined;
  }

  /** Of the daily puzzle that the address asks for. */
  get date(): string | undefined {
    const params = this.#tab.address.paramsAt("play");
    if (!params || this.#isLink) return undefined;
    const date = params.date ?? this.#arrivedOn.value;
    return isDate(date) ? date : undefined;
  }

  get isToday(): boolean {
    return this.date === this.#tab.today;
  }

  get isTooEarly(): boolean {
    return !!this.date && this.date > this.#tab.today;
  }

  get #scheduledDate(): string | null {
    const { path } = this.#tab.address.route;
    if (path === "") return this.#tab.today;
    if (path === "play/archive") return "all";
    return this.isTooEarly ? null : (this.date ?? null);
  }

  get puzzle(): Puzzle | undefined {
    const { date } = this;
    if (!date || this.isTooEarly) return this.#linked.value;
    const { daily } = this.schedule,
      { series } = this,
      ends = dailyGame(this.#tab.store, series, date) ?? daily;
    if (!ends) return undefined;
    const { from, to } = ends,
      par = (daily?.from === from && daily.to === to && daily.par) || undefined;
    return {
      name: series.prefix + date,
      list: series.list,
      from,
      to,
      link: linkIn(series, "play", { date }),
      date,
      par,
    };
  }

  /** The keyboard on the screen that has all its words' letters, if one does. */
  get keyboard(): "english" | "korean" | undefined {
    const { list, clued } = this.puzzle ?? {};
    if (list?.file) return undefined;
    if (!clued) return list?.options.builtin === "korean" ? "korean" : "english";
    const letters = clued.map(([word]) => word).join("");
    return /^[a-z]+$/.test(letters) ? "english" : /^[가-힣]+$/.test(letters) ? "korean" : undefined;
  }

  /** Some of its clues are WordNet's. */
  get needsCredit(): boolean {
    return !!this.puzzle?.clued && !!this.#tab.address.route.params.wordnet;
  }

  /** Where to go for another, if it is one of a pack. */
  get packLink(): string | undefined {
    return this.#tab.address.route.params.pack === "related" ? hashOf("play/related") : undefined;
  }

  /** Another daily puzzle that deserves a link: today's after midnight, or yesterday's while it can keep a streak. */
  get otherDay(): { kind: "today" | "yesterday"; date: string } | undefined {
    const { date } = this,
      { today, address, store } = this.#tab;
    if (!date || address.route.params.date) return undefined;
    if (date !== today) return { kind: "today", date: today };
    const yesterday = addDays(date, -1),
      game = dailyGame(store, this.series, yesterday);
    return game?.end === null && game.startedOn === yesterday ? { kind: "yesterday", date: yesterday } : undefined;
  }

  get moves(): readonly Move[] {
    return this.puzzle?.list.options.moves ?? ["change"];
  }

  /** What keeps the puzzle from being played. */
  get flaw(): "same_ends" | "impossible" | undefined {
    if (this.puzzle && (this.puzzle.from === this.puzzle.to || this.#fewest === 0)) return "same_ends";
    return this.#fewest === null ? "impossible" : undefined;
  }

  get isPending(): boolean {
    return this.puzzle ? this.#par.isPending || this.#step.isPending || this.hint.isPending : this.schedule.isPending;
  }

  get problem(): Problem | undefined {
    if (this.puzzle) return this.#par.problem ?? this.#step.problem ?? this.hint.problem;
    if (!this.#tab.address.paramsAt("play")) return undefined;
    return this.date ? this.schedule.problem : DAMAGED_ADDRESS;
  }

  // ---- Where the game stands ----

  /** Undefined until the engine or the schedule has told. */
  get par(): number | undefined {
    const stored = this.puzzle && this.#tab.store.read("game", this.puzzle.name);
    if (stored?.end) return stored.par;
    return this.#par.value?.par ?? (stored?.par || this.puzzle?.par || undefined);
  }

  get #fewest(): number | null | undefined {
    return this.#par.value?.fewest;
  }

  /** It was set on common words, or on an older list. Until the engine tells, a link that states a par is taken so. */
  get canBeatPar(): boolean {
    return this.#fewest ? this.#fewest < (this.par ?? 0) : !!this.puzzle?.par && !this.puzzle.date;
  }

  /** In a clued game, the rungs after the current word. */
  get cluesAhead(): CluedRung[] {
    const clued = this.puzzle?.clued ?? [];
    return clued.slice(clued.findIndex(([word]) => word === this.current) + 1);
  }

  /** A clued game has no way back but Undo. */
  #listAhead({ list, clued }: Puzzle): ListRequest {
    return clued ? { options: { ...list.options, words: this.cluesAhead.map(([word]) => word) } } : list;
  }

  get game(): SavedGame | undefined {
    if (!this.puzzle) return undefined;
    const { name, from, to } = this.puzzle;
    const fresh = { from, to, words: [], par: 0, hints: 0, hintsHere: 0, startedOn: this.#arrivedOn.value, end: null };
    return this.#tab.store.read("game", name) ?? fresh;
  }

  /** A failure to load can pass, so typing goes on. Any other is the puzzle's own. */
  get isOpen(): boolean {
    const isBroken = !!this.#par.problem && !["load", "cancelled"].includes(this.#par.problem.code);
    return this.game?.end === null && !this.flaw && !isBroken;
  }

  get current(): string {
    return this.game?.words.at(-1) ?? this.puzzle?.from ?? "";
  }

  get #entry(): string[] {
    return ((this.isOpen && this.puzzle && this.#entries.value[this.puzzle.name]) || "").split("\n");
  }

  /** Entered, and not yet judged. */
  get waiting(): string[] {
    return this.#entry.slice(0, -1);
  }

  get typed(): string {
    return this.#entry.at(-1) ?? "";
  }

  get refusal(): Refusal | undefined {
    const refusal = this.#refusal.value;
    return refusal?.name === this.puzzle?.name && refusal?.after === this.current ? refusal : undefined;
  }

  get canUndo(): boolean {
    return this.waiting.length > 0 || !!this.game?.words.length;
  }

  /** Not while one is awaited, nor once the last has been given. */
  get canHint(): boolean {
    const hint = this.hint.value;
    if (this.waiting.length > 0 || !this.#fewest) return false;
    return !!this.refusal || !this.game?.hintsHere || (!!hint && hint.steps !== null && !hint.next);
  }

  /** The score needs the par. */
  get canGiveUp(): boolean {
    return !!this.#fewest;
  }

  // ---- What the player does ----

  /** Of the longest word that could follow. */
  get #mostLetters(): number {
    return lettersOf(this.current).length + (this.moves.includes("resize") ? this.waiting.length + 1 : 0);
  }

  /** A key of the keyboard on the screen. For Korean, a Latin letter stands for the jamo on its key. */
  press(key: string): void {
    const text = this.keyboard === "korean" ? withKey(this.typed, key) : this.typed + key;
    if (lettersOf(text).length <= this.#mostLetters) this.type(text);
  }

  /** English letters stop at the longest word. Any others may be an input method's, and stay. */
  type(text: string): void {
    const isEnglish = /^[a-z]*$/i.test(text) && this.keyboard !== "korean";
    const kept = isEnglish ? text.slice(0, this.#mostLetters) : text.replaceAll("\n", " ");
    this.#act(() => {
      if (!this.typed) this.#refusal.value = undefined;
      this.#setEntry(this.waiting, kept);
    });
    this.#begin();
  }

  /** Lists the game among the unfinished. A daily puzzle can be found without that. */
  keep(): void {
    if (!this.puzzle?.date) this.#begin();
  }

  #begin(): void {
    if (this.puzzle && !this.#tab.store.read("game", this.puzzle.name)) this.#act(() => this.#save({}));
  }

  /** A refused word can be mended in this way; any letter starts a new one. */
  erase(): void {
    const text = this.typed || (this.refusal?.word ?? "");
    this.type(this.keyboard === "korean" ? withoutLastKey(text) : lettersOf(text).slice(0, -1).join(""));
  }

  enter(): void {
    const word = this.typed.trim();
    if (!word) return;
    this.#act(() => {
      this.#refusal.value = undefined;
      this.#setEntry([...this.waiting, word], "");
      this.#save({});
    });
  }

  undo(): void {
    this.#act(() => {
      this.#refusal.value = undefined;
      if (this.waiting.length > 0) this.#setEntry(this.waiting.slice(0, -1), this.typed);
      else if (this.canUndo) this.#save({ words: this.game?.words.slice(0, -1), hintsHere: 0 });
    });
  }

  /** A hint that a refusal covers is shown again, and not counted again. */
  askHint(): void {
    this.#act(() => {
      const { hints = 0, hintsHere = 0 } = this.game ?? {};
      if (this.canHint && !(this.refusal && hintsHere)) this.#save({ hints: hints + 1, hintsHere: hintsHere + 1 });
      this.#refusal.value = undefined;
    });
  }

  giveUp(): void {
    this.#act(() => this.canGiveUp && this.#save({ end: "gave_up" }));
  }

  /** Changes the game as it stands now, which may be as another tab has just left it. */
  #act(change: () => unknown): void {
    batch(() => {
      this.#tab.store.refresh();
      if (this.isOpen) change();
    });
  }

  #takeStep(): void {
    this.#act(() => {
      const step: Step | undefined = this.#step.value,
        [word = "", ...later] = this.waiting;
      if (!step || !this.puzzle || !this.game) return;
      const { name } = this.puzzle,
        after = this.current;
      this.#setEntry(later, this.typed);
      if ("fault" in step) this.#refuse({ ...step, name, word, after, later: [] });
      else this.#save({ words: [...this.game.words, step.word], hintsHere: 0, end: step.wins ? "won" : null });
    });
  }

  /** Entering a word clears the refusal, so one that is still there is of a word that waited with this one. */
  #refuse(refusal: Refusal & { name: string }): void {
    const first = this.refusal;
    this.#refusal.value = first ? { ...refusal, ...first, later: [...first.later, refusal.word] } : refusal;
  }

  #restoreEntry(name: string): void {
    if (name in this.#entries.value) return;
    this.#entries.value = { ...this.#entries.value, [name]: this.#tab.store.read("draft", `entry:${name}`) ?? "" };
  }

  #setEntry(waiting: string[], typed: string): void {
    const name = this.puzzle?.name ?? "",
      text = [...waiting, typed].join("\n");
    this.#entries.value = { ...this.#entries.value, [name]: text };
    if (text) this.#tab.store.write("draft", `entry:${name}`, text);
    else this.#tab.store.remove("draft", `entry:${name}`);
  }

  #save(changes: Partial<SavedGame>): void {
    const { puzzle, game } = this,
      { store, surroundings } = this.#tab;
    if (!puzzle || !game) return;
    store.write("game", puzzle.name, { ...game, par: this.par ?? 0, ...changes });
    if (changes.end) {
      store.remove("draft", puzzle.name);
      store.remove("draft", `entry:${puzzle.name}`);
      surroundings.keepData();
    } else if (!puzzle.date && !linkOfName(puzzle.name)) store.write("draft", puzzle.name, puzzle.link);
  }
}
