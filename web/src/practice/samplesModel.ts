/** The ready-made cases, and what the student's solution returned for each.
 *
 *     in the address   the judge; and answers that came with a link, which are shown in place of one's own
 *     in storage       the last judge, and the answers for each judge, one a line
 */
import { batch } from "@preact/signals";
import type { Grade, JudgeName } from "wordladder";
import type { Params } from "../state/address";
import type { EngineQuery, Tab } from "../state/tab";

function withLine(lines: string, index: number, line: string): string {
  return Object.assign(lines.split("\n"), { [index]: line })
    .join("\n")
    .replace(/\n+$/, "");
}

export class SamplesModel {
  readonly cases: EngineQuery<"samples">;
  readonly #graded: EngineQuery<"gradeAnswers">;
  readonly #tab: Tab;

  constructor(tab: Tab) {
    const isShown = (): boolean => !!tab.address.paramsAt("practice/cases");
    this.#tab = tab;
    this.cases = tab.ask("samples", () => (isShown() ? [this.judge] : null));
    this.#graded = tab.ask("gradeAnswers", () =>
      this.cases.value ? [this.judge, this.cases.value.map((_, index) => this.answerTo(index))] : null,
    );
  }

  get #params(): Params {
    return this.#tab.address.paramsAt("practice/cases") ?? {};
  }

  /** A link with answers and no judge is for Programmers. */
  get judge(): JudgeName {
    const last = this.#params.answers ? undefined : this.#tab.store.read("setting", "judge");
    return (this.#params.as ?? last ?? "programmers") as JudgeName;
  }

  get #own(): string {
    return this.#tab.store.read("draft", `answers:${this.judge}`) ?? "";
  }

  answerTo(index: number): string {
    return this.#params.answers?.split("\n")[index] || (this.#own.split("\n")[index] ?? "");
  }

  /** An earlier grade serves while its own answer is unchanged. */
  gradeOf(index: number): Grade | undefined {
    const { value, earlier } = this.#graded;
    if (value) return value[index] ?? undefined;
    const isSame = earlier?.input[0] === this.judge && earlier.input[1][index] === this.answerTo(index);
    return (isSame && earlier.value[index]) || undefined;
  }

  answer(index: number, typed: string): void {
    const { store, address } = this.#tab,
      { judge } = this;
    batch(() => {
      // The address comes first, since another tab may have stored another judge.
      address.edit({ as: judge, answers: withLine(this.#params.answers ?? "", index, "") });
      store.refresh();
      store.write("draft", `answers:${judge}`, withLine(this.#own, index, typed.replaceAll("\n", " ")));
    });
  }

  pickJudge(name: string): void {
    batch(() => {
      this.#tab.store.write("setting", "judge", name);
      this.#tab.address.edit({ as: name, answers: "" });
    });
  }
}
