import { signal } from "@preact/signals";
import { type Problem, problemOf } from "../engine/problem";
import { addDays, today } from "../state/dates";
import { parseSchedule, type Scheduled } from "../state/schedule";
import { namesOf, read, type SavedGame } from "../state/storage";

const DAILY = "daily:";

export const schedule = signal<{ puzzles?: Scheduled[]; problem?: Problem }>({});

export async function loadSchedule(): Promise<void> {
  if (schedule.peek().puzzles) return;
  try {
    const response = await fetch("schedule.tsv"),
      puzzles = response.ok ? parseSchedule(await response.text()) : [];
    schedule.value = puzzles.length > 0 ? { puzzles } : { problem: { code: "schedule", message: "" } };
  } catch (error) {
    const { code, word } = problemOf(error);
    schedule.value = {
      problem:
        code === "pairs" ? { code: "schedule", message: `schedule.tsv: line ${word}` } : { code: "load", message: "" },
    };
  }
}

export function dailyName(date: string): string {
  return DAILY + date;
}

export function dailyGame(date: string): SavedGame | undefined {
  return read("game", dailyName(date));
}

/** Only a puzzle that was started on its own day counts; it may be finished after midnight. */
function countsForStreak(date: string): boolean {
  const game = dailyGame(date);
  return game?.end === "won" && game.startedOn === date;
}

function streakUpTo(date: string): number {
  let days = 0;
  while (countsForStreak(addDays(date, -days))) days++;
  return days;
}

export function record(): { won: number; onPar: number; streak: number; bestStreak: number } {
  const dates = namesOf("game")
    .filter((name) => name.startsWith(DAILY))
    .map((name) => name.slice(DAILY.length));
  const won = dates.map(dailyGame).filter((game) => game?.end === "won");
  const lastDays = dates.filter((date) => countsForStreak(date) && !countsForStreak(addDays(date, 1)));
  return {
    won: won.length,
    onPar: won.filter((game) => game?.words.length === game?.par).length,
    streak: streakUpTo(today.value) || streakUpTo(addDays(today.value, -1)),
    bestStreak: Math.max(0, ...lastDays.map(streakUpTo)),
  };
}
