/** The page's side of the engine. */
import { signal } from "@preact/signals";
import { Failure } from "./problem";
import type { Reply, Services } from "./services";

export type Values<Name extends keyof Services> = Parameters<Services[Name]>;
export type Result<Name extends keyof Services> = Awaited<ReturnType<Services[Name]>>;

export class Engine {
  /** Of the running request, from 0 to 1, if it reports any. */
  readonly progress = signal<number | undefined>(undefined);
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #cancellations = 0;
  #interrupt: ((failure: Failure) => void) | undefined;

  /** Requests run in order. One that is no longer wanted when its turn comes is dropped. */
  ask<Name extends keyof Services>(name: Name, values: Values<Name>, isWanted = () => true): Promise<Result<Name>> {
    const cancellations = this.#cancellations;
    const result = this.#queue.then(() => {
      if (cancellations !== this.#cancellations || !isWanted()) throw new Failure("cancelled");
      return this.#send(name, values);
    });
    this.#queue = result.catch(() => undefined);
    return result as Promise<Result<Name>>;
  }

  #send(name: string, values: unknown[]): Promise<unknown> {
    const worker = (this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    this.progress.value = undefined;
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      worker.onerror = () => this.#stop(new Failure("load"));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) this.progress.value = data.progress;
        else if ("value" in data) resolve(data.value);
        else reject(Object.assign(new Failure(data.problem.code), data.problem));
      };
      worker.postMessage([name, values]);
    });
  }

  #stop(failure: Failure): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#interrupt?.(failure);
  }

  /** Ends every request so far. WebAssembly cannot be interrupted, so the Worker is replaced. */
  cancel(): void {
    this.#cancellations++;
    this.#stop(new Failure("cancelled"));
  }
}
