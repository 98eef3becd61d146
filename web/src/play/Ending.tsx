import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useQuery } from "../engine/client";
import type { Position } from "../engine/playing";
import { CopyButton } from "../parts/controls";
import { LadderLine } from "../parts/Ladder";
import { t } from "../text";
import { record } from "./daily";
import type { Playable } from "./playable";

export function Record(): JSX.Element {
  const figures = record();
  return (
    <dl class="figures">
      {(["won", "onPar", "streak", "bestStreak"] as const).map((name) => (
        <div key={name}>
          <dt>{t().play.record[name]}</dt>
          <dd>{figures[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A square for each step: green up to par. It shows no letter and no position. */
function spoilerFree(steps: number, par: number): string {
  return "🟩".repeat(Math.min(steps, par)) + "🟨".repeat(Math.min(Math.max(steps - par, 0), 20));
}

export function Ending({
  list,
  from,
  to,
  date,
  link,
  position,
  hints,
}: Playable & { position: Position; hints: number }): JSX.Element {
  const text = t().play,
    best = useQuery("bestLadders", [list, from, to]).value,
    heading = useRef<HTMLHeadingElement>(null);
  const steps = position.rungs.length - 1,
    par = position.par ?? 0,
    score = [t().steps(steps), text.par(par), ...(hints ? [text.hints(hints)] : [])].join(" · ");
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    actions.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section class="card stack">
      <h2 class="centred" ref={heading} tabIndex={-1}>
        {position.won ? text.won(steps - par) : text.gaveUp}
      </h2>
      {date && <Record />}
      <div class="row centred" ref={actions}>
        {position.won && (
          <CopyButton
            primary
            label={text.share}
            text={`wordladder ${date ?? `${from} → ${to}`}\n${spoilerFree(steps, par)} ${score}\n${link}`}
          />
        )}
        <a class="button" href="#/play/free">
          {text.another}
        </a>
      </div>
      {best && (
        <>
          <h3>{text.best(best.count)}</h3>
          <ul class="lines">
            {best.ladders.map((rungs, index) => (
              <li key={index}>
                <LadderLine rungs={rungs} />
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
