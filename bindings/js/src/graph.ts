import { endsOf, known, rungsOf, seedOf, text, texts, whole } from "./arguments.js";
import { WordladderError } from "./errors.js";
import { buildLexicon, type Source, sourcesIn } from "./lexicon.js";
import type { Handle, Module } from "./module.js";
import type { Given, OptionTable } from "./options.js";
import { Game, PuzzleGenerator } from "./puzzles.js";
import type {
  Collection,
  Check,
  Entry,
  GraphOptions,
  Hint,
  Link,
  Method,
  Note,
  Outcome,
  Par,
  Puzzle,
  PuzzleOptions,
  SearchOptions,
  SolveOptions,
  Stats,
  Trace,
} from "./types.js";

const ANY_TARGET = 1,
  MOST_RUNGS = 64;

function flagsOf(method: string, options: SearchOptions): number {
  return known(method, options, ["anyTarget"]).anyTarget ? ANY_TARGET : 0;
}

function ends(from: string, to: string): [string, string] {
  return [text("from", from), text("to", to)];
}

function countedRungs(rungs: unknown): (string | null)[] {
  const given = rungsOf(rungs);
  whole("the number of rungs", given.length, 1, MOST_RUNGS);
  return given;
}

function ladderOf(outcome: Outcome): string[] | null {
  return outcome.reason ? null : outcome.ladder;
}

/** Each page starts the listing again, so an iterator that is dropped holds none of the library's memory. Pages double,
 * which keeps the work linear. */
function* inPages<T>(page: (skip: number, take: number) => T[]): Generator<T, void> {
  for (let skip = 0, take = 16; ; skip += take, take *= 2) {
    const items = page(skip, take);
    yield* items;
    if (items.length < take) return;
  }
}

/** A word list and the steps between its words. Its memory stays in use until free(). */
export class Graph {
  /** How the list was read, and why anything was left out. */
  readonly notes: readonly Note[];
  /** Empty unless a file has several. */
  readonly collections: readonly Collection[];
  readonly #module: Module;
  readonly #table: OptionTable;
  readonly #given: Given;
  readonly #moves: number;
  readonly #lexicon: Handle;
  readonly #graph: Handle;
  readonly #search: Handle;
  /** Kept only with a built-in list, which is loaded again for generating. */
  readonly #puzzleSources: Source[] | undefined;
  #forPuzzles: { lexicon: Handle; graph: Handle } | undefined;

  /** @internal */
  constructor(module: Module, table: OptionTable, options: GraphOptions) {
    const described = table.in("list", "graph"),
      keys = described.map(({ key }) => key);
    this.#module = module;
    this.#table = table;
    this.#given = table.read(known("graph", options, keys), "list", "graph");
    const sources = sourcesIn(options, described);
    const built = table.use(this.#given, ({ handle, moves, isBuiltIn }) => ({
      moves,
      isBuiltIn,
      ...buildLexicon(module, handle, "searching", sources),
    }));
    this.notes = built.notes;
    this.collections = built.collections;
    this.#moves = built.moves;
    this.#lexicon = built.lexicon;
    this.#puzzleSources = built.isBuiltIn ? sources : undefined;
    try {
      this.#graph = this.#join(this.#lexicon);
      this.#search = module.own("search", module.output("wl_search_new", this.#graph), this.#graph);
    } catch (error) {
      this.#lexicon.free();
      throw error;
    }
  }

  #join(lexicon: Handle): Handle {
    return this.#module.own("graph", this.#module.output("wl_graph_new", lexicon, this.#moves, 1), lexicon);
  }

  #puzzleGraph(): Handle {
    const sources = this.#puzzleSources;
    if (!sources || this.#graph.isFreed) return this.#graph;
    if (!this.#forPuzzles) {
      const { lexicon } = this.#table.use(this.#given, ({ handle }) =>
        buildLexicon(this.#module, handle, "generating", sources),
      );
      this.#forPuzzles = { lexicon, graph: this.#join(lexicon) };
    }
    return this.#forPuzzles.graph;
  }

  #ask<T>(kind: string, name: string, ...values: (string | number | readonly (string | null)[])[]): T {
    return this.#module.value(kind, this.#module.output(name, this.#search, ...values));
  }

  #requirePlainMoves(what: string): void {
    if (this.#moves !== this.#module.constant("move", "change"))
      throw new WordladderError("argument", `${what} is about a changed letter, so the only move must be "change"`);
  }

  #part(length: number): number {
    if (length && this.#moves & this.#module.constant("move", "resize"))
      throw new WordladderError("argument", 'with the move "resize" all lengths form one graph; leave out length');
    return whole("length", length);
  }

  /** The number of words. */
  get size(): number {
    return this.#module.call("wl_lexicon_size", this.#lexicon, 0);
  }

  has(word: string): boolean {
    return !this.#module.call("wl_word_normalize", text("word", word), null, null) && this.entry(word) !== null;
  }

  entry(word: string): Entry | null {
    return this.#module.list<Entry>("entry", this.#lexicon, text("word", word))[0] ?? null;
  }

  /** In alphabetical order. Here and below, a length of 0 means every length. */
  words(length = 0): string[] {
    return this.#module.list("words", this.#lexicon, whole("length", length));
  }

  /** A shortest ladder, or null. Of several, the one with the most familiar words. */
  solve(from: string, to: string, options: SolveOptions = {}): string[] | null {
    return ladderOf(this.#searchAs("solve", from, to, options));
  }

  /** As solve(), but with the reason when there is no ladder. */
  search(from: string, to: string, options: SolveOptions = {}): Outcome {
    return this.#searchAs("search", from, to, options);
  }

  #searchAs(method: string, from: string, to: string, options: SolveOptions): Outcome {
    const { via, cost, anyTarget } = known(method, options, ["via", "cost", "anyTarget"]);
    if (cost === "alphabet") this.#requirePlainMoves('the cost "alphabet"');
    const stops = [text("from", from), ...texts("via", via ?? []), text("to", to)];
    const flags = (anyTarget ? ANY_TARGET : 0) | (cost ? this.#module.constant("cost", cost) : 0);
    return this.#ask("ladder", "wl_search_via", stops, stops.length, flags);
  }

  steps(from: string, to: string, options: SearchOptions = {}): number | null {
    const steps = this.#module.output("wl_search_steps", this.#search, ...ends(from, to), flagsOf("steps", options));
    return steps < 0 ? null : steps;
  }

  /** How many shortest ladders there are. */
  count(from: string, to: string, options: SearchOptions = {}): bigint {
    const digits = this.#module.output("wl_search_count", this.#search, ...ends(from, to), flagsOf("count", options));
    return BigInt(this.#module.text(digits));
  }

  /** Every shortest ladder, lazily and in alphabetical order. */
  ladders(from: string, to: string, options: SearchOptions = {}): Generator<string[], void> {
    const flags = flagsOf("ladders", options);
    return inPages((skip, take) => this.#module.list("ladders", this.#search, ...ends(from, to), flags, skip, take));
  }

  /** Up to `number` shortest ladders, at most 100, with the most familiar words first. */
  best(from: string, to: string, number: number, options: SearchOptions = {}): string[][] {
    const most = whole("number", number, 1, this.#module.value("most_best"));
    return this.#module.list("best", this.#search, ...ends(from, to), flagsOf("best", options), most);
  }

  /** Each step that some shortest ladder takes, level by level. */
  links(from: string, to: string, options: SearchOptions = {}): Link[] {
    return this.#module.list("links", this.#search, ...ends(from, to), flagsOf("links", options));
  }

  /** The steps of many pairs, far faster than one at a time. */
  many(pairs: Iterable<readonly [string, string]>): (number | null)[] {
    const words = endsOf("pairs", pairs);
    return this.#module.list("many", this.#search, words, words.length / 2);
  }

  neighbors(word: string): string[] {
    return this.#module.list("near", this.#search, text("word", word), 0);
  }

  /** A word's neighbours without the offensive ones, common words first. For typos, corrections() does better. */
  suggest(word: string): string[] {
    return this.#module.list("near", this.#search, text("word", word), 1);
  }

  /** Up to 8 listed words that `word` may be a typo of, likeliest first, whatever the moves are. `other` is the ladder's
   * other end, whose length is preferred. The list needs the lengths from one less to one more than the word's. */
  corrections(word: string, other?: string): string[] {
    const otherEnd = other === undefined ? null : text("other", other);
    return this.#module.list("corrections", this.#lexicon, text("word", word), otherEnd, this.#moves);
  }

  /** For a pair without a ladder, up to 6 similarly spelt pairs that have one. They keep an end if they can. */
  alternatives(from: string, to: string): [string, string][] {
    return this.#module.list("alternatives", this.#search, ...ends(from, to));
  }

  /** The steps to every word in reach, nearest first. */
  distances(word: string): Map<string, number> {
    const levels = this.#module.list<string[]>("levels", this.#search, text("word", word));
    return new Map(levels.flatMap((words, steps) => words.map((reached) => [reached, steps] as const)));
  }

  /** A ladder with exactly these rungs, or null. A rung is a word, a pattern such as "c__d", or null for any word. */
  fill(rungs: readonly (string | null)[]): string[] | null {
    return ladderOf(this.searchFill(rungs));
  }

  /** As fill(), but with the reason when there is no ladder. With "different_lengths" or "unknown_target", the rung at
   * fault is `rungs[failedLeg + 1]`: it is not as long as those before it, or is not listed. */
  searchFill(rungs: readonly (string | null)[]): Outcome {
    const given = countedRungs(rungs);
    return this.#ask("ladder", "wl_search_fill", given, given.length);
  }

  /** Every such ladder, lazily and in alphabetical order. */
  fillings(rungs: readonly (string | null)[]): Generator<string[], void> {
    const given = countedRungs(rungs);
    return inPages((skip, take) => this.#module.list("fillings", this.#search, given, given.length, skip, take));
  }

  check(ladder: Iterable<string>): Check {
    const words = texts("ladder", ladder);
    whole("the number of words in the ladder", words.length, 1);
    return this.#ask("check", "wl_search_check", words, words.length);
  }

  /** Level 1 gives the steps to go, 2 the place of the letter to change, 3 the new letter, and 4 the next word. */
  hint(from: string, to: string, level = 1): Hint {
    const goesByJamo = this.#moves === this.#module.constant("move", "jamo");
    if ([2, 3].includes(whole("level", level, 1, 4)) && !goesByJamo) this.#requirePlainMoves(`level ${level}`);
    return this.#ask("hint", "wl_search_hint_at", ...ends(from, to), level);
  }

  stats(length = 0): Stats {
    return this.#ask("stats", "wl_search_stats", this.#part(length));
  }

  /** The longest of all shortest ladders, or null if there are no words. */
  longest(length = 0): string[] | null {
    const address = this.#module.output("wl_search_longest", this.#search, this.#part(length));
    return address ? ladderOf(this.#module.value("ladder", address)) : null;
  }

  /** Up to `number` puzzles whose par cannot be beaten; fewer only if there are no more. */
  generate(options: PuzzleOptions & ({ steps: Par } | { related: true }) & { number?: number }): Puzzle[] {
    const { number = 1, ...rest } = known("generate", options ?? {}, [...this.#puzzleKeys(), "number"]);
    if (rest.steps === undefined && !rest.related)
      throw new TypeError("generate needs steps, as in generate({ length: 4, steps: 5 })");
    const wanted = whole("number", number),
      generator = this.generator(rest),
      puzzles: Puzzle[] = [];
    try {
      while (puzzles.length < wanted) {
        const puzzle = generator.next();
        if (!puzzle) break;
        puzzles.push(puzzle);
      }
      return puzzles;
    } finally {
      generator.free();
    }
  }

  /** Puzzles one at a time, each with a par of its own if you like. */
  generator(options: PuzzleOptions = {}): PuzzleGenerator {
    known("generator", options, this.#puzzleKeys());
    return new PuzzleGenerator(this.#module, this.#table, this.#given, () => this.#puzzleGraph(), options);
  }

  #puzzleKeys(): string[] {
    return [...this.#table.in("puzzles").map(({ key }) => key), "seed", "skip", "clues", "ownClues"];
  }

  /** `par` is one that was published, on common words or on an older list. The game can then be won under par. */
  game(from: string, to: string, options: { par?: number } = {}): Game {
    const module = this.#module,
      par = whole("par", known("game", options, ["par"]).par ?? 0);
    const handle = module.own("game", module.output("wl_game_new", this.#graph, ...ends(from, to)), this.#graph);
    module.must("wl_game_set_par", handle, par);
    return new Game(module, handle);
  }

  /** The ends of a fresh puzzle for game(), with a detour if it can; or null. It is the one that the program's `play`
   * draws from the same list and seed. */
  draw(options: { length?: number; steps?: number; seed?: number | bigint } = {}): [string, string] | null {
    const { length = 0, steps = 0, seed } = known("draw", options, ["length", "steps", "seed"]);
    const address = this.#module.output(
      "wl_game_draw",
      this.#graph,
      whole("length", length),
      whole("steps", steps),
      seedOf(seed),
    );
    if (!address) return null;
    const { from, to } = this.#module.own("game", address).use((game) => new Game(this.#module, game).state.best);
    return [from, to];
  }

  /** Records a textbook breadth-first search. The only move must be "change". */
  explain(from: string, to: string, method: Method = "buckets"): Trace {
    this.#requirePlainMoves("explain");
    const address = this.#module.output(
      "wl_trace_new",
      this.#graph,
      this.#module.constant("method", method),
      ...ends(from, to),
    );
    return this.#module.own("trace", address).use((trace) => this.#module.value("trace", trace));
  }

  /** Frees its generators and games too. */
  free(): void {
    this.#lexicon.free();
    this.#forPuzzles?.lexicon.free();
  }
}
