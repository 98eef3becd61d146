import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, download, FilePicker } from "./parts/controls";
import { Notice } from "./parts/Notice";
import { today } from "./state/dates";
import { exportAll, importAll, read, write } from "./state/storage";
import { t } from "./text";

export function Settings(): JSX.Element {
  const text = t().settings,
    [imported, setImported] = useState<ReturnType<typeof importAll>>();
  return (
    <div class="narrow stack">
      <h1>{text.title}</h1>
      <Choice
        label={text.theme}
        value={read("setting", "theme") ?? ""}
        options={[
          ["", text.system],
          ["light", text.light],
          ["dark", text.dark],
        ]}
        onChange={(theme) => write("setting", "theme", theme)}
      />
      <h2>{text.data}</h2>
      <p>{text.privacy}</p>
      <div class="row">
        <button onClick={() => download(`wordladder-${today.value}.json`, exportAll())}>{text.export}</button>
        <FilePicker
          label={text.import}
          onPick={(file) =>
            void file
              .text()
              .then(importAll, () => null)
              .then(setImported)
          }
        />
      </div>
      {imported === null && <Notice tone="bad">{text.notAnExport}</Notice>}
      {imported && <Notice tone="good">{text.imported(imported.added, imported.kept)}</Notice>}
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
