import type { ComponentChildren, JSX } from "preact";
import type { Rung } from "../engine/rungs";

export function Tiles({ rung }: { rung: Rung }): JSX.Element {
  return (
    <span class="tiles" role="img" aria-label={rung.word || "…"} dir="auto" translate={false}>
      {rung.letters.map((letter, index) => (
        <span key={index} class={rung.changed.includes(index) ? "tile changed" : "tile"}>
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
}

export function Ladder({ rungs, children, target }: Props): JSX.Element {
  const letters = Math.max(target?.letters.length ?? 1, ...rungs.map((rung) => rung.letters.length));
  return (
    <div class="ladder-room">
      <ol class={target ? "ladder" : "ladder whole"} style={{ "--letters": letters }}>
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
