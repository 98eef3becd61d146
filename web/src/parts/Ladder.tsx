import type { ComponentChildren, JSX } from "preact";
import type { Jamo } from "../engine/jamo";
import type { Rung } from "../engine/rungs";
import { meaning } from "../page";
import { t } from "../text";

function classOf({ changed, matched }: Rung, index: number): string {
  return changed.includes(index) ? "tile changed" : matched?.includes(index) ? "tile matched" : "tile";
}

function opensMeaning(word: string): JSX.ButtonHTMLAttributes & { "data-meaning": boolean } {
  return { type: "button", "data-meaning": true, title: t().meaning.title, onClick: () => meaning.show(word) };
}

/** The style draws each from its attribute, so that a word is still copied and searched for as itself. */
function JamoRow({ parts }: { parts: Jamo[] }): JSX.Element {
  return (
    <span class="jamo">
      {parts.map(({ text, isChanged, isMatched }, place) => (
        <i key={place} class={`${isChanged ? "changed" : ""} ${isMatched ? "matched" : ""}`} data-jamo={text || "·"} />
      ))}
    </span>
  );
}

export function Tiles({ rung, hasMeaning }: { rung: Rung; hasMeaning?: boolean }): JSX.Element {
  const matches = rung.matched?.map((index) => rung.letters[index] ?? "") ?? [],
    label = matches.length > 0 ? t().play.matching(rung.word, matches) : rung.word;
  const shared = { class: "tiles", "aria-label": label || "…", dir: "auto", translate: false } as const,
    tiles = rung.letters.map((letter, index) => (
      <span key={index} class={classOf(rung, index)}>
        {letter}
        {!!rung.jamo?.[index]?.length && <JamoRow parts={rung.jamo[index]} />}
      </span>
    ));
  return (
    <>
      {hasMeaning && meaning.canShow(rung.word) ? (
        <button {...shared} {...opensMeaning(rung.word)}>
          {tiles}
        </button>
      ) : (
        <span {...shared} role="img">
          {tiles}
        </span>
      )}
      {rung.clue && (
        <span class="clue" dir="auto">
          {rung.clue}
        </span>
      )}
    </>
  );
}

export function blankRung(length: number): Rung {
  return { word: "", letters: Array<string>(length).fill(""), changed: [] };
}

interface Props {
  rungs: Rung[];
  /** Rungs that follow, while the ladder is unfinished; `target` comes after them. */
  children?: ComponentChildren;
  target?: Rung;
  /** The game's own colours: none but for the letters that match the target. */
  isGame?: boolean;
  /** A tap on a word shows its meaning. */
  hasMeanings?: boolean;
  /** It leaves room beside it for the rungs' clues. */
  isClued?: boolean;
  /** Of the longest word, if that is among the children. */
  mostLetters?: number;
}

export function Ladder({ rungs, children, target, isGame, hasMeanings, isClued, mostLetters = 1 }: Props): JSX.Element {
  const letters = Math.max(mostLetters, target?.letters.length ?? 1, ...rungs.map((rung) => rung.letters.length));
  const hasJamo = rungs.some(({ word, jamo }) => jamo && /[가-힣]/.test(word));
  return (
    <div class={hasJamo ? "ladder-room by-jamo" : "ladder-room"}>
      <ol
        class={`ladder ${target ? "" : "whole"} ${isGame ? "game" : ""} ${isClued ? "clued" : ""}`}
        style={{ "--letters": letters }}
      >
        {rungs.map((rung, step) => (
          <li
            key={`${step} ${rung.word}`}
            class={step === 0 || (!target && step === rungs.length - 1) ? "end" : ""}
            style={{ "--step": Math.min(step, 12) }}
            data-step={step || undefined}
          >
            <Tiles rung={rung} hasMeaning={hasMeanings} />
          </li>
        ))}
        {children ||
          (target && (
            <li class="gap" aria-hidden="true">
              <Tiles rung={blankRung(target.letters.length)} />
            </li>
          ))}
        {target && (
          <li class="end target">
            <Tiles rung={target} hasMeaning={hasMeanings} />
          </li>
        )}
      </ol>
    </div>
  );
}

/** The same on one line. */
export function LadderLine({ rungs, hasMeanings }: Pick<Props, "rungs" | "hasMeanings">): JSX.Element {
  return (
    <span class="ladder-line" translate={false}>
      {rungs.map(({ word, letters, changed }, step) => {
        const marked = (
          <bdi>
            {letters.map((letter, index) => (changed.includes(index) ? <mark key={index}>{letter}</mark> : letter))}
          </bdi>
        );
        return (
          <span key={step}>
            {hasMeanings && meaning.canShow(word) ? <button {...opensMeaning(word)}>{marked}</button> : marked}{" "}
          </span>
        );
      })}
    </span>
  );
}
