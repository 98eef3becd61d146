/** Puzzles without a day.
 *
 *     in the address   the seed and the choices of a puzzle that is being drawn
 *     in storage       the choices: its size, its list, and whether it has clues
 */
import { effect } from "@preact/signals";
import { hashOf } from "../state/address";
import type { EngineQuery, Tab } from "../state/tab";
import { builtInList, linkOfName, paramsOf } from "./links";

export interface Unfinished {
  from: string;
  to: string;
  link: string;
}

export class FreePlayModel {
  /** The game that the program's `play` draws with the same seed, length and steps. */
  readonly drawn: EngineQuery<"draw">;
  readonly #tab: Tab;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.drawn = tab.ask("draw", () => {
      const { seed = "", length, steps, list, clues } = tab.address.paramsAt("play/free") ?? {};
      if (!/^\d+$/.test(seed)) return null;
      return [
        builtInList(list),
        { seed: BigInt(seed), length: Number(length || 0), steps: Number(steps || 0) },
        !!clues,
      ];
    });
    effect(() => {
      const puzzle = this.drawn.value;
      if (puzzle) tab.address.replace(hashOf("play", paramsOf(builtInList(tab.address.route.params.list), puzzle)));
    });
  }

  get hasBadSeed(): boolean {
    return !/^\d*$/.test(this.#tab.address.route.params.seed ?? "");
  }

  get choices(): Record<"length" | "steps" | "list" | "clues", string> {
    const read = (name: string): string | undefined => this.#tab.store.read("setting", name);
    return {
      length: read("length") ?? "4",
      steps: read("steps") ?? "4",
      list: read("level") ?? "",
      clues: read("clues") ?? "",
    };
  }

  /** The latest first. */
  get unfinished(): Unfinished[] {
    const { store } = this.#tab;
    const games = store.namesOf("game").flatMap((name) => {
      const game = store.read("game", name),
        link = linkOfName(name) ?? store.read("draft", name);
      return game?.end === null && link?.startsWith("#/play?") ? [{ ...game, link }] : [];
    });
    return games.sort((a, b) => b.startedOn.localeCompare(a.startedOn));
  }

  choose(name: "length" | "steps" | "level" | "clues", value: string): void {
    this.#tab.store.write("setting", name, value);
    this.#tab.address.replace(hashOf(this.#tab.address.route.path));
  }

  start(): void {
    const { address, surroundings } = this.#tab;
    if (this.drawn.isPending) return;
    address.go(hashOf("play/free", { seed: String(surroundings.newSeed()), ...this.choices }));
  }
}
