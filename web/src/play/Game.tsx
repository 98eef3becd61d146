import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Rung } from "../engine/rungs";
import { play, store, tab } from "../page";
import { Action } from "../parts/Action";
import { PLAIN_TYPING } from "../parts/fields";
import { Icon } from "../parts/Icon";
import { Ladder, Tiles } from "../parts/Ladder";
import type { SavedGame } from "../state/store";
import { t } from "../text";
import { Example, Help } from "./Help";
import { Keyboard } from "./Keyboard";
import { lettersOf, plainRung, rungTowards } from "./letters";
import type { Puzzle, Refusal } from "./model";

/** The library refuses the word; this only says how it looks. */
function whyRefused({ word, after, fault }: Refusal, isEnglish: boolean): string {
  const text = t().play,
    typed = lettersOf(word),
    letters = lettersOf(after);
  if (isEnglish && /[^a-z]/i.test(word)) return text.onlyEnglish;
  if (fault === "not_a_word") return t().problems.word(word.slice(0, 40));
  if (typed.length !== letters.length && !play.moves.includes("resize")) return text.wrongLength(letters.length);
  if (fault === "unknown_word") return text.unknown(word);
  const changes = typed.filter((letter, index) => letter !== letters[index]).length;
  return play.moves.join() === "change" ? text.wrongChanges(word, changes) : text.notOneStep(word, after);
}

function Message({ puzzle, game }: { puzzle: Puzzle; game: SavedGame }): JSX.Element {
  const text = t().play,
    { problem, refusal, moves } = play,
    hint = play.hint.value;
  const rule = moves.join() === "change" ? text.rule : moves.map((kind) => t().moves[kind]).join(" · ");
  const usual = hint ? text.hint(hint) : game.words.length === 0 ? rule : text.accepted(play.current);
  return (
    <div class={problem || refusal ? "message refused" : "message"} role="status">
      {problem ? (
        <p>
          {t().problems[problem.code]("")} <button onClick={() => tab.retry()}>{t().retry}</button>
        </p>
      ) : (
        <p>
          {refusal ? whyRefused(refusal, !puzzle.list.file) : usual}
          {!!refusal?.later.length && ` ${text.notPlayed(refusal.later.join(", "))}`}
        </p>
      )}
      {!problem && play.isPending && (play.waiting.length > 0 || play.hint.isPending) && (
        <p class="slow">{text.loading}</p>
      )}
    </div>
  );
}

/** A refused word stays until the next is begun, and so does one that is being judged. */
function entryRung(): Rung {
  const word = play.typed || (play.waiting.at(-1) ?? play.refusal?.word ?? ""),
    letters = lettersOf(word),
    length = Math.max(lettersOf(play.current).length, letters.length);
  const hinted = play.hint.value?.index;
  return {
    word,
    letters: Array.from({ length }, (_, index) => letters[index] ?? ""),
    changed: hinted === undefined || play.refusal ? [] : [hinted],
  };
}

interface Props {
  puzzle: Puzzle;
  game: SavedGame;
  title: JSX.Element;
  children: ComponentChildren;
}

export function Game({ puzzle, game, title, children }: Props): JSX.Element {
  const text = t().play,
    { from, to } = puzzle,
    isEnglish = !puzzle.list.file;
  const input = useRef<HTMLInputElement>(null),
    board = useRef<HTMLDivElement>(null);
  const held = play.typed ? play.waiting : play.waiting.slice(0, -1),
    isFirstGame = game.words.length === 0 && !store.namesOf("game").some((name) => store.read("game", name)?.end);

  // Typing anywhere on the page goes to the rung.
  useEffect(() => {
    function takeKey({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
      const isOnControl = !!(target as Element).closest("button, a, input");
      if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
      if (/^(\p{L}|Backspace|Process)$/u.test(key) || (key === "Enter" && !isOnControl))
        input.current?.focus({ preventScroll: true });
    }
    addEventListener("keydown", takeKey, { capture: true });
    return () => removeEventListener("keydown", takeKey, { capture: true });
  }, []);
  const rows = game.words.length + held.length,
    isTyping = !!play.typed;
  useLayoutEffect(() => board.current?.scrollTo(0, board.current.scrollHeight), [rows, isTyping]);

  /** After a tap, a real Enter must enter the word, and not press that button again. */
  function thenType(action: () => void): (event: MouseEvent) => void {
    return (event) => {
      action();
      if (isEnglish && event.detail > 0) input.current?.focus({ preventScroll: true });
    };
  }

  function submit(event: Event): void {
    event.preventDefault();
    // This ends an input method's composition, which iOS would otherwise carry into the next word.
    if (!isEnglish) input.current?.blur();
    play.enter();
    input.current?.focus({ preventScroll: true });
  }

  return (
    <div class="table">
      <div class="heading">
        <a class="button quiet" href="#/" aria-label={text.leave} onClick={() => play.keep()}>
          <Icon name="back" />
        </a>
        <div>
          {title}
          <p class="centred score">
            <strong>{text.par(play.par ?? "…")}</strong> · {text.soFar(game.words.length)}
            {game.hints > 0 && ` · ${text.hints(game.hints)}`}
          </p>
        </div>
        <Help />
      </div>
      <div class="aside">
        {children}
        {isFirstGame && isEnglish && <Example />}
      </div>
      <div
        class="board"
        ref={board}
        onScroll={({ currentTarget }) => currentTarget.toggleAttribute("data-scrolled", currentTarget.scrollTop > 4)}
      >
        <Ladder isGame rungs={[from, ...game.words].map((word) => rungTowards(to, word))} target={plainRung(to)}>
          {held.map((word, index) => (
            <li key={index} class="held">
              <Tiles rung={plainRung(word)} />
            </li>
          ))}
          <li key="entry" class={play.refusal && !isTyping ? "entry refused" : "entry"} data-step={rows + 1}>
            <form id="entry" onSubmit={submit}>
              <span aria-hidden="true">
                <Tiles rung={entryRung()} />
              </span>
              <input
                ref={input}
                {...PLAIN_TYPING}
                aria-label={text.nextWord(play.current, to)}
                enterkeyhint="go"
                inputMode={isEnglish ? "none" : "text"}
                value={play.typed}
                onKeyDown={(event) => {
                  if (event.key !== "Backspace" || play.typed) return;
                  event.preventDefault();
                  play.erase();
                }}
                onInput={({ currentTarget: field }) => {
                  play.type(field.value);
                  if (field.value !== play.typed) field.value = play.typed;
                }}
              />
            </form>
          </li>
        </Ladder>
      </div>
      <div class="controls">
        <Message puzzle={puzzle} game={game} />
        <div class="row centred slim">
          <Action isEnabled={play.canUndo} onAct={thenType(() => play.undo())}>
            {text.undo}
          </Action>
          <Action isEnabled={play.canHint} onAct={thenType(() => play.askHint())}>
            {text.askHint}
          </Action>
          <Action
            class="quiet"
            isEnabled={play.canGiveUp}
            onAct={thenType(() => confirm(text.confirmGiveUp) && play.giveUp())}
          >
            {text.giveUp}
          </Action>
          {!isEnglish && (
            <button class="primary" form="entry">
              {text.enter}
            </button>
          )}
        </div>
        {isEnglish && (
          <Keyboard
            onLetter={(letter, event) => thenType(() => play.type(play.typed + letter))(event)}
            onErase={thenType(() => play.erase())}
            onEnter={thenType(() => play.enter())}
          />
        )}
      </div>
    </div>
  );
}
