import type { JSX } from "preact";
import { DAMAGED_ADDRESS } from "../engine/problem";
import { address, play, store, tab } from "../page";
import { Icon } from "../parts/Icon";
import { ProblemNotice } from "../parts/Notice";
import { addDays, isDate } from "../state/dates";
import { formatDate, t } from "../text";
import { PlayTabs } from "./PlayTabs";
import { dailyGame, madePar } from "./record";
import { linkIn } from "./series";
import { Record, Spread } from "./Statistics";

/** Until the schedule has been read, no earlier day is ruled out. */
function isScheduled(date: string): boolean {
  return date >= (play.schedule.firstDate ?? "");
}

function Day({ date }: { date: string }): JSX.Element {
  const game = dailyGame(store, play.series, date),
    day = Number(date.slice(8));
  if (date > tab.today || !isScheduled(date)) return <span class="day">{day}</span>;
  const state = !game ? "unplayed" : madePar(game) ? "on_par" : (game.end ?? "started");
  return (
    <a
      class={`day ${state}`}
      href={linkIn(play.series, "play", { date })}
      aria-current={date === tab.today ? "date" : undefined}
    >
      {day}
      <span class="unseen">: {t().play.states[state]}</span>
      <small aria-hidden="true">{{ unplayed: "", on_par: "★", won: "✓", started: "…", gave_up: "–" }[state]}</small>
    </a>
  );
}

function Month({ first }: { first: string }): JSX.Element {
  const text = t().play,
    weekday = new Date(first).getUTCDay(),
    before = addDays(first, -1),
    after = addDays(first, 31);
  const dates = Array.from({ length: 31 }, (_, day) => addDays(first, day)).filter(
    (date) => date.slice(0, 7) === first.slice(0, 7),
  );
  const step = (date: string, isThere: boolean, icon: "back" | "forward"): JSX.Element =>
    isThere ? (
      <a
        class="button quiet"
        href={linkIn(play.series, "play/archive", { month: date.slice(0, 7) })}
        aria-label={text.months[icon]}
      >
        <Icon name={icon} />
      </a>
    ) : (
      <span />
    );
  return (
    <section class="card stack">
      <div class="month">
        {step(before, isScheduled(before), "back")}
        <h1 class="centred small">{formatDate(first, { year: "numeric", month: "long" })}</h1>
        {step(after, after.slice(0, 7) <= tab.today.slice(0, 7), "forward")}
      </div>
      <div class="calendar">
        {Array.from({ length: 7 }, (_, day) => (
          <small key={day} aria-hidden="true">
            {formatDate(addDays(first, day - weekday), { weekday: "narrow" })}
          </small>
        ))}
        {weekday > 0 && <span style={{ gridColumn: `span ${weekday}` }} />}
        {dates.map((date) => (
          <Day key={date} date={date} />
        ))}
      </div>
      <small class="centred">
        ★ {text.states.on_par} · ✓ {text.states.won} · … {text.states.started} · – {text.states.gave_up}
      </small>
    </section>
  );
}

export function Archive(): JSX.Element {
  const first = `${address.route.params.month ?? tab.today.slice(0, 7)}-01`;
  return (
    <div class="narrow stack">
      <PlayTabs />
      {isDate(first) ? <Month first={first} /> : <ProblemNotice problem={DAMAGED_ADDRESS} />}
      <Record />
      <Spread />
    </div>
  );
}
