import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DAMAGED_ADDRESS } from "../engine/problem";
import { Icon } from "../parts/Icon";
import { ProblemNotice } from "../parts/Notice";
import { addDays, isDate, today } from "../state/dates";
import { address, route } from "../state/route";
import { formatDate, t } from "../text";
import { dailyGame, loadSchedule, schedule } from "./daily";
import { Record } from "./Ending";
import { PlayTabs } from "./Play";

function Day({ date }: { date: string }): JSX.Element {
  const game = dailyGame(date),
    day = Number(date.slice(8));
  if (date > today.value || date < (schedule.value.puzzles?.[0]?.date ?? "")) return <span class="day">{day}</span>;
  const state = !game
    ? "unplayed"
    : game.end === "won" && game.words.length === game.par
      ? "on_par"
      : (game.end ?? "started");
  return (
    <a class={`day ${state}`} href={address("play", { date })} aria-current={date === today.value ? "date" : undefined}>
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
        href={address("play/archive", { month: date.slice(0, 7) })}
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
        {step(before, before >= (schedule.value.puzzles?.[0]?.date ?? ""), "back")}
        <h1 class="centred small">{formatDate(first, { year: "numeric", month: "long" })}</h1>
        {step(after, after.slice(0, 7) <= today.value.slice(0, 7), "forward")}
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
        ★ {text.states.on_par} · ✓ {text.states.won} · … {text.states.started}
      </small>
    </section>
  );
}

export function Archive(): JSX.Element {
  const first = `${route.value.params.month ?? today.value.slice(0, 7)}-01`;
  useEffect(() => void loadSchedule(), []);
  return (
    <div class="narrow stack">
      <PlayTabs />
      {isDate(first) ? <Month first={first} /> : <ProblemNotice problem={DAMAGED_ADDRESS} />}
      <Record />
    </div>
  );
}
