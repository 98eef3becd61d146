import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import { make } from "../page";
import { Action } from "../parts/Action";
import { blankRung, Ladder, LadderLine } from "../parts/Ladder";
import { addDays } from "../state/dates";
import { movesOf } from "../state/lists";
import { formatDate, t } from "../text";

/** A puzzle's day, or else its number. */
export function labelOf(place: number): string {
  return make.start ? formatDate(addDays(make.start, place), { dateStyle: "medium" }) : String(place + 1);
}

function Sheets(): JSX.Element | null {
  const text = t().make,
    moves = movesOf(make.form) ?? [],
    puzzles = make.batch.value?.puzzles ?? [];
  const letters = puzzles.flatMap(({ rungs }) => rungs.map((rung) => rung.letters.length));
  if (puzzles.length === 0) return null;
  return (
    <>
      <h1>{text.sheetTitle}</h1>
      <p>{moves.length ? `${t().movesTitle}: ${moves.map((move) => t().moves[move]).join(" · ")}` : text.sheetRule}</p>
      <div class="sheet" style={{ "--longest": letters.reduce((most, each) => Math.max(most, each)) }}>
        {puzzles.map(({ rungs }, place) => (
          <section key={place}>
            <h2>{labelOf(place)}</h2>
            <Ladder
              rungs={rungs.map((rung, step) =>
                step === 0 || step === rungs.length - 1 ? { ...rung, changed: [] } : blankRung(rung.letters.length),
              )}
            />
          </section>
        ))}
      </div>
      <section class="answer-key">
        <h1>{text.answers}</h1>
        {puzzles.map(({ rungs, count }, place) => (
          <p key={place}>
            <strong>{labelOf(place)}</strong> <LadderLine rungs={rungs} />{" "}
            {count > 1 && <small>({text.solutions(count)})</small>}
          </p>
        ))}
      </section>
    </>
  );
}

/** The button. The sheets are drawn when the browser first prints, whichever way that was asked for. */
export function Worksheet({ isReady }: { isReady: boolean }): JSX.Element {
  useEffect(() => {
    const paper = document.body.appendChild(Object.assign(document.createElement("div"), { id: "paper" }));
    const fill = (): void => render(<Sheets />, paper);
    addEventListener("beforeprint", fill);
    return () => {
      removeEventListener("beforeprint", fill);
      render(null, paper);
      paper.remove();
    };
  }, []);
  return (
    <Action class="primary" isEnabled={isReady} onAct={() => print()}>
      {t().make.print}
    </Action>
  );
}
