import type { JSX } from "preact";
import { play, tab } from "../page";
import { Notice, ProblemNotice } from "../parts/Notice";
import { formatDate, longDate, t } from "../text";
import { Ending } from "./Ending";
import { Game } from "./Game";
import { PlayTabs } from "./PlayTabs";
import { linkIn } from "./series";

function Title(): JSX.Element {
  const { date } = play,
    number = play.schedule.daily?.number;
  if (!date) return <h1 class="centred small">{play.puzzle?.clued ? t().play.cluedPuzzle : t().play.puzzle}</h1>;
  const day = formatDate(
    date,
    date.startsWith(tab.today.slice(0, 4)) ? { month: "long", day: "numeric" } : { dateStyle: "long" },
  );
  return <h1 class="centred small">{number ? `${t().play.numbered[play.series.name](number)} · ${day}` : day}</h1>;
}

function OtherDay(): JSX.Element | null {
  const other = play.otherDay;
  if (!other) return null;
  return (
    <Notice>
      <a href={linkIn(play.series, "play", { date: other.date })}>{t().play.otherDay[other.kind]}</a>
    </Notice>
  );
}

function NoGame(): JSX.Element {
  const text = t().play;
  if (play.date && play.isTooEarly) return <Notice>{text.notYet(longDate(play.date))}</Notice>;
  if (play.flaw) return <Notice tone="bad">{text.flaws[play.flaw]}</Notice>;
  if (play.problem) return <ProblemNotice problem={play.problem} retry={() => tab.retry()} />;
  return <p class="message slow">{t().play.fetching}</p>;
}

export function Play(): JSX.Element {
  const { puzzle, game } = play;
  if (puzzle && game && play.isOpen)
    return (
      <Game key={puzzle.name} puzzle={puzzle} game={game} title={<Title />}>
        <OtherDay />
      </Game>
    );
  return (
    <div class="narrow stack tight">
      <PlayTabs />
      <Title />
      <OtherDay />
      {puzzle && game?.end && !play.flaw ? <Ending key={puzzle.name} puzzle={puzzle} game={game} /> : <NoGame />}
    </div>
  );
}
