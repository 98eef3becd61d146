/** What one tab remembers across a reload. It is a convenience with no format to keep: another release starts empty. */
import { signal } from "@preact/signals";

/** The part of sessionStorage that is used. Either method may throw, where that is full or blocked. */
export type Session = Pick<Storage, "getItem" | "setItem">;

export class Remembered<T> {
  readonly #session: Session;
  readonly #name: string;
  readonly #value;

  constructor(session: Session, name: string, initial: T) {
    this.#session = session;
    this.#name = name;
    this.#value = signal(this.#recalled() ?? initial);
  }

  #recalled(): T | null {
    try {
      return JSON.parse(this.#session.getItem(this.#name) ?? "null") as T | null;
    } catch {
      return null;
    }
  }

  get value(): T {
    return this.#value.value;
  }

  set value(value: T) {
    this.#value.value = value;
    try {
      // An older value must not outlast one that is too large to keep.
      this.#session.setItem(this.#name, "null");
      this.#session.setItem(this.#name, JSON.stringify(value));
    } catch {
      // It then lasts until a reload.
    }
  }

  /** For an effect that writes it, and must not run again for that. */
  peek(): T {
    return this.#value.peek();
  }
}
