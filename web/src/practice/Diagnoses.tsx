/** Why a solution fails: for each fault, two designed cases side by side, the cause, and what to change. */
import type { JSX } from "preact";
import type { Diagnosis, Probe } from "wordladder";
import type { Drawn, Explained, Finding } from "../engine/practising";
import { t } from "../text";
import { CaseDrawing } from "./CaseDrawing";
import { clipped } from "./shared";

function outcomeOf({ verdict, ending, got, expected }: Probe): string {
  const text = t().diagnosis;
  if (ending !== "returned") return text.endings[ending];
  return verdict === "pass"
    ? text.right(clipped(expected, 24))
    : text.wrong(clipped(got ?? "", 24), clipped(expected, 24));
}

/** The words that one case adds to another with the same ends, or lists in another place. */
function addedTo(first: Probe | undefined, second: Probe): string[] {
  if (first?.begin !== second.begin || first.target !== second.target) return [];
  if (!first.words.every((word) => second.words.includes(word))) return [];
  const added = second.words.filter((word) => !first.words.includes(word));
  return added.length > 0 ? added : second.words.filter((word, index) => word !== first.words[index]);
}

function Words({ words, added }: { words: string[]; added: string[] }): JSX.Element {
  const marked = words.map((word) => (added.includes(word) ? <mark key={word}>{word}</mark> : word));
  return <>[{marked.flatMap((word, index) => (index > 0 ? [", ", word] : [word]))}]</>;
}

function Trial({ probe, added }: { probe: Drawn<Probe>; added: string[] }): JSX.Element {
  const isRight = probe.verdict === "pass";
  return (
    <figure>
      <figcaption>{t().diagnosis.settings?.[probe.setting] ?? probe.settingText.replace(/,$/, "")}</figcaption>
      <strong class={isRight ? "right" : "wrong"}>
        <span aria-hidden="true">{isRight ? "✓" : "✗"}</span> {outcomeOf(probe)}
      </strong>
      <CaseDrawing grade={probe} added={added} />
      <code translate={false}>
        {probe.begin} → {probe.target}
        <br />
        {probe.graph ? <Words words={probe.words} added={added} /> : t().words(probe.words.length)}
      </code>
    </figure>
  );
}

function Trials({ evidence }: { evidence: Drawn<Probe>[] }): JSX.Element {
  return (
    <div class="trials">
      {evidence.map((probe, index) => (
        <Trial key={index} probe={probe} added={addedTo(evidence[index - 1], probe)} />
      ))}
    </div>
  );
}

function Fault({ diagnosis, isMain }: { diagnosis: Explained<Diagnosis>; isMain: boolean }): JSX.Element {
  const text = t().diagnosis,
    { question, remedy } = text.advice?.[diagnosis.fault] ?? diagnosis;
  return (
    <section class="fault stack">
      <h3>
        <small>{isMain ? text.why : text.also}</small> {text.titles[diagnosis.fault]}
      </h3>
      <Trials evidence={diagnosis.evidence} />
      <p>{question}</p>
      <p class="guess">
        <strong>{text.change}</strong> {remedy}
      </p>
    </section>
  );
}

/** For the top of a report, since on a phone the evidence is a screen further down. */
export function FaultNames({ finding: { diagnoses } }: { finding: Finding }): JSX.Element | null {
  if (diagnoses.length === 0) return null;
  return (
    <div class="guess">
      <small>{t().diagnosis.pointTo}</small>
      <ul class="fault-names">
        {diagnoses.map(({ fault }) => (
          <li key={fault}>{t().diagnosis.titles[fault]}</li>
        ))}
      </ul>
    </div>
  );
}

export function Diagnoses({
  finding: { diagnoses, observation, probes, explained },
}: {
  finding: Finding;
}): JSX.Element {
  const text = t().diagnosis;
  return (
    <>
      {diagnoses.map((diagnosis, index) => (
        <Fault key={diagnosis.fault} diagnosis={diagnosis} isMain={index === 0 && explained} />
      ))}
      {observation && (
        <section class="fault stack">
          <h3>{text.noneFits}</h3>
          <Trials evidence={observation.evidence} />
        </section>
      )}
      {probes > 0 && diagnoses.length === 0 && !observation && <small>{text.allRight(probes)}</small>}
    </>
  );
}
