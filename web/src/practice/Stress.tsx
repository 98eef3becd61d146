import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { testing } from "../page";
import { Action } from "../parts/Action";
import { Choice } from "../parts/fields";
import { Busy, ProblemNotice } from "../parts/Notice";
import { t } from "../text";
import { CodeField } from "./CodeField";
import { FAULTY_EXAMPLES } from "./example";
import { Report } from "./Report";
import { PracticeTabs } from "./shared";

function Outcome(): JSX.Element {
  const text = t().practice,
    { progress, report, language } = testing,
    [reportOnArrival] = useState(report);
  const section = useRef<HTMLElement>(null),
    isRunning = !!progress;
  useEffect(() => {
    if (isRunning) section.current?.scrollIntoView({ block: "nearest" });
  }, [isRunning]);
  return (
    <section class="result stack testing" ref={section}>
      {progress && (
        <Busy
          label={
            progress.stage === "starting" && language === "python" ? text.startingPython : text.stages[progress.stage]
          }
          progress={progress.share}
          onCancel={() => testing.stop()}
        />
      )}
      {report?.problem && <ProblemNotice problem={report.problem} retry={() => testing.test()} />}
      {report?.verdict && <Report verdict={report.verdict} isFresh={report !== reportOnArrival} />}
      {!progress && !report && <p class="empty">{text.testPromise}</p>}
    </section>
  );
}

export function Stress(): JSX.Element {
  const text = t().practice,
    { language, source } = testing;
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
            onChange={(name) => testing.pickLanguage(name)}
          />
        </section>
        <section class="options stack">
          <CodeField key={language} language={language} source={source} />
          <div class="row">
            <Action class="primary" isEnabled={testing.canTest} onAct={() => testing.test()}>
              {text.test}
            </Action>
            {!source.trim() && (
              <button onClick={() => testing.edit(language, FAULTY_EXAMPLES[language])}>{text.loadExample}</button>
            )}
          </div>
          <small>{text.editorHelp}</small>
        </section>
        <Outcome key={language} />
      </div>
    </>
  );
}
