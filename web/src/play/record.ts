/** The player's record, from the stored games. */
import { addDays } from "../state/dates";
import type { SavedGame, Store } from "../state/store";

const DAILY = "daily:";

/** Steps over par. The last of them stands for any more too. */
export const SPREAD = [0, 1, 2, 3, "gave_up"] as const;
export type Score = (typeof SPREAD)[number];

export function dailyName(date: string): string {
  return DAILY + date;
}

export function dailyGame(store: Store, date: string): SavedGame | undefined {
  return store.read("game", dailyName(date));
}

export function scoreOf(game: SavedGame | undefined): Score | undefined {
  if (game?.end !== "won") return game?.end ?? undefined;
  return Math.min(Math.max(game.words.length - game.par, 0), 3) as Score;
}

/** How many games of every kind ended with each score. */
export function spreadOf(store: Store): Map<Score, number> {
  const scores = store.namesOf("game").map((name) => scoreOf(store.read("game", name)));
  return new Map(SPREAD.map((score) => [score, scores.filter((each) => each === score).length]));
}

/** Only a puzzle that was started on its own day counts; it may be finished after midnight. */
function countsForStreak(store: Store, date: string): boolean {
  const game = dailyGame(store, date);
  return game?.end === "won" && game.startedOn === date;
}

function streakUpTo(store: Store, date: string): number {
  let days = 0;
  while (countsForStreak(store, addDays(date, -days))) days++;
  return days;
}

/** Of the daily puzzles. */
export function recordOf(store: Store, today: string): Record<"won" | "onPar" | "streak" | "bestStreak", number> {
  const names = store.namesOf("game").filter((name) => name.startsWith(DAILY)),
    dates = names.map((name) => name.slice(DAILY.length));
  const won = dates.map((date) => dailyGame(store, date)).filter((game) => game?.end === "won");
  const lastDays = dates.filter((date) => countsForStreak(store, date) && !countsForStreak(store, addDays(date, 1)));
  return {
    won: won.length,
    onPar: won.filter((game) => scoreOf(game) === 0).length,
    streak: streakUpTo(store, today) || streakUpTo(store, addDays(today, -1)),
    bestStreak: Math.max(0, ...lastDays.map((date) => streakUpTo(store, date))),
  };
}
