import type { JSX } from "preact";
import type { Move, Note } from "wordladder";
import { useQuery } from "../engine/client";
import { listOf, ownFile, ownFiles, takePasted } from "../state/ownList";
import { edit, route, wordsOf } from "../state/route";
import { read, write } from "../state/storage";
import { t } from "../text";
import { AddressField, AddressToggle, Choice, Field, FilePicker, More, Select, Toggle } from "./controls";
import { QueryStatus } from "./Notice";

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

function NoteLine({ note: { kind, count, examples } }: { note: Note }): JSX.Element {
  const isLayout = kind === "layout";
  return (
    <li>
      {t().list.notes[kind](count)}
      {": "}
      <span lang={isLayout ? "en" : undefined}>
        {examples
          .slice(0, isLayout ? 1 : undefined)
          .map(({ line, text }) =>
            isLayout ? text : `“${text.slice(0, 40)}”${line ? ` (${t().list.line(line)})` : ""}`,
          )
          .join(", ")}
      </span>
    </li>
  );
}

function ReadingOptions({ isOpen }: { isOpen: boolean }): JSX.Element {
  const text = t().list,
    { encoding = "", accents } = route.value.params;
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
      <AddressToggle name="split" label={text.split} />
      <AddressToggle name="lowercase" label={text.lowercase} />
      <AddressToggle name="accents" label={text.accents} />
      {accents && <AddressField name="keep" label={text.keep} placeholder="ñ" />}
    </More>
  );
}

function OwnList(): JSX.Element {
  const text = t().list,
    list = listOf(route.value.params, "standard"),
    account = useQuery("describeList", list && [list]);
  function takeFile(file: File): void {
    if (ownFiles.list.value) edit({ encoding: "", column: "", split: "" });
    ownFiles.list.value = ownFile(file.name, file);
  }
  function paste(words: string): void {
    if (ownFiles.list.value?.name) edit({ encoding: "", column: "", split: "" });
    write("draft", "list", words);
    takePasted(words);
  }
  return (
    <>
      <FilePicker wide label={text.drop} onPick={takeFile} />
      <Field label={text.paste} rows={3} value={read("draft", "list") ?? ""} onEdit={paste} />
      <QueryStatus query={account} />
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
