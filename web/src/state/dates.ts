/** Days are written YYYY-MM-DD, and are the player's own. */
import { signal } from "@preact/signals";

const DAY = 86_400_000;

export function dayNumber(date: string): number {
  return Date.parse(date) / DAY;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = signal(localDate());

// A timer for midnight itself would be late after the device has slept.
setInterval(() => (today.value = localDate()), 1000);
