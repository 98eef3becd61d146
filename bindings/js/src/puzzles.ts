import { endsOf, items, seedOf, text, whole } from "./arguments.js";
import { withClues } from "./clues.js";
import { buildLexicon, sourcesIn } from "./lexicon.js";
import type { Handle, Module } from "./module.js";
import { flagValues, type Given, OF_THE_LIST_ALONE, type OptionTable } from "./options.js";
import { readSchedule } from "./schedule.js";
import type { Fault, Flaw, GameState, Hint, Par, Puzzle, PuzzleOptions, ScheduledPair } from "./types.js";

/** A puzzle or a schedule's row serves as its pair, and so does a pair with its par after it. */
function pairIn(item: unknown): unknown {
  if (Array.isArray(item)) return typeof item[2] === "string" ? item : item.slice(0, 2);
  const { from, to } = Object(item) as Partial<ScheduledPair>;
  return [from, to];
}

function skippedEnds(module: Module, skip: PuzzleOptions["skip"] = []): string[] {
  const used = skip instanceof Uint8Array ? readSchedule(module, skip) : items("skip", "pairs", skip);
  return endsOf("skip", used.map(pairIn));
}

/** A source of puzzles whose par cannot be beaten. No pair repeats. */
export class PuzzleGenerator {
  readonly #module: Module;
  readonly #table: OptionTable;
  readonly #handle: Handle;
  readonly #ownPars: readonly string[];
  readonly #isRelated: boolean;
  #currentPars: readonly string[];

  /** @internal */
  constructor(module: Module, table: OptionTable, list: Given, graph: () => Handle, options: PuzzleOptions) {
    const given = new Map([...list, ...table.read(options, "puzzles")]);
    for (const name of OF_THE_LIST_ALONE) given.delete(name);
    if (typeof options.clues === "object" && options.clues !== null)
      throw new TypeError("clues must be true or false; give clues of your own as ownClues");
    const seed = seedOf(options.seed),
      ends = sourcesIn(options, table.in("puzzles")),
      skipped = skippedEnds(module, options.skip),
      wantsClues = flagValues("clues", options.clues).length > 0 || options.ownClues !== undefined;
    this.#module = module;
    this.#table = table;
    this.#isRelated = !!options.related;
    this.#ownPars = this.#currentPars = given.get("steps") ?? [];
    this.#handle = table.use(given, ({ handle: checked }) => {
      const handle = module.own("generator", module.output("wl_generator_new", graph(), 0, 1, 0, seed), graph());
      try {
        module.must("wl_generator_configure", handle, checked);
        if (ends.length > 0)
          buildLexicon(module, checked, "ends", ends).lexicon.use((lexicon) =>
            module.must("wl_generator_set_ends", handle, lexicon),
          );
        if (wantsClues)
          withClues(module, options.ownClues, (clues) => module.must("wl_generator_set_clues", handle, clues));
        for (let i = 0; i < skipped.length; i += 2)
          module.must("wl_generator_skip", handle, ...skipped.slice(i, i + 2));
        return handle;
      } catch (error) {
        handle.free();
        throw error;
      }
    });
  }

  #setPars(steps: Par | undefined): void {
    const pars = steps === undefined ? this.#ownPars : (this.#table.read({ steps }, "puzzles").get("steps") ?? []);
    if (pars[0] === this.#currentPars[0]) return;
    this.#table.use(new Map([["steps", pars]]), ({ handle }) =>
      this.#module.must("wl_generator_configure", this.#handle, handle),
    );
    this.#currentPars = pars;
  }

  #puzzle(address: number, flaw = 0): Puzzle & { flaw?: Flaw } {
    const puzzle = this.#module.value<Omit<Puzzle, "count"> & { count: string }>(
      "puzzle",
      address,
      flaw,
      Number(this.#isRelated),
    );
    return { ...puzzle, count: BigInt(puzzle.count) };
  }

  #vet(from: string, to: string, stated: number): Puzzle | Flaw {
    const [flaw, address] = this.#module.outputs(
      "wl_generator_vet_stated",
      this.#handle,
      text("from", from),
      text("to", to),
      stated,
    );
    const puzzle = this.#puzzle(address, flaw);
    return puzzle.flaw ?? puzzle;
  }

  /** Null only when no other puzzle of that par exists. Without `steps`, the generator's own apply, or any.
   * Its own pars start their turn again after a call with others. */
  next(steps?: Par): Puzzle | null {
    this.#setPars(steps);
    const address = this.#module.output("wl_generator_next", this.#handle);
    return address ? this.#puzzle(address) : null;
  }

  /** A pair of your own as a puzzle, or the first reason why it is not a fair one. */
  vet(from: string, to: string, steps?: Par): Puzzle | Flaw {
    this.#setPars(steps);
    return this.#vet(from, to, 0);
  }

  /** The same for a pair of a schedule. Unless the generator has `steps`, a par that the schedule states must hold. */
  vetScheduled({ from, to, steps }: ScheduledPair): Puzzle | Flaw {
    this.#setPars(undefined);
    return this.#vet(from, to, whole("steps", steps ?? 0));
  }

  free(): void {
    this.#handle.free();
  }
}

export class Game {
  readonly #module: Module;
  readonly #handle: Handle;

  /** @internal */
  constructor(module: Module, handle: Handle) {
    this.#module = module;
    this.#handle = handle;
  }

  get state(): GameState {
    return this.#module.value("game", this.#handle);
  }

  /** Takes a step and gives null, or gives the reason why it is refused. */
  move(word: string): Fault | null {
    return this.#module.value("fault", this.#module.output("wl_game_move", this.#handle, text("word", word)));
  }

  undo(steps = 1): void {
    this.#module.must("wl_game_undo", this.#handle, whole("steps", steps));
  }

  /** Reveals more each time, until the player moves. With `common`, it follows the shortest route through common words
   * wherever there is one. */
  hint(options: { common?: boolean } = {}): Hint {
    const name = options?.common ? "wl_game_hint_common" : "wl_game_hint";
    return this.#module.value("hint", this.#module.output(name, this.#handle));
  }

  free(): void {
    this.#handle.free();
  }
}
