/** The address after "#" is the state of a view. Addresses get shared, so their paths and keys never change meaning. */
import { signal } from "@preact/signals";
import type { Remembered } from "./memory";

export type Params = Record<string, string | undefined>;

export interface Route {
  path: string;
  params: Params;
}

/** The browser's list of visited addresses. */
export interface History {
  current(): string;
  replace(hash: string): void;
  push(hash: string): void;
}

export function routeOf(hash: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { path, params: Object.fromEntries(new URLSearchParams(query)) };
}

/** Empty values are left out. */
export function hashOf(path: string, params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]);
  const query = new URLSearchParams(given).toString();
  return `#/${path}${query && "?"}${query.replaceAll("%2C", ",")}`;
}

/** Words with spaces or commas between. */
export function wordsOf(text = ""): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export class Address {
  readonly #history: History;
  readonly #route = signal<Route>({ path: "", params: {} });
  /** The last address of each path, the most recently visited last. */
  readonly #visited: Remembered<[path: string, hash: string][]>;

  constructor(history: History, visited: Remembered<[string, string][]>) {
    this.#history = history;
    this.#visited = visited;
    this.follow();
  }

  /** A new object at each arrival and each edit. */
  get route(): Route {
    return this.#route.value;
  }

  /** Null while another view is shown. */
  paramsAt(path: string): Params | null {
    return this.route.path === path ? this.route.params : null;
  }

  /** The current address with some changes. */
  changed(changes: Params): string {
    return hashOf(this.route.path, { ...this.route.params, ...changes });
  }

  /** Where a path was left, for a link of the menu to return to. */
  lastAt(path: string): string {
    return new Map(this.#visited.peek()).get(path) ?? hashOf(path);
  }

  /** The same for a path together with those below it. */
  lastUnder(part: string): string {
    return this.#visited.peek().findLast(([path]) => path.split("/")[0] === part)?.[1] ?? hashOf(part);
  }

  /** Call this when the browser has moved by itself, as by a link or Back. */
  follow(): void {
    this.#show(this.#history.current());
  }

  /** For typing: changes the address without a step for Back. */
  edit(changes: Params): void {
    this.replace(this.changed(changes));
  }

  replace(hash: string): void {
    this.#history.replace(hash);
    this.#show(hash);
  }

  go(hash: string): void {
    this.#history.push(hash);
    this.#show(hash);
  }

  #show(hash: string): void {
    const route = routeOf(hash);
    const others = this.#visited.peek().filter(([path]) => path !== route.path);
    this.#visited.value = [...others, [route.path, hashOf(route.path, route.params)]];
    this.#route.value = route;
  }
}
