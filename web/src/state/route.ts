/** The address after "#" is the state of a view. Addresses get shared, so their paths and keys never change meaning. */
import { signal } from "@preact/signals";

export type Params = Record<string, string | undefined>;

export interface Route {
  path: string;
  params: Params;
}

// Safari refuses more than a few changes of address a second.
const TYPING_PAUSE = 150;
let pendingEdit: { timer: number; hash: string } | undefined;

function parse(hash: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { path, params: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = signal(parse(location.hash));

addEventListener("hashchange", () => {
  pendingEdit = undefined;
  route.value = parse(location.hash);
});

/** Empty values are left out. */
export function address(path: string, params: Params = {}): string {
  const query = new URLSearchParams(
    Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]),
  ).toString();
  return `#/${path}${query && "?"}${query.replaceAll("%2C", ",")}`;
}

/** The current address with some changes. */
export function changed(changes: Params): string {
  return address(route.value.path, { ...route.value.params, ...changes });
}

export function absolute(hash: string): string {
  return new URL(hash, location.href).href;
}

/** For typing: changes the address without a step for Back. */
export function edit(changes: Params): void {
  route.value = { path: route.value.path, params: { ...route.value.params, ...changes } };
  clearTimeout(pendingEdit?.timer);
  pendingEdit = { timer: window.setTimeout(saveEdits, TYPING_PAUSE), hash: location.hash };
}

function saveEdits(): void {
  // The browser may have moved on, and not yet have said so.
  if (pendingEdit?.hash === location.hash) history.replaceState(null, "", changed({}));
  pendingEdit = undefined;
}

// Back must return to all that was typed before a link was followed.
addEventListener("click", saveEdits, { capture: true });

export function go(hash: string): void {
  saveEdits();
  location.hash = hash;
}

/** Words with spaces or commas between. */
export function wordsOf(text = ""): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
