/** Building a word list from the options of a graph. */
import { choose, codeOf, text, texts, whole, WordladderError } from "./errors.js";
import type { Handle, Module } from "./module.js";
import type { Collection, GraphOptions, Note, NoteKind, WordSource } from "./types.js";

const ROLES = { listed: 0, common: 1, excluded: 2 };
const BUILTINS = { standard: 1, game: 2 },
  PAR_ON_BOTH = 4;
const MOST_EXAMPLES = 3;

export function isBuiltIn(options: GraphOptions): boolean {
  return options.words === undefined && options.file === undefined;
}

function applySettings(module: Module, builder: Handle, options: GraphOptions): void {
  const { lengths: [least, most] = [0, 0], lowercaseOnly, column = 0, split, onlyCommon, top = 0 } = options;
  // In the order of wl_setting.
  const settings = [
    whole("the least length", least),
    whole("the most length", most, least),
    Number(!!lowercaseOnly),
    whole("column", column),
    Number(!!split),
    Number(!!onlyCommon),
    whole("top", top),
  ];
  settings.forEach((value, setting) => module.must("wl_builder_set", builder, setting, value));
  if (options.encoding && module.call("wl_builder_set_encoding", builder, text("encoding", options.encoding)))
    throw new WordladderError("encoding", `the encoding ${options.encoding} is not known`);
  if (options.layout && module.call("wl_builder_set_layout", builder, text("layout", options.layout)))
    throw new WordladderError("argument", `the layout ${options.layout} is not known`);
  for (const key of texts("keys", options.keys ?? [])) module.must("wl_builder_add_key", builder, key);
  if (options.keepLetters && !options.ignoreAccents)
    throw new WordladderError("argument", "keepLetters goes with ignoreAccents");
  if (options.ignoreAccents)
    module.must(
      "wl_builder_ignore_accents",
      builder,
      options.keepLetters ? text("keepLetters", options.keepLetters) : null,
    );
}

function add(module: Module, builder: Handle, role: number, source: WordSource | ReadonlyMap<string, number>): void {
  if (source instanceof Uint8Array) {
    const status = module.call("wl_builder_add_bytes", builder, role, source, source.length);
    if (status) throw new WordladderError(codeOf(status), module.text(module.call("wl_builder_error", builder)));
    return;
  }
  const weights = source instanceof Map ? (source as Map<string, number>) : undefined;
  for (const word of texts("the words", weights?.keys() ?? source))
    module.must("wl_builder_add_word", builder, role, word, Number(weights?.get(word) ?? 0));
}

function addLists(module: Module, builder: Handle, options: GraphOptions, forPuzzles: boolean): void {
  const { words, file, builtin, common, exclude } = options;
  if (file !== undefined && !(file instanceof Uint8Array))
    throw new TypeError("file must be a Uint8Array of its bytes");
  if (isBuiltIn(options))
    module.must(
      "wl_builder_add_builtin_list",
      builder,
      choose("builtin", BUILTINS, builtin ?? "standard") | (forPuzzles ? PAR_ON_BOTH : 0),
    );
  else if (builtin) throw new WordladderError("argument", "builtin does not go with words or file");
  if (file !== undefined) add(module, builder, ROLES.listed, file);
  if (words !== undefined) add(module, builder, ROLES.listed, words);
  if (common !== undefined) add(module, builder, ROLES.common, common);
  if (exclude !== undefined) add(module, builder, ROLES.excluded, exclude);
}

export function buildLexicon(
  module: Module,
  options: GraphOptions,
  forPuzzles = false,
): { lexicon: Handle; notes: Note[]; collections: Collection[] } {
  const notes = new Map<NoteKind, Note>(),
    collections: Collection[] = [];
  const takeNote = ({ kind, ...example }: { kind: NoteKind | "read" | "unread"; line: number; text: string }): void => {
    if (kind === "read" || kind === "unread") {
      collections.push({ name: example.text, size: example.line, read: kind === "read" });
      return;
    }
    const note = notes.get(kind) ?? { kind, count: 0, examples: [] };
    if (note.count++ < MOST_EXAMPLES) note.examples.push(example);
    notes.set(kind, note);
  };
  const build = (builder: Handle): Handle => {
    module.must("listen_to_builder", builder);
    applySettings(module, builder, options);
    try {
      addLists(module, builder, options, forPuzzles);
      return module.own("lexicon", module.output("wl_builder_finish", builder, 1));
    } catch (error) {
      if (!(error instanceof WordladderError) || error.code !== "key") throw error;
      throw Object.assign(error, { collections, message: module.text(module.call("wl_builder_error", builder)) });
    }
  };
  const lexicon = module.listen(takeNote, () => module.own("builder", module.output("wl_builder_new")).use(build));
  return { lexicon, notes: [...notes.values()], collections };
}
