/** The engine's Worker. It fetches the built-in words a length at a time, as they are needed. */
import { loadWordless } from "../../../bindings/js/dist/wordless.js";
import wasmAddress from "../../../build-wasm/bindings/js/wordless.wasm?url";
import { type Lengths, library, runIn } from "./library";
import { Failure, problemOf } from "./problem";
import { type Reply, serve, type Services } from "./services";

const ADDRESSES = import.meta.glob<string>("../../../build-web/words/*.txt", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The last one holds all longer words too. */
const wordFiles = Object.entries(ADDRESSES)
  .map(([path, address]) => ({
    length: Number(/\d+(?=\.txt)/.exec(path)),
    address,
    lines: undefined as Blob | undefined,
  }))
  .sort((a, b) => a.length - b.length);

async function download(address: string): Promise<Blob> {
  try {
    const response = await fetch(address);
    // A server that lacks the file may answer with its home page.
    if (response.ok && !response.headers.get("Content-Type")?.includes("html")) return await response.blob();
  } catch {
    // It is reported below.
  }
  throw new Failure("load");
}

async function start(): Promise<void> {
  const { library, supplyWords } = await loadWordless(wasmAddress).catch((error: unknown) => {
    throw new Failure("load", String(error));
  });
  async function fetchWords([least, most]: Lengths = [1, Infinity]): Promise<void> {
    const shortest = Math.min(least, wordFiles.at(-1)?.length ?? least),
      missing = wordFiles.filter(({ length, lines }) => !lines && length >= shortest && length <= most);
    if (missing.length === 0) return;
    const fetched = await Promise.all(missing.map(({ address }) => download(address)));
    missing.forEach((file, index) => (file.lines = fetched[index]));
    supplyWords(new Uint8Array(await new Blob(wordFiles.flatMap(({ lines }) => lines ?? [])).arrayBuffer()));
  }
  runIn({ library, fetchWords, reportProgress: (progress) => postMessage({ progress }) });
}

async function respond(name: keyof Services, values: unknown[]): Promise<Reply> {
  try {
    if (!library) await start();
  } catch (error) {
    return { problem: problemOf(error) };
  }
  return serve(name, values);
}

onmessage = async ({ data }: MessageEvent<[keyof Services, unknown[]]>) => postMessage(await respond(...data));
