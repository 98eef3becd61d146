/** Calls into the WebAssembly module: arguments are copied in, and wasm/values.h builds the results. */
import { choose } from "./arguments.js";
import { Converter } from "./converter.js";
import { type ErrorCode, WordladderError } from "./errors.js";

export type WordTable = "english" | "korean";
type Argument = number | bigint | string | null | Uint8Array | readonly (string | null)[] | Handle;
type Exports = Record<string, (...values: (number | bigint)[]) => number> & { memory: WebAssembly.Memory };

const WASI_BAD_DESCRIPTOR = 8,
  POINTER_BYTES = 4;
const encoder = new TextEncoder(),
  decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** An object of the library. Freeing it first frees those that were made from it. */
export class Handle {
  readonly #dependents = new Set<Handle>();
  #address: number;

  constructor(
    address: number,
    private readonly release: (address: number) => void,
    private readonly owner?: Handle,
  ) {
    this.#address = address;
    if (owner) owner.#dependents.add(this);
  }

  get isFreed(): boolean {
    return !this.#address;
  }

  get address(): number {
    if (this.isFreed) throw new WordladderError("argument", "the object has been freed");
    return this.#address;
  }

  free(): void {
    for (const dependent of this.#dependents) dependent.free();
    if (this.owner) this.owner.#dependents.delete(this);
    if (this.#address) this.release(this.#address);
    this.#address = 0;
  }

  /** Frees it after `work`. */
  use<T>(work: (handle: Handle) => T): T {
    try {
      return work(this);
    } finally {
      this.free();
    }
  }
}

export class Module {
  readonly converter = new Converter();
  #exports!: Exports;
  #outputs = 0;
  #compiled!: WebAssembly.Module;
  readonly #takenSections = new Set<string>();
  #open: (unknown[] | Record<string, unknown>)[] = [];
  #receive: (value: never) => void = () => undefined;
  readonly #keys = new Map<number, string>();
  readonly #constants = new Map<string, Record<string, number>>();

  static async start(bytes: BufferSource): Promise<Module> {
    const self = new Module();
    const { instance, module } = await WebAssembly.instantiate(bytes, {
      values: self.#valueImports(),
      wasi_snapshot_preview1: self.#systemImports(),
    });
    self.#exports = instance.exports as Exports;
    self.call("_initialize");
    self.#outputs = self.#allocate(2 * POINTER_BYTES);
    self.#constantsOf("status"); // now, since there may be no memory for it when it is needed
    self.#compiled = module;
    self.prepareWords("english");
    for (const bytes of self.#takeSections("converter")) await self.converter.supply(bytes);
    return self;
  }

  supplyWords(table: WordTable, lines: Uint8Array): void {
    this.must("supply_words", Number(table === "korean"), lines, lines.length);
  }

  supplyClues(source: string, lines: Uint8Array): void {
    this.must("supply_clues", this.constant("clue_source", source), lines, lines.length);
  }

  /** Each only once. They are megabytes, so a program that asks for none does not pay for the copy. */
  #takeSections(name: string): ArrayBuffer[] {
    if (this.#takenSections.has(name)) return [];
    this.#takenSections.add(name);
    return WebAssembly.Module.customSections(this.#compiled, name);
  }

  prepareWords(table: WordTable): void {
    for (const lines of this.#takeSections(table)) this.supplyWords(table, new Uint8Array(lines));
  }

  prepareClues(): void {
    for (const source of ["written", "wordnet"])
      for (const lines of this.#takeSections(source)) this.supplyClues(source, new Uint8Array(lines));
  }

  /** There are no files and no environment. */
  #systemImports(): WebAssembly.ModuleImports {
    const sizeEnvironment = (count: number, size: number): number => {
      for (const address of [count, size]) this.#view().setUint32(address, 0, true);
      return 0;
    };
    // This only seeds hash tables, and Node 18 has no global crypto.
    const fillRandomly = (address: number, size: number): number => {
      for (let i = 0; i < size; i++) this.#view().setUint8((address >>> 0) + i, Math.random() * 256);
      return 0;
    };
    const provided: WebAssembly.ModuleImports = { environ_sizes_get: sizeEnvironment, random_get: fillRandomly };
    return new Proxy(provided, { get: (_, name: string) => provided[name] ?? (() => WASI_BAD_DESCRIPTOR) });
  }

  #valueImports(): WebAssembly.ModuleImports {
    const put = (key: number, value: unknown): void => {
      const parent = this.#open.at(-1);
      if (Array.isArray(parent)) parent.push(value);
      else if (parent) parent[this.#key(key)] = value;
      else this.#receive(value as never);
    };
    const keys: number[] = [];
    const open = (key: number, value: unknown[] | Record<string, unknown>): void => {
      keys.push(key);
      this.#open.push(value);
    };
    return {
      text: (key: number, address: number) => put(key, address ? this.text(address) : null),
      number: put,
      flag: (key: number, flag: number) => put(key, flag !== 0),
      array: (key: number) => open(key, []),
      object: (key: number) => open(key, {}),
      close: () => put(keys.pop() ?? 0, this.#open.pop()),
      convert: (call: number, size: number) => this.converter.perform(this.#bytes().subarray(call, call + size)),
    };
  }

  /** Keys are literals, so their addresses never change. */
  #key(address: number): string {
    const key = this.#keys.get(address) ?? this.text(address);
    this.#keys.set(address, key);
    return key;
  }

  // The buffer is replaced whenever memory grows.
  #bytes(): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer);
  }

  #view(): DataView {
    return new DataView(this.#exports.memory.buffer);
  }

  text(address: number): string {
    const bytes = this.#bytes();
    return decoder.decode(bytes.subarray(address >>> 0, bytes.indexOf(0, address >>> 0)));
  }

  #allocate(size: number): number {
    const address = size < 2 ** 31 ? this.call("malloc", size) >>> 0 : 0;
    if (!address) throw new WordladderError("memory", "out of memory");
    return address;
  }

  /** One block: the pointers, and then the texts. A NUL would end a text early, so it becomes U+FFFD. */
  #copyTexts(texts: readonly (string | null)[]): number {
    const encoded = encoder.encode(texts.map((text) => `${text?.replaceAll("\0", "\uFFFD") ?? ""}\0`).join(""));
    const table = this.#allocate(POINTER_BYTES * texts.length + encoded.length + 1),
      start = table + POINTER_BYTES * texts.length;
    const view = this.#view();
    this.#bytes().set(encoded, start);
    for (let i = 0, offset = 0; i < texts.length; i++, offset = encoded.indexOf(0, offset) + 1)
      view.setUint32(table + POINTER_BYTES * i, texts[i] === null ? 0 : start + offset, true);
    return table;
  }

  #pass(value: Argument, blocks: number[]): number | bigint {
    if (typeof value === "number" || typeof value === "bigint") return value;
    if (value === null) return 0;
    if (value instanceof Handle) return value.address;
    const block =
      value instanceof Uint8Array
        ? this.#allocate(value.length + 1)
        : this.#copyTexts(typeof value === "string" ? [value] : value);
    blocks.push(block);
    if (value instanceof Uint8Array) this.#bytes().set(value, block);
    return typeof value === "string" ? block + POINTER_BYTES : block;
  }

  call(name: string, ...values: Argument[]): number {
    const blocks: number[] = [];
    try {
      return (this.#exports[name] as Exports[string])(...values.map((value) => this.#pass(value, blocks)));
    } finally {
      for (const block of blocks) this.#exports.free?.(block);
    }
  }

  #constantsOf(enumeration: string): Record<string, number> {
    const constants = this.#constants.get(enumeration) ?? this.value<Record<string, number>>("constants", enumeration);
    this.#constants.set(enumeration, constants);
    return constants;
  }

  /** The value of a name, in one of the enumerations of wl_name(). */
  constant(enumeration: string, name: string): number {
    return choose(enumeration, this.#constantsOf(enumeration), name);
  }

  errorCode(status: number): ErrorCode {
    const statuses = this.#constantsOf("status");
    return Object.keys(statuses).find((name) => statuses[name] === status) as ErrorCode;
  }

  #error(status: number, values: Argument[]): WordladderError {
    const code = this.errorCode(status),
      message = this.text(this.call("wl_status_text", status));
    const given = code.startsWith("word") ? values.flat().filter((value) => typeof value === "string") : [];
    const word =
      given.find((text) => this.call("wl_rung_length", text, this.#outputs)) ??
      given.find((text) => text.includes("_"));
    return new WordladderError(
      code,
      word === undefined ? message : `${JSON.stringify(word.slice(0, 60))}: ${message}`,
      word,
    );
  }

  /** For a function that returns a status. */
  must(name: string, ...values: Argument[]): void {
    const status = this.call(name, ...values);
    if (status) throw this.#error(status, values);
  }

  /** For one whose last argument receives a number or a pointer. */
  output(name: string, ...values: Argument[]): number {
    this.must(name, ...values, this.#outputs);
    return this.#view().getInt32(this.#outputs, true);
  }

  /** The same, for a caller that explains a failure itself. */
  attempt(name: string, ...values: Argument[]): { status: number; output: number } {
    const status = this.call(name, ...values, this.#outputs);
    return { status, output: this.#view().getInt32(this.#outputs, true) };
  }

  /** For one whose last two do. */
  outputs(name: string, ...values: Argument[]): [number, number] {
    const second = this.#outputs + POINTER_BYTES;
    this.must(name, ...values, this.#outputs, second);
    return [this.#view().getInt32(this.#outputs, true), this.#view().getInt32(second, true)];
  }

  /** Takes charge of an object that wl_KIND_free() frees. */
  own(kind: string, address: number, owner?: Handle): Handle {
    return new Handle(address, (freed) => this.call(`wl_${kind}_free`, freed), owner);
  }

  /** Hands each value that is put during `work` to `receive`. */
  listen<T>(receive: (value: never) => void, work: () => T): T {
    const outer = this.#receive;
    this.#receive = receive;
    try {
      return work();
    } finally {
      this.#receive = outer;
    }
  }

  /** The values that list_KIND() puts. */
  list<T>(kind: string, ...values: Argument[]): T[] {
    const listed: T[] = [];
    this.listen(
      (value) => listed.push(value),
      () => this.must(`list_${kind}`, ...values),
    );
    return listed;
  }

  /** The value that put_KIND() makes. */
  value<T>(kind: string, ...values: Argument[]): T {
    let made: unknown;
    this.listen(
      (value) => (made = value),
      () => this.call(`put_${kind}`, null, ...values),
    );
    return made as T;
  }
}
