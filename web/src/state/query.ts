/** The answer to an input that keeps changing. An answer is given out only while the input is the one that it answers. */
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Problem, problemOf } from "../engine/problem";

export interface Status {
  isPending: boolean;
  problem?: Problem;
}

interface Settled<Input, Value> {
  key: string;
  input: Input;
  value?: Value;
  problem?: Problem;
}

export function keyOf(input: unknown): string {
  return JSON.stringify(input, (_, part: unknown) => (typeof part === "bigint" ? String(part) : part));
}

/** Short, and different for different inputs nearly always. */
export function fingerprint(input: unknown): string {
  return [...keyOf(input)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_679_609, 0).toString(36);
}

export class Query<Input, Value> implements Status {
  readonly #input: ReadonlySignal<Input | null>;
  readonly #key: ReadonlySignal<string | null>;
  readonly #settled = signal<Settled<Input, Value> | undefined>(undefined);
  /** There has been an input at every moment since the last answer was current. */
  readonly #isUnbroken = signal(false);

  /** Nothing is asked while the input is null. A failure is asked again when `retries` changes. */
  constructor(
    inputOf: () => Input | null,
    answer: (input: Input, isWanted: () => boolean) => Promise<Value>,
    retries: ReadonlySignal<number>,
  ) {
    this.#input = computed(inputOf);
    this.#key = computed(() => (this.#input.value === null ? null : keyOf(this.#input.value)));
    effect(() => {
      const key = this.#key.value;
      let isWanted = true;
      void retries.value;
      untracked(() => this.#ask(key, answer, () => isWanted));
      return () => void (isWanted = false);
    });
  }

  #ask(
    key: string | null,
    answer: (input: Input, isWanted: () => boolean) => Promise<Value>,
    isWanted: () => boolean,
  ): void {
    const input = this.#input.value;
    if (this.#settled.value?.problem) this.#settled.value = undefined;
    if (key === null || input === null) this.#isUnbroken.value = false;
    else if (key === this.#settled.value?.key) this.#isUnbroken.value = true;
    else
      answer(input, isWanted).then(
        (value) => isWanted() && this.#settle({ key, input, value }),
        (error: unknown) => isWanted() && this.#settle({ key, input, problem: problemOf(error) }),
      );
  }

  #settle(settled: Settled<Input, Value>): void {
    batch(() => {
      this.#settled.value = settled;
      this.#isUnbroken.value = true;
    });
  }

  get #current(): Settled<Input, Value> | undefined {
    return this.#settled.value?.key === this.#key.value ? this.#settled.value : undefined;
  }

  get value(): Value | undefined {
    return this.#current?.value;
  }

  get problem(): Problem | undefined {
    return this.#current?.problem;
  }

  get isPending(): boolean {
    return this.#key.value !== null && !this.#current;
  }

  /** While an answer is awaited, the one before. A view may keep it in its place, marked as out of date. */
  get earlier(): { input: Input; value: Value } | undefined {
    const settled = this.#settled.value;
    if (!this.isPending || !this.#isUnbroken.value || settled?.value === undefined) return undefined;
    return { input: settled.input, value: settled.value };
  }
}
