import type { JSX } from "preact";
import { DAMAGED_ADDRESS } from "../engine/problem";
import { freePlay } from "../page";
import { Choice } from "../parts/fields";
import { Notice, ProblemNotice, StatusNotice } from "../parts/Notice";
import { t } from "../text";
import { PlayTabs } from "./PlayTabs";

const LENGTHS = ["3", "4", "5", "6"],
  STEPS = ["3", "4", "5", "6", "7", "8"];

function Form(): JSX.Element {
  const text = t().play,
    { size, unfinished } = freePlay;
  return (
    <>
      <Choice
        label={t().make.length}
        value={size.length}
        options={LENGTHS.map((value) => [value, value])}
        onChange={(value) => freePlay.resize("length", value)}
      />
      <Choice
        label={t().make.steps}
        value={size.steps}
        options={STEPS.map((value) => [value, value])}
        onChange={(value) => freePlay.resize("steps", value)}
      />
      <button class="primary" onClick={() => freePlay.start()}>
        {text.start}
      </button>
      {unfinished.length > 0 && (
        <p class="chips">
          {text.unfinished}
          {unfinished.map(({ from, to, link }) => (
            <a key={link} class="chip" href={link}>
              {from} → {to}
            </a>
          ))}
        </p>
      )}
    </>
  );
}

export function FreePlay(): JSX.Element {
  const { drawn } = freePlay;
  return (
    <div class="narrow stack">
      <PlayTabs />
      <h1>{t().play.freeTitle}</h1>
      {freePlay.hasBadSeed && <ProblemNotice problem={DAMAGED_ADDRESS} />}
      {drawn.value === null && <Notice tone="bad">{t().play.noSuchPuzzle}</Notice>}
      <StatusNotice of={drawn} />
      {!drawn.isPending && <Form />}
    </div>
  );
}
