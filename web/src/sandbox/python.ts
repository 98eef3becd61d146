import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Case } from "wordladder";
import siteSource from "../../../drivers/wordladder_site.py?raw";
import hostSource from "./host.py?raw";
import type { Printer, PythonFiles, Result, Runtime } from "./protocol";

const SIGINT = 2;

type PyodideOptions = NonNullable<Parameters<typeof loadPyodide>[0]>;

async function startPyodide(files: PythonFiles): Promise<PyodideAPI> {
  const textOf = (name: string): string => new TextDecoder().decode(files[name]);
  const importFile = (name: string): Promise<unknown> =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(textOf(name))}`);
  // Pyodide fetches the rest by name.
  globalThis.fetch = (address) => {
    const file = files[(address as URL).pathname.slice(1)];
    return file
      ? Promise.resolve(new Response(file, { headers: { "Content-Type": "application/wasm" } }))
      : Promise.reject(new TypeError("there is no network here"));
  };
  const loader = (await importFile("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const core = (await importFile("pyodide.asm.mjs")) as { default: PyodideOptions["createPyodideModule"] };
  return loader.loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: core.default,
    lockFileContents: textOf("pyodide-lock.json"),
    stdin: () => null,
  });
}

export async function startPython(files: PythonFiles, printer: Printer): Promise<Runtime> {
  const pyodide = await startPyodide(files);
  // After a fatal error, even reading these would throw.
  const { PythonError } = pyodide.ffi,
    disk = pyodide.FS as { writeFile(name: string, text: string): void };
  disk.writeFile("wordladder_site.py", siteSource);
  disk.writeFile("wordladder_host.py", hostSource);
  const host = pyodide.pyimport("wordladder_host") as Record<
    "compile_solution" | "run" | "printed",
    (...values: unknown[]) => string
  >;

  // Python polls this for signals. Stopping a loop here saves the seconds that a new start would take.
  let deadline = Infinity;
  const signals = {
    get 0(): number {
      if (performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  function call(name: keyof typeof host, ...values: unknown[]): Result {
    return JSON.parse(host[name](...values)) as Result;
  }

  function runOnce(given: Case, fresh: boolean, seconds: number): Result {
    const end = (deadline = performance.now() + seconds * 1000);
    try {
      const result = call("run", JSON.stringify(given), fresh);
      return performance.now() < end ? result : ["stopped", ""];
    } catch (error) {
      if (error instanceof PythonError) return [performance.now() < end ? "crash" : "stopped", String(error)];
      if (error instanceof Error && error.name === "Exit") return ["ended", error.message];
      // Pyodide itself has failed. Recursion through C, as under lru_cache, does that by filling the browser's stack.
      return ["too_deep", ""];
    } finally {
      deadline = Infinity;
    }
  }

  return {
    compile: ({ source, name, site }) => call("compile_solution", source, name, site),
    run(given, fresh, seconds) {
      const result = runOnce(given, fresh, seconds);
      if (!["ended", "too_deep"].includes(result[0])) printer.print(host.printed());
      return result;
    },
  };
}
