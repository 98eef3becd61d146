import { asScript, findFunction, preludeFor, replyToError } from "../../../drivers/site.mjs";
import { describeCrash, findSyntaxError, SOURCE_NAME } from "./errors";
import { formatPrint } from "./printing";
import type { Printer, Runtime } from "./protocol";

type Solve = (begin: string, target: string, words: string[]) => unknown;
type Load = (...supplied: unknown[]) => Solve | undefined;

const SHARED: object[] = [
  globalThis,
  Object.prototype,
  Array.prototype,
  String.prototype,
  Set.prototype,
  Map.prototype,
];

/** A returned value, as the library reads it. */
function show(value: unknown): string {
  try {
    if (typeof value !== "object" && typeof value !== "string") return String(value as number);
    return JSON.stringify(value, (_, part: unknown) => (part instanceof Set || part instanceof Map ? [...part] : part));
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** Enough of Node's `process` to print with. Asking for more is reported as our limit. */
function processFor(printer: Printer): object {
  const stream = {
    write(text: unknown): boolean {
      printer.print(String(text));
      return true;
    },
  };
  return new Proxy(
    { stdout: stream, stderr: stream, env: {}, argv: [] },
    {
      get(members, name): unknown {
        if (typeof name === "symbol" || name in members) return Reflect.get(members, name);
        throw new ReferenceError(`process.${name} is not defined`);
      },
    },
  );
}

export function startJavaScript(printer: Printer): Runtime {
  const originalKeys = SHARED.map((owner) => new Set(Reflect.ownKeys(owner)));
  const print = (...values: unknown[]): void => {
    if (!printer.isFull()) printer.print(`${formatPrint(...values)}\n`);
  };
  const console = new Proxy({}, { get: () => print });
  const require = (name: string): never => {
    throw new Error(`Cannot find module '${name}'`);
  };
  let load: Load | undefined,
    solve: Solve | undefined,
    solutionSite = "",
    script = "";

  /** A Worker cannot make a new context, so what a solution added to the shared objects is taken out again. */
  function reset(): void {
    SHARED.forEach((owner, index) => {
      for (const key of Reflect.ownKeys(owner)) if (!originalKeys[index]?.has(key)) Reflect.deleteProperty(owner, key);
    });
    (0, eval)(preludeFor(solutionSite));
    const exports = {};
    solve = load?.(console, { exports }, exports, require, processFor(printer));
  }

  return {
    compile({ source, name, site }) {
      solutionSite = site;
      script = asScript(source);
      const syntaxError = findSyntaxError(script);
      if (syntaxError) return ["syntax", syntaxError];
      try {
        // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running the solution is the sandbox's job
        load = new Function(
          "console",
          "module",
          "exports",
          "require",
          "process",
          `return (function () {${script}\n;return ${findFunction(name)}; })()${SOURCE_NAME}`,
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
        const message = error instanceof Error ? error.message : "";
        return [replyToError(solutionSite, message, "browser"), describeCrash(error, script)];
      }
    },
  };
}
