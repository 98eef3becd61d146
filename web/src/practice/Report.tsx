import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Finding } from "../engine/practising";
import { judges, testing } from "../page";
import { LadderLine } from "../parts/Ladder";
import { Notice } from "../parts/Notice";
import { CopyButton } from "../parts/transfer";
import type { Language } from "../sandbox/protocol";
import { t } from "../text";
import { CaseDrawing } from "./CaseDrawing";
import { Diagnoses, FaultNames } from "./Diagnoses";
import { linkToSearch } from "./caseModel";
import { isEndless, TIME_LIMITS, type Verdict } from "./hunt";
import { clipped, Code, Guess } from "./shared";

/** Words. A right search of more can be deeper than a Worker's stack. */
const SHALLOW_CASE = 1000,
  WATCHABLE_CASE = 200;

interface Failing {
  finding: Finding;
  /** The time limit. */
  seconds: number;
  /** If it ran in this browser. */
  language?: Language;
  printed?: string;
}

export function Counterexample({ finding, seconds, language, printed }: Failing): JSX.Element {
  const text = t().practice,
    { verdict, got, earlier, words } = finding;
  const mayBeOurStack =
    language === "javascript" && finding.cause === "endless_recursion" && words.length > SHALLOW_CASE;
  return (
    <>
      {finding.onlySlow && <p>{text.onlySlow}</p>}
      <FaultNames finding={finding} />
      <p>
        {earlier.length > 0
          ? text.leftOver(earlier.length + 1)
          : text.failsOn(text.kinds?.[finding.kind] ?? finding.kindText)}
      </p>
      <Code>{finding.allCases}</Code>
      <div class="failing-case">
        <dl class="rows">
          <div>
            <dt>{text.expected}</dt>
            <dd>
              <code>{clipped(finding.expected, 200)}</code>
            </dd>
          </div>
          <div>
            <dt>{text.yours}</dt>
            <dd>
              <code class="wrong">
                {verdict === "wrong"
                  ? clipped(got ?? "", 200)
                  : verdict === "timeout"
                    ? text.noneWithin(seconds)
                    : text.verdicts.crash}
              </code>
            </dd>
          </div>
          {finding.rungs.length > 0 && (
            <div>
              <dt>{text.ladder}</dt>
              <dd class={finding.isGenes ? "genes" : ""}>
                <LadderLine rungs={finding.rungs} />
              </dd>
            </div>
          )}
        </dl>
        <CaseDrawing grade={finding} />
      </div>
      {finding.graph && <small>{text.legend}</small>}
      {verdict === "crash" && got && <Code>{got}</Code>}
      {mayBeOurStack ? <Notice>{text.too_deep}</Notice> : !finding.explained && <Guess grade={finding} />}
      {language && verdict === "timeout" && !isEndless(finding) && <small>{text.timeCaveat}</small>}
      {!finding.repeats && <Notice>{text.notRepeated}</Notice>}
      <div class="row">
        <CopyButton primary label={text.copyCase} text={finding.allCases} />
        {words.length <= WATCHABLE_CASE && (
          <a class="button" href={linkToSearch(finding)}>
            {text.watch}
          </a>
        )}
      </div>
      {printed && (
        <>
          <h3>{text.printed}</h3>
          <Code>{printed}</Code>
        </>
      )}
      <Diagnoses finding={finding} />
    </>
  );
}

export function headlineOf(finding: Finding | null): string {
  const { verdicts } = t().practice;
  if (!finding) return verdicts.pass;
  return verdicts[finding.onlySlow ? "only_slow" : isEndless(finding) ? "endless" : finding.verdict];
}

function MissingFunction(): JSX.Element {
  const names = judges.value?.flatMap((judge) => judge.function ?? []) ?? [];
  return <p>{t().practice.missing(names.join(", "))}</p>;
}

interface CardProps {
  headline: string;
  detail?: string;
  tone: "right" | "wrong" | "outdated" | "";
  /** False for a report that is returned to, which must not take the focus. */
  isFresh?: boolean;
  children: ComponentChildren;
}

export function ReportCard({ headline, detail, tone, isFresh, children }: CardProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isFresh && !document.activeElement?.closest(".editor")) heading.current?.focus();
  }, [isFresh]);
  return (
    <div class={tone === "outdated" ? "card stack report outdated" : "card stack report"}>
      <h2 ref={heading} tabIndex={-1} class={tone}>
        {headline}
        <small>{detail}</small>
      </h2>
      {children}
    </div>
  );
}

export function Report({
  verdict,
  language,
  isFresh,
}: {
  verdict: Verdict;
  language: Language;
  isFresh: boolean;
}): JSX.Element {
  const text = t().practice,
    { isOutOfDate } = testing;
  const tested = verdict.kind === "tested" ? verdict : undefined,
    outcome = tested && (tested.finding?.verdict ?? "pass");
  return (
    <ReportCard
      headline={isOutOfDate ? text.outOfDate : tested ? headlineOf(tested.finding) : text.notTested}
      detail={isOutOfDate ? (outcome === "pass" ? text.testAgain : text.aboutEarlier) : tested?.judge.title}
      tone={isOutOfDate ? "outdated" : !outcome ? "" : outcome === "pass" ? "right" : "wrong"}
      isFresh={isFresh}
    >
      {tested?.finding && (
        <Counterexample
          finding={tested.finding}
          seconds={TIME_LIMITS[language]}
          language={language}
          printed={tested.printed}
        />
      )}
      {outcome === "pass" && !isOutOfDate && (
        <>
          <p>{text.passed}</p>
          <button onClick={() => testing.testOtherCases()}>{text.testMore}</button>
        </>
      )}
      {verdict.kind === "syntax" && (
        <>
          <p>{text.syntax}</p>
          <Code>{verdict.detail}</Code>
        </>
      )}
      {verdict.kind === "lacks" && <p>{text.lacks(clipped(verdict.detail, 80))}</p>}
      {verdict.kind === "missing" && <MissingFunction />}
      {verdict.kind === "too_deep" && <p>{text.too_deep}</p>}
      {!tested && <a href="#/practice/cases">{text.useCases}</a>}
    </ReportCard>
  );
}
