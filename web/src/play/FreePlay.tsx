import type { JSX } from "preact";
import { DAMAGED_ADDRESS } from "../engine/problem";
import { freePlay } from "../page";
import { Choice, Toggle } from "../parts/fields";
import { Notice, ProblemNotice, StatusNotice } from "../parts/Notice";
import { t } from "../text";
import { KOREAN_STEPS } from "./freeModel";
import { PlayTabs } from "./PlayTabs";

const LENGTHS = ["3", "4", "5", "6"],
  STEPS = ["3", "4", "5", "6", "7", "8"];

export function CluesToggle(): JSX.Element {
  return (
    <Toggle
      label={t().make.withClues}
      checked={!!freePlay.choices.clues}
      onChange={(isOn) => freePlay.choose("clues", isOn ? "1" : "")}
    />
  );
}

function Form(): JSX.Element {
  const text = t().play,
    { choices, unfinished, isKorean } = freePlay;
  return (
    <>
      {!isKorean && (
        <Choice
          label={t().make.length}
          value={choices.length}
          options={LENGTHS.map((value) => [value, value])}
          onChange={(value) => freePlay.choose("length", value)}
        />
      )}
      <Choice
        label={t().make.steps}
        value={choices.steps}
        options={(isKorean ? KOREAN_STEPS : STEPS).map((value) => [value, value])}
        onChange={(value) => freePlay.choose("steps", value)}
      />
      {!isKorean && (
        <Choice
          label={t().make.level}
          value={choices.list}
          options={[
            ["", t().make.levels.general],
            ["children", t().make.levels.children],
          ]}
          onChange={(value) => freePlay.choose("level", value)}
        />
      )}
      {!isKorean && <CluesToggle />}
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
