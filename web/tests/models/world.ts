/** A browser without a DOM: tabs that share a storage and a clock, each with its history and an engine that answers
 * only when it is told to. */
import { test } from "@playwright/test";
import { signal } from "@preact/signals";
import fc from "fast-check";
import { load } from "wordladder";
import { runIn } from "../../src/engine/library";
import { Failure } from "../../src/engine/problem";
import { serve } from "../../src/engine/services";
import { Models } from "../../src/models";
import type { Runner, Surroundings } from "../../src/state/tab";

export const library = await load();
runIn({ library, fetchWords: async () => {}, fetchClue: async () => {}, reportProgress: () => {} });

const SCHEDULE = ["cat\tdog\t3\tcat cot dot dog\t2030-01-01", "pig\tbus\t3\tpig big bug bus\t2030-01-02"].join("\n");

/** Lets every promise that can go on do so. */
const flush = () => new Promise((resolve) => setImmediate(resolve));

export class OpenTab {
  models!: Models;
  now = signal(0);
  #entries: string[];
  #place = 0;
  #session = new Map<string, string>();
  /** What the engine, the network and the sandbox have yet to answer. */
  #awaited: { answer: () => Promise<void>; fail: () => void }[] = [];

  constructor(
    readonly world: World,
    hash: string,
  ) {
    this.#entries = [hash];
    this.reload();
  }

  get hash() {
    return this.#entries[this.#place];
  }

  get isIdle() {
    return this.#awaited.length === 0;
  }

  #later<T>(work: () => Promise<T> | T): Promise<T> {
    return new Promise((resolve, reject) => {
      const answer = () => Promise.resolve().then(work).then(resolve, reject);
      this.#awaited.push({ answer, fail: () => reject(new Failure("load")) });
    });
  }

  #push(hash: string) {
    if (hash !== this.hash) this.#entries.splice(++this.#place, Infinity, hash);
  }

  /** A solution is a line of JavaScript here. */
  #sandbox(language: Runner["language"]): Runner {
    let solve: (...values: unknown[]) => unknown;
    const reply = (text: string) => ({ reply: text, error: "", printed: "", seconds: 0 });
    return {
      language,
      load: ({ source }) =>
        this.#later(() => {
          solve = new Function("library", `${source}; return solution`)(library);
          return reply("ready");
        }),
      run: async ({ begin, target, words }) => reply(`=${solve(begin, target, words)}`),
      close: () => {},
    };
  }

  reload() {
    const { world } = this;
    // The page that is left gets no more answers, and its clock stops.
    this.now = signal(world.now);
    this.#awaited = [];
    const surroundings: Surroundings = {
      history: {
        current: () => this.hash,
        replace: (hash) => (this.#entries[this.#place] = hash),
        push: (hash) => this.#push(hash),
      },
      shelf: () => world.shelf,
      session: {
        getItem: (key) => this.#session.get(key) ?? null,
        setItem: (key, value) => void this.#session.set(key, value),
      },
      engine: {
        ask: (name, values, isWanted = () => true) =>
          this.#later(async () => {
            if (!isWanted()) throw new Failure("cancelled");
            const reply = await serve(name, values);
            if ("problem" in reply) throw reply.problem;
            return (reply as { value: never }).value;
          }),
        cancel: () => {},
      },
      now: this.now,
      languages: ["en"],
      fetchSchedule: () => this.#later(() => new Blob([SCHEDULE])),
      openSandbox: (language) => this.#sandbox(language),
      newSeed: () => ++world.seeds,
      keepData: () => {},
    };
    this.models = new Models(surroundings);
  }

  follow(hash: string) {
    this.#push(hash);
    this.models.tab.address.follow();
  }

  /** By -1 for Back, or 1 for Forward. */
  travel(by: number) {
    this.#place = Math.min(Math.max(this.#place + by, 0), this.#entries.length - 1);
    this.models.tab.address.follow();
  }

  async answerOne() {
    await this.#awaited.shift()?.answer();
    await flush();
  }

  async failOne() {
    this.#awaited.shift()?.fail();
    await flush();
  }

  async settle() {
    this.models.tab.store.refresh();
    this.models.tab.retry();
    // Reading a Blob takes a few turns of the event loop.
    for (let quiet = 0; quiet < 3; quiet = this.isIdle ? quiet + 1 : 0) await this.answerOne();
  }
}

export class World {
  readonly stored = new Map<string, string>();
  readonly shelf;
  readonly tabs: OpenTab[];
  now = new Date(2030, 0, 1, 23, 59).getTime();
  seeds = 0;

  constructor(hash: string, tabs = 2) {
    const { stored } = this;
    this.shelf = {
      get length() {
        return stored.size;
      },
      key: (index: number) => [...stored.keys()][index] ?? null,
      getItem: (key: string) => stored.get(key) ?? null,
      setItem: (key: string, value: string) => void stored.set(key, value),
      removeItem: (key: string) => void stored.delete(key),
    };
    this.tabs = Array.from({ length: tabs }, () => new OpenTab(this, hash));
  }

  passMinutes(minutes: number) {
    this.now += minutes * 60_000;
    for (const tab of this.tabs) tab.now.value = this.now;
  }
}

export interface Action<Notes> {
  name: string;
  /** `notes` are the test's own record of what the user has done. */
  run: (tab: OpenTab, notes: Notes) => unknown;
}

export function action<Notes>(name: string, run: Action<Notes>["run"]): Action<Notes> {
  return { name, run };
}

/** What can happen to any view. Answers come often enough for the user to get somewhere. */
function accidents<Notes>(): Action<Notes>[] {
  return [
    ...Array(4).fill(action("one answer", (tab) => tab.answerOne())),
    ...Array(3).fill(action("every answer", (tab) => tab.settle())),
    action("a failure", (tab) => tab.failOne()),
    action("retry", (tab) => tab.models.tab.retry()),
    action("reload", (tab) => tab.reload()),
    action("Back", (tab) => tab.travel(-1)),
    action("Forward", (tab) => tab.travel(1)),
    action("news of the other tab", (tab) => tab.models.tab.store.refresh()),
  ];
}

interface Trial<Notes> {
  start: string;
  actions: Action<Notes>[];
  notes: () => Notes;
  /** Of every tab, after every action. */
  always: (tab: OpenTab, notes: Notes) => unknown;
  /** Of every tab, once all is answered. */
  atRest?: (tab: OpenTab, notes: Notes) => unknown;
}

/** MODEL_RUNS and MODEL_SEED give a longer or another search. */
export function testAtRandom<Notes>(title: string, trial: Trial<Notes>) {
  const actions = [...trial.actions, ...accidents<Notes>()];
  const step = fc.record({
    tab: fc.constantFrom(0, 0, 0, 1),
    index: fc.noBias(fc.nat(actions.length - 1)),
  });
  test(title, () =>
    fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 60, size: "max" }), async (steps) => {
        const world = new World(trial.start),
          notes = trial.notes();
        try {
          for (const { tab, index } of steps) {
            await actions[index].run(world.tabs[tab], notes);
            for (const each of world.tabs) await trial.always(each, notes);
          }
          for (const each of world.tabs) await each.settle();
          for (const each of world.tabs) {
            await each.settle();
            await trial.always(each, notes);
            await trial.atRest?.(each, notes);
          }
        } catch (cause) {
          throw new Error(steps.map(({ tab, index }) => `tab ${tab}: ${actions[index].name}`).join("\n"), { cause });
        }
      }),
      { seed: Number(process.env.MODEL_SEED ?? 1), numRuns: Number(process.env.MODEL_RUNS ?? 150) },
    ),
  );
}
