/** Passing options on to the library, which describes and checks them. */
import { text, texts } from "./arguments.js";
import { errorWith, WordladderError } from "./errors.js";
import type { Handle, Module } from "./module.js";
import type { Message } from "./types.js";

type Scope = "list" | "graph" | "puzzles";

export interface Described {
  name: string;
  /** Its name in this package. */
  key: string;
  scope: Scope;
  kind: "flag" | "number" | "range" | "pars" | "text" | "texts" | "files" | "words";
  role: number;
}

/** The values of the options that were given, by the library's names. */
export type Given = ReadonlyMap<string, readonly string[]>;

export interface Checked {
  handle: Handle;
  moves: number;
  isBuiltIn: boolean;
  isKorean: boolean;
}

/** The value of a flag, and of words or a file, which are handed over by themselves. */
const PRESENT = "";
const RENAMED: Record<string, string> = { words: "file", list: "words", key: "keys" };
/** `exclude` takes words as well as a file. */
const NOT_OFFERED = ["avoid"];

function numberText(key: string, value: unknown): string {
  if (typeof value === "number") return String(value);
  throw new WordladderError("argument", `${key} must be a whole number, not a ${typeof value}`);
}

function isRange(value: unknown): value is readonly [unknown, unknown] {
  return Array.isArray(value) && value.length === 2;
}

function parsText(key: string, value: unknown): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (isRange(value) && value.every((end) => typeof end === "number")) return value.join("-");
  throw new TypeError(`${key} must be a number, a range such as [4, 6], or text such as "4,5,6" for pars in turn`);
}

/** A range of lengths may start at 0, and [0, 0] is every length. */
function lengthsText(key: string, value: unknown): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  if (!isRange(value)) throw new TypeError(`${key} must be a range, such as [3, 6]`);
  const [least, most] = value;
  if (least === 0 && most === 0) return [];
  return [`${numberText(key, least === 0 ? 1 : least)}-${numberText(key, most)}`];
}

/** A string such as "no" would turn it on. */
export function flagValues(key: string, value: unknown): string[] {
  if (value && typeof value === "string") throw new TypeError(`${key} must be true or false, not a string`);
  return value ? [PRESENT] : [];
}

function valuesOf({ name, key, scope, kind }: Described, value: unknown): string[] {
  // An empty field of a form is no option, but an empty end or par is a mistake.
  const mayBeEmpty = scope !== "puzzles" || kind === "number";
  if (value === undefined || (mayBeEmpty && [null, false, 0, ""].includes(value as never))) return [];
  if (kind === "flag") return flagValues(key, value);
  if (name === "moves") return [texts(key, value).join()];
  switch (kind) {
    case "number":
      return [numberText(key, value)];
    case "range":
      return lengthsText(key, value);
    case "pars":
      return [parsText(key, value)];
    case "text":
      return [text(key, value)];
    case "texts":
      return texts(key, value);
    case "files":
      return value instanceof Uint8Array ? [PRESENT] : [];
    default:
      return [PRESENT];
  }
}

/** These pick words out of the list's own file, and not out of a file of ends. */
export const OF_THE_LIST_ALONE = ["key", "column", "split"];

/** An encoding or a layout needs no file yet, since it may be meant for the ends of a later generator. */
function withPossibleEnds(given: Given): Given {
  const needsList = OF_THE_LIST_ALONE.some((name) => given.get(name)?.length);
  return needsList ? given : new Map([...given, ["ends", [PRESENT]]]);
}

export class OptionTable {
  readonly #module: Module;
  readonly #all: Described[];

  constructor(module: Module) {
    this.#module = module;
    this.#all = module
      .list<Omit<Described, "key">>("options")
      .filter(({ name }) => !NOT_OFFERED.includes(name))
      .map((option) => ({
        ...option,
        key: RENAMED[option.name] ?? option.name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
      }));
  }

  in(...scopes: Scope[]): Described[] {
    return this.#all.filter(({ scope }) => scopes.includes(scope));
  }

  /** Takes the options of these scopes out of a caller's object. */
  read(options: object, ...scopes: Scope[]): Given {
    const described = this.in(...scopes),
      values = Object.fromEntries(described.map(({ key }) => [key, Reflect.get(options, key) as unknown]));
    // Bytes are read as a file, under either name.
    if (values.words instanceof Uint8Array) values.file ??= values.words;
    return new Map(described.map((option) => [option.name, valuesOf(option, values[option.key])]));
  }

  /** Throws unless the library accepts them. The handle lasts while `work` runs. */
  use<T>(given: Given, work: (checked: Checked) => T): T {
    const module = this.#module,
      completed = withPossibleEnds(given);
    return module.own("options", module.output("wl_options_new")).use((handle) => {
      for (const { name, key } of this.#all) {
        module.must("wl_options_set", handle, name, key, null);
        for (const value of completed.get(name) ?? []) module.must("wl_options_set", handle, name, null, value);
      }
      const { status, refusal, ...summary } = module.value<
        Omit<Checked, "handle"> & { status: number; refusal: Message | null }
      >("checked_options", handle);
      if (summary.isKorean) module.prepareWords("korean");
      if (!refusal) return work({ handle, ...summary });
      const code = module.errorCode(status),
        [, value] = refusal.arguments;
      throw errorWith(code, refusal, code.startsWith("word") ? value : undefined);
    });
  }
}
