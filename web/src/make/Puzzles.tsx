import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { absolute } from "../browser";
import type { Batch, Refused } from "../engine/making";
import { type Problem, problemOf } from "../engine/problem";
import { make, sheet } from "../page";
import { Action } from "../parts/Action";
import { LadderLine } from "../parts/Ladder";
import { SkippedLines } from "../parts/ListPicker";
import { Notice, ProblemNotice } from "../parts/Notice";
import { CopyButton, download } from "../parts/transfer";
import { t } from "../text";
import { ClueEditor } from "./ClueEditor";
import type { Place } from "./model";
import { labelOf, PrintButton } from "./Worksheet";

const PAGE = 50;

function reasonOf({ from, to, flaw, culprit, commonSteps }: Refused): string {
  const text = t().make;
  if (culprit?.isLeftOut) return t().play.leftOut(culprit.word);
  if (!culprit)
    return from === to ? text.sameEnds : text.flaws[flaw] + (commonSteps ? `. ${text.commonPar(commonSteps)}` : "");
  const near = culprit.corrections.length > 0 ? `. ${t().solve.near} ${culprit.corrections.join(", ")}` : "";
  return `${text.flaws[flaw]} (${culprit.word})${near}`;
}

function Remarks({ batch: { passedOver, ranOut, refused, hasStrayEdits } }: { batch: Batch }): JSX.Element {
  const text = t().make;
  return (
    <>
      {make.hasIdleEdits && <Notice>{text.idleEdits}</Notice>}
      {hasStrayEdits && <Notice tone="bad">{text.strayEdits}</Notice>}
      {passedOver.length > 0 && <Notice>{text.passedOver(passedOver.slice(0, PAGE).join(", "))}</Notice>}
      {ranOut && <Notice>{text.ranOut}</Notice>}
      {(ranOut || passedOver.length > 0 || refused.length > 0) && <SkippedLines />}
      {sheet.hasDamagedClues && <Notice tone="bad">{text.damagedClues}</Notice>}
      {sheet.missingClues > 0 && <Notice>{text.missingClues(sheet.missingClues)}</Notice>}
      {refused.length > 0 && (
        <Notice tone="bad">
          <ul>
            {refused.slice(0, PAGE).map((refusal, index) => (
              <li key={index}>
                <strong>
                  {refusal.from} → {refusal.to}
                </strong>
                : {reasonOf(refusal)}
              </li>
            ))}
          </ul>
          {refused.length > PAGE && <p>{t().more(refused.length - PAGE)}</p>}
          {!make.form.only && refused.some(({ commonSteps }) => commonSteps) && (
            <button onClick={() => make.set("only", "1")}>{text.setOnlyCommon}</button>
          )}
        </Notice>
      )}
    </>
  );
}

function LinkButton({ puzzle }: { puzzle: NonNullable<Place> }): JSX.Element {
  const [failure, setFailure] = useState<Problem | "too_large">();
  async function link(): Promise<string> {
    const outcome = await sheet.linkTo(puzzle).catch(problemOf);
    setFailure(typeof outcome === "string" ? undefined : (outcome ?? "too_large"));
    if (typeof outcome !== "string") throw new Error("there is no link");
    return absolute(outcome);
  }
  return (
    <>
      <CopyButton label={t().make.link} isEnabled={!sheet.hasClues || sheet.isReady} text={link} />
      {failure === "too_large" ? (
        <Notice tone="bad">{t().make.listTooLarge}</Notice>
      ) : (
        failure && <ProblemNotice problem={failure} />
      )}
    </>
  );
}

function figuresOf({ steps, fewest, count }: NonNullable<Place>): string {
  const shortcut = fewest < steps ? [t().make.shortcut(fewest)] : [];
  return [t().play.par(steps, fewest < steps), t().make.solutions(count), ...shortcut].join(" · ");
}

function Card({ puzzle, place }: { puzzle: Place; place: number }): JSX.Element {
  const text = t().make;
  return (
    <li class="card">
      <h3>
        <small>{labelOf(place)}</small> {puzzle ? `${puzzle.from} → ${puzzle.to}` : "…"}{" "}
        <small>{puzzle && figuresOf(puzzle)}</small>
      </h3>
      {puzzle ? <LadderLine hasMeanings rungs={puzzle.rungs} /> : <span class="ladder-line">…</span>}
      {puzzle && sheet.hasClues && <ClueEditor words={puzzle.ladder.slice(1)} />}
      <div class="row slim">
        {make.source !== "pairs" && <Action onAct={() => make.replace(place)}>{text.replace}</Action>}
        <Action ignoresDoubleClick onAct={() => make.remove(place)}>
          {text.remove}
        </Action>
        {puzzle && <LinkButton key={`${puzzle.from} ${puzzle.to}`} puzzle={puzzle} />}
      </div>
    </li>
  );
}

export function Puzzles(): JSX.Element | null {
  const text = t().make,
    { schedule } = make,
    [shown, setShown] = useState(PAGE);
  const batch = make.batch.value ?? make.batch.earlier?.value,
    places = make.places ?? batch?.puzzles;
  if (!batch || !places) return null;
  return (
    <div class="stack answered" aria-busy={!make.places}>
      <h2>{text.made(places.length)}</h2>
      <Remarks batch={batch} />
      <div class="row slim">
        <PrintButton class="primary" />
        <Action isEnabled={!!schedule} onAct={() => download("schedule.tsv", schedule ?? "")}>
          {text.download}
        </Action>
        <CopyButton label={text.copy} isEnabled={!!schedule} text={schedule ?? ""} />
        {make.source !== "pairs" && (
          <Action ignoresDoubleClick onAct={() => make.drawNewSet()}>
            {text.newSet}
          </Action>
        )}
        <Action isEnabled={make.canUndo} onAct={() => make.undo()}>
          {t().play.undo}
        </Action>
      </div>
      <ol class="puzzles">
        {places.slice(0, shown).map((puzzle, place) => (
          <Card key={place} puzzle={puzzle} place={place} />
        ))}
      </ol>
      {places.length > shown && <button onClick={() => setShown(shown * 2)}>{t().more(places.length - shown)}</button>}
    </div>
  );
}
