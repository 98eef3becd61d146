/** The pack of related pairs.
 *
 *     in storage       whether to play with clues
 */
import { hashOf } from "../state/address";
import type { EngineQuery, Tab } from "../state/tab";
import { GAME_LIST, paramsOf } from "./links";

export interface PackItem {
  from: string;
  to: string;
  par: number;
  link: string;
  isSolved: boolean;
}

export class PackModel {
  readonly pairs: EngineQuery<"relatedPack">;
  readonly #tab: Tab;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.pairs = tab.ask("relatedPack", () =>
      tab.address.paramsAt("play/related") ? [GAME_LIST, this.hasClues] : null,
    );
  }

  get hasClues(): boolean {
    return !!this.#tab.store.read("setting", "clues");
  }

  /** A pair counts as solved with clues or without. */
  get items(): PackItem[] {
    const { store } = this.#tab,
      games = store.namesOf("game").map((name) => store.read("game", name));
    const solved = new Set(games.map((game) => game?.end === "won" && `${game.from} ${game.to}`));
    return (this.pairs.value ?? this.pairs.earlier?.value ?? []).map((pair) => ({
      ...pair,
      link: hashOf("play", { ...paramsOf(GAME_LIST, pair), pack: "related" }),
      isSolved: solved.has(`${pair.from} ${pair.to}`),
    }));
  }
}
