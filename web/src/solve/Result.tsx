/** An answer, drawn from nothing but itself and the question that it carries. */
import type { JSX } from "preact";
import type { Answer, Found, Obstacle, Question, Unlisted } from "../engine/solving";
import { address, lists, solve } from "../page";
import { Ladder } from "../parts/Ladder";
import { SkippedLines } from "../parts/ListPicker";
import { Notice } from "../parts/Notice";
import { t } from "../text";
import { AllLadders } from "./AllLadders";

export function UnlistedWord({ unlisted, isSolved }: { unlisted: Unlisted; isSolved: boolean }): JSX.Element {
  const text = t().solve,
    { word, isAvoided, isLeftOut, isInGameList, hasLooseJamo, otherList, corrections } = unlisted;
  const usualWhy = hasLooseJamo && !otherList ? t().jamo.loose(word) : text.unlisted(word);
  return (
    <Notice>
      <p>
        {isAvoided ? text.avoided(word) : isLeftOut ? t().play.leftOut(word) : usualWhy} {isSolved && text.anyStart}
      </p>
      {corrections.length > 0 && (
        <p class="chips">
          {text.near}
          {corrections.map((meant) => (
            <a key={meant} class="chip" translate={false} href={solve.linkToCorrection(unlisted, meant)}>
              {meant}
            </a>
          ))}
        </p>
      )}
      {isInGameList && (
        <p>
          <a href={address.changed({ list: "game" })}>{text.tryGameList}</a>
        </p>
      )}
      {otherList && (
        <p>
          <a href={address.changed(lists.paramsFor(otherList))}>{text.useOtherList[otherList]}</a>
        </p>
      )}
    </Notice>
  );
}

function NoLadder({ obstacle }: { obstacle: Obstacle }): JSX.Element | null {
  const text = t().solve;
  if (obstacle.reason === "rung_length") return <Notice>{text.rungLength(obstacle.rung)}</Notice>;
  if (obstacle.reason === "no_filling") return <Notice>{text.noFilling(obstacle.shortest)}</Notice>;
  // The word that is not listed has a notice of its own.
  if (obstacle.reason === "unknown_target" || obstacle.reason === "unlisted_rung") return null;
  return (
    <Notice>
      <p>{text.reasons[obstacle.reason](obstacle.from, obstacle.to)}</p>
      {obstacle.reason === "different_lengths" && (
        <p>
          <a href={solve.linkToResize}>{text.allowResize}</a>
        </p>
      )}
      {obstacle.alternatives.length > 0 && (
        <p class="chips">
          {text.alternatives}
          {obstacle.alternatives.map(([from, to]) => (
            <a key={`${from} ${to}`} class="chip" translate={false} href={solve.linkToPair(from, to)}>
              {from} → {to}
            </a>
          ))}
        </p>
      )}
    </Notice>
  );
}

function Solution({ found, question }: { found: Found; question: Question }): JSX.Element {
  const text = t().solve,
    { steps, rungs, picture, mayOffend } = found;
  return (
    <>
      <Ladder hasMeanings rungs={rungs} />
      {lists.choice !== "own" && lists.choice !== "korean" && <small class="centred">{t().meaning.invitation}</small>}
      {rungs.length <= steps && <Notice>{text.cutShort(rungs.length)}</Notice>}
      {mayOffend && (
        <Notice>
          <p>{question.showsOffensive ? text.mayOffend : text.hidden}</p>
          <p class="row slim">
            <a class="button" href={address.changed({ list: "game" })}>
              {text.useGameList}
            </a>
            {!question.showsOffensive && <button onClick={() => solve.showOffensive()}>{text.showHidden}</button>}
          </p>
        </Notice>
      )}
      <p class="centred">
        <a class="button" href={solve.linkByHand(solve.begunByHand)}>
          {solve.begunByHand.length > 0 ? text.goOnByHand : text.byHand}
        </a>
      </p>
      {picture && <AllLadders picture={picture} />}
    </>
  );
}

function kindOf({ count }: Found, { via }: Question): string {
  if (count !== null) return t().solve.count(count);
  return via.length > 0 ? t().solve.byWayOf(via.join(", ")) : t().solve.asGiven;
}

export function Result({ answer: { question, found, obstacle, unlisted } }: { answer: Answer }): JSX.Element {
  const isOtherLanguage = unlisted.every(({ otherList }) => otherList && otherList === unlisted[0]?.otherList);
  // A word with loose jamo only seems to have another length.
  const isExplained = obstacle?.reason === "different_lengths" && unlisted.some(({ hasLooseJamo }) => hasLooseJamo);
  return (
    <>
      <h2 class="centred" aria-live="polite">
        {found ? t().steps(found.steps) : t().solve.noLadder}
        {found && <small>{kindOf(found, question)}</small>}
      </h2>
      {(isOtherLanguage ? unlisted.slice(0, 1) : unlisted).map((each) => (
        <UnlistedWord key={each.field + each.word} unlisted={each} isSolved={!!found && each.field === "from"} />
      ))}
      {obstacle && !isExplained && <NoLadder obstacle={obstacle} />}
      {(!found || unlisted.length > 0) && <SkippedLines />}
      {found && <Solution found={found} question={question} />}
    </>
  );
}
