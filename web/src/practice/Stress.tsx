import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Language } from "wordladder";
import { code, selfCheck, testing } from "../page";
import { Action } from "../parts/Action";
import { Select } from "../parts/fields";
import { Busy, Notice, ProblemNotice } from "../parts/Notice";
import { t } from "../text";
import { CodeField } from "./CodeField";
import { LANGUAGES } from "./codeModel";
import { FAULTY_EXAMPLES } from "./example";
import { Report } from "./Report";
import { SelfCheck } from "./SelfCheck";
import { PracticeTabs } from "./shared";

function Outcome(): JSX.Element {
  const text = t().practice,
    { progress, report } = testing,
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
            progress.stage === "starting" && progress.language === "python"
              ? text.startingPython
              : text.stages[progress.stage]
          }
          progress={progress.share}
          onCancel={() => testing.stop()}
        />
      )}
      {report?.problem && <ProblemNotice problem={report.problem} retry={() => testing.test()} />}
      {report?.verdict && (
        <Report verdict={report.verdict} language={report.language} isFresh={report !== reportOnArrival} />
      )}
      {!progress && !report && <p class="empty">{text.testPromise}</p>}
    </section>
  );
}

function nameOf(language: Language): string {
  const names = { python: "Python", javascript: "JavaScript", java: "Java", cpp: "C++", kotlin: "Kotlin" };
  return language === "other" ? t().practice.otherLanguage : names[language];
}

function OtherLanguage(): JSX.Element {
  return (
    <section class="result stack">
      <p>{t().practice.cannotTest}</p>
      <a class="button primary" href="#/practice/cases">
        {t().practice.useCases}
      </a>
    </section>
  );
}

function Controls(): JSX.Element {
  const text = t().practice,
    { lostOriginal } = selfCheck,
    example = !code.source.trim() && FAULTY_EXAMPLES[code.language];
  return (
    <>
      {lostOriginal && (
        <Notice>
          <p>{t().selfCheck.originalIsKept}</p>
          <button onClick={() => code.edit(lostOriginal)}>{t().selfCheck.restore}</button>
        </Notice>
      )}
      {code.overruled && <Notice>{text.looksLike(nameOf(code.overruled))}</Notice>}
      <div class="row">
        {selfCheck.wrapped.value && (
          <button class="primary to-result" onClick={() => document.querySelector(".self-check")?.scrollIntoView()}>
            {t().selfCheck.toSteps}
          </button>
        )}
        {testing.language && (
          <Action class="primary" isEnabled={testing.canTest} onAct={() => testing.test()}>
            {text.test}
          </Action>
        )}
        {example && <button onClick={() => code.edit(example)}>{text.loadExample}</button>}
        {code.earlierDrafts.map((name) => (
          <button key={name} class="quiet" onClick={() => code.takeEarlierDraft(name)}>
            {text.earlierDraft}
          </button>
        ))}
      </div>
    </>
  );
}

export function Stress(): JSX.Element {
  const text = t().practice;
  return (
    <>
      <PracticeTabs />
      <div class="split wide">
        <section class="lead-in stack">
          <h1>{text.testTitle}</h1>
        </section>
        <section class="options stack">
          <CodeField />
          <Select
            label={text.language}
            value={code.language}
            options={LANGUAGES.map((name) => [name, nameOf(name)])}
            onChange={(name) => code.pick(name as Language)}
          />
          <Controls />
          <small>{text.editorHelp}</small>
        </section>
        {testing.language || testing.progress ? <Outcome /> : selfCheck.language ? <SelfCheck /> : <OtherLanguage />}
      </div>
    </>
  );
}
