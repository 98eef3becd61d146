import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useQuery } from "../engine/client";
import type { ListRequest } from "../engine/lists";
import { Ladder } from "../parts/Ladder";
import { QueryStatus } from "../parts/Notice";
import { changed } from "../state/route";
import { t } from "../text";

export function ByHand({ list, words, to }: { list: ListRequest; words: string[]; to: string }): JSX.Element {
  const text = t().solve,
    query = useQuery("choices", [list, words, to]),
    choices = query.value,
    heading = useRef<HTMLHeadingElement>(null);
  const shown = choices?.rungs.map(({ word }) => word) ?? [],
    withWords = (next: string[]): string => changed({ hand: [words[0], ...next].join() });
  // The link that was chosen has gone, and with it the focus.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [choices]);
  return (
    <>
      <QueryStatus query={query} besideList />
      {choices && (
        <>
          <Ladder rungs={choices.rungs} target={choices.steps === 0 ? undefined : choices.target} />
          <h2 class="centred" ref={heading} tabIndex={-1}>
            {choices.steps === 0 ? text.arrived(shown.length - 1) : text.pickNext}
          </h2>
          {choices.steps !== 0 && (
            <dl class="rows">
              {[...new Set(choices.neighbors.map(({ steps }) => steps))].map((steps) => (
                <div key={steps}>
                  <dt>{text.distance(steps)}</dt>
                  <dd class="chips">
                    {choices.neighbors
                      .filter((neighbor) => neighbor.steps === steps)
                      .map(({ word, common }) => (
                        <a
                          key={word}
                          class={`chip ${steps !== null && steps + 1 === choices.steps ? "closer" : ""} ${common ? "" : "uncommon"}`}
                          href={withWords([...shown.slice(1), word])}
                        >
                          {word}
                        </a>
                      ))}
                  </dd>
                </div>
              ))}
            </dl>
          )}
          {choices.omitted > 0 && <small>{t().more(choices.omitted)}</small>}
        </>
      )}
      <p class="row centred">
        {shown.length > 1 && (
          <a class="button" href={withWords(shown.slice(1, -1))}>
            {t().play.undo}
          </a>
        )}
        <a class="button" href={changed({ hand: "" })}>
          {text.showShortest}
        </a>
      </p>
    </>
  );
}
