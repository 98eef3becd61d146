/** What the browser keeps. Each item has a key of its own, so that two tabs never overwrite each other's work.
 * docs/web.md describes the format, which every later release must open. */
import { signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "wordladder:",
  DAMAGED = "damaged:",
  VERSION = 1;
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const schemas = {
  setting: v.string(),
  draft: v.string(),
  game: v.object({
    from: v.string(),
    to: v.string(),
    /** The player's, without the first. */
    words: v.array(v.string()),
    par: count,
    hints: count,
    /** How many of them were taken at the current word. */
    hintsHere: count,
    startedOn: v.string(),
    end: v.nullable(v.picklist(["won", "gave_up"])),
  }),
};
const backupSchema = v.object({ format: v.literal("wordladder"), items: v.record(v.string(), v.string()) });

type Kind = keyof typeof schemas;
type Data<K extends Kind> = v.InferOutput<(typeof schemas)[K]>;
export type SavedGame = Data<"game">;

export const storageTrouble = signal<"unsaved" | "damaged" | null>(null);

/** As they are stored, by key without the prefix. Those that the browser refused stay in `unsaved`. */
const items = signal(new Map<string, string>()),
  unsaved = new Map<string, string>();

function decode(key: string, stored: string | undefined): unknown {
  const kind = key.split(":")[0] ?? "";
  if (stored === undefined || !Object.hasOwn(schemas, kind)) return undefined;
  try {
    return v.parse(v.object({ version: v.literal(VERSION), data: schemas[kind as Kind] }), JSON.parse(stored)).data;
  } catch {
    return undefined;
  }
}

function isDamaged(key: string, stored: string | undefined): stored is string {
  return stored !== undefined && !key.startsWith(DAMAGED) && decode(key, stored) === undefined;
}

function refresh(): void {
  const stored = new Map<string, string>();
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) stored.set(key.slice(PREFIX.length), localStorage.getItem(key) ?? "");
  } catch {
    storageTrouble.value = "unsaved";
  }
  items.value = new Map([...stored, ...unsaved]);
}

refresh();
addEventListener("storage", refresh);
if ([...items.value].some(([key, stored]) => isDamaged(key, stored))) storageTrouble.value = "damaged";

/** An unreadable item is copied aside first. If that fails, it stays where it is. */
function store(key: string, stored: string): void {
  const old = items.peek().get(key),
    changes = new Map<string, string>();
  if (isDamaged(key, old)) changes.set(`${DAMAGED}${Date.now()}:${key}`, old);
  changes.set(key, stored);
  items.value = new Map([...items.peek(), ...changes]);
  for (const [changedKey, value] of changes) unsaved.set(changedKey, value);
  try {
    for (const [changedKey, value] of unsaved) {
      localStorage.setItem(PREFIX + changedKey, value);
      unsaved.delete(changedKey);
    }
  } catch {
    storageTrouble.value = "unsaved";
  }
}

export function read<K extends Kind>(kind: K, name: string): Data<K> | undefined {
  return decode(`${kind}:${name}`, items.value.get(`${kind}:${name}`)) as Data<K> | undefined;
}

export function write<K extends Kind>(kind: K, name: string, data: Data<K>): void {
  store(`${kind}:${name}`, JSON.stringify({ version: VERSION, data }));
}

export function namesOf(kind: Kind): string[] {
  return [...items.value.keys()].filter((key) => key.startsWith(`${kind}:`)).map((key) => key.slice(kind.length + 1));
}

export function exportAll(): string {
  return JSON.stringify({ format: "wordladder", items: Object.fromEntries(items.value) }, null, 1);
}

/** Adds what is missing here, and lets a finished game replace an unfinished one. Null if it is not an export. */
export function importAll(text: string): { added: number; kept: number } | null {
  let backup;
  try {
    backup = v.parse(backupSchema, JSON.parse(text));
  } catch {
    return null;
  }
  const isFinished = (key: string, stored: string): boolean =>
    !!(decode(key, stored) as Partial<SavedGame> | undefined)?.end;
  const counts = { added: 0, kept: 0 };
  for (const [key, theirs] of Object.entries(backup.items)) {
    const ours = items.value.get(key);
    if (ours === theirs) continue;
    const takesTheirs =
      ours === undefined ||
      (isFinished(key, theirs) && !isFinished(key, ours)) ||
      (decode(key, ours) === undefined && decode(key, theirs) !== undefined);
    if (takesTheirs) store(key, theirs);
    counts[takesTheirs ? "added" : "kept"]++;
  }
  return counts;
}
