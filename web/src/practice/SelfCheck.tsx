/** The three steps for a language that a browser cannot run. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Problem } from "../engine/problem";
import { code, selfCheck, tab } from "../page";
import { Choice, PasteField } from "../parts/fields";
import { Notice, ProblemNotice, Worded } from "../parts/Notice";
import { CopyButton } from "../parts/transfer";
import { t } from "../text";
import { Counterexample, headlineOf, ReportCard } from "./Report";
import { Code } from "./shared";

/** Seconds that a wrapped solution has for a case. */
const TIME_LIMIT = 2;

function Refusal({ problem }: { problem: Problem | undefined }): JSX.Element | null {
  if (!problem) return null;
  if (!problem.detail) return <ProblemNotice problem={problem} retry={() => tab.retry()} />;
  return (
    <Notice tone="bad">
      <p class="sentence">
        <Worded message={problem.detail} />
      </p>
      {["ladders_unchecked", "extends_std"].includes(problem.detail.code) && (
        <a href="#/practice/cases">{t().practice.useCases}</a>
      )}
    </Notice>
  );
}

function Result(): JSX.Element | null {
  const text = t().selfCheck,
    { report } = selfCheck;
  if (!report) return null;
  const { finding, unconfirmed, limited, cases, title, isOutOfDate } = report;
  return (
    <ReportCard
      headline={isOutOfDate ? text.otherCode : unconfirmed ? text.unsure : headlineOf(finding)}
      detail={isOutOfDate ? text.checkAgain : title}
      tone={isOutOfDate ? "outdated" : finding ? "wrong" : unconfirmed ? "" : "right"}
    >
      {finding && <Counterexample finding={finding} seconds={TIME_LIMIT} />}
      {!finding && !unconfirmed && !isOutOfDate && <p>{text.passed(cases)}</p>}
      {limited && <Notice>{text.limited}</Notice>}
      {unconfirmed && (
        <>
          <p>{text.unconfirmed(unconfirmed.expected)}</p>
          <Code>{unconfirmed.siteText}</Code>
          <CopyButton label={t().practice.copyCase} text={unconfirmed.siteText} />
        </>
      )}
    </ReportCard>
  );
}

export function SelfCheck(): JSX.Element {
  const text = t().selfCheck,
    { place, wrapped } = selfCheck;
  const lastStep = useRef<HTMLLIElement>(null),
    result = selfCheck.result.value;
  // A report that is pasted for would otherwise appear below the screen's edge.
  useEffect(() => {
    if (result && lastStep.current?.contains(document.activeElement)) lastStep.current.scrollIntoView();
  }, [result]);
  return (
    <section class="result stack self-check">
      <p>{text.lead}</p>
      <Choice
        label={text.place}
        value={place}
        options={[
          ["site", text.places.site],
          ["ide", text.places.ide],
        ]}
        onChange={(chosen) => selfCheck.pickPlace(chosen)}
      />
      <ol class="steps">
        <li class="stack">
          <p>{text.copyStep}</p>
          <Refusal problem={wrapped.problem} />
          <CopyButton primary label={text.copy} isEnabled={!!wrapped.value} text={() => selfCheck.takeWrapped()} />
        </li>
        <li class="stack">
          <p>
            {text.runStep[place]} {text.mendHere}
          </p>
          {place === "site" && <p class="guess">{text.editorIsSaved}</p>}
          <CopyButton
            label={text.copyOriginal}
            isEnabled={!!(selfCheck.lostOriginal ?? code.source)}
            text={selfCheck.lostOriginal ?? code.source}
          />
          {selfCheck.earlierOriginal && !selfCheck.lostOriginal && (
            <CopyButton label={text.copyEarlier} text={selfCheck.earlierOriginal} />
          )}
        </li>
        <li class="stack" ref={lastStep}>
          <PasteField
            label={text.pasteStep}
            rows={3}
            value={selfCheck.printed}
            onEdit={(printed) => selfCheck.pasteBack(printed)}
          />
          <Refusal problem={selfCheck.result.problem} />
        </li>
      </ol>
      <div aria-live="polite">
        <Result />
      </div>
      <small>{text.caveat}</small>
    </section>
  );
}
