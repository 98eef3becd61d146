/** The rungs of a game. They can be drawn at once; where steps go by jamo, the engine adds each syllable's parts. */
import { goesByJamo } from "../engine/moves";
import type { JamoQuestion } from "../engine/jamo";
import type { Rung } from "../engine/rungs";
import type { EngineQuery, Tab } from "../state/tab";
import { plainRung, rungTowards } from "./letters";
import type { PlayModel } from "./model";

/** Short, so that they spoil no daily puzzle. The Korean one changes each part in turn. */
const EXAMPLES = { letters: ["pig", "big", "bug", "bus"], jamo: ["물", "불", "발", "밤"] };

function questionsOf(words: string[], target: string): JamoQuestion[] {
  return words.map((word, step) => [word, words[step - 1] ?? word, target]);
}

export class TilesModel {
  readonly #play: PlayModel;
  readonly #jamo: EngineQuery<"jamoOfEach">;

  constructor(tab: Tab, play: PlayModel) {
    this.#play = play;
    this.#jamo = tab.ask("jamoOfEach", () => {
      const { puzzle, game, best } = play;
      if (!puzzle || !game || !this.showsJamo) return null;
      const ladders = [[puzzle.from, ...game.words], ...(best.value?.ladders ?? [])];
      return [
        [
          ...ladders.flatMap((words) => questionsOf(words, puzzle.to)),
          ...questionsOf([puzzle.to], ""),
          ...questionsOf(EXAMPLES.jamo, EXAMPLES.jamo.at(-1) ?? ""),
        ],
      ];
    });
  }

  get showsJamo(): boolean {
    return goesByJamo(this.#play.moves) && /[가-힣]/.test(this.#play.puzzle?.to ?? "");
  }

  get example(): Rung[] {
    const words = this.showsJamo ? EXAMPLES.jamo : EXAMPLES.letters;
    return this.towards(words.at(-1) ?? "", words);
  }

  towards(target: string, words: string[]): Rung[] {
    return questionsOf(words, target).map((question) => this.#withJamo(rungTowards(target, question[0]), question));
  }

  target(word: string): Rung {
    return this.#withJamo(plainRung(word), [word, word, ""]);
  }

  /** An earlier answer is as good as the awaited one for the questions that it has. */
  #withJamo(rung: Rung, question: JamoQuestion): Rung {
    const known = this.#jamo.value ?? this.#jamo.earlier?.value;
    return this.showsJamo ? { ...rung, jamo: known?.get(question.join(" ")) ?? rung.letters.map(() => []) } : rung;
  }
}
