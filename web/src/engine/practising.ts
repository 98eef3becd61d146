import type {
  Case,
  Counterexample,
  Diagnosis,
  Grade,
  Judge,
  JudgeName,
  Language,
  Method,
  Observation,
  PastedGrade,
  Probe,
  Request,
  Run,
  Sample,
  SelfCheck,
  SelfCheckOptions,
  SelfCheckResult,
  Trace,
} from "wordladder";
import { type CaseGraph, drawCase } from "./caseGraph";
import { library } from "./library";
import { Failure } from "./problem";
import { type Rung, rungsOf } from "./rungs";

export type Shown<T extends Grade> = T & {
  title: string;
  rungs: Rung[];
  /** The judge writes its words in capitals, as genes. */
  isGenes: boolean;
};

const MOST_CASES = 200,
  MOST_RUNGS = 40;
const METHODS = ["all-letters", "seen-letters", "buckets"] as const;

function titleOf(judge: JudgeName): string {
  return library.judges.find(({ name }) => name === judge)?.title ?? "";
}

function shown<T extends Grade>(grade: T): Shown<T> {
  const isGenes = grade.judge === "leetcode433";
  return { ...grade, title: titleOf(grade.judge), isGenes, rungs: rungsOf(grade.ladder.slice(0, MOST_RUNGS)) };
}

export function judges(): readonly Judge[] {
  return library.judges;
}

export function judge(pasted: string, name: JudgeName | undefined): { grades: Shown<PastedGrade>[]; total: number } {
  const grades = library.judge(pasted, name);
  return { grades: grades.slice(0, MOST_CASES).map(shown), total: grades.length };
}

/** Each method's search, and the letters of the words that it expands. Nobody tries a to z in a gene. */
export function explain(
  { begin, target, words }: Case,
  isGenes: boolean,
): { method: Method; trace: Trace; letters: string[][] }[] {
  const graph = library.graph({ words });
  try {
    return METHODS.filter((method) => !isGenes || method !== "all-letters").map((method) => {
      const trace = graph.explain(begin, target, method);
      return { method, trace, letters: trace.queue.slice(0, trace.expanded).map(({ word }) => library.letters(word)) };
    });
  } finally {
    graph.free();
  }
}

export function samples(name: JudgeName): Sample[] {
  return library.cases(name);
}

/** The grade of what was typed for each of the judge's samples, or null where nothing was. */
export function gradeAnswers(name: JudgeName, answers: string[]): (Grade | null)[] {
  return library.cases(name).map((sample, index) => {
    const typed = answers[index]?.trim();
    return typed ? library.grade(name, sample, library.runOf(typed)) : null;
  });
}

export function judgeOfSource(source: string, lineComment: string): Judge | null {
  return library.judgeOfSource(source, lineComment);
}

export type Drawn<T extends Grade> = T & { graph: CaseGraph | null };

export type Explained<T extends Observation> = Omit<T, "evidence"> & { evidence: Drawn<Probe>[] };

export interface Finding extends Drawn<Shown<Counterexample>> {
  /** With the earlier cases too, as the site's test box takes them. */
  allCases: string;
  diagnoses: Explained<Diagnosis>[];
  observation: Explained<Observation> | null;
}

function drawn<T extends Grade>(grade: T): Drawn<T> {
  return { ...grade, graph: drawCase(grade) };
}

function explained<T extends Observation>(seen: T): Explained<T> {
  return { ...seen, evidence: seen.evidence.map(drawn) };
}

function presented(found: Counterexample | null): Finding | null {
  if (!found) return null;
  const allCases = [...found.earlier, found].map((given) => library.grade(found.judge, given).siteText).join("\n");
  const diagnoses = found.diagnoses.map(explained),
    observation = found.observation && explained(found.observation);
  return { ...drawn(shown(found)), allCases, diagnoses, observation };
}

export function languageOf(source: string): Language | null {
  return library.languageOf(source);
}

export function selfCheck(source: string, options: SelfCheckOptions): SelfCheck {
  return library.selfCheck(source, options);
}

export type Checked = Omit<SelfCheckResult, "counterexample"> & { title: string; finding: Finding | null };

export function selfCheckResult(printed: string): Checked {
  const { counterexample, ...result } = library.selfCheckResult(printed);
  return { ...result, title: titleOf(result.judge), finding: presented(counterexample) };
}

let hunt: { id: number; requests: Generator<Request, Counterexample | null, Run> } | undefined;

export function startHunt(id: number, name: JudgeName, seed: number, timeout: number): void {
  hunt?.requests.return(null);
  hunt = { id, requests: library.hunt({ judge: name, seed, timeout, diagnose: true }) };
}

/** Takes the run of the last request, if there was one. A hunt is lost when the Worker is replaced. */
export function continueHunt(id: number, run: Run | null): { request: Request } | { finding: Finding | null } {
  if (hunt?.id !== id) throw new Failure("interrupted");
  const step = run ? hunt.requests.next(run) : hunt.requests.next();
  if (!step.done) return { request: step.value };
  hunt = undefined;
  return { finding: presented(step.value) };
}
