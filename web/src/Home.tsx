import type { JSX } from "preact";
import { address, play, store, tab } from "./page";
import { Icon } from "./parts/Icon";
import { Ladder } from "./parts/Ladder";
import { StatusNotice } from "./parts/Notice";
import { plainRung, rungTowards } from "./play/letters";
import { dailyGame } from "./play/record";
import { ENGLISH, KOREAN, linkIn } from "./play/series";
import { formatDate, t } from "./text";

function TodaysPuzzle(): JSX.Element {
  const text = t().home,
    {
      series,
      schedule: { daily },
    } = play,
    other = series === KOREAN ? ENGLISH : KOREAN;
  const game = dailyGame(store, series, tab.today),
    ends = game ?? daily,
    par = game?.par || daily?.par;
  return (
    <section class="card stack today centred">
      <h2>
        {text.today(daily?.number ?? null)}
        <small>
          {formatDate(tab.today, { month: "long", day: "numeric" })}
          {par ? ` · ${t().play.par(par)}` : ""}
        </small>
      </h2>
      <div class="example">
        {ends ? (
          <Ladder isGame hasMeanings rungs={[rungTowards(ends.to, ends.from)]} target={plainRung(ends.to)} />
        ) : (
          play.schedule.problem && <StatusNotice of={play.schedule} />
        )}
      </div>
      <a class="button primary" href={linkIn(series, "play")}>
        {game?.end ? text.seeResult : game ? text.goOn : text.play}
      </a>
      <p class="row centred">
        <a href={linkIn(series, "play/archive")}>{t().play.archive}</a>·
        <a href={linkIn(series, "play/free")}>{t().play.free}</a>
        {series === ENGLISH && (
          <>
            ·<a href="#/play/related">{t().play.related}</a>
          </>
        )}
      </p>
      <a class="button" href={linkIn(other, "play")}>
        {text.otherSeries[other.name]}
      </a>
    </section>
  );
}

export function Home(): JSX.Element {
  return (
    <>
      <div class="hero">
        <div>
          <h1>{play.series === KOREAN ? t().jamo.homeTitle : t().home.title}</h1>
          <p class="lead">{t().home.lead}</p>
        </div>
        <TodaysPuzzle />
      </div>
      <ul class="doors">
        {(["solve", "practice", "make"] as const).map((part) => (
          <li key={part}>
            <a href={address.lastUnder(part)}>
              <Icon name={part} />
              <strong>{t().parts[part].name}</strong>
              <span>{t().parts[part].summary}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
