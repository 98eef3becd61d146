/** The player's record, from the stored games. */
import { addDays } from "../state/dates";
import type { SavedGame, Store } from "../state/store";
import type { Series } from "./series";

/** Steps over par. The last number stands for any more too. */
export const SPREAD = ["under", 0, 1, 2, 3, "gave_up"] as const;
export type Score = (typeof SPREAD)[number];

export function dailyGame(store: Store, series: Series, date: string): SavedGame | undefined {
  return store.read("game", series.prefix + date);
}

export function scoreOf(game: SavedGame | undefined): Score | undefined {
  if (game?.end !== "won") return game?.end ?? undefined;
  const overPar = game.words.length - game.par;
  return overPar < 0 ? "under" : (Math.min(overPar, 3) as Score);
}

export function madePar(game: SavedGame | undefined): boolean {
  return scoreOf(game) === 0 || scoreOf(game) === "under";
}

/** How many games of every kind ended with each score. */
export function spreadOf(store: Store): Map<Score, number> {
  const scores = store.namesOf("game").map((name) => scoreOf(store.read("game", name)));
  const shown = SPREAD.filter((score) => score !== "under" || scores.includes(score));
  return new Map(shown.map((score) => [score, scores.filter((each) => each === score).length]));
}

/** Steps by jamo need an example of their own, whatever else has been played. */
export function hasFinishedOne(store: Store, inHangul: boolean): boolean {
  const games = store.namesOf("game").map((name) => store.read("game", name));
  return games.some((game) => !!game?.end && (!inHangul || /[가-힣]/.test(game.to)));
}

/** Of the daily puzzles of one series. */
export function recordOf(
  store: Store,
  series: Series,
  today: string,
): Record<"won" | "onPar" | "streak" | "bestStreak", number> {
  /** Only a puzzle that was started on its own day counts; it may be finished after midnight. */
  function countsForStreak(date: string): boolean {
    const game = dailyGame(store, series, date);
    return game?.end === "won" && game.startedOn === date;
  }

  function streakUpTo(date: string): number {
    let days = 0;
    while (countsForStreak(addDays(date, -days))) days++;
    return days;
  }

  const names = store.namesOf("game").filter((name) => name.startsWith(series.prefix)),
    dates = names.map((name) => name.slice(series.prefix.length));
  const won = dates.map((date) => dailyGame(store, series, date)).filter((game) => game?.end === "won");
  const lastDays = dates.filter((date) => countsForStreak(date) && !countsForStreak(addDays(date, 1)));
  return {
    won: won.length,
    onPar: won.filter(madePar).length,
    streak: streakUpTo(today) || streakUpTo(addDays(today, -1)),
    bestStreak: Math.max(0, ...lastDays.map(streakUpTo)),
  };
}
