/** Carries cases from the library's hunt to the sandbox, and what happened back. */
import type { Ending, Judge, Request, Run } from "wordladder";
import type { Finding } from "../engine/practising";
import { Failure } from "../engine/problem";
import type { Language, Response } from "../sandbox/protocol";
import type { Runner, Surroundings } from "../state/tab";

/** Seconds for each case. The program allows 2, and Python is about half as fast in a browser. */
export const TIME_LIMITS: Record<Language, number> = { javascript: 2, python: 4 };
/** Seconds, in which an endless loop prints enough. */
const MOMENT = 0.2;
const LINE_COMMENTS: Record<Language, string> = { javascript: "//", python: "#" };
const ENDINGS: Record<string, Ending> = { stopped: "stopped", recursion: "stack_overflow", memory: "out_of_memory" };

export type Verdict =
  | { kind: "tested"; judge: Judge; finding: Finding | null; printed: string }
  | { kind: "missing" | "too_deep" }
  | { kind: "syntax" | "lacks"; detail: string };

/** What is no mistake in the solution's search, and so no counterexample. */
function obstacleIn({ reply, error }: Response): Verdict | undefined {
  if (reply === "cancelled") throw new Failure("cancelled");
  if (reply === "missing" || reply === "too_deep") return { kind: reply };
  if (reply === "syntax") return { kind: reply, detail: error };
  return reply.startsWith("lacks ") ? { kind: "lacks", detail: reply.slice("lacks ".length) } : undefined;
}

function runOf({ reply, error, seconds }: Response, waited: number): Run {
  return reply.startsWith("=")
    ? { ending: "returned", text: reply.slice(1), seconds, waited }
    : { ending: ENDINGS[reply] ?? "crashed", text: error, seconds, waited };
}

export function isEndless({ verdict, cause }: Finding): boolean {
  return verdict === "timeout" && cause === "endless_loop";
}

/** Runs the failing case once more, unless that would take long or go otherwise. */
async function printsOn(finding: Finding, sandbox: Runner, limit: number): Promise<string> {
  const { begin, target, words, verdict, earlier } = finding;
  if (earlier.length > 0 || (verdict === "timeout" && !isEndless(finding))) return "";
  const seconds = isEndless(finding) ? MOMENT : limit;
  return (await sandbox.run({ begin, target, words }, true, seconds, true)).printed;
}

export async function hunt(
  engine: Surroundings["engine"],
  sandbox: Runner,
  { id, source, seed, stop }: { id: number; source: string; seed: number; stop: AbortSignal },
  report: (request: Request) => void,
): Promise<Verdict> {
  const isWanted = (): boolean => !stop.aborted,
    limit = TIME_LIMITS[sandbox.language];
  const judge = await engine.ask("judgeOfSource", [source, LINE_COMMENTS[sandbox.language]], isWanted);
  stop.throwIfAborted();
  if (!judge?.function) return { kind: "missing" };
  let obstacle = obstacleIn(await sandbox.load({ source, name: judge.function, site: judge.site })),
    run: Run | null = null;
  await engine.ask("startHunt", [id, judge.name, seed, limit], isWanted);
  while (!obstacle) {
    const step: { request: Request } | { finding: Finding | null } = await engine.ask(
      "continueHunt",
      [id, run],
      isWanted,
    );
    stop.throwIfAborted();
    if ("finding" in step) {
      const { finding } = step;
      return { kind: "tested", judge, finding, printed: finding ? await printsOn(finding, sandbox, limit) : "" };
    }
    report(step.request);
    const start = performance.now(),
      response = await sandbox.run(step.request.given, step.request.fresh, step.request.seconds);
    obstacle = obstacleIn(response);
    run = runOf(response, (performance.now() - start) / 1000);
  }
  return obstacle;
}
