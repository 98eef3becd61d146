/** Building a word list from checked options, and the words and files that go with them. */
import { texts } from "./arguments.js";
import { errorWith, WordladderError } from "./errors.js";
import type { Handle, Module } from "./module.js";
import type { Described } from "./options.js";
import type { Collection, Message, Note, NoteKind } from "./types.js";

const MOST_EXAMPLES = 3;

export interface Source {
  role: number;
  content: Uint8Array | readonly string[];
  weights?: ReadonlyMap<string, number>;
}

export interface Built {
  lexicon: Handle;
  notes: Note[];
  collections: Collection[];
}

type Reported = Note["examples"][number] & { kind: NoteKind | "collection_read" | "collection_unread" };

/** The words and files among a caller's options. Iterators are read here, so that a source can be added again. */
export function sourcesIn(options: object, described: readonly Described[]): Source[] {
  return described.flatMap(({ key, kind, role }): Source[] => {
    const given = (options as Record<string, unknown>)[key];
    if (given === undefined || (kind !== "files" && kind !== "words")) return [];
    if (given instanceof Uint8Array) return [{ role, content: given }];
    if (key === "file") throw new TypeError("file must be a Uint8Array of its bytes");
    const weights = given instanceof Map ? (given as Map<string, number>) : undefined;
    return [{ role, content: texts(key, weights?.keys() ?? given), weights }];
  });
}

function weightOf(word: string, weights: Source["weights"]): number {
  const weight = Number(weights?.get(word) ?? 0);
  if (weight >= 0 && weight < Infinity) return weight;
  throw new WordladderError("argument", `the weight of ${JSON.stringify(word)} must be a number of 0 or more`);
}

function check(module: Module, builder: Handle, status: number, collections: Collection[]): void {
  if (!status) return;
  const code = module.errorCode(status),
    error = errorWith(code, module.value<Message>("message", module.call("wl_builder_message", builder)));
  throw code === "key" ? Object.assign(error, { collections }) : error;
}

export function buildLexicon(
  module: Module,
  options: Handle,
  purpose: "searching" | "generating" | "ends",
  sources: readonly Source[],
): Built {
  const notes = new Map<NoteKind, Note>(),
    collections: Collection[] = [];

  function takeNote({ kind, ...example }: Reported): void {
    if (kind === "collection_read" || kind === "collection_unread") {
      collections.push({ name: example.text, size: example.line, read: kind === "collection_read" });
      return;
    }
    const note = notes.get(kind) ?? { kind, count: 0, examples: [] };
    note.count++;
    if (note.count <= MOST_EXAMPLES) note.examples.push(example);
    notes.set(kind, note);
  }

  function add(builder: Handle, { role, content, weights }: Source): void {
    if (content instanceof Uint8Array) {
      check(module, builder, module.call("wl_builder_add_bytes", builder, role, content, content.length), collections);
      return;
    }
    for (const word of content) module.must("wl_builder_add_word", builder, role, word, weightOf(word, weights));
  }

  function build(builder: Handle): Handle {
    module.must("listen_to_builder", builder);
    module.must("wl_builder_configure", builder, options, module.constant("purpose", purpose));
    for (const source of sources) add(builder, source);
    const { status, output } = module.attempt("wl_builder_finish", builder, 1);
    check(module, builder, status, collections);
    return module.own("lexicon", output);
  }

  const lexicon = module.listen(takeNote, () => module.own("builder", module.output("wl_builder_new")).use(build));
  return { lexicon, notes: [...notes.values()], collections };
}
