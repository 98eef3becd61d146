import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import type { Batch } from "../engine/making";
import type { Place } from "../engine/moves";
import type { Rung } from "../engine/rungs";
import { make, sheet } from "../page";
import { Action } from "../parts/Action";
import { blankRung, Ladder, LadderLine, Tiles } from "../parts/Ladder";
import { addDays } from "../state/dates";
import { movesOf } from "../state/lists";
import { fingerprint } from "../state/query";
import { formatDate, t } from "../text";
import { editOf } from "../text/finals";

/** A puzzle's day, or else its number. */
export function labelOf(place: number): string {
  return make.start ? formatDate(addDays(make.start, place), { dateStyle: "medium" }) : String(place + 1);
}

interface PuzzleProps {
  puzzle: Batch["puzzles"][number];
  place: number;
}

/** The ends are given, and the rungs between are blank. */
function printedRungs({ rungs }: PuzzleProps["puzzle"]): Rung[] {
  return rungs.map((rung, step) =>
    step === 0 || step === rungs.length - 1
      ? { ...rung, changed: [], jamo: undefined }
      : blankRung(rung.letters.length),
  );
}

/** Jumbled, and never in the ladder's order, as the alphabet's often is. */
function WordBank({ puzzle: { ladder } }: Pick<PuzzleProps, "puzzle">): JSX.Element | null {
  const answers = ladder.slice(1, -1),
    missing = answers.toSorted((a, b) => fingerprint(a).localeCompare(fingerprint(b)));
  if (!make.form.bank || missing.length === 0) return null;
  if (missing.join() === answers.join()) missing.push(...missing.splice(0, 1));
  return (
    <p class="bank">
      <small>{t().make.bankTitle}</small> {missing.join("\u00a0· ")}
    </p>
  );
}

function BarePuzzle({ puzzle, place }: PuzzleProps): JSX.Element {
  return (
    <section>
      <h2>{labelOf(place)}</h2>
      <Ladder rungs={printedRungs(puzzle)} />
      <WordBank puzzle={puzzle} />
    </section>
  );
}

function jamoInstruction(place: Place, ladder: string[], step: number): string {
  return t().jamo.hint(place, editOf(place, ladder[step - 1] ?? "", [...(ladder[step] ?? "")][place.index]));
}

/** The first word needs no clue, so the puzzle's name stands beside it, and on a wide row its word bank too. */
function GuidedPuzzle({ puzzle, place, hasInstructions }: PuzzleProps & { hasInstructions: boolean }): JSX.Element {
  return (
    <section>
      {printedRungs(puzzle).map((rung, step) => {
        const instruction = puzzle.instructions[step - 1];
        return (
          <div key={step} class="rung">
            <Tiles rung={rung} />
            {instruction ? (
              <p dir="auto">
                {hasInstructions && (
                  <em>
                    {typeof instruction === "string"
                      ? t().make.instructions[instruction]
                      : jamoInstruction(instruction, puzzle.ladder, step)}{" "}
                  </em>
                )}
                {sheet.hasClues && sheet.clueOf(puzzle.ladder[step] ?? "")}
              </p>
            ) : (
              <header>
                <h2>{make.start ? labelOf(place) : t().make.numbered(place + 1)}</h2>
                {make.form.large && <WordBank puzzle={puzzle} />}
              </header>
            )}
          </div>
        );
      })}
      {!make.form.large && <WordBank puzzle={puzzle} />}
    </section>
  );
}

/** `isDirected`: the rungs' clues, or their instructions by jamo, rule out the other ladders. */
function AnswerKey({ puzzles, isDirected }: Pick<Batch, "puzzles"> & { isDirected: boolean }): JSX.Element {
  const text = t().make;
  return (
    <section class="answer-key">
      <h1>{make.form.title?.trim() ? `${text.answers}: ${make.form.title}` : text.answers}</h1>
      {puzzles.map(({ rungs, count, steps, fewest }, place) => (
        <p key={place}>
          <strong>{labelOf(place)}</strong> <LadderLine rungs={rungs} />{" "}
          {!isDirected && count > 1 && <small>({text.solutions(count)}) </small>}
          {!isDirected && fewest < steps && <small>({text.shortcut(fewest)})</small>}
        </p>
      ))}
    </section>
  );
}

function Sheets(): JSX.Element | null {
  const text = t().make,
    { title, named, large, keyless } = make.form,
    moves = movesOf(make.form) ?? [],
    puzzles = make.batch.value?.puzzles ?? [];
  if (!sheet.isReady) return null;
  const longest = puzzles
    .flatMap(({ rungs }) => rungs)
    .reduce((most, { letters }) => Math.max(most, letters.length), 0);
  const hasInstructions = !!large || (sheet.hasClues && moves.length > 0),
    isGuided = hasInstructions || sheet.hasClues;
  const usualRule = { "": text.sheetRule, jamo: t().jamo.sheetRule }[moves.join()],
    rule = usualRule ?? `${t().movesTitle}: ${moves.map((move) => t().moves[move]).join(" · ")}`;
  return (
    <>
      <header class="sheet-head">
        <h1 dir="auto">{title?.trim() || text.sheetTitle}</h1>
        {named && <p class="name-line">{text.name}</p>}
      </header>
      <p>
        {hasInstructions ? text.guidedRule : rule} {sheet.needsCredit && <small>{text.credit}</small>}
      </p>
      <div
        class={`sheet ${isGuided ? "guided" : ""} ${large ? "large" : ""} ${sheet.hasClues ? "" : "unclued"}`}
        style={{ "--longest": longest }}
      >
        {puzzles.map((puzzle, place) =>
          isGuided ? (
            <GuidedPuzzle key={place} puzzle={puzzle} place={place} hasInstructions={hasInstructions} />
          ) : (
            <BarePuzzle key={place} puzzle={puzzle} place={place} />
          ),
        )}
      </div>
      {!keyless && (
        <AnswerKey puzzles={puzzles} isDirected={sheet.hasClues || (hasInstructions && moves.join() === "jamo")} />
      )}
    </>
  );
}

/** The sheets are drawn when the browser first prints, whichever way that was asked for. */
export function usePaper(): void {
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
}

export function PrintButton(props: { class: string }): JSX.Element {
  return (
    <Action {...props} isEnabled={sheet.isReady} onAct={() => print()}>
      {t().make.print}
    </Action>
  );
}
