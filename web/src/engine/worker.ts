/** The engine's Worker. It fetches the built-in words a length at a time, and the converter of encodings,
 * as they are needed. */
import { loadWordless, type Wordless } from "../../../bindings/js/dist/wordless.js";
import converterAddress from "../../../build-wasm/bindings/js/converter.wasm?url";
import wasmAddress from "../../../build-wasm/bindings/js/wordless.wasm?url";
import { type Lengths, runIn } from "./library";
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

async function start(): Promise<Wordless["converter"]> {
  const { library, supplyWords, converter } = await loadWordless(wasmAddress).catch((error: unknown) => {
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
  return converter;
}

let converter: Wordless["converter"] | undefined;

async function respond(name: keyof Services, values: unknown[]): Promise<Reply> {
  try {
    converter ??= await start();
    converter.isMissed = false;
    const reply = await serve(name, values);
    if (!converter.isMissed) return reply;
    await converter.supply(await (await download(converterAddress)).arrayBuffer());
  } catch (error) {
    return { problem: problemOf(error) };
  }
  return serve(name, values);
}

onmessage = async ({ data }: MessageEvent<[keyof Services, unknown[]]>) => postMessage(await respond(...data));
