/** Runs a student's solution, inside the sandbox. */
import { startJavaScript } from "./javascript";
import type { Command, Printer, Response, Result, Runtime } from "./protocol";
import { startPython } from "./python";

const MOST_TEXT = 4000;

let runtime: Runtime | undefined,
  printed = "",
  printsPort: MessagePort | undefined;

const printer: Printer = {
  print(text) {
    const kept = text.slice(0, MOST_TEXT - printed.length);
    printed += kept;
    if (kept) printsPort?.postMessage(kept);
  },
  isFull: () => printed.length >= MOST_TEXT,
};

async function obey(command: Command): Promise<Result> {
  if ("start" in command)
    runtime = command.start === "python" ? await startPython(command.files, printer) : startJavaScript(printer);
  else if (runtime)
    return "source" in command ? runtime.compile(command) : runtime.run(command.given, command.fresh, command.seconds);
  return ["ready", ""];
}

async function respond(command: Command, port: MessagePort): Promise<Response> {
  printed = "";
  printsPort = "sendsPrints" in command && command.sendsPrints ? port : undefined;
  const start = performance.now(),
    [reply, error] = await obey(command).catch((thrown: unknown) => ["crash", String(thrown)] as const);
  return { reply, error: error.slice(0, MOST_TEXT), printed, seconds: (performance.now() - start) / 1000 };
}

// A solution's stray timer or promise must not look like a failure of the sandbox.
for (const name of ["error", "unhandledrejection"]) addEventListener(name, (event) => event.preventDefault());

onmessage = ({ ports: [port] }: MessageEvent) => {
  if (port) port.onmessage = async ({ data }: MessageEvent<Command>) => port.postMessage(await respond(data, port));
};
