import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useQuery } from "../engine/client";
import type { Finding } from "../engine/practising";
import { CopyButton } from "../parts/controls";
import { LadderLine } from "../parts/Ladder";
import { Notice } from "../parts/Notice";
import type { Language } from "../sandbox/protocol";
import { address } from "../state/route";
import { t } from "../text";
import { TIME_LIMITS, type Verdict } from "./hunt";
import { clipped, Code, Guess } from "./shared";

/** Words. A right search of more can be deeper than a Worker's stack. */
const SHALLOW_CASE = 1000,
  WATCHABLE_CASE = 200;

function Counterexample({
  finding,
  language,
  printed,
}: {
  finding: Finding;
  language: Language;
  printed: string;
}): JSX.Element {
  const text = t().practice,
    { verdict, got, earlier, words } = finding;
  const mayBeOurStack =
    language === "javascript" && finding.cause === "endless_recursion" && words.length > SHALLOW_CASE;
  return (
    <>
      <p>
        {earlier.length > 0
          ? text.leftOver(earlier.length + 1)
          : text.failsOn(text.kinds?.[finding.kind] ?? finding.kindText)}
      </p>
      <Code>{finding.allCases}</Code>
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
                  ? text.noneWithin(TIME_LIMITS[language])
                  : text.verdicts.crash}
            </code>
          </dd>
        </div>
        {finding.rungs.length > 0 && (
          <div>
            <dt>{text.ladder}</dt>
            <dd>
              <LadderLine rungs={finding.rungs} />
            </dd>
          </div>
        )}
      </dl>
      {verdict === "crash" && got && <Code>{got}</Code>}
      {mayBeOurStack ? <Notice>{text.too_deep}</Notice> : <Guess grade={finding} />}
      {verdict === "timeout" && <small>{text.timeCaveat}</small>}
      {!finding.repeats && <Notice>{text.notRepeated}</Notice>}
      <div class="row">
        <CopyButton primary label={text.copyCase} text={finding.allCases} />
        {words.length <= WATCHABLE_CASE && (
          <a
            class="button"
            href={address("practice", { case: finding.siteText, as: finding.judge, method: "all-letters" })}
          >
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
    </>
  );
}

function MissingFunction(): JSX.Element {
  const names = useQuery("judges", []).value?.flatMap((judge) => judge.function ?? []) ?? [];
  return <p>{t().practice.missing(names.join(", "))}</p>;
}

export function Report({
  verdict,
  language,
  onMore,
}: {
  verdict: Verdict;
  language: Language;
  onMore: () => void;
}): JSX.Element {
  const text = t().practice,
    heading = useRef<HTMLHeadingElement>(null),
    tested = verdict.kind === "tested" ? verdict : undefined;
  useEffect(() => heading.current?.focus(), [verdict]);
  const outcome = tested && (tested.finding?.verdict ?? "pass");
  return (
    <div class="card stack report">
      <h2 ref={heading} tabIndex={-1} class={outcome === "pass" ? "right" : outcome && "wrong"}>
        {outcome ? text.verdicts[outcome] : text.notTested}
        <small>{tested?.judge.title}</small>
      </h2>
      {tested?.finding && <Counterexample finding={tested.finding} language={language} printed={tested.printed} />}
      {outcome === "pass" && (
        <>
          <p>{text.passed}</p>
          <button onClick={onMore}>{text.testMore}</button>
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
    </div>
  );
}
