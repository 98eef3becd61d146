/** Puzzles without a day.
 *
 *     in the address   whether it is Korean; the seed and the choices of a puzzle that is being drawn
 *     in storage       the choices: its size and, in English, its list and whether it has clues
 */
import { effect } from "@preact/signals";
import { hashOf } from "../state/address";
import type { EngineQuery, Tab } from "../state/tab";
import { builtInList, linkOfName, paramsOf } from "./links";

/** Few common words of other lengths connect, and hardly any pair is further apart. */
const KOREAN_LENGTH = "2";
export const KOREAN_STEPS = ["3", "4", "5", "6"];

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

  get isKorean(): boolean {
    return this.#tab.address.route.params.list === "korean";
  }

  get choices(): Record<"length" | "steps" | "list" | "clues", string> {
    const read = (name: string): string | undefined => this.#tab.store.read("setting", name);
    const steps = read("steps") ?? "4";
    if (this.isKorean)
      return { length: KOREAN_LENGTH, steps: KOREAN_STEPS.includes(steps) ? steps : "4", list: "korean", clues: "" };
    return { length: read("length") ?? "4", steps, list: read("level") ?? "", clues: read("clues") ?? "" };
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
    this.#tab.address.replace(hashOf(this.#tab.address.route.path, { list: this.isKorean ? "korean" : "" }));
  }

  start(): void {
    const { address, surroundings } = this.#tab;
    if (this.drawn.isPending) return;
    address.go(hashOf("play/free", { seed: String(surroundings.newSeed()), ...this.choices }));
  }
}
