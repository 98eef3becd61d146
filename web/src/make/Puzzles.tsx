import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useQuery } from "../engine/client";
import type { ListRequest } from "../engine/lists";
import type { Order } from "../engine/making";
import { type Problem, problemOf } from "../engine/problem";
import { CopyButton, download } from "../parts/controls";
import { LadderLine } from "../parts/Ladder";
import { Notice, ProblemNotice, QueryStatus } from "../parts/Notice";
import { linkTo } from "../play/links";
import { addDays } from "../state/dates";
import { absolute, changed, go, route, wordsOf } from "../state/route";
import { formatSchedule } from "../state/schedule";
import { formatDate, t } from "../text";
import { orderOf } from "./order";
import { Worksheet } from "./Worksheet";

const PAGE = 50;

function tryOrder(): { order?: Order; problem?: Problem } {
  try {
    return { order: orderOf(route.value.params) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

export function Puzzles({ list }: { list: ListRequest }): JSX.Element {
  const text = t().make,
    { start, edits, seed } = route.value.params,
    { order, problem } = tryOrder();
  const query = useQuery("make", order ? [list, order] : null),
    batch = query.value,
    heading = useRef<HTMLHeadingElement>(null);
  const [shown, setShown] = useState(PAGE),
    [unlinked, setUnlinked] = useState<number>();
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("section")?.scrollIntoView({ block: "nearest" });
  }, [seed, !!batch]);
  if (problem) return <ProblemNotice problem={problem} />;

  const labelOf = (place: number): string =>
    start ? formatDate(addDays(start, place), { dateStyle: "medium" }) : String(place + 1);
  const apply = (edit: string): void => go(changed({ edits: [...wordsOf(edits), edit].join() }));
  async function link(place: number, from: string, to: string): Promise<string | null> {
    const hash = await linkTo(list, from, to).catch(() => null);
    setUnlinked(hash ? undefined : place);
    return hash && absolute(hash);
  }

  return (
    <>
      <QueryStatus query={query} besideList />
      {batch && (
        <>
          <h2 ref={heading} tabIndex={-1}>
            {text.made(batch.puzzles.length)}
          </h2>
          {batch.passedOver.length > 0 && (
            <Notice>{text.passedOver(batch.passedOver.slice(0, PAGE).join(", "))}</Notice>
          )}
          {batch.ranOut && <Notice>{text.ranOut}</Notice>}
          {batch.refused.length > 0 && (
            <Notice tone="bad">
              <ul>
                {batch.refused.slice(0, PAGE).map(({ from, to, flaw }, index) => (
                  <li key={index}>
                    <strong>
                      {from} → {to}
                    </strong>
                    : {text.flaws[flaw]}
                  </li>
                ))}
              </ul>
              {batch.refused.length > PAGE && t().more(batch.refused.length - PAGE)}
            </Notice>
          )}
          {batch.puzzles.length > 0 && (
            <div class="row">
              <button onClick={() => download("schedule.tsv", formatSchedule(batch.puzzles, start))}>
                {text.download}
              </button>
              <Worksheet puzzles={batch.puzzles} labelOf={labelOf} />
            </div>
          )}
          <ol class="puzzles">
            {batch.puzzles.slice(0, shown).map(({ from, to, steps, count, rungs }, place) => (
              <li key={place} class="card">
                <h3>
                  <small>{labelOf(place)}</small> {from} → {to}{" "}
                  <small>
                    {t().play.par(steps)} · {text.solutions(count)}
                  </small>
                </h3>
                <LadderLine rungs={rungs} />
                <div class="row slim">
                  {!order?.pairs && <button onClick={() => apply(`r${place + 1}`)}>{text.replace}</button>}
                  <button onClick={() => !query.pending && apply(`x${place + 1}`)}>{text.remove}</button>
                  <CopyButton label={text.link} text={() => link(place, from, to)} />
                </div>
                {unlinked === place && <Notice tone="bad">{text.listTooLarge}</Notice>}
              </li>
            ))}
          </ol>
          {batch.puzzles.length > shown && (
            <button onClick={() => setShown(shown * 2)}>{t().more(batch.puzzles.length - shown)}</button>
          )}
        </>
      )}
    </>
  );
}
