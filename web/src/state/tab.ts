/** All that the models of one browser tab share. They reach the browser only through this, so tests need none. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Engine, Result, Values } from "../engine/client";
import type { Services } from "../engine/services";
import type { Language } from "../sandbox/protocol";
import type { Sandbox } from "../sandbox/sandbox";
import { Address, type History } from "./address";
import { localDate } from "./dates";
import { Remembered, type Session } from "./memory";
import { Query } from "./query";
import { type Shelf, Store } from "./store";

export type Runner = Pick<Sandbox, "language" | "load" | "run" | "close">;

export interface Surroundings {
  history: History;
  shelf: () => Shelf;
  session: Session;
  engine: Pick<Engine, "ask" | "cancel">;
  /** In milliseconds, as Date.now() gives them. */
  now: ReadonlySignal<number>;
  /** The browser's, as BCP 47 tags, the preferred first. */
  languages: readonly string[];
  fetchSchedule: (file: string) => Promise<Blob>;
  openSandbox: (language: Language) => Runner;
  newSeed: () => number;
  /** Asks the browser not to drop the stored data. */
  keepData: () => void;
}

export type EngineQuery<Name extends keyof Services> = Query<Values<Name>, Result<Name>>;

export class Tab {
  readonly address: Address;
  readonly store: Store;
  readonly #today: ReadonlySignal<string>;
  readonly #retries = signal(0);

  constructor(readonly surroundings: Surroundings) {
    this.address = new Address(surroundings.history, this.remembered("visited", []));
    this.store = new Store(surroundings.shelf);
    this.#today = computed(() => localDate(surroundings.now.value));
  }

  get today(): string {
    return this.#today.value;
  }

  get language(): "en" | "ko" {
    const wanted = [this.store.read("setting", "language"), ...this.surroundings.languages];
    return wanted.find((tag) => tag && /^(en|ko)\b/.test(tag))?.startsWith("ko") ? "ko" : "en";
  }

  remembered<T>(name: string, initial: T): Remembered<T> {
    return new Remembered(this.surroundings.session, name, initial);
  }

  query<Input, Value>(
    inputOf: () => Input | null,
    answer: (input: Input, isWanted: () => boolean) => Promise<Value>,
  ): Query<Input, Value> {
    return new Query(inputOf, answer, this.#retries);
  }

  /** A query that one of the engine's services answers. */
  ask<Name extends keyof Services>(name: Name, valuesOf: () => Values<Name> | null): EngineQuery<Name> {
    return this.query(valuesOf, (values, isWanted) => this.surroundings.engine.ask(name, values, isWanted));
  }

  /** Asks again for everything that failed. */
  retry(): void {
    this.#retries.value++;
  }
}
