import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OwnFile } from "../engine/lists";
import { Choice, Field, FilePicker, More, Toggle } from "../parts/controls";
import { ListPicker, MovePicker } from "../parts/ListPicker";
import { Notice } from "../parts/Notice";
import { listOf, ownFile, ownFiles } from "../state/ownList";
import { changed, go, type Params, route } from "../state/route";
import { t } from "../text";
import { MOST_PUZZLES, USUAL } from "./order";
import { Puzzles } from "./Puzzles";

const FORM_KEYS = ["length", "steps", "number", "detour", "unique", "from", "to", "ends", "pairs", "start"];

/** What each source of ends starts from. A theme or a pair has its own lengths and pars. */
const SOURCES = {
  any: { ...USUAL, ends: "", pairs: "" },
  theme: { length: "", steps: "3-7", number: "7", detour: "", pairs: "" },
  pairs: { length: "", steps: "", detour: "", ends: "" },
};

function formOf(params: Params): Params {
  return Object.fromEntries(FORM_KEYS.map((key) => [key, (params.seed ? params : (USUAL as Params))[key] ?? ""]));
}

function SideFile({ label, file }: { label: string; file: Signal<OwnFile | null> }): JSX.Element {
  return (
    <div class="row">
      <FilePicker label={label} onPick={(picked) => (file.value = ownFile(picked.name, picked))} />
      {file.value && (
        <button type="button" class="quiet" onClick={() => (file.value = null)}>
          {t().make.remove}: {file.value.name}
        </button>
      )}
    </div>
  );
}

export function Make(): JSX.Element {
  const text = t().make,
    { params } = route.value,
    list = listOf(params, "game");
  const [form, setForm] = useState(formOf(params)),
    [source, setSource] = useState<keyof typeof SOURCES>("any"),
    [seed, setSeed] = useState("");
  useEffect(() => {
    setForm(formOf(params));
    setSource(params.pairs ? "pairs" : params.ends ? "theme" : "any");
  }, [JSON.stringify(formOf(params))]);
  const field = (key: string): { value: string; onEdit: (value: string) => void } => ({
    value: form[key] ?? "",
    onEdit: (value) => setForm({ ...form, [key]: value }),
  });

  function submit(event: Event): void {
    event.preventDefault();
    go(changed({ ...form, seed: seed || String(Math.floor(Math.random() * 1e6)), edits: "" }));
  }

  return (
    <div class="split">
      <section class="lead-in stack">
        <h1>{text.title}</h1>
        <form class="stack" onSubmit={submit}>
          <Choice
            label={text.source}
            value={source}
            options={(["any", "theme", "pairs"] as const).map((name) => [name, text.sources[name]])}
            onChange={(name) => {
              setSource(name);
              setForm({ ...form, ...SOURCES[name] });
            }}
          />
          {source === "theme" && (
            <Field label={text.ends} rows={3} placeholder="lion lamb wolf bear deer goat" {...field("ends")} />
          )}
          {source === "pairs" ? (
            <Field
              label={text.pairs}
              help={text.pairsHelp}
              rows={4}
              placeholder={"cold warm\ncat dog"}
              {...field("pairs")}
            />
          ) : (
            <div class="pair">
              <Field label={text.length} type="number" min={1} max={256} placeholder={text.any} {...field("length")} />
              <Field label={text.number} type="number" min={1} max={MOST_PUZZLES} {...field("number")} />
            </div>
          )}
          <Field label={text.steps} help={text.stepsHelp} {...field("steps")} />
          <div>
            <More label={text.more}>
              <Field label={text.detour} help={text.detourHelp} type="number" min={0} {...field("detour")} />
              <Toggle
                label={text.unique}
                checked={!!form.unique}
                onChange={(isOn) => setForm({ ...form, unique: isOn ? "1" : "" })}
              />
              <div class="pair">
                <Field label={text.from} {...field("from")} />
                <Field label={text.to} {...field("to")} />
              </div>
              <div class="pair">
                <Field label={text.start} type="date" {...field("start")} />
                <Field
                  label={text.seed}
                  type="number"
                  min={0}
                  placeholder={params.seed}
                  value={seed}
                  onEdit={setSeed}
                />
              </div>
            </More>
            <ListPicker usual="game" />
            <More label={text.rules}>
              <MovePicker />
              {params.list === "own" && <SideFile label={text.common} file={ownFiles.common} />}
              <SideFile label={text.skip} file={ownFiles.skip} />
            </More>
          </div>
          <button class="primary">{text.make}</button>
        </form>
      </section>
      <section class="result stack">
        {!list ? (
          <Notice>{t().list.needed}</Notice>
        ) : params.seed ? (
          <Puzzles list={list} />
        ) : (
          <p class="empty">{text.promise}</p>
        )}
      </section>
    </div>
  );
}
