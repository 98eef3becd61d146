import type { JSX } from "preact";
import type { Move, Note } from "wordladder";
import { address, lists } from "../page";
import { wordsOf } from "../state/address";
import type { FileRole } from "../state/lists";
import { t } from "../text";
import { AddressField, AddressToggle, Choice, More, PasteField, Select, Toggle } from "./fields";
import { Notice, StatusNotice, Worded } from "./Notice";
import { FilePicker } from "./transfer";

const MOVES: Move[] = ["change", "jamo", "resize", "swap", "anagram"];
/** A step by jamo is a change too, so with both the first would have no effect. */
const RIVALS: Partial<Record<Move, Move>> = { jamo: "change", change: "jamo" };
const ENCODINGS: [string, string][] = [
  ["", "UTF-8"],
  ["cp949", "CP949, EUC-KR (한국어)"],
  ["cp1252", "Windows-1252, Latin-1"],
  ["cp1250", "Windows-1250"],
  ["iso-8859-2", "Latin-2"],
  ["cp1251", "Windows-1251 (кириллица)"],
  ["koi8-r", "KOI8-R"],
  ["iso-8859-7", "ISO 8859-7 (ελληνικά)"],
  ["cp1254", "Windows-1254 (Türkçe)"],
  ["shift_jis", "Shift JIS (日本語)"],
  ["gb18030", "GB 18030 (简体)"],
  ["big5", "Big5 (繁體)"],
  ["utf-16le", "UTF-16LE"],
  ["utf-16be", "UTF-16BE"],
];

function NoteText({ note: { kind, count, examples } }: { note: Note }): JSX.Element {
  const layout = examples[0]?.detail,
    quoted = examples.map(({ line, text }) => `“${text.slice(0, 40)}”${line ? ` (${t().list.line(line)})` : ""}`);
  return (
    <>
      {t().list.notes[kind](count)}
      {": "}
      {layout ? <Worded message={layout} /> : quoted.join(", ")}
    </>
  );
}

function ReadingOptions({ isOpen }: { isOpen: boolean }): JSX.Element {
  const text = t().list,
    { encoding = "", layout = "", accents, file } = address.route.params;
  return (
    <More label={text.reading} isOpen={isOpen}>
      <div class="pair">
        {file && (
          <Select
            label={text.encoding}
            value={encoding}
            options={ENCODINGS}
            onChange={(name) => address.edit({ encoding: name })}
          />
        )}
        <AddressField name="column" label={text.column} inputMode="numeric" placeholder={text.automatic} />
      </div>
      <Select
        label={text.layout}
        value={layout}
        options={[["", text.automatic], ...Object.entries(text.layouts)]}
        onChange={(name) => address.edit({ layout: name })}
      />
      <AddressToggle name="split" label={text.split} />
      <AddressToggle name="lowercase" label={text.lowercase} />
      <AddressToggle name="accents" label={text.accents} />
      {accents && <AddressField name="keep" label={text.keep} placeholder="ñ" />}
    </More>
  );
}

function CollectionPicker(): JSX.Element | null {
  const { collections, chosenCollections: chosen } = lists;
  if (collections.length === 0)
    return address.route.params.key && !lists.account.isPending ? (
      <button type="button" onClick={() => address.edit({ key: "" })}>
        {t().list.noKey}
      </button>
    ) : null;
  return (
    <fieldset class="collections">
      <legend>{t().list.collections}</legend>
      {collections.map(({ name, size }, index) => (
        <Toggle
          key={index}
          label={`${name} (${t().words(size)})`}
          checked={chosen.includes(name)}
          disabled={chosen.length === 1 && chosen[0] === name}
          onChange={(isOn) => lists.pickCollection(name, isOn)}
        />
      ))}
    </fieldset>
  );
}

function Account(): JSX.Element | null {
  const account = lists.account.value;
  if (!account) return null;
  return (
    <div class="account" role="status">
      <strong>
        {lists.own?.name || t().list.pasted}: {t().words(account.size)}
      </strong>
      <p translate={false}>
        {account.sample.join(", ")}
        {account.size > account.sample.length && ", …"}
      </p>
      <ul>
        {account.notes.map((note) => (
          <li key={note.kind}>
            <NoteText note={note} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function OwnList(): JSX.Element {
  const text = t().list,
    { file } = address.route.params;
  return (
    <>
      <FilePicker wide label={text.drop} onPick={(name, content) => lists.chooseFile("file", name, content)} />
      {file ? (
        <button type="button" onClick={() => lists.dropFile("file")}>
          {lists.pasted.trim() ? text.usePasted : text.pasteInstead}
        </button>
      ) : (
        <PasteField label={text.paste} rows={3} value={lists.pasted} onEdit={(words) => lists.paste(words)} />
      )}
      <CollectionPicker />
      <Account />
      {lists.own && <ReadingOptions isOpen={["layout", "encoding"].includes(lists.account.problem?.code ?? "")} />}
    </>
  );
}

/** It stays closed over an own list that needs nothing, so that the answer is near the question. */
export function ListPicker({ onChoose }: { onChoose: (list: string) => void }): JSX.Element {
  const text = t().list,
    { choice = "", own, account } = lists;
  const builtIn = choice === "game" || choice === "children" || choice === "korean" ? choice : "standard",
    name = choice === "own" ? own?.name || text.own : text[builtIn];
  return (
    <More label={`${text.title}: ${name}`} isOpen={choice === "own" && (!own || !!account.problem)}>
      <Choice
        label={text.from}
        value={choice}
        options={[
          ["standard", text.standard],
          ["game", text.game],
          ...(choice === "children" ? [[choice, text.children] as const] : []),
          ["korean", text.korean],
          ["own", text.own],
        ]}
        onChange={onChoose}
      />
      {choice === "own" ? <OwnList /> : <small>{text.about[builtIn]}</small>}
    </More>
  );
}

function MissingFile({ role, name }: { role: FileRole; name: string }): JSX.Element {
  const text = t().list;
  return (
    <Notice>
      <p>{text.chooseAgain(name)}</p>
      <div class="row">
        <FilePicker label={text.choose} onPick={(chosen, content) => lists.chooseFile(role, chosen, content)} />
        <button type="button" onClick={() => lists.dropFile(role)}>
          {text.without}
        </button>
      </div>
    </Notice>
  );
}

function ReadAllButton(): JSX.Element {
  return (
    <button type="button" onClick={() => address.edit({ split: "1", column: "", layout: "", key: "" })}>
      {t().list.readAll}
    </button>
  );
}

/** For a view that has just failed to find a word, a ladder or a puzzle. */
export function SkippedLines(): JSX.Element | null {
  const note = lists.account.value?.notes.find(({ kind }) => kind === "many_skipped");
  if (!note) return null;
  return (
    <Notice>
      <p>
        <NoteText note={note} />
      </p>
      <ReadAllButton />
    </Notice>
  );
}

/** What the list still needs, if anything; and otherwise `children`, which tell how the question stands. */
export function ListStatus({ children }: { children: JSX.Element }): JSX.Element {
  const { account } = lists;
  for (const role of ["file", "common", "skip", "cluefile"] as const) {
    const name = lists.missing(role);
    if (name) return <MissingFile role={role} name={name} />;
  }
  if (lists.choice === "own" && !lists.own) return <Notice>{t().list.needed}</Notice>;
  if (!account.problem && !account.isPending) return children;
  return <StatusNotice of={account}>{account.problem?.code === "layout" && <ReadAllButton />}</StatusNotice>;
}

export function MovePicker(): JSX.Element {
  const chosen = wordsOf(address.route.params.moves || "change");
  function set(move: Move, isOn: boolean): void {
    const kept = chosen.filter((other) => !isOn || other !== RIVALS[move]),
      moves = MOVES.filter((other) => (other === move ? isOn : kept.includes(other))).join();
    address.edit({ moves: moves === "change" ? "" : moves });
  }
  return (
    <fieldset>
      <legend>{t().movesTitle}</legend>
      {MOVES.map((move) => (
        <Toggle
          key={move}
          label={t().moves[move]}
          checked={chosen.includes(move)}
          disabled={chosen.join() === move}
          onChange={(isOn) => set(move, isOn)}
        />
      ))}
    </fieldset>
  );
}
