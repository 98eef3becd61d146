/** The page's side of the sandbox. What comes out of it is only ever shown as text. */
import lockAddress from "pyodide/pyodide-lock.json?url";
import coreAddress from "pyodide/pyodide.asm.mjs?url";
import wasmAddress from "pyodide/pyodide.asm.wasm?url";
import loaderAddress from "pyodide/pyodide.mjs?url";
import libraryAddress from "pyodide/python_stdlib.zip?url";
import * as v from "valibot";
import type { Case } from "wordladder";
import { Failure } from "../engine/problem";
import frameSource from "./frame.html?raw";
import type { Command, Language, PythonFiles, Response, Solution } from "./protocol";
import workerAddress from "./worker.ts?worker&url";

const PYTHON_FILES = {
  "pyodide.mjs": loaderAddress,
  "pyodide.asm.mjs": coreAddress,
  "pyodide.asm.wasm": wasmAddress,
  "python_stdlib.zip": libraryAddress,
  "pyodide-lock.json": lockAddress,
};

/** Seconds. Python stops most loops itself, and is given time to. */
const GRACE = { python: 1.5, javascript: 0.1 },
  START_LIMIT = 180;

const responseSchema = v.object({
  reply: v.string(),
  error: v.string(),
  printed: v.string(),
  seconds: v.pipe(v.number(), v.finite(), v.minValue(0)),
});

const downloads = new Map<string, ArrayBuffer>();

/** The service worker saves only what passes through it, which on a first visit a download may not have. */
function saveForOffline(address: string): void {
  const askAgain = (): void => void fetch(address).catch(() => undefined);
  if (navigator.serviceWorker.controller) askAgain();
  else navigator.serviceWorker.addEventListener("controllerchange", askAgain, { once: true });
}

async function download(address: string): Promise<ArrayBuffer> {
  const known = downloads.get(address);
  if (known) return known;
  try {
    const missesServiceWorker = "serviceWorker" in navigator && !navigator.serviceWorker.controller;
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: status ${response.status}`);
    const bytes = await response.arrayBuffer();
    downloads.set(address, bytes);
    if (missesServiceWorker) saveForOffline(address);
    return bytes;
  } catch (error) {
    throw new Failure("load", String(error));
  }
}

async function pythonFiles(): Promise<PythonFiles> {
  return Object.fromEntries(
    await Promise.all(
      Object.entries(PYTHON_FILES).map(async ([name, address]) => [name, await download(address)] as const),
    ),
  );
}

function silence(reply: string): Response {
  return { reply, error: "", printed: "", seconds: 0 };
}

export class Sandbox {
  #frame: HTMLIFrameElement | undefined;
  #port: MessagePort | undefined;
  #settle: ((response: Response) => void) | undefined;
  #solution: Solution = { source: "", name: "", site: "" };
  #closings = 0;
  /** By the current run, if it sends its prints. */
  #printed = "";

  constructor(readonly language: Language) {}

  async #open(): Promise<void> {
    const closings = this.#closings;
    const [script, files] = await Promise.all([
      download(workerAddress),
      this.language === "python" ? pythonFiles() : {},
    ]);
    if (closings !== this.#closings) throw new Failure("cancelled");
    const frame = (this.#frame = document.createElement("iframe")),
      commands = new MessageChannel(),
      failures = new MessageChannel();
    frame.sandbox.add("allow-scripts");
    // A frame without an origin bypasses the service worker, so one with an address would not load offline.
    Object.assign(frame, { hidden: true, srcdoc: frameSource });
    frame.onload = () =>
      frame.contentWindow?.postMessage(new TextDecoder().decode(script), "*", [commands.port2, failures.port2]);
    document.body.append(frame);
    this.#port = commands.port1;
    this.#port.onmessage = ({ data }) => {
      if (typeof data === "string") this.#printed += data;
      else this.#settle?.(v.is(responseSchema, data) ? data : silence("ended"));
    };
    failures.port1.onmessage = () => this.#frame === frame && this.#settle?.(silence("ended"));
    const started = await this.#send({ start: this.language, files }, START_LIMIT);
    if (started.reply === "ready") return;
    this.close();
    throw new Failure(started.reply === "cancelled" ? "cancelled" : "load", started.error);
  }

  async #send(command: Command, seconds: number): Promise<Response> {
    let timer;
    this.#printed = "";
    const response = await new Promise<Response>((resolve) => {
      this.#settle = resolve;
      timer = setTimeout(() => resolve(silence("silent")), seconds * 1000);
      this.#port?.postMessage(command);
    });
    clearTimeout(timer);
    if (["silent", "ended", "too_deep"].includes(response.reply)) this.close();
    return response.reply === "silent" ? { ...silence("stopped"), printed: this.#printed } : response;
  }

  async load(solution: Solution): Promise<Response> {
    this.#solution = solution;
    if (!this.#frame) await this.#open();
    return this.#send(this.#solution, START_LIMIT);
  }

  async run(given: Case, fresh: boolean, seconds: number, sendsPrints = false): Promise<Response> {
    const restarts = !this.#frame;
    if (restarts) await this.load(this.#solution);
    return this.#send({ given, fresh: fresh || restarts, seconds, sendsPrints }, seconds + GRACE[this.language]);
  }

  /** Ends whatever is running. The sandbox opens again when it is next used. */
  close(): void {
    this.#closings++;
    this.#port?.close();
    this.#frame?.remove();
    this.#frame = this.#port = undefined;
    this.#settle?.(silence("cancelled"));
  }
}
