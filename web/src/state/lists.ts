/** The word list and the files that Solve and Make work on.
 *
 *     in the address   which list, how to read it, and the name of each chosen file
 *     in storage       the list that was last pasted, in any tab
 *     in this tab      the pasted list that it works on
 *     for the visit    the content of the files
 */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Collection, GraphOptions, Move } from "wordladder";
import type { ListRequest, OwnFile } from "../engine/lists";
import { type Params, wordsOf } from "./address";
import { TabDraft } from "./draft";
import type { EngineQuery, Tab } from "./tab";

/** Each is also the key of the address that names the file. */
export type FileRole = "file" | "common" | "skip" | "cluefile";

export const MOST_FILE_MIB = 128;
const MOST_FILES = 6;
const USUAL_LISTS: Record<string, "standard" | "game" | undefined> = { solve: "standard", make: "game" };

/** What was set for one file would misread the next. */
const FRESH_READING = { encoding: "", layout: "", key: "", column: "", split: "" };

let filesSoFar = 0;

export function ownFile(name: string, content: Blob): OwnFile {
  return { id: ++filesSoFar, name, content };
}

export function movesOf({ moves }: Params): Move[] | undefined {
  return moves ? (wordsOf(moves) as Move[]) : undefined;
}

export function usualMovesOf(list: string | undefined): string {
  return list === "korean" ? "jamo" : "";
}

function readingOf(params: Params): GraphOptions {
  const ignoreAccents = !!params.accents;
  return {
    layout: params.layout as GraphOptions["layout"],
    keys: params.key?.split("\n"),
    column: Number(params.column || 0),
    split: !!params.split,
    // Pasted text is UTF-8, whatever a file was.
    encoding: params.file ? params.encoding : undefined,
    lowercaseOnly: !!params.lowercase,
    ignoreAccents,
    keepLetters: ignoreAccents ? params.keep : undefined,
  };
}

export class ListModel {
  /** How the own list was read. */
  readonly account: EngineQuery<"describeList">;
  readonly #tab: Tab;
  /** The most recently chosen comes last. Earlier ones stay, for Back. */
  readonly #files = signal<{ role: FileRole; path: string; file: OwnFile }[]>([]);
  readonly #pasted: TabDraft;
  readonly #pastedFile: ReadonlySignal<OwnFile | undefined>;

  constructor(tab: Tab) {
    const pasted = computed(() => this.pasted);
    this.#tab = tab;
    this.#pasted = new TabDraft(tab, "list", () => this.choice === "own");
    this.#pastedFile = computed(() => (pasted.value.trim() ? ownFile("", new Blob([pasted.value])) : undefined));
    this.account = tab.ask("describeList", () => (this.#request?.file ? [this.#request] : null));
  }

  get #params(): Params {
    return this.#tab.address.route.params;
  }

  get #usual(): string | undefined {
    return USUAL_LISTS[this.#tab.address.route.path];
  }

  get choice(): string | undefined {
    return this.#usual && (this.#params.list ?? this.#usual);
  }

  get pasted(): string {
    return this.#pasted.text;
  }

  /** A pasted list has no name. */
  get own(): OwnFile | undefined {
    return this.#params.file ? this.fileAs("file") : this.#pastedFile.value;
  }

  /** Of two files with one name, a view keeps the one that was chosen in it. */
  fileAs(role: FileRole): OwnFile | undefined {
    const named = this.#files.value.filter((each) => each.role === role && each.file.name === this.#params[role]);
    return (named.findLast(({ path }) => path === this.#tab.address.route.path) ?? named.at(-1))?.file;
  }

  /** The name of a file that the address asks for, and that has not been chosen in this visit. */
  missing(role: FileRole): string | undefined {
    const isOwn = this.choice === "own",
      isMaking = this.#tab.address.route.path === "make";
    const isUsed = { file: isOwn, common: isOwn, skip: isMaking, cluefile: isMaking && !!this.#params.clues };
    return isUsed[role] && !this.fileAs(role) ? this.#params[role] : undefined;
  }

  get #request(): ListRequest | null {
    const params = this.#params,
      onlyCommon = (this.#tab.address.route.path === "make" && !!params.only) || undefined,
      rules = { moves: movesOf(params), exclude: wordsOf(params.avoid), onlyCommon };
    if (!this.choice) return null;
    if (this.choice !== "own") return { options: { builtin: this.choice as GraphOptions["builtin"], ...rules } };
    if (!this.own || this.missing("common")) return null;
    return { file: this.own, common: this.fileAs("common"), options: { ...readingOf(params), ...rules } };
  }

  /** Null while an own list is missing, or cannot be read. */
  get request(): ListRequest | null {
    return this.account.problem ? null : this.#request;
  }

  /** Those of the own list. They stay while it is read again in another way. */
  get collections(): readonly Collection[] {
    const { value, problem, earlier } = this.account;
    if (earlier?.input[0].file === this.own) return earlier?.value.collections ?? [];
    return value?.collections ?? problem?.collections ?? [];
  }

  get chosenCollections(): string[] {
    const names = this.collections.map(({ name }) => name);
    const picked = this.#params.key?.split("\n").filter((name) => names.includes(name)) ?? [];
    return picked.length > 0 ? picked : this.collections.filter(({ read }) => read).map(({ name }) => name);
  }

  /** The keys of the address for a list. Korean brings its own move, unless others were chosen. */
  paramsFor(list: string): Params {
    const { moves = "" } = this.#params;
    return {
      list: list === this.#usual ? "" : list,
      moves: moves === usualMovesOf(this.choice) ? usualMovesOf(list) : moves,
    };
  }

  choose(list: string): void {
    this.#tab.address.edit(this.paramsFor(list));
  }

  /** The last one stays, since a list needs one. */
  pickCollection(name: string, isOn: boolean): void {
    const others = this.chosenCollections.filter((other) => other !== name),
      chosen = isOn ? [...others, name] : others;
    if (chosen.length > 0) this.#tab.address.edit({ key: chosen.join("\n") });
  }

  paste(words: string): void {
    if (this.#params.file) this.#tab.address.edit({ ...FRESH_READING, file: "" });
    this.#pasted.write(words);
  }

  /** The options of the address stay if they were waiting for this file, or if it is chosen again. */
  chooseFile(role: FileRole, name: string, content: Blob): void {
    const isAwaited = this.#params.file ? this.#params.file === name : !this.own,
      chosen = { role, path: this.#tab.address.route.path, file: ownFile(name, content) };
    batch(() => {
      this.#files.value = [...this.#files.value, chosen].slice(-MOST_FILES);
      this.#tab.address.edit({ ...(role === "file" && !isAwaited ? FRESH_READING : {}), [role]: name });
    });
  }

  dropFile(role: FileRole): void {
    this.#tab.address.edit({ ...(role === "file" ? FRESH_READING : {}), [role]: "" });
  }
}
