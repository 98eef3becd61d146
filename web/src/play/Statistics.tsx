import type { JSX } from "preact";
import { play, store, tab } from "../page";
import { t } from "../text";
import { recordOf, type Score, spreadOf } from "./record";

export function Record(): JSX.Element {
  const figures = recordOf(store, play.series, tab.today);
  return (
    <section class="stack tight">
      <h2 class="small">{t().play.record.title[play.series.name]}</h2>
      <dl class="figures">
        {(["won", "onPar", "streak", "bestStreak"] as const).map((name) => (
          <div key={name}>
            <dt>{t().play.record[name]}</dt>
            <dd>{figures[name]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** `latest` is marked. */
export function Spread({ latest }: { latest?: Score }): JSX.Element {
  const text = t().play,
    spread = spreadOf(store),
    most = Math.max(1, ...spread.values());
  return (
    <section class="stack tight">
      <h2 class="small">{text.spread}</h2>
      <dl class="spread">
        {[...spread].map(([score, games]) => (
          <div key={score} aria-current={score === latest}>
            <dt>{text.scores[score]}</dt>
            <dd style={{ "--share": games / most }}>{games}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
