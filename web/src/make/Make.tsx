import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { lists, make, sheet } from "../page";
import { Choice, Field, More, PasteField, Toggle } from "../parts/fields";
import { ListPicker, ListStatus, MovePicker } from "../parts/ListPicker";
import { Notice, ProblemNotice, StatusNotice } from "../parts/Notice";
import { FilePicker } from "../parts/transfer";
import type { FileRole } from "../state/lists";
import { t } from "../text";
import { LEVELS, STEPS_IF_EMPTY, takesAnyPar } from "./form";
import { Puzzles } from "./Puzzles";
import { PrintButton, usePaper } from "./Worksheet";

function field(name: string): { value: string; onEdit: (value: string) => void } {
  return { value: make.form[name] ?? "", onEdit: (value) => make.set(name, value) };
}

function toggle(name: string): { checked: boolean; onChange: (isOn: boolean) => void } {
  return { checked: !!make.form[name], onChange: (isOn) => make.set(name, isOn ? "1" : "") };
}

function SideFile({ label, role }: { label: string; role: FileRole }): JSX.Element {
  const name = make.form[role];
  return (
    <div class="row">
      <FilePicker label={label} onPick={(chosen, content) => lists.chooseFile(role, chosen, content)} />
      {name && (
        <button type="button" class="quiet" onClick={() => lists.dropFile(role)}>
          {t().make.remove}: {name}
        </button>
      )}
    </div>
  );
}

function Options(): JSX.Element {
  const text = t().make,
    { detour, unique, only, from, to, moves, skip, common } = make.form;
  return (
    <div>
      <More label={text.sheet}>
        <Field label={text.ownTitle} placeholder={text.sheetTitle} {...field("title")} />
        <div>
          <Toggle label={text.named} {...toggle("named")} />
          <Toggle label={text.large} {...toggle("large")} />
          <Toggle label={text.bank} {...toggle("bank")} />
          <Toggle label={text.keyless} {...toggle("keyless")} />
        </div>
        {sheet.hasClues && <SideFile label={text.clueFile} role="cluefile" />}
      </More>
      <More label={text.more} isOpen={!!(detour ?? unique ?? only ?? from ?? to)}>
        <Field label={text.detour} help={text.detourHelp} inputMode="numeric" {...field("detour")} />
        <Toggle label={text.unique} {...toggle("unique")} />
        <Toggle label={text.onlyCommon} {...toggle("only")} />
        <div class="pair">
          <Field label={text.from} {...field("from")} />
          <Field label={text.to} {...field("to")} />
        </div>
        <div class="pair">
          <Field label={text.start} type="date" {...field("start")} />
          <Field label={text.seed} inputMode="numeric" {...field("seed")} />
        </div>
      </More>
      <ListPicker onChoose={(list) => make.chooseList(list)} />
      <More label={text.rules} isOpen={!!(skip ?? common) || (!!moves && moves !== LEVELS[make.level].moves)}>
        <MovePicker />
        {lists.choice === "own" && <SideFile label={text.common} role="common" />}
        <SideFile label={text.skip} role="skip" />
      </More>
    </div>
  );
}

export function Make(): JSX.Element {
  const text = t().make,
    { source } = make,
    isKorean = make.level === "korean",
    result = useRef<HTMLElement>(null);
  usePaper();

  /** Enter in a field comes here too, so it must never draw a new set. */
  function submit(event: Event): void {
    event.preventDefault();
    if (!make.isStarted) make.drawNewSet();
    result.current?.focus({ preventScroll: true });
    requestAnimationFrame(() => result.current?.scrollIntoView({ block: "nearest" }));
  }

  return (
    <div class="split">
      <section class="lead-in stack">
        <h1>{text.title}</h1>
        <form class="stack" noValidate onSubmit={submit}>
          <Choice
            label={text.level}
            value={make.level}
            options={(["general", "children", "korean"] as const).map((name) => [name, text.levels[name]])}
            onChange={(name) => make.setLevel(name)}
          />
          {make.level !== "general" && make.isStarted && <PrintButton class="primary to-result" />}
          <Choice
            label={text.source}
            value={source}
            options={(["any", "related", "theme", "pairs"] as const)
              .filter((name) => name !== "related" || !isKorean)
              .map((name) => [name, text.sources[name]])}
            onChange={(name) => make.setSource(name)}
          />
          {source === "theme" && (
            <PasteField
              label={text.ends}
              rows={3}
              placeholder={isKorean ? "사자 사슴 오리 모기 나비" : "lion lamb wolf bear deer goat"}
              {...field("ends")}
            />
          )}
          {source === "pairs" ? (
            <PasteField
              label={text.pairs}
              help={text.pairsHelp}
              rows={4}
              placeholder={isKorean ? "의자 신사\n가방 기사" : "cold warm\ncat dog"}
              {...field("pairs")}
            />
          ) : (
            <div class="pair">
              <Field label={text.length} inputMode="numeric" placeholder={text.any} {...field("length")} />
              <Field label={text.number} inputMode="numeric" placeholder="1" {...field("number")} />
            </div>
          )}
          <Field
            label={text.steps}
            help={text.stepsHelp}
            placeholder={takesAnyPar(source) ? text.any : STEPS_IF_EMPTY}
            {...field("steps")}
          />
          <Toggle label={text.withClues} {...toggle("clues")} />
          <Options />
          <button class={make.isStarted ? "to-result" : "primary"}>{make.isStarted ? text.show : text.make}</button>
        </form>
      </section>
      <section class={make.isStarted ? "result stack tall" : "result stack"} ref={result} tabIndex={-1}>
        <ListStatus>
          <StatusNotice of={make.batch.value ? sheet.found : make.batch} />
        </ListStatus>
        {make.formProblem && <ProblemNotice problem={make.formProblem} />}
        {make.hasBadStart && <Notice tone="bad">{t().problems.date("")}</Notice>}
        {make.isStarted ? (
          <Puzzles />
        ) : (
          <p class="empty">{source === "related" || make.form.only ? text.commonPromise : text.promise}</p>
        )}
      </section>
    </div>
  );
}
