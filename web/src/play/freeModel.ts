/** Puzzles without a day.
 *
 *     in the address   the seed and size of a puzzle that is being drawn
 *     in storage       the chosen size
 */
import { effect } from "@preact/signals";
import { hashOf } from "../state/address";
import type { EngineQuery, Tab } from "../state/tab";
import { GAME_LIST, linkOfName } from "./links";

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
      const { seed = "", length, steps } = tab.address.paramsAt("play/free") ?? {};
      if (!/^\d+$/.test(seed)) return null;
      return [GAME_LIST, { seed: BigInt(seed), length: Number(length || 0), steps: Number(steps || 0) }];
    });
    effect(() => {
      const ends = this.drawn.value;
      if (ends) tab.address.replace(hashOf("play", { from: ends[0], to: ends[1] }));
    });
  }

  get hasBadSeed(): boolean {
    return !/^\d*$/.test(this.#tab.address.route.params.seed ?? "");
  }

  get size(): { length: string; steps: string } {
    const { store } = this.#tab;
    return { length: store.read("setting", "length") ?? "4", steps: store.read("setting", "steps") ?? "4" };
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

  resize(name: "length" | "steps", value: string): void {
    this.#tab.store.write("setting", name, value);
    this.#tab.address.replace(hashOf("play/free"));
  }

  start(): void {
    const { address, surroundings } = this.#tab;
    if (this.drawn.isPending) return;
    address.go(hashOf("play/free", { seed: String(surroundings.newSeed()), ...this.size }));
  }
}
