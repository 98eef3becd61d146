import type { JSX } from "preact";
import { pack } from "../page";
import { Answered, StatusNotice } from "../parts/Notice";
import { t } from "../text";
import { CluesToggle } from "./FreePlay";
import type { PackItem } from "./packModel";
import { PlayTabs } from "./PlayTabs";

function Pairs({ items }: { items: PackItem[] }): JSX.Element {
  const text = t().play;
  return (
    <>
      <p class="detail">{text.solvedOf(items.filter(({ isSolved }) => isSolved).length, items.length)}</p>
      {[...new Set(items.map(({ par }) => par))].map((steps) => (
        <section key={steps} class="stack tight">
          <h2 class="small">{text.par(steps, true)}</h2>
          <p class="chips" translate={false}>
            {items
              .filter(({ par }) => par === steps)
              .map(({ from, to, link, isSolved }) => (
                <a key={`${from} ${to}`} class={isSolved ? "chip current" : "chip"} href={link}>
                  {from} → {to}
                  {isSolved && (
                    <span role="img" aria-label={text.states.won}>
                      {" ✓"}
                    </span>
                  )}
                </a>
              ))}
          </p>
        </section>
      ))}
    </>
  );
}

export function Pack(): JSX.Element {
  const text = t().play;
  return (
    <div class="narrow stack">
      <PlayTabs />
      <h1>{text.relatedTitle}</h1>
      <p>
        {text.aboutRelated} {pack.hasClues ? text.cluedRule : text.relatedPar}
      </p>
      <CluesToggle />
      <StatusNotice of={pack.pairs} />
      <Answered of={pack.pairs}>{() => <Pairs items={pack.items} />}</Answered>
    </div>
  );
}
