import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import type { Batch } from "../engine/making";
import { blankRung, Ladder, LadderLine } from "../parts/Ladder";
import { route, wordsOf } from "../state/route";
import { t } from "../text";

interface Props {
  puzzles: Batch["puzzles"];
  labelOf: (place: number) => string;
}

function Sheets({ puzzles, labelOf }: Props): JSX.Element {
  const text = t().make,
    moves = wordsOf(route.value.params.moves) as (keyof ReturnType<typeof t>["moves"])[];
  return (
    <>
      <h1>{text.sheetTitle}</h1>
      <p>{moves.length ? `${t().movesTitle}: ${moves.map((move) => t().moves[move]).join(" · ")}` : text.sheetRule}</p>
      <div class="sheet">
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

/** The button. The sheets exist only while the browser prints, whichever way that was asked for. */
export function Worksheet(props: Props): JSX.Element {
  useEffect(() => {
    const paper = document.body.appendChild(Object.assign(document.createElement("div"), { id: "paper" }));
    const fill = (): void => render(<Sheets {...props} />, paper);
    addEventListener("beforeprint", fill);
    return () => {
      removeEventListener("beforeprint", fill);
      render(null, paper);
      paper.remove();
    };
  }, [props.puzzles]);
  return <button onClick={() => print()}>{t().make.print}</button>;
}
