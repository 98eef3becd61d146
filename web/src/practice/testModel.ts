/** Testing a student's code. A test goes on while another view is shown.
 *
 *     in the address   the language
 *     in storage       the last language, and the code in each
 *     in this tab      the last report in each, with the code that it is about
 */
import { batch, signal } from "@preact/signals";
import { type Problem, problemOf } from "../engine/problem";
import type { Language } from "../sandbox/protocol";
import type { Remembered } from "../state/memory";
import type { Runner, Tab } from "../state/tab";
import { hunt, type Verdict } from "./hunt";

export interface Report {
  source: string;
  seed: number;
  verdict?: Verdict;
  problem?: Problem;
}

export interface Progress {
  language: Language;
  stage: "starting" | "testing" | "probing" | "shrinking";
  share?: number;
}

const PROGRESS_STEPS = 50;

export class TestModel {
  readonly #tab: Tab;
  readonly #reports: Remembered<Partial<Record<Language, Report>>>;
  readonly #progress = signal<Progress | undefined>(undefined);
  /** It stays open between tests, since Python takes seconds to start. */
  #sandbox: Runner | undefined;
  #running: AbortController | undefined;
  #hunts = 0;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#reports = tab.remembered("reports", {});
  }

  get language(): Language {
    const { address, store } = this.#tab,
      named = address.paramsAt("practice/test")?.language ?? store.read("setting", "code");
    return named === "javascript" ? "javascript" : "python";
  }

  get source(): string {
    return this.#tab.store.read("draft", this.language) ?? "";
  }

  get progress(): Progress | undefined {
    return this.#progress.value?.language === this.language ? this.#progress.value : undefined;
  }

  get report(): Report | undefined {
    return this.progress ? undefined : this.#reports.value[this.language];
  }

  /** The code has changed since the report. */
  get isOutOfDate(): boolean {
    return !!this.report && this.report.source !== this.source;
  }

  get canTest(): boolean {
    return !this.progress && !!this.source.trim();
  }

  pickLanguage(language: Language): void {
    batch(() => {
      this.#tab.store.write("setting", "code", language);
      this.#tab.address.edit({ language });
    });
  }

  edit(language: Language, source: string): void {
    this.#tab.store.write("draft", language, source);
  }

  test(): void {
    if (this.canTest) void this.#run(1);
  }

  testOtherCases(): void {
    if (this.canTest) void this.#run((this.report?.seed ?? 0) + 1);
  }

  stop(): void {
    this.#running?.abort();
    this.#sandbox?.close();
    this.#running = this.#progress.value = undefined;
  }

  async #run(seed: number): Promise<void> {
    const { language, source } = this,
      { engine, openSandbox, keepData } = this.#tab.surroundings;
    if (this.#sandbox?.language !== language) {
      this.stop();
      this.#sandbox = openSandbox(language);
    }
    const stop = (this.#running = new AbortController()).signal,
      job = { id: ++this.#hunts, source, seed, stop };
    this.#progress.value = { language, stage: "starting" };
    const outcome = await hunt(engine, this.#sandbox, job, ({ shrinking, probing, done, total }) => {
      const share = shrinking ? undefined : Math.floor((done / total) * PROGRESS_STEPS) / PROGRESS_STEPS,
        stage = shrinking ? "shrinking" : probing ? "probing" : "testing",
        shown = this.#progress.value;
      if (stage !== shown?.stage || share !== shown.share) this.#progress.value = { language, stage, share };
    }).then(
      (verdict) => ({ verdict }),
      (error: unknown) => ({ problem: problemOf(error) }),
    );
    if (stop.aborted) return;
    batch(() => {
      this.#reports.value = { ...this.#reports.value, [language]: { source, seed, ...outcome } };
      this.#running = this.#progress.value = undefined;
    });
    keepData();
  }
}
