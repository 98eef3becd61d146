/** Running a solution in this thread. */
import type { Request, Run } from "./types.js";

export type Solution = (begin: string, target: string, words: string[]) => unknown;

type Limiter = (work: () => unknown, seconds: number) => unknown;

interface Vm {
  createContext<T extends object>(globals: T): T;
  runInContext(code: string, context: object, options: { timeout: number }): unknown;
}

/** Node can stop a function that runs too long, from 20.16 on. A browser cannot. */
export function timeLimiter(): Limiter | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  const vm = process?.getBuiltinModule?.("node:vm") as Vm | undefined;
  if (!vm) return undefined;
  const context = vm.createContext<{ work?: () => unknown }>({});
  return (work, seconds) => {
    context.work = work;
    return vm.runInContext("work()", context, { timeout: Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1) });
  };
}

export function runHere(solution: Solution, request: Request, within: Limiter = (work) => work()): Run {
  const { begin, target, words } = request.given,
    start = performance.now();
  try {
    const answer = within(() => solution(begin, target, words), request.seconds),
      seconds = (performance.now() - start) / 1000;
    const isJson = typeof answer === "object" || typeof answer === "string";
    return { ending: "returned", text: isJson ? JSON.stringify(answer) : String(answer as number), seconds };
  } catch (error) {
    if ((error as { code?: unknown } | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
      return { ending: "stopped", text: "" };
    return { ending: String(error).includes("call stack size") ? "stack_overflow" : "crashed", text: String(error) };
  }
}
