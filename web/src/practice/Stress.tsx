import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Problem, problemOf } from "../engine/problem";
import { Choice } from "../parts/controls";
import { Busy, ProblemNotice } from "../parts/Notice";
import type { Language } from "../sandbox/protocol";
import { Sandbox } from "../sandbox/sandbox";
import { edit, route } from "../state/route";
import { read, write } from "../state/storage";
import { t } from "../text";
import { CodeField } from "./CodeField";
import { FAULTY_EXAMPLES } from "./example";
import { hunt, type Verdict } from "./hunt";
import { Report } from "./Report";
import { PracticeTabs } from "./shared";

type State =
  | { stage: "starting" | "testing" | "shrinking"; progress?: number }
  | { verdict: Verdict; seed: number }
  | { problem: Problem };

const REDRAW_MILLISECONDS = 100;

function Tester({ language }: { language: Language }): JSX.Element {
  const text = t().practice,
    source = read("draft", language) ?? "",
    [state, setState] = useState<State>();
  const [sandbox] = useState(() => new Sandbox(language)),
    running = useRef<AbortController>(),
    isRunning = !!state && "stage" in state;

  function stop(): void {
    running.current?.abort();
    sandbox.close();
    setState(undefined);
  }
  useEffect(() => stop, []);
  const result = useRef<HTMLElement>(null);
  useEffect(() => {
    if (state) result.current?.scrollIntoView({ block: "nearest" });
  }, [isRunning]);

  async function test(seed: number): Promise<void> {
    const { signal } = (running.current = new AbortController());
    let drawn = 0;
    setState({ stage: "starting" });
    const outcome = await hunt(sandbox, source, seed, signal, ({ shrinking, done, total }) => {
      if (performance.now() - drawn < REDRAW_MILLISECONDS) return;
      drawn = performance.now();
      setState(shrinking ? { stage: "shrinking" } : { stage: "testing", progress: done / total });
    }).then(
      (verdict) => ({ verdict, seed }),
      (error: unknown) => ({ problem: problemOf(error) }),
    );
    if (!signal.aborted) setState(outcome);
  }

  return (
    <>
      <section class="options stack">
        <CodeField language={language} source={source} onEdit={(edited) => write("draft", language, edited)} />
        <div class="row">
          <button class="primary" disabled={isRunning || !source.trim()} onClick={() => void test(1)}>
            {text.test}
          </button>
          {!source.trim() && (
            <button onClick={() => write("draft", language, FAULTY_EXAMPLES[language])}>{text.loadExample}</button>
          )}
        </div>
        <small>{text.editorHelp}</small>
      </section>
      <section class="result stack testing" ref={result}>
        {!state ? (
          <p class="empty">{text.testPromise}</p>
        ) : "stage" in state ? (
          <Busy
            label={state.stage === "starting" && language === "python" ? text.startingPython : text.stages[state.stage]}
            progress={state.progress}
            onCancel={stop}
          />
        ) : "problem" in state ? (
          <ProblemNotice problem={state.problem} />
        ) : (
          <Report verdict={state.verdict} language={language} onMore={() => void test(state.seed + 1)} />
        )}
      </section>
    </>
  );
}

export function Stress(): JSX.Element {
  const text = t().practice,
    language = (route.value.params.language ?? read("setting", "code")) === "javascript" ? "javascript" : "python";
  function choose(name: Language): void {
    write("setting", "code", name);
    edit({ language: name });
  }
  return (
    <>
      <PracticeTabs />
      <div class="split wide">
        <section class="lead-in stack">
          <h1>{text.testTitle}</h1>
          <Choice
            label={text.language}
            value={language}
            options={[
              ["python", "Python"],
              ["javascript", "JavaScript"],
            ]}
            onChange={choose}
          />
        </section>
        <Tester key={language} language={language} />
      </div>
    </>
  );
}
