/** What a real browser gives the models. */
import { signal } from "@preact/signals";
import { Engine } from "./engine/client";
import { Failure } from "./engine/problem";
import { Sandbox } from "./sandbox/sandbox";
import type { History } from "./state/address";
import type { Surroundings } from "./state/tab";

const RETRY_MILLISECONDS = 1000,
  SCHEDULE_MILLISECONDS = 20_000;

/** Browsers refuse or ignore a change of address when there have been many, so the last one is tried until it holds. */
function sessionHistory(): History {
  let timer: number | undefined;
  function replace(hash: string): void {
    const before = location.hash;
    clearTimeout(timer);
    try {
      history.replaceState(null, "", hash);
    } catch {
      // It is tried again below.
    }
    if (location.hash !== hash)
      timer = window.setTimeout(() => location.hash === before && replace(hash), RETRY_MILLISECONDS);
  }
  return { current: () => location.hash, replace, push: (hash) => (location.hash = hash) };
}

async function fetchSchedule(file: string): Promise<Blob> {
  try {
    const response = await fetch(file, { signal: AbortSignal.timeout(SCHEDULE_MILLISECONDS) });
    if (response.ok) return await response.blob();
  } catch {
    throw new Failure("load");
  }
  throw new Failure("schedule");
}

const now = signal(Date.now());

// A timer for midnight itself would be late after the device has slept.
setInterval(() => (now.value = Date.now()), 1000);

export const engine = new Engine();

export const browser: Surroundings = {
  history: sessionHistory(),
  shelf: () => localStorage,
  // This file's address differs in each release.
  session: {
    getItem: (name) => sessionStorage.getItem(`${import.meta.url} ${name}`),
    setItem: (name, value) => sessionStorage.setItem(`${import.meta.url} ${name}`, value),
  },
  engine,
  now,
  languages: navigator.languages,
  fetchSchedule,
  openSandbox: (language) => new Sandbox(language),
  newSeed: () => Math.floor(Math.random() * 1e6),
  // The storage manager is missing on a site without HTTPS.
  keepData: () => void navigator.storage?.persist?.().catch(() => undefined),
};

export function absolute(hash: string): string {
  return new URL(hash, location.href).href;
}
