import { signal } from "@preact/signals";
import type { ScheduledPair } from "wordladder";
import { engine } from "../engine/client";
import { Failure, type Problem, problemOf } from "../engine/problem";
import { addDays, today } from "../state/dates";
import { namesOf, read, type SavedGame } from "../state/storage";

const DAILY = "daily:";

export const schedule = signal<{ puzzles?: ScheduledPair[]; problem?: Problem }>({});

async function fetchSchedule(): Promise<Blob | ""> {
  try {
    const response = await fetch("schedule.tsv");
    return response.ok ? await response.blob() : "";
  } catch {
    throw new Failure("load");
  }
}

export async function loadSchedule(): Promise<void> {
  if (schedule.peek().puzzles) return;
  try {
    const puzzles = await engine.ask("readSchedule", [await fetchSchedule(), "schedule"]);
    if (puzzles.length === 0) throw new Failure("schedule");
    schedule.value = { puzzles };
  } catch (error) {
    schedule.value = { problem: problemOf(error) };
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
