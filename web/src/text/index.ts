import { computed } from "@preact/signals";
import { tab } from "../page";
import { en, type Text } from "./en";
import { ko } from "./ko";

export const language = computed(() => tab.language);

/** A view that calls this is redrawn when the language changes. */
export function t(): Text {
  return language.value === "ko" ? ko : en;
}

export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });
}

export function longDate(date: string): string {
  return formatDate(date, { dateStyle: "full" });
}
