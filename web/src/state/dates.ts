/** Days are written YYYY-MM-DD, and are the player's own. */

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

export function localDate(now: number): string {
  return new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function secondsToMidnight(now: number): number {
  return Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / 1000);
}
