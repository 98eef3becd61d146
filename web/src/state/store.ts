/** What the browser keeps. Each item has a key of its own, so that two tabs never overwrite each other's work.
 * docs/web.md describes the format, which every later release must open. */
import { batch, signal } from "@preact/signals";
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

/** The part of localStorage that is used. */
export type Shelf = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

interface Item {
  stored: string;
  /** Undefined if it cannot be read. */
  data: Data<Kind> | undefined;
}

export interface Imported {
  added: number;
  /** Some of those cannot be read. */
  hasDamage: boolean;
  /** The keys of the items here that differed, and stayed. */
  kept: string[];
}

function decode(key: string, stored: string): Item {
  const kind = key.split(":")[0] ?? "";
  if (!Object.hasOwn(schemas, kind)) return { stored, data: undefined };
  try {
    const schema = v.object({ version: v.literal(VERSION), data: schemas[kind as Kind] });
    return { stored, data: v.parse(schema, JSON.parse(stored)).data };
  } catch {
    return { stored, data: undefined };
  }
}

function isDamaged(key: string, item: Item | undefined): item is Item {
  return !!item && item.data === undefined && !key.startsWith(DAMAGED);
}

/** Of two items under one key, an import keeps that of the higher rank. */
function rank(item: Item | undefined): number {
  if (!item) return 0;
  if (item.data === undefined) return 1;
  if (typeof item.data === "string") return item.data.trim() ? 3 : 2;
  if (item.data.end) return item.data.end === "won" ? 5 : 4;
  return item.data.words.length > 0 ? 3 : 2;
}

export class Store {
  readonly #shelf: () => Shelf;
  /** By key without the prefix. */
  readonly #items = signal(new Map<string, Item>());
  /** The changes that the browser refused, in order. Null removes an item. */
  readonly #unsaved = new Map<string, Item | null>();
  readonly #isRefused = signal(false);

  /** `shelf` may throw, as a browser does where storage is blocked. */
  constructor(shelf: () => Shelf) {
    this.#shelf = shelf;
    this.refresh();
  }

  get trouble(): "unsaved" | "damaged" | null {
    if (this.#isRefused.value) return "unsaved";
    return this.damaged.length > 0 ? "damaged" : null;
  }

  /** The keys of the items that cannot be read. */
  get damaged(): string[] {
    return [...this.#items.value].filter(([key, item]) => isDamaged(key, item)).map(([key]) => key);
  }

  /** Takes in what other tabs have written. */
  refresh(): void {
    const known = this.#items.peek(),
      items = new Map<string, Item>();
    try {
      const shelf = this.#shelf();
      for (let index = 0; index < shelf.length; index++) {
        const fullKey = shelf.key(index);
        if (!fullKey?.startsWith(PREFIX)) continue;
        const key = fullKey.slice(PREFIX.length),
          stored = shelf.getItem(fullKey) ?? "",
          old = known.get(key);
        items.set(key, old?.stored === stored ? old : decode(key, stored));
      }
    } catch {
      this.#isRefused.value = true;
    }
    this.#show(items);
  }

  read<K extends Kind>(kind: K, name: string): Data<K> | undefined {
    return this.#items.value.get(`${kind}:${name}`)?.data as Data<K> | undefined;
  }

  namesOf(kind: Kind): string[] {
    const keys = [...this.#items.value.keys()].filter((key) => key.startsWith(`${kind}:`));
    return keys.map((key) => key.slice(kind.length + 1));
  }

  write<K extends Kind>(kind: K, name: string, data: Data<K>): void {
    this.#put(`${kind}:${name}`, { stored: JSON.stringify({ version: VERSION, data }), data });
  }

  remove(kind: Kind, name: string): void {
    this.#put(`${kind}:${name}`, null);
  }

  /** They stay in every export, under other keys. */
  setDamagedAside(): void {
    for (const key of this.damaged) this.#put(key, null);
  }

  exportAll(): string {
    const items = Object.fromEntries([...this.#items.value].map(([key, { stored }]) => [key, stored]));
    return JSON.stringify({ format: "wordladder", items }, null, 1);
  }

  /** Null if it is not an export. */
  importAll(text: string): Imported | null {
    let backup;
    try {
      backup = v.parse(backupSchema, JSON.parse(text));
    } catch {
      return null;
    }
    const imported: Imported = { added: 0, hasDamage: false, kept: [] };
    for (const [key, stored] of Object.entries(backup.items)) {
      const ours = this.#items.peek().get(key),
        theirs = decode(key, stored);
      if (ours?.stored === stored) continue;
      if (rank(theirs) > rank(ours)) {
        this.#put(key, theirs);
        imported.added++;
        imported.hasDamage ||= isDamaged(key, theirs);
      } else imported.kept.push(key);
    }
    return imported;
  }

  /** An unreadable item is copied aside first. If that fails, it stays where it is. */
  #put(key: string, item: Item | null): void {
    const old = this.#items.peek().get(key);
    if (isDamaged(key, old)) this.#unsaved.set(`${DAMAGED}${Date.now()}:${key}`, old);
    this.#unsaved.set(key, item);
    batch(() => {
      this.#show(new Map(this.#items.peek()));
      this.#save();
    });
  }

  #show(items: Map<string, Item>): void {
    for (const [key, item] of this.#unsaved) {
      if (item) items.set(key, item);
      else items.delete(key);
    }
    const shown = this.#items.peek();
    if (items.size !== shown.size || [...items].some(([key, item]) => shown.get(key) !== item))
      this.#items.value = items;
  }

  /** One item that is too large does not hold up the others. */
  #save(): void {
    for (const [key, item] of this.#unsaved) {
      try {
        if (item) this.#shelf().setItem(PREFIX + key, item.stored);
        else this.#shelf().removeItem(PREFIX + key);
        this.#unsaved.delete(key);
      } catch {
        if (key.startsWith(DAMAGED)) break;
      }
    }
    this.#isRefused.value = this.#unsaved.size > 0;
  }
}
