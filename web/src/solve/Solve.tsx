import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { address, lists, solve } from "../page";
import { AddressField, Field, More } from "../parts/fields";
import { Icon } from "../parts/Icon";
import { LadderLine } from "../parts/Ladder";
import { ListPicker, ListStatus, MovePicker } from "../parts/ListPicker";
import { Answered, Notice, ProblemNotice, StatusNotice } from "../parts/Notice";
import { t } from "../text";
import { ByHand } from "./ByHand";
import { Result } from "./Result";

const EXAMPLES = {
  english: [
    ["cold", "warm"],
    ["head", "tail"],
    ["sleep", "dream"],
  ],
  korean: [
    ["의자", "신사"],
    ["사람", "사랑"],
    ["여름", "겨울"],
  ],
} as const;
const WIDE_PIXELS = 600,
  MOST_IN_BRIEF = 12;

function examples(): (typeof EXAMPLES)["english" | "korean"] {
  return lists.choice === "korean" ? EXAMPLES.korean : EXAMPLES.english;
}

function Examples(): JSX.Element {
  const [[koreanFrom, koreanTo]] = EXAMPLES.korean;
  return (
    <p class="chips centred">
      {t().solve.try}
      {examples().map(([from, to]) => (
        <a key={from} class="chip" href={solve.linkToPair(from, to)}>
          {from} → {to}
        </a>
      ))}
      {lists.choice !== "korean" && (
        <a class="chip" href={address.changed({ ...lists.paramsFor("korean"), from: koreanFrom, to: koreanTo })}>
          {koreanFrom} → {koreanTo}
        </a>
      )}
    </p>
  );
}

function End({ name, placeholder }: { name: "from" | "to"; placeholder: string }): JSX.Element {
  const value = address.route.params[name] ?? "";
  return (
    <Field label={t()[name]} placeholder={placeholder} value={value} onEdit={(word) => solve.setEnd(name, word)} />
  );
}

/** On a phone, open options push the answer off the screen. Its style shows this line only then. */
function Brief({ onOpen }: { onOpen: () => void }): JSX.Element {
  const answer = solve.answer.value,
    found = answer?.found;
  return (
    <button class="brief quiet" onClick={onOpen}>
      {found && found.rungs.length <= MOST_IN_BRIEF && <LadderLine rungs={found.rungs} />}
      <span>{found ? t().steps(found.steps) : answer ? t().solve.noLadder : t().solve.seeBelow} ↓</span>
    </button>
  );
}

export function Solve(): JSX.Element {
  const text = t().solve,
    { from, to } = solve.ends,
    result = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (solve.isWide.value = innerWidth >= WIDE_PIXELS), []);
  return (
    <div class="split">
      <section class="lead-in stack tight">
        <h1>{text.title}</h1>
        <div class="ends">
          <End name="from" placeholder={examples()[0][0]} />
          <button class="quiet" aria-label={text.swap} onClick={() => solve.swap()}>
            <Icon name="swap" />
          </button>
          <End name="to" placeholder={examples()[0][1]} />
        </div>
        {from && to && <Brief onOpen={() => result.current?.scrollIntoView()} />}
      </section>
      <section class="options">
        <ListPicker onChoose={(list) => lists.choose(list)} />
        <More label={text.rules} isOpen={solve.hasRules}>
          <MovePicker />
          <AddressField name="avoid" label={text.avoid} />
          <AddressField name="via" label={text.via} />
          <AddressField name="exactly" label={text.exactly} inputMode="numeric" />
          <AddressField name="rungs" label={text.rungs} help={text.rungsHelp} placeholder="____ c__d ____" />
        </More>
      </section>
      <section class="result stack" ref={result}>
        <ListStatus>
          <StatusNotice of={solve.isByHand ? solve.choices : solve.answer} />
        </ListStatus>
        {solve.formProblem && <ProblemNotice problem={solve.formProblem} />}
        {solve.idleRules && <Notice>{text.idleRules[solve.idleRules]}</Notice>}
        {!(from && to) && lists.choice !== "own" && <Examples />}
        {solve.isByHand ? <ByHand /> : <Answered of={solve.answer}>{(answer) => <Result answer={answer} />}</Answered>}
      </section>
    </div>
  );
}
