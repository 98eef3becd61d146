import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { DAMAGED_ADDRESS } from "../engine/problem";
import { Tabs } from "../parts/controls";
import { Notice, ProblemNotice } from "../parts/Notice";
import { addDays, isDate, today } from "../state/dates";
import { GAME_LIST } from "../state/ownList";
import { absolute, address, changed, type Params, route } from "../state/route";
import { puzzleOn } from "../state/schedule";
import { longDate, t } from "../text";
import { dailyGame, dailyName, loadSchedule, schedule } from "./daily";
import { Game } from "./Game";
import { listOfLink, nameOfLink } from "./links";

export function PlayTabs(): JSX.Element {
  const text = t().play;
  return (
    <Tabs
      label={t().parts.play.name}
      tabs={[
        ["play", text.daily],
        ["play/archive", text.archive],
        ["play/free", text.free],
      ]}
    />
  );
}

function Daily({ chosen }: { chosen: string | undefined }): JSX.Element {
  // The puzzle on the screen stays there at midnight.
  const [opened] = useState(today.value),
    date = chosen ?? opened,
    text = t().play;
  useEffect(() => void loadSchedule(), []);
  if (!isDate(date)) return <ProblemNotice problem={DAMAGED_ADDRESS} />;
  if (date > today.value) return <Notice>{text.notYet(longDate(date))}</Notice>;
  const { puzzles, problem } = schedule.value,
    ends = dailyGame(date) ?? (puzzles && puzzleOn(puzzles, date));
  const yesterday = addDays(date, -1),
    isYesterdayOpen = !chosen && dailyGame(yesterday)?.end === null && dailyGame(yesterday)?.startedOn === yesterday;
  return (
    <>
      <h1 class="centred small">{longDate(date)}</h1>
      {!chosen && date !== today.value && (
        <Notice>
          <a href={address("play", { date: today.value })}>{text.newDay}</a>
        </Notice>
      )}
      {isYesterdayOpen && (
        <Notice>
          <a href={address("play", { date: yesterday })}>{text.finishYesterday}</a>
        </Notice>
      )}
      {!ends && problem && <ProblemNotice problem={problem} retry={() => void loadSchedule()} />}
      {ends && (
        <Game
          name={dailyName(date)}
          list={GAME_LIST}
          from={ends.from}
          to={ends.to}
          date={date}
          link={absolute(address("play", { date }))}
        />
      )}
    </>
  );
}

function Linked({ params }: { params: Params }): JSX.Element {
  const list = useMemo(() => listOfLink(params), []),
    { from, to } = params;
  return (
    <>
      <h1 class="centred small">{t().play.puzzle}</h1>
      {list && from && to ? (
        <Game name={nameOfLink(params)} list={list} from={from} to={to} link={absolute(changed({}))} />
      ) : (
        <ProblemNotice problem={DAMAGED_ADDRESS} />
      )}
    </>
  );
}

export function Play(): JSX.Element {
  const { params } = route.value;
  return (
    <div class="narrow stack tight">
      <PlayTabs />
      {(params.from ?? params.to) ? (
        <Linked key={nameOfLink(params)} params={params} />
      ) : (
        <Daily key={params.date} chosen={params.date} />
      )}
    </div>
  );
}
