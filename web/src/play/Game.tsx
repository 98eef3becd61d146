import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault, Move } from "wordladder";
import { engine, useQuery } from "../engine/client";
import type { Position } from "../engine/playing";
import { problemOf } from "../engine/problem";
import { PLAIN_TYPING } from "../parts/controls";
import { Ladder, Tiles } from "../parts/Ladder";
import { Notice, QueryStatus } from "../parts/Notice";
import { today } from "../state/dates";
import { read, type SavedGame, write } from "../state/storage";
import { t } from "../text";
import { Ending } from "./Ending";
import { Keyboard } from "./Keyboard";
import type { Playable } from "./playable";

function lettersTyped(text: string): string[] {
  return [...new Intl.Segmenter().segment(text.trim().toLowerCase())].map(({ segment }) => segment);
}

/** The library refuses the word; this only says how it looks. */
function refusal(fault: Fault, word: string, position: Position, moves: readonly Move[]): string {
  const text = t().play,
    typed = lettersTyped(word),
    { letters, word: current } = position.rungs.at(-1) ?? position.target;
  if (fault === "unknown_word") return text.unknown(word);
  if (typed.length !== letters.length && !moves.includes("resize")) return text.wrongLength(letters.length);
  const changes = typed.filter((letter, index) => letter !== letters[index]).length;
  return moves.join() === "change" && changes !== 1 ? text.wrongChanges(word, changes) : text.notOneStep(word, current);
}

export function Game(props: Playable): JSX.Element {
  const { name, list, from, to } = props,
    text = t().play,
    moves = list.options.moves ?? ["change"];
  const current = (): SavedGame =>
    read("game", name) ?? { from, to, words: [], par: 0, hints: 0, hintsHere: 0, startedOn: today.peek(), end: null };
  const saved = current(),
    query = useQuery("replay", [list, from, to, saved.words, saved.hintsHere]),
    position = query.value;
  const [typed, setTyped] = useState(""),
    [refused, setRefused] = useState("");
  const input = useRef<HTMLInputElement>(null),
    turns = useRef(Promise.resolve());
  const isOpen = !!position && position.par !== null && !position.won && !saved.end,
    hasKeyboard = !list.file;

  /** Actions take effect in order, each on the game as the last one, or another tab, left it. */
  function act(change: (game: SavedGame) => Promise<Partial<SavedGame> | null> | Partial<SavedGame>): void {
    turns.current = turns.current.then(async () => {
      const changes = current().end ? null : await change(current());
      if (!changes || current().end) return;
      setRefused("");
      write("game", name, { ...current(), par: position?.par ?? 0, ...changes });
    });
  }

  async function move(game: SavedGame, word: string): Promise<Partial<SavedGame> | null> {
    try {
      const { rungs } = await engine.ask("replay", [list, from, to, game.words, 0]);
      const next = await engine.ask("replay", [list, from, to, [...rungs.slice(1).map((rung) => rung.word), word], 0]);
      if (!next.fault)
        return { words: next.rungs.slice(1).map((rung) => rung.word), hintsHere: 0, end: next.won ? "won" : null };
      setRefused(hasKeyboard && /[^a-z]/i.test(word) ? text.onlyEnglish : refusal(next.fault, word, next, moves));
    } catch (error) {
      setRefused(t().problems[problemOf(error).code](word));
    }
    setTyped((since) => since || word);
    input.current?.select();
    return null;
  }

  function submit(): void {
    const word = input.current?.value.trim();
    if (!word || !input.current) return;
    input.current.value = "";
    setTyped("");
    act((game) => move(game, word));
  }

  // Typing anywhere on the page goes to the rung.
  useEffect(() => {
    function focusInput({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (/^(\p{L}|Backspace|Process)$/u.test(key) && !ctrlKey && !metaKey && !altKey)
        input.current?.focus({ preventScroll: true });
    }
    addEventListener("keydown", focusInput);
    return () => removeEventListener("keydown", focusInput);
  }, []);
  useEffect(() => void input.current?.scrollIntoView({ block: "nearest" }), [position?.rungs.length]);

  if (!position) return <QueryStatus query={query} />;
  if (position.par === null) return <Notice tone="bad">{text.impossible}</Notice>;
  const last = position.rungs.at(-1) ?? position.target,
    letters = lettersTyped(typed),
    steps = position.rungs.length - 1,
    { hint } = position;
  const entry = {
    word: typed,
    letters: Array.from({ length: Math.max(last.letters.length, letters.length) }, (_, index) => letters[index] ?? ""),
    changed: letters.length
      ? letters.flatMap((letter, index) => (letter === last.letters[index] ? [] : [index]))
      : [hint?.index ?? -1],
  };
  const rule =
    moves.join() === "change"
      ? text.rule(position.rungs[0]?.word ?? "", position.target.word)
      : moves.map((kind) => t().moves[kind]).join(" · ");
  return (
    <>
      <p class="centred score">
        {text.par(position.par)} · {text.soFar(steps)}
        {saved.hints > 0 && ` · ${text.hints(saved.hints)}`}
      </p>
      <Ladder rungs={position.rungs} target={position.won ? undefined : position.target}>
        {isOpen && (
          <li class={refused ? "entry refused" : "entry"} data-step={steps + 1}>
            <form
              onSubmit={(event) => {
                event.preventDefault();
                submit();
              }}
            >
              <span aria-hidden="true">
                <Tiles rung={entry} />
              </span>
              <input
                ref={input}
                {...PLAIN_TYPING}
                aria-label={text.nextWord(last.word, position.target.word)}
                enterkeyhint="go"
                inputMode={hasKeyboard ? "none" : "text"}
                value={typed}
                onInput={(event) => {
                  setTyped(event.currentTarget.value);
                  setRefused("");
                }}
              />
            </form>
          </li>
        )}
      </Ladder>
      {isOpen ? (
        <div class="controls">
          <p class={refused ? "message refused" : "message"} role="status">
            {refused || (hint ? text.hint(hint) : steps === 0 ? rule : text.accepted(last.word))}
          </p>
          <div class="row centred">
            <button
              disabled={steps === 0}
              onClick={() =>
                act(({ words }) => ({ words: words.slice(0, Math.min(steps, words.length) - 1), hintsHere: 0 }))
              }
            >
              {text.undo}
            </button>
            <button
              disabled={!!hint?.next}
              onClick={() => act(({ hints, hintsHere }) => ({ hints: hints + 1, hintsHere: hintsHere + 1 }))}
            >
              {text.askHint}
            </button>
            <button class="quiet" onClick={() => confirm(text.confirmGiveUp) && act(() => ({ end: "gave_up" }))}>
              {text.giveUp}
            </button>
          </div>
          {hasKeyboard ? (
            <Keyboard
              wanted={position.target.letters}
              onEnter={submit}
              onKey={(letter) => {
                setTyped((before) =>
                  !letter
                    ? before.slice(0, -1)
                    : refused
                      ? letter
                      : (before + letter).slice(0, last.letters.length + Number(moves.includes("resize"))),
                );
                setRefused("");
              }}
            />
          ) : (
            <button class="primary" onClick={submit}>
              {text.enter}
            </button>
          )}
        </div>
      ) : (
        <Ending {...props} position={position} hints={saved.hints} />
      )}
    </>
  );
}
