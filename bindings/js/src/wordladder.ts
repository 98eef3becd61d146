import { known, text, texts } from "./arguments.js";
import { findClue, withClues } from "./clues.js";
import { Graph } from "./graph.js";
import type { Module } from "./module.js";
import { OptionTable } from "./options.js";
import { Practice } from "./practice.js";
import { readSchedule } from "./schedule.js";
import type { Change, Clue, GraphOptions, Move, OwnClues, Part, ScheduledPair } from "./types.js";

export class Wordladder extends Practice {
  readonly #module: Module;
  readonly #options: OptionTable;

  /** @internal */
  constructor(module: Module) {
    super(module);
    this.#module = module;
    this.#options = new OptionTable(module);
  }

  /** The exercise: the fewest steps from begin to target through the words, or null. */
  minSteps(begin: string, target: string, words: Iterable<string>): number | null {
    const listed = texts("words", words);
    const steps = this.#module.output(
      "wl_min_steps",
      text("begin", begin),
      text("target", target),
      listed,
      listed.length,
    );
    return steps < 0 ? null : steps;
  }

  graph(options: GraphOptions = {}): Graph {
    return new Graph(this.#module, this.#options, options);
  }

  /** Reads a pair a line, or any form of schedule that the program's `generate` writes. */
  schedule(content: string | Uint8Array): ScheduledPair[] {
    return readSchedule(this.#module, content);
  }

  /** For each word, its clue or null. */
  clues(words: Iterable<string>, options: { ownClues?: OwnClues } = {}): (Clue | null)[] {
    const asked = texts("words", words);
    return withClues(this.#module, known("clues", options, ["ownClues"]).ownClues, (clues) =>
      asked.map((word) => findClue(this.#module, clues, word)),
    );
  }

  /** Whether the game list or the Korean one leaves a word out on purpose, as a slur or an obscenity. */
  isLeftOut(word: string): boolean {
    if (/\p{Script=Hangul}/u.test(text("word", word))) this.#module.prepareWords("korean");
    return !!this.#module.call("wl_builtin_leaves_out", word);
  }

  /** A word's letters, in lower case. One letter can be several code points. */
  letters(word: string): string[] {
    return this.#module.list("letters", text("word", word));
  }

  /** The parts of a word's letters, which the move "jamo" changes. A part differs if `other` does not have it there. */
  parts(word: string, other = word): Part[] {
    return this.#module.list("parts", text("word", word), text("other", other));
  }

  /** The move, other than "anagram" and "jamo", that turns one word into the other, and the first letter that differs. */
  step(from: string, to: string): { move: Move; index: number } | null {
    return this.#module.list<{ move: Move; index: number }>("step", text("from", from), text("to", to))[0] ?? null;
  }

  /** The letters to mark in a step of any kind: those between the start and the end that the two words share. */
  change(from: string, to: string): Change {
    return this.#module.list("change", text("from", from), text("to", to))[0] as Change;
  }
}
