import type { ComponentChildren, JSX } from "preact";
import type { Rung } from "../engine/rungs";
import { t } from "../text";

function classOf({ changed, matched }: Rung, index: number): string {
  return changed.includes(index) ? "tile changed" : matched?.includes(index) ? "tile matched" : "tile";
}

export function Tiles({ rung }: { rung: Rung }): JSX.Element {
  const matches = rung.matched?.map((index) => rung.letters[index] ?? "") ?? [],
    label = matches.length > 0 ? t().play.matching(rung.word, matches) : rung.word;
  return (
    <span class="tiles" role="img" aria-label={label || "…"} dir="auto" translate={false}>
      {rung.letters.map((letter, index) => (
        <span key={index} class={classOf(rung, index)}>
          {letter}
        </span>
      ))}
    </span>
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
}

export function Ladder({ rungs, children, target, isGame }: Props): JSX.Element {
  const letters = Math.max(target?.letters.length ?? 1, ...rungs.map((rung) => rung.letters.length));
  return (
    <div class="ladder-room">
      <ol class={`ladder ${target ? "" : "whole"} ${isGame ? "game" : ""}`} style={{ "--letters": letters }}>
        {rungs.map((rung, step) => (
          <li
            key={`${step} ${rung.word}`}
            class={step === 0 || (!target && step === rungs.length - 1) ? "end" : ""}
            style={{ "--step": Math.min(step, 12) }}
            data-step={step || undefined}
          >
            <Tiles rung={rung} />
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
            <Tiles rung={target} />
          </li>
        )}
      </ol>
    </div>
  );
}

/** The same on one line. */
export function LadderLine({ rungs }: { rungs: Rung[] }): JSX.Element {
  return (
    <span class="ladder-line" translate={false}>
      {rungs.map(({ letters, changed }, step) => (
        <span key={step}>
          <bdi>
            {letters.map((letter, index) => (changed.includes(index) ? <mark key={index}>{letter}</mark> : letter))}
          </bdi>{" "}
        </span>
      ))}
    </span>
  );
}
