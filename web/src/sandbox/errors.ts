/** Finds the line of a JavaScript solution that an error belongs to, which each browser tells in its own way. */

/** After a source, this names it in stack traces. */
export const SOURCE_NAME = "\n//# sourceURL=solution.js";

/** The Function constructor puts two lines before the source. */
const LINES_BEFORE = 2;

/** Safari's stack traces have no lines for such code, but its errors have one. */
function lineInSafari(error: unknown): number | undefined {
  const { line } = error as { line?: number };
  return line && line - LINES_BEFORE;
}

/** Chromium tells the line of a syntax error only to the error event. */
function reportedLine(error: unknown): number {
  let line = 0;
  addEventListener("error", (event) => (line = event.lineno), { once: true });
  reportError(error);
  return line;
}

function thrownBy(action: () => unknown): unknown {
  try {
    action();
  } catch (error) {
    return error;
  }
}

function withLine(error: unknown, source: string, line: number | undefined): string {
  if (!line || line < 1) return String(error);
  // An error at the end of the input is given the last line that has any code.
  const lines = source.trimEnd().split("\n"),
    shown = Math.min(line, lines.length);
  return `${String(error)}\n  line ${shown}: ${lines[shown - 1]?.trim().slice(0, 200)}`;
}

/** Gives the text of the source's syntax error, if it has one. Nothing of the source runs. */
export function findSyntaxError(source: string): string | undefined {
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- only the engine's parser is used
  const inFunction = thrownBy(() => new Function(source));
  if (!inFunction) return undefined;
  // With unbalanced brackets, that error is about the brackets that the constructor adds.
  const asWritten = thrownBy(() => (0, eval)(`throw null;${source}`)) ?? inFunction;
  return withLine(asWritten, source, lineInSafari(inFunction) ?? reportedLine(asWritten));
}

export function describeCrash(error: unknown, source: string): string {
  if (!(error instanceof Error)) return String(error);
  const frame = /solution\.js:(\d+):/.exec(error.stack ?? "");
  if (frame) return withLine(error, source, Number(frame[1]) - LINES_BEFORE);
  // In Safari, an error has an address if it was thrown by our own code.
  return withLine(error, source, "sourceURL" in error ? undefined : lineInSafari(error));
}
