import { choose, known, positive, seedOf, text, texts, whole } from "./arguments.js";
import { errorWith, WordladderError } from "./errors.js";
import type { Module } from "./module.js";
import { runHere, type Solution, timeLimiter } from "./running.js";
import type {
  Case,
  Counterexample,
  Grade,
  HuntOptions,
  Judge,
  JudgeName,
  Language,
  Message,
  PastedGrade,
  Request,
  Run,
  Sample,
  SelfCheck,
  SelfCheckOptions,
  SelfCheckResult,
} from "./types.js";

const HUNT_KEYS = ["judge", "cases", "seed", "timeout"];
const SELFCHECK_MAIN = 1,
  SELFCHECK_KOREAN = 2;

type Finding = Omit<Counterexample, keyof Grade> & { grade?: Grade };

type Refusable<T> = T & { refusal: Message | null };

function counterexampleIn({ grade, ...finding }: Finding): Counterexample | null {
  return grade ? { ...grade, ...finding } : null;
}

function accepted<T>({ refusal, ...value }: Refusable<T>): T {
  if (refusal) throw errorWith("content", refusal);
  return value as T;
}

/** The online judges of the exercise, and the testing of solutions. */
export class Practice {
  readonly judges: readonly Judge[];
  readonly #module: Module;

  /** @internal */
  constructor(module: Module) {
    const judges: Judge[] = [];
    while (module.call("wl_judge_describe", judges.length + 1)) judges.push(module.value("judge", judges.length + 1));
    this.judges = judges;
    this.#module = module;
  }

  #number(judge: JudgeName): number {
    return choose("judge", Object.fromEntries(this.judges.map(({ name }, index) => [name, index + 1])), judge);
  }

  /** The judge whose function a solution names. `lineComment` is its language's, such as "#". */
  judgeOfSource(source: string, lineComment: string): Judge | null {
    return (
      this.judges[
        this.#module.call("wl_judge_for_source", text("source", source), text("lineComment", lineComment), 0) - 1
      ] ?? null
    );
  }

  /** A guess, from the way in which a judge's function is defined. Null if none is. */
  languageOf(source: string): Language | null {
    return this.#module.value("language", text("source", source));
  }

  /** Wraps a solution, so that it tests itself wherever it is compiled and run. */
  selfCheck(source: string, options: SelfCheckOptions): SelfCheck {
    const module = this.#module,
      { language, main, korean } = known("selfCheck", options, ["language", "main", "korean"]);
    const name = choose("language", { java: "java", cpp: "cpp", kotlin: "kotlin" }, language),
      flags = (main ? SELFCHECK_MAIN : 0) | (korean ? SELFCHECK_KOREAN : 0);
    const address = module.output(
      "wl_selfcheck_new",
      text("source", source),
      module.constant("language", name),
      0,
      flags,
    );
    return module.own("selfcheck", address).use((check) => accepted<SelfCheck>(module.value("selfcheck", check)));
  }

  /** Reads any text that holds the line which a wrapped solution printed. */
  selfCheckResult(printed: string): SelfCheckResult {
    type Read = Omit<SelfCheckResult, "cases" | "counterexample"> & { finding: Finding };
    const module = this.#module,
      bytes = new TextEncoder().encode(text("printed", printed));
    const {
      finding,
      unconfirmed = null,
      ...result
    } = module
      .own("selfcheck_result", module.output("wl_selfcheck_result_new", bytes, bytes.length))
      .use((read) => accepted<Read>(module.value("selfcheck_result", read)));
    return { ...result, unconfirmed, cases: finding.cases, counterexample: counterexampleIn(finding) };
  }

  /** Answers pasted cases, in any shape that the program's `judge` reads. A stated answer is graded as a run. */
  judge(pasted: string, judge?: JudgeName): PastedGrade[] {
    const module = this.#module,
      bytes = new TextEncoder().encode(text("pasted", pasted));
    return module
      .own("paste", module.output("wl_paste_new", bytes, bytes.length, judge ? this.#number(judge) : 0))
      .use((paste) => {
        const { refusal, cases, fittingJudge } = module.value<{
          refusal: Message | null;
          cases: number;
          fittingJudge: JudgeName | null;
        }>("paste", paste);
        if (refusal) throw errorWith("paste", refusal);
        return Array.from({ length: cases }, (_, index) => ({
          ...module.value<PastedGrade>("pasted_case", module.output("wl_paste_case", paste, index)),
          fittingJudge,
        }));
      });
  }

  /** Reads what a student says that a solution did, for grade(): an answer, ladders as a language prints them, or an
   * error such as "Time Limit Exceeded". */
  runOf(typed: string): Run {
    const module = this.#module;
    return module.own("run", module.output("wl_run_new", text("typed", typed))).use((run) => module.value("run", run));
  }

  grade(judge: JudgeName, given: Case, run?: Run): Grade {
    const words = texts("words", given.words),
      ending = this.#module.constant("ending", run?.ending ?? "returned");
    return this.#module.list(
      "grade",
      this.#number(judge),
      text("begin", given.begin),
      text("target", given.target),
      words,
      words.length,
      ending,
      run ? text("a run's text", run.text) : null,
    )[0] as Grade;
  }

  /** A few small cases that between them expose the common mistakes. */
  cases(judge: JudgeName = "programmers"): Sample[] {
    const samples = this.#module.list<{ given: Case; name: string; reveals: string }>("samples", this.#number(judge));
    return samples.map(({ given, ...sample }) => ({ ...this.grade(judge, given), ...sample }));
  }

  /** Yields each case to run, takes its Run through next(), and returns the smallest failure or null. With
   * `diagnose`, designed cases follow a failure; a faulty solution may never finish those, so you must stop it. */
  *hunt(options: HuntOptions & { diagnose?: boolean } = {}): Generator<Request, Counterexample | null, Run> {
    const module = this.#module,
      usual = module.value<Required<Omit<HuntOptions, "judge">>>("hunt_defaults");
    const {
      judge = "programmers",
      cases = usual.cases,
      seed = usual.seed,
      timeout = usual.timeout,
    } = known("hunt", options, [...HUNT_KEYS, "diagnose"]);
    const number = this.#number(judge);
    if (!this.judges[number - 1]?.function)
      throw new WordladderError("argument", `the judge ${judge} has no function to call; give its input to judge()`);
    const hunt = module.own(
      "hunt",
      module.output("wl_hunt_new", number, whole("cases", cases, 1), seedOf(seed), positive("timeout", timeout)),
    );
    try {
      if (options.diagnose) module.must("wl_hunt_diagnose", hunt);
      for (let request; (request = module.output("wl_hunt_next", hunt));) {
        const run = yield module.value<Request>("request", request);
        module.must(
          "report_run",
          hunt,
          module.constant("ending", run.ending),
          text("a run's text", run.text),
          run.seconds ?? 0,
          run.waited ?? 0,
        );
      }
      return counterexampleIn(module.value("finding", module.output("wl_hunt_finding", hunt)));
    } finally {
      hunt.free();
    }
  }

  /** Hunts with a function in this thread, whose globals it cannot renew. Only in Node can it stop an endless loop, and
   * only there does it diagnose. hunt() lets you run the function where both can be done. */
  stress(solution: Solution, options: HuntOptions = {}): Counterexample | null {
    if (typeof solution !== "function") throw new TypeError("solution must be a function");
    const { judge, cases, seed, timeout } = known("stress", options, HUNT_KEYS),
      within = timeLimiter();
    const hunt = this.hunt({ judge, cases, seed, timeout, diagnose: !!within });
    let step = hunt.next();
    while (!step.done) step = hunt.next(runHere(solution, step.value, within));
    return step.value;
  }
}
