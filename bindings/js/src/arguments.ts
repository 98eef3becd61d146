/** Checks of the arguments' types. A wrong type is a TypeError, and a wrong value a WordladderError. */
import { WordladderError } from "./errors.js";

/** "number", "Promise" or "Set", for a message. */
function kindOf(value: unknown): string {
  return typeof value === "object" ? Object.prototype.toString.call(value).slice("[object ".length, -1) : typeof value;
}

/** In quotes if it is a string, so that "2" is not taken for 2. */
function shown(value: unknown): string {
  return typeof value === "string" ? `the string ${JSON.stringify(value)}` : String(value);
}

/** WebAssembly would silently wrap or round any other number. */
export function whole(name: string, value: number, least = 0, most = 2 ** 31 - 1): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new WordladderError("argument", `${name} must be a whole number from ${least} to ${most}, not ${shown(value)}`);
}

export function seedOf(seed: number | bigint = Math.floor(Math.random() * 2 ** 32)): bigint {
  if ((typeof seed === "bigint" || Number.isInteger(seed)) && seed >= 0 && seed < 2n ** 64n) return BigInt(seed);
  throw new WordladderError("argument", `seed must be a whole number from 0 that fits in 64 bits, not ${shown(seed)}`);
}

export function positive(name: string, value: number): number {
  if (value > 0 && value < Infinity) return Number(value);
  throw new WordladderError("argument", `${name} must be a number above 0, not ${shown(value)}`);
}

export function choose<T>(name: string, table: Readonly<Record<string, T>>, key: string): T {
  if (Object.hasOwn(table, key)) return table[key] as T;
  throw new WordladderError("argument", `${name} must be one of ${Object.keys(table).join(", ")}, not ${key}`);
}

export function text(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw new TypeError(`${name} must be a string, not ${kindOf(value)}`);
}

/** A string is iterable too, but its letters are never what was meant. */
export function items(name: string, of: string, values: unknown): unknown[] {
  if (typeof values === "string") throw new TypeError(`${name} must be a collection of ${of}, not one string`);
  if (Symbol.iterator in Object(values)) return [...(values as Iterable<unknown>)];
  throw new TypeError(`${name} must be a collection of ${of}, not ${kindOf(values)}`);
}

export function texts(name: string, values: unknown): string[] {
  return items(name, "strings", values).map((value) => text(`each of ${name}`, value));
}

/** A rung may be null. */
export function rungsOf(rungs: unknown): (string | null)[] {
  return items("rungs", "strings", rungs).map((rung) => (rung === null ? null : text("a rung", rung)));
}

/** The two words of each pair, in one array. */
export function endsOf(name: string, pairs: unknown): string[] {
  const ends: string[] = [];
  items(name, "pairs", pairs).forEach((pair, index) => {
    const [from, to] = Array.isArray(pair) && pair.length === 2 ? (pair as unknown[]) : [];
    if (typeof from !== "string" || typeof to !== "string")
      throw new TypeError(`${name}[${index}] must be an array of two words, such as ["cold", "warm"]`);
    ends.push(from, to);
  });
  return ends;
}

/** Refuses anything but an object that has only these keys, since a mistyped option would be ignored. */
export function known<T extends object>(method: string, options: T, keys: readonly string[]): T {
  if (kindOf(options) !== "Object")
    throw new TypeError(`${method} takes options, as in ${method}({ ${keys[0]} }), not ${kindOf(options)}`);
  const unknown = Object.keys(options).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new TypeError(`${method} has no option ${unknown}; it has ${keys.join(", ")}`);
  return options;
}
