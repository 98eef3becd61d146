/** Words values as Node's `console.log` does, though always on one line. */

const MOST_ITEMS = 100,
  MOST_DEPTH = 3;

function listed<T>(items: Iterable<T>, count: number, word: (item: T) => string): string {
  const shown: string[] = [];
  for (const item of items) if (shown.push(word(item)) === MOST_ITEMS) break;
  if (count > shown.length) shown.push(`... ${count - shown.length} more items`);
  return count > 0 ? ` ${shown.join(", ")} ` : "";
}

function inspectObject(value: object, parents: object[]): string {
  if (parents.includes(value)) return "[Circular]";
  if (value instanceof Error || value instanceof RegExp || value instanceof Date) return String(value);
  const kind = (value.constructor as { name?: string } | undefined)?.name ?? "Object";
  if (parents.length > MOST_DEPTH) return `[${kind}]`;
  const inner = (part: unknown): string => inspect(part, [...parents, value]);
  if (Array.isArray(value)) return `[${listed(value, value.length, inner)}]`;
  if (value instanceof Set) return `Set(${value.size}) {${listed(value, value.size, inner)}}`;
  if (value instanceof Map)
    return `Map(${value.size}) {${listed(value, value.size, (entry) => entry.map(inner).join(" => "))}}`;
  if (ArrayBuffer.isView(value) && "length" in value) {
    const numbers = value as Int32Array;
    return `${kind}(${numbers.length}) [${listed(numbers, numbers.length, inner)}]`;
  }
  const entries = Object.entries(value),
    members = listed(entries, entries.length, ([key, part]) => `${key}: ${inner(part)}`);
  return kind === "Object" ? `{${members}}` : `${kind} {${members}}`;
}

function inspect(value: unknown, parents: object[]): string {
  if (typeof value === "string") return parents.length > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value === "object" && value) return inspectObject(value, parents);
  return Object.is(value, -0) ? "-0" : String(value);
}

/** A first string may have placeholders, such as `%d`, for the values after it. */
export function formatPrint(...values: unknown[]): string {
  const [first = "", ...others] = values.map((value) => inspect(value, []));
  if (typeof values[0] !== "string" || others.length === 0) return [first, ...others].join(" ");
  const filled = first.replace(/%[sdifoOj%]/g, (mark) => (mark === "%%" ? "%" : (others.shift() ?? mark)));
  return [filled, ...others].join(" ");
}
