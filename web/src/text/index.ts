import { computed } from "@preact/signals";
import { store } from "../page";
import { en, type Text } from "./en";
import { ko } from "./ko";

export const language = computed(() => {
  const wanted = [store.read("setting", "language"), ...navigator.languages].find(
    (tag) => tag && /^(en|ko)\b/.test(tag),
  );
  return wanted?.startsWith("ko") ? "ko" : "en";
});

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
