import { text } from "./arguments.js";
import { errorWith, WordladderError } from "./errors.js";
import type { Handle, Module } from "./module.js";
import type { Clue, Message, OwnClues } from "./types.js";

function readTable(module: Module, clues: Handle, bytes: Uint8Array): void {
  const status = module.call("wl_clues_read", clues, bytes, bytes.length);
  if (!status) return;
  const code = module.errorCode(status),
    refusal = module.value<Message | null>("message", module.call("wl_clues_refusal", clues));
  throw refusal ? errorWith(code, refusal) : new WordladderError(code, "out of memory");
}

function addOwn(module: Module, clues: Handle, own: OwnClues): void {
  if (own instanceof Uint8Array) return readTable(module, clues, own);
  if (!(own instanceof Map) && Object.prototype.toString.call(own) !== "[object Object]")
    throw new TypeError("ownClues must be a Map or an object of words and clues, or a Uint8Array of a table's bytes");
  for (const [word, clue] of own instanceof Map ? own : Object.entries(own)) {
    if (!text("each clue", clue).trim())
      throw new WordladderError("content", `the clue for ${JSON.stringify(word)} is blank`);
    module.must("wl_clues_add", clues, text("each word of ownClues", word), clue as string);
  }
}

/** The built-in clues and the caller's own last while `work` runs. */
export function withClues<T>(module: Module, own: OwnClues | undefined, work: (clues: Handle) => T): T {
  module.prepareClues();
  return module.own("clues", module.output("wl_clues_new")).use((clues) => {
    if (own !== undefined) addOwn(module, clues, own);
    return work(clues);
  });
}

export function findClue(module: Module, clues: Handle, word: string): Clue | null {
  const address = module.output("wl_clues_find", clues, word);
  return address ? module.value("clue", address) : null;
}
