import type { Case, Counterexample, Grade, Judge, JudgeName, Method, Request, Run, Sample, Trace } from "wordladder";
import { library } from "./library";
import { type Rung, rungsOf } from "./rungs";

export type Shown<T extends Grade> = T & { title: string; rungs: Rung[] };

const MOST_CASES = 200,
  MOST_RUNGS = 40;
const METHODS = ["all-letters", "seen-letters", "buckets"] as const;

function shown<T extends Grade>(grade: T): Shown<T> {
  const title = library.judges.find(({ name }) => name === grade.judge)?.title ?? "";
  return { ...grade, title, rungs: rungsOf(grade.ladder.slice(0, MOST_RUNGS)) };
}

export function judges(): readonly Judge[] {
  return library.judges;
}

export function judge(pasted: string, name: JudgeName | undefined): { grades: Shown<Grade>[]; total: number } {
  const grades = library.judge(pasted, name);
  return { grades: grades.slice(0, MOST_CASES).map(shown), total: grades.length };
}

/** Each method's search, and the letters of the words that it expands. */
export function explain({ begin, target, words }: Case): { method: Method; trace: Trace; letters: string[][] }[] {
  const graph = library.graph({ words });
  try {
    return METHODS.map((method) => {
      const trace = graph.explain(begin, target, method);
      return { method, trace, letters: trace.queue.slice(0, trace.expanded).map(({ word }) => library.letters(word)) };
    });
  } finally {
    graph.free();
  }
}

/** The judge's samples, each with the grade of the student's answer if there is one. */
export function gradeSamples(name: JudgeName, answers: string[]): Sample[] {
  return library.cases(name).map((sample, index) => {
    const text = answers[index]?.trim();
    return text ? { ...sample, ...library.grade(name, sample, { ending: "returned", text }) } : sample;
  });
}

export function judgeOfSource(source: string, lineComment: string): Judge | null {
  return library.judgeOfSource(source, lineComment);
}

/** `allCases` has the earlier cases too, as the site's test box takes them. */
export type Finding = Shown<Counterexample> & { allCases: string };

let hunt: Generator<Request, Counterexample | null, Run> | undefined;

export function startHunt(name: JudgeName, seed: number, timeout: number): void {
  hunt?.return(null);
  hunt = library.hunt({ judge: name, seed, timeout });
}

/** Takes the run of the last request, if there was one. */
export function continueHunt(run: Run | null): { request: Request } | { finding: Finding | null } {
  const step = run ? hunt?.next(run) : hunt?.next();
  if (step && !step.done) return { request: step.value };
  const found = step?.value;
  if (!found) return { finding: null };
  const allCases = [...found.earlier, found].map((given) => library.grade(found.judge, given).siteText).join("\n");
  return { finding: { ...shown(found), allCases } };
}
