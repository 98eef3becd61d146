import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { store, tab } from "./page";
import { Choice, Field, More } from "./parts/fields";
import { Notice } from "./parts/Notice";
import { CopyButton, download, FilePicker } from "./parts/transfer";
import type { Imported } from "./state/store";
import { t } from "./text";

const MOST_NAMED = 12;

/** Takes keys of the store. */
function Items({ keys }: { keys: string[] }): JSX.Element {
  return (
    <ul>
      {keys.slice(0, MOST_NAMED).map((key) => (
        <li key={key}>{t().settings.item(...key.split(":"))}</li>
      ))}
      {keys.length > MOST_NAMED && <li>{t().more(keys.length - MOST_NAMED)}</li>}
    </ul>
  );
}

function Data(): JSX.Element {
  const text = t().settings,
    [imported, setImported] = useState<Imported | null>(),
    [pasted, setPasted] = useState("");
  function paste(json: string): void {
    setPasted(json);
    setImported(undefined);
  }
  return (
    <>
      <h2>{text.data}</h2>
      <p>{text.privacy}</p>
      {store.damaged.length > 0 && (
        <Notice>
          <p>{text.damaged}</p>
          <Items keys={store.damaged} />
          <button onClick={() => store.setDamagedAside()}>{text.setAside}</button>
        </Notice>
      )}
      <div class="row">
        <button onClick={() => download(`wordladder-${tab.today}.json`, store.exportAll())}>{text.export}</button>
        <FilePicker
          label={text.import}
          onPick={(_, content) => void content.text().then((json) => setImported(store.importAll(json)))}
        />
      </div>
      <More label={text.byClipboard}>
        <CopyButton label={text.copyAll} text={() => store.exportAll()} />
        <Field label={text.pasteAll} rows={3} value={pasted} onEdit={paste} />
        <button onClick={() => setImported(store.importAll(pasted))}>{text.takePasted}</button>
      </More>
      {imported === null && <Notice tone="bad">{text.notAnExport}</Notice>}
      {imported && (
        <Notice tone={imported.hasDamage ? "bad" : "good"}>
          <p>{text.imported(imported.added, imported.kept.length)}</p>
          {imported.kept.length > 0 && <Items keys={imported.kept} />}
          {imported.hasDamage && <p>{text.unreadableItems}</p>}
        </Notice>
      )}
    </>
  );
}

export function Settings(): JSX.Element {
  const text = t().settings;
  return (
    <div class="narrow stack">
      <h1>{text.title}</h1>
      <Choice
        label={text.theme}
        value={store.read("setting", "theme") ?? ""}
        options={[
          ["", text.system],
          ["light", text.light],
          ["dark", text.dark],
        ]}
        onChange={(theme) => store.write("setting", "theme", theme)}
      />
      <Data />
      <h2>{text.about}</h2>
      <p>
        {text.credit} <a href="licences.txt">{text.licences}</a>
      </p>
      <p>
        {text.ukacd}{" "}
        <span lang="en">
          The UK Advanced Cryptics Dictionary. Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.
        </span>
      </p>
    </div>
  );
}
