import type { JSX } from "preact";
import type { Choices } from "../engine/stepping";
import { solve } from "../page";
import { Ladder } from "../parts/Ladder";
import { Answered, Notice } from "../parts/Notice";
import { t } from "../text";
import { UnlistedWord } from "./Result";

function Offers({ choices, taken }: { choices: Choices; taken: string[] }): JSX.Element {
  const { neighbors, omitted } = choices;
  return (
    <>
      <dl class="rows">
        {[...new Set(neighbors.map(({ steps }) => steps))].map((steps) => (
          <div key={steps}>
            <dt>{t().solve.distance(steps)}</dt>
            <dd class="chips" translate={false}>
              {neighbors
                .filter((neighbor) => neighbor.steps === steps)
                .map(({ word, common }) => (
                  <a
                    key={word}
                    class={`chip ${steps !== null && steps + 1 === choices.steps ? "closer" : ""} ${common ? "" : "uncommon"}`}
                    href={solve.linkByHand([...taken, word])}
                  >
                    {word}
                  </a>
                ))}
            </dd>
          </div>
        ))}
      </dl>
      {omitted > 0 && <small>{t().more(omitted)}</small>}
    </>
  );
}

function Progress({ choices }: { choices: Choices }): JSX.Element {
  const text = t().solve,
    { rungs, target, dropped, steps, neighbors } = choices,
    taken = rungs.slice(1).map(({ word }) => word);
  return (
    <>
      {choices.unlisted.map((each) => (
        <UnlistedWord key={each.word} unlisted={each} isSolved={false} />
      ))}
      {dropped && <Notice tone="bad">{text.dropped[dropped.why](dropped.word)}</Notice>}
      <Ladder hasMeanings rungs={rungs} target={steps === 0 ? undefined : target} />
      <h2 class="centred" aria-live="polite">
        {steps === 0 ? text.arrived(taken.length) : neighbors.length > 0 ? text.pickNext : text.deadEnd}
      </h2>
      {steps !== 0 && <Offers choices={choices} taken={taken} />}
      {taken.length > 0 && (
        <p class="centred">
          <a class="button" href={solve.linkByHand(taken.slice(0, -1))}>
            {t().play.undo}
          </a>
        </p>
      )}
    </>
  );
}

export function ByHand(): JSX.Element {
  return (
    <>
      <Answered of={solve.choices}>{(choices) => <Progress choices={choices} />}</Answered>
      <p class="centred">
        <a class="button" href={solve.linkByHand(null)}>
          {t().solve.showShortest}
        </a>
      </p>
    </>
  );
}
