/** The engine's Worker. It fetches the built-in words and clues, and the converter of encodings, as they are needed. */
import { loadWordless, type Wordless } from "../../../bindings/js/dist/wordless.js";
import converterAddress from "../../../build-wasm/bindings/js/converter.wasm?url";
import wasmAddress from "../../../build-wasm/bindings/js/wordless.wasm?url";
import { clueFetcher, download, wordFetcher } from "./downloads";
import { runIn } from "./library";
import { Failure, problemOf } from "./problem";
import { type Reply, serve, type Services } from "./services";

async function start(): Promise<Wordless["converter"]> {
  const { library, supplyWords, supplyClues, converter } = await loadWordless(wasmAddress).catch((error: unknown) => {
    throw new Failure("load", String(error));
  });
  runIn({
    library,
    fetchWords: wordFetcher(supplyWords),
    fetchClue: clueFetcher(supplyClues),
    reportProgress: (progress) => postMessage({ progress }),
  });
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
