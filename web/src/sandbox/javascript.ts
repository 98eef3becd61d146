import { asScript, findFunction, preludeFor, replyToError } from "../../../drivers/site.mjs";
import type { Printer, Runtime } from "./protocol";

type Solve = (begin: string, target: string, words: string[]) => unknown;
type Load = (console: unknown, module: unknown, exports: unknown, require: unknown) => Solve | undefined;

/** The Function constructor puts two lines before the source. */
const LINES_BEFORE = 2;
const SHARED: object[] = [
  globalThis,
  Object.prototype,
  Array.prototype,
  String.prototype,
  Set.prototype,
  Map.prototype,
];

function show(value: unknown): string {
  try {
    if (typeof value !== "object" && typeof value !== "string") return String(value as number);
    return JSON.stringify(value, (_, part: unknown) => (part instanceof Set || part instanceof Map ? [...part] : part));
  } catch {
    return Object.prototype.toString.call(value);
  }
}

function describe(error: unknown): string {
  const line = error instanceof Error && /(?:<anonymous>|> Function):(\d+):/.exec(error.stack ?? "");
  return `${String(error)}${line ? `\n  line ${Number(line[1]) - LINES_BEFORE}` : ""}`;
}

export function startJavaScript(printer: Printer): Runtime {
  const originalKeys = SHARED.map((owner) => new Set(Reflect.ownKeys(owner)));
  const print = (...values: unknown[]): void => {
    if (!printer.isFull())
      printer.print(`${values.map((value) => (typeof value === "string" ? value : show(value))).join(" ")}\n`);
  };
  const console = new Proxy({}, { get: () => print });
  const require = (name: string): never => {
    throw new Error(`Cannot find module '${name}'`);
  };
  let load: Load | undefined,
    solve: Solve | undefined,
    solutionSite = "";

  /** A Worker cannot make a new context, so what a solution added to the shared objects is taken out again. */
  function reset(): void {
    SHARED.forEach((owner, index) => {
      for (const key of Reflect.ownKeys(owner)) if (!originalKeys[index]?.has(key)) Reflect.deleteProperty(owner, key);
    });
    (0, eval)(preludeFor(solutionSite));
    const exports = {};
    solve = load?.(console, { exports }, exports, require);
  }

  return {
    compile({ source, name, site }) {
      solutionSite = site;
      try {
        // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running the solution is the sandbox's job
        load = new Function(
          "console",
          "module",
          "exports",
          "require",
          `return (function () {${asScript(source)}\n;return ${findFunction(name)}; })()`,
        ) as Load;
        return ["ready", ""];
      } catch (error) {
        return ["syntax", String(error)];
      }
    },
    run({ begin, target, words }, fresh) {
      try {
        if (fresh) reset();
        return [solve ? `=${show(solve(begin, target, words))}` : "missing", ""];
      } catch (error) {
        return [replyToError(solutionSite, error instanceof Error ? error.message : ""), describe(error)];
      }
    },
  };
}
