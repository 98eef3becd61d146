import { text, whole, WordladderError } from "./errors.js";
import { buildLexicon } from "./lexicon.js";
import type { Handle, Module } from "./module.js";
import type { Fault, Flaw, GameState, Hint, Par, Puzzle, PuzzleOptions } from "./types.js";

const ANY_PAR = [1, 2 ** 31 - 1] as const;

export function seedOf(seed: number | bigint = Math.floor(Math.random() * 2 ** 32)): bigint {
  if ((typeof seed === "bigint" || Number.isInteger(seed)) && seed >= 0 && seed < 2n ** 64n) return BigInt(seed);
  throw new WordladderError("argument", `seed must be a whole number from 0 that fits in 64 bits, not ${seed}`);
}

/** A source of puzzles whose par cannot be beaten. No pair repeats. */
export class PuzzleGenerator {
  readonly #module: Module;
  readonly #handle: Handle;

  /** @internal */
  constructor(module: Module, graph: Handle, options: PuzzleOptions) {
    const { length = 0, detour = 0, unique, seed, from, to, ends, skip = [] } = options;
    const handle = module.own(
      "generator",
      module.output("wl_generator_new", graph, whole("length", length), 1, unique ? 1 : 0, seedOf(seed)),
      graph,
    );
    this.#module = module;
    this.#handle = handle;
    module.must("wl_generator_set_detour", handle, whole("detour", detour));
    if (from !== undefined) module.must("wl_generator_set_source", handle, text("from", from));
    if (to !== undefined) module.must("wl_generator_set_target", handle, text("to", to));
    if (ends !== undefined)
      buildLexicon(module, ends instanceof Uint8Array ? { file: ends } : { words: ends }).lexicon.use((lexicon) =>
        module.must("wl_generator_set_ends", handle, lexicon),
      );
    for (const [first, second] of skip)
      module.must("wl_generator_skip", handle, text("a pair", first), text("a pair", second));
  }

  #setPar(steps: Par): void {
    const [least, most] = typeof steps === "number" ? [steps, steps] : steps;
    this.#module.must("wl_generator_set_steps", this.#handle, whole("steps", least, 1), whole("steps", most, least));
  }

  #puzzle(address: number, flaw = 0): Puzzle & { flaw?: Flaw } {
    const puzzle = this.#module.value<Omit<Puzzle, "count"> & { count: string }>("puzzle", address, flaw);
    return { ...puzzle, count: BigInt(puzzle.count) };
  }

  /** Null only when no other puzzle of that par exists. */
  next(steps: Par): Puzzle | null {
    this.#setPar(steps);
    const address = this.#module.output("wl_generator_next", this.#handle);
    return address ? this.#puzzle(address) : null;
  }

  /** A pair of your own as a puzzle, or the first reason why it is not a fair one. */
  vet(from: string, to: string, steps: Par = ANY_PAR): Puzzle | Flaw {
    this.#setPar(steps);
    const [flaw, address] = this.#module.outputs("wl_generator_vet", this.#handle, text("from", from), text("to", to));
    const puzzle = this.#puzzle(address, flaw);
    return puzzle.flaw ?? puzzle;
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

  /** Reveals more each time, until the player moves. */
  hint(): Hint {
    return this.#module.value("hint", this.#module.output("wl_game_hint", this.#handle));
  }

  free(): void {
    this.#handle.free();
  }
}
