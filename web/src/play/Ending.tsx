import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { absolute } from "../browser";
import type { CluedRung } from "../engine/clues";
import { freePlay, play, tab, tiles } from "../page";
import { More } from "../parts/fields";
import { Ladder, LadderLine } from "../parts/Ladder";
import { StatusNotice } from "../parts/Notice";
import { CopyButton } from "../parts/transfer";
import { secondsToMidnight } from "../state/dates";
import type { SavedGame } from "../state/store";
import { t } from "../text";
import { plainRung } from "./letters";
import type { Puzzle } from "./model";
import { dailyGame, scoreOf } from "./record";
import { KOREAN, linkIn } from "./series";
import { Record, Spread } from "./Statistics";

interface Props {
  puzzle: Puzzle;
  game: SavedGame;
}

function scoreText({ words, par, hints, end }: SavedGame): string {
  const steps = end === "won" ? [t().steps(words.length)] : [];
  return [
    ...steps,
    t().play.par(par, play.canBeatPar || !!play.puzzle?.clued),
    ...(hints ? [t().play.hints(hints)] : []),
  ].join(" · ");
}

/** A square for each step: green up to par. It shows no letter and no position. */
function shareText({ puzzle: { date, from, to, link }, game }: Props): string {
  const number = play.schedule.daily?.number,
    steps = game.words.length;
  const squares = "🟩".repeat(Math.min(steps, game.par)) + "🟨".repeat(Math.min(Math.max(steps - game.par, 0), 20));
  const stars = "⭐".repeat(Math.min(Math.max(game.par - steps, 0), 20));
  const name = date ? (number ? `#${number}` : date) : `${from} → ${to}`;
  const title = date && play.series === KOREAN ? "wordladder 한국어" : "wordladder";
  return `${title} ${name}\n${squares}${stars} ${scoreText(game)}\n${absolute(link)}`;
}

function Share({ text }: { text: string }): JSX.Element {
  const isNative = "share" in navigator;
  return (
    <>
      {isNative && (
        // It fails when the player closes the sheet, and Copy is beside it for any other cause.
        <button class="primary" onClick={() => void navigator.share({ text }).catch(() => undefined)}>
          {t().play.share}
        </button>
      )}
      <CopyButton primary={!isNative} label={t().play.copy} text={text} />
    </>
  );
}

function NextPuzzle(): JSX.Element {
  if (!dailyGame(tab.store, play.series, tab.today)?.end)
    return <a href={linkIn(play.series, "play", { date: tab.today })}>{t().home.play}</a>;
  const seconds = secondsToMidnight(tab.surroundings.now.value),
    parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return (
    <>
      {t().play.next}{" "}
      <strong role="timer">{parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":")}</strong>
    </>
  );
}

function Comparison({ puzzle: { from, to }, game }: Props): JSX.Element {
  const text = t().play,
    own = [from, ...game.words],
    { ladders = [], count = 0n, shortcut } = play.best.value ?? {};
  const others = ladders.filter((ladder) => ladder.slice(1).join() !== game.words.join()),
    [best = ladders[0], ...rest] = others,
    isOwnBest = game.end === "won" && own.length === best?.length;
  return (
    <>
      <div class="pair comparison">
        <figure>
          <figcaption>{text.yours}</figcaption>
          <Ladder
            isGame
            hasMeanings
            rungs={tiles.towards(to, own)}
            target={game.end === "won" ? undefined : tiles.target(to)}
          />
        </figure>
        {best && (
          <figure>
            <figcaption>
              {text.best[isOwnBest && count > 1n ? "another" : shortcut ? "common" : count === 1n ? "only" : "one"]}
            </figcaption>
            <Ladder isGame hasMeanings rungs={tiles.towards(to, best)} />
          </figure>
        )}
      </div>
      {shortcut && (game.end !== "won" || shortcut.length < own.length) && (
        <p class="centred">
          <small>{text.shortcut(shortcut.length - 1)}</small>
          <br />
          <LadderLine hasMeanings rungs={shortcut.map(plainRung)} />
        </p>
      )}
      {play.keyboard === "english" && <small class="centred">{t().meaning.invitation}</small>}
      <StatusNotice of={play.best} />
      {rest.length > 0 && (
        <More label={shortcut ? text.moreOnPar(count) : text.moreBest(count)}>
          <ul class="lines">
            {rest.map((ladder) => (
              <li key={ladder.join()}>
                <LadderLine hasMeanings rungs={ladder.map(plainRung)} />
              </li>
            ))}
          </ul>
        </More>
      )}
    </>
  );
}

function CluedAnswer({ clued }: { clued: CluedRung[] }): JSX.Element {
  return (
    <Ladder
      isGame
      isClued
      hasMeanings
      rungs={clued.map(([word, clue], step) => ({ ...plainRung(word), clue: step ? clue : "" }))}
    />
  );
}

function winText({ puzzle, game }: Props): string {
  const text = t().play,
    overPar = game.words.length - game.par;
  if (puzzle.clued) return text.wonByClues;
  return overPar < 0 ? text.underPar(-overPar) : text.won(overPar, play.canBeatPar);
}

export function Ending(props: Props): JSX.Element {
  const text = t().play,
    { puzzle, game } = props,
    heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <section class="card stack tight ending">
        <h2 class="centred" ref={heading} tabIndex={-1}>
          {game.end === "won" ? winText(props) : text.gaveUp}
          <small>{scoreText(game)}</small>
        </h2>
        <div class="row centred">
          {game.end === "won" && <Share text={shareText(props)} />}
          {play.packLink ? (
            <a class="button" href={play.packLink}>
              {text.another}
            </a>
          ) : (
            <button onClick={() => freePlay.start()}>{text.another}</button>
          )}
        </div>
        <p class="centred detail">
          <NextPuzzle />
        </p>
        {puzzle.clued ? <CluedAnswer clued={puzzle.clued} /> : <Comparison {...props} />}
        {play.needsCredit && <small class="centred">{t().make.credit}</small>}
      </section>
      <div class="card stack">
        {puzzle.date && <Record />}
        <Spread latest={scoreOf(game)} />
      </div>
    </>
  );
}
