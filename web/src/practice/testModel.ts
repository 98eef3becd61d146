/** Testing code that a browser can run. A test goes on while another view is shown.
 *
 *     in this tab   the last report, with the code that it is about
 */
import { batch, signal } from "@preact/signals";
import { type Problem, problemOf } from "../engine/problem";
import type { Language } from "../sandbox/protocol";
import type { Remembered } from "../state/memory";
import type { Runner, Tab } from "../state/tab";
import type { CodeModel } from "./codeModel";
import { hunt, type Verdict } from "./hunt";

export interface Report {
  source: string;
  language: Language;
  seed: number;
  verdict?: Verdict;
  problem?: Problem;
}

export interface Progress {
  language?: Language;
  stage: "starting" | "testing" | "probing" | "shrinking";
  share?: number;
}

const PROGRESS_STEPS = 50;

function runnable(language: string): Language | undefined {
  return language === "python" || language === "javascript" ? language : undefined;
}

export class TestModel {
  readonly #tab: Tab;
  readonly #code: CodeModel;
  readonly #report: Remembered<Report | null>;
  readonly #progress = signal<Progress | undefined>(undefined);
  /** It stays open between tests, since Python takes seconds to start. */
  #sandbox: Runner | undefined;
  #running: AbortController | undefined;
  #hunts = 0;

  constructor(tab: Tab, code: CodeModel) {
    this.#tab = tab;
    this.#code = code;
    this.#report = tab.remembered<Report | null>("report", null);
  }

  /** Undefined if the code is in one that cannot be run here. */
  get language(): Language | undefined {
    return runnable(this.#code.language);
  }

  get progress(): Progress | undefined {
    return this.#progress.value;
  }

  get report(): Report | undefined {
    return (!this.progress && this.#report.value) || undefined;
  }

  /** The code has changed since the report. */
  get isOutOfDate(): boolean {
    return !!this.report && (this.report.source !== this.#code.source || this.report.language !== this.language);
  }

  get canTest(): boolean {
    return !this.progress && !!this.language && !!this.#code.source.trim();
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

  #sandboxFor(language: Language): Runner {
    if (this.#sandbox?.language !== language) {
      this.#sandbox?.close();
      this.#sandbox = this.#tab.surroundings.openSandbox(language);
    }
    return this.#sandbox;
  }

  /** The button can be pressed before the language of a paste is known. */
  async #settledLanguage(source: string): Promise<Language | undefined> {
    const shown = await this.#tab.surroundings.engine.ask("languageOf", [source]).catch(() => null);
    return shown ? runnable(this.#code.languageWith(shown)) : this.language;
  }

  #hunt(language: Language, source: string, seed: number, stop: AbortSignal): Promise<Verdict> {
    const job = { id: ++this.#hunts, source, seed, stop };
    this.#progress.value = { language, stage: "starting" };
    return hunt(
      this.#tab.surroundings.engine,
      this.#sandboxFor(language),
      job,
      ({ shrinking, probing, done, total }) => {
        const share = shrinking ? undefined : Math.floor((done / total) * PROGRESS_STEPS) / PROGRESS_STEPS,
          stage = shrinking ? "shrinking" : probing ? "probing" : "testing",
          shown = this.#progress.value;
        if (stage !== shown?.stage || share !== shown.share) this.#progress.value = { language, stage, share };
      },
    );
  }

  async #run(seed: number): Promise<void> {
    const { source } = this.#code,
      stop = (this.#running = new AbortController()).signal;
    this.#progress.value = { stage: "starting" };
    const language = await this.#settledLanguage(source);
    if (stop.aborted) return;
    if (!language) return this.stop();
    const outcome = await this.#hunt(language, source, seed, stop).then(
      (verdict) => ({ verdict }),
      (error: unknown) => ({ problem: problemOf(error) }),
    );
    if (stop.aborted) return;
    batch(() => {
      this.#report.value = { source, language, seed, ...outcome };
      this.#running = this.#progress.value = undefined;
    });
    this.#tab.surroundings.keepData();
  }
}
