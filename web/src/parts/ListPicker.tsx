import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Collection, Move, Note } from "wordladder";
import { useQuery } from "../engine/client";
import { listOf, ownFile, ownFiles, takePasted } from "../state/ownList";
import { edit, route, wordsOf } from "../state/route";
import { read, write } from "../state/storage";
import { t } from "../text";
import { AddressField, AddressToggle, Choice, Field, FilePicker, More, Select, Toggle } from "./controls";
import { QueryStatus, Worded } from "./Notice";

const MOVES: Move[] = ["change", "resize", "swap", "anagram"];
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
];

/** What was set for one file would misread the next. */
const FRESH_READING = { encoding: "", layout: "", key: "", column: "", split: "" };

function NoteLine({ note: { kind, count, examples } }: { note: Note }): JSX.Element {
  const layout = examples[0]?.detail,
    quoted = examples.map(({ line, text }) => `“${text.slice(0, 40)}”${line ? ` (${t().list.line(line)})` : ""}`);
  return (
    <li>
      {t().list.notes[kind](count)}
      {": "}
      {layout ? <Worded message={layout} /> : quoted.join(", ")}
    </li>
  );
}

function ReadingOptions({ isOpen }: { isOpen: boolean }): JSX.Element {
  const text = t().list,
    { encoding = "", layout = "", accents } = route.value.params;
  return (
    <More label={text.reading} isOpen={isOpen}>
      <div class="pair">
        <Select
          label={text.encoding}
          value={encoding}
          options={ENCODINGS}
          onChange={(name) => edit({ encoding: name })}
        />
        <AddressField name="column" label={text.column} type="number" min={1} placeholder={text.automatic} />
      </div>
      <Select
        label={text.layout}
        value={layout}
        options={[["", text.automatic], ...Object.entries(text.layouts)]}
        onChange={(name) => edit({ layout: name })}
      />
      <AddressToggle name="split" label={text.split} />
      <AddressToggle name="lowercase" label={text.lowercase} />
      <AddressToggle name="accents" label={text.accents} />
      {accents && <AddressField name="keep" label={text.keep} placeholder="ñ" />}
    </More>
  );
}

/** The boxes follow the address at once, and stay while the list is read again. */
function CollectionPicker({ found }: { found?: readonly Collection[] }): JSX.Element | null {
  const last = useRef<readonly Collection[]>([]),
    key = route.value.params.key;
  const collections = (last.current = found ?? last.current),
    names = collections.map(({ name }) => name);
  const picked = key?.split("\n").filter((name) => names.includes(name)) ?? [],
    chosen = picked.length ? picked : collections.filter(({ read }) => read).map(({ name }) => name);
  if (!collections.length)
    return key ? (
      <button type="button" onClick={() => edit({ key: "" })}>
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
          onChange={(isOn) =>
            edit({
              key: [...new Set(names)].filter((other) => (other === name ? isOn : chosen.includes(other))).join("\n"),
            })
          }
        />
      ))}
    </fieldset>
  );
}

function OwnList(): JSX.Element {
  const text = t().list,
    list = listOf(route.value.params, "standard"),
    account = useQuery("describeList", list && [list]);
  function takeFile(file: File): void {
    if (ownFiles.list.value) edit(FRESH_READING);
    ownFiles.list.value = ownFile(file.name, file);
  }
  function paste(words: string): void {
    if (ownFiles.list.value?.name) edit(FRESH_READING);
    write("draft", "list", words);
    takePasted(words);
  }
  return (
    <>
      <FilePicker wide label={text.drop} onPick={takeFile} />
      <Field label={text.paste} rows={3} value={read("draft", "list") ?? ""} onEdit={paste} />
      <QueryStatus query={account} />
      {list && (
        <CollectionPicker
          found={account.pending ? undefined : (account.value?.collections ?? account.problem?.collections ?? [])}
        />
      )}
      {account.value && (
        <div class="account" role="status">
          <strong>
            {list?.file?.name || text.pasted}: {t().words(account.value.size)}
          </strong>
          <p translate={false}>
            {account.value.sample.join(", ")}
            {account.value.size > account.value.sample.length && ", …"}
          </p>
          <ul>
            {account.value.notes.map((note) => (
              <NoteLine key={note.kind} note={note} />
            ))}
          </ul>
        </div>
      )}
      {list && <ReadingOptions isOpen={["layout", "encoding"].includes(account.problem?.code ?? "")} />}
    </>
  );
}

export function ListPicker({ usual }: { usual: "standard" | "game" }): JSX.Element {
  const text = t().list,
    chosen = route.value.params.list || usual;
  return (
    <More
      label={`${text.title}: ${chosen === "own" ? text.own : chosen === "game" ? text.game : text.standard}`}
      isOpen={chosen === "own"}
    >
      <Choice
        label={text.from}
        value={chosen}
        options={[
          ["standard", text.standard],
          ["game", text.game],
          ["own", text.own],
        ]}
        onChange={(list) => edit({ list: list === usual ? "" : list })}
      />
      {chosen === "own" ? <OwnList /> : <small>{chosen === "game" ? text.aboutGame : text.aboutStandard}</small>}
    </More>
  );
}

export function MovePicker(): JSX.Element {
  const chosen = wordsOf(route.value.params.moves || "change");
  function set(move: Move, isOn: boolean): void {
    const moves = MOVES.filter((other) => (other === move ? isOn : chosen.includes(other))).join();
    edit({ moves: moves === "change" ? "" : moves });
  }
  return (
    <fieldset>
      <legend>{t().movesTitle}</legend>
      {MOVES.map((move) => (
        <Toggle
          key={move}
          label={t().moves[move]}
          checked={chosen.includes(move)}
          onChange={(isOn) => set(move, isOn)}
        />
      ))}
    </fieldset>
  );
}
