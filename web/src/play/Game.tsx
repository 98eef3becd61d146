import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Rung } from "../engine/rungs";
import { play, store, tiles } from "../page";
import { Action } from "../parts/Action";
import { PLAIN_TYPING } from "../parts/fields";
import { Icon } from "../parts/Icon";
import { blankRung, Ladder, Tiles } from "../parts/Ladder";
import type { SavedGame } from "../state/store";
import { t } from "../text";
import { Example, Help } from "./Help";
import { Keyboard } from "./Keyboard";
import { useLatinKeys } from "./LatinKeys";
import { lettersOf, plainRung } from "./letters";
import { Message, usualRuleOf } from "./Message";
import type { Puzzle } from "./model";
import { hasFinishedOne } from "./record";

/** A refused word stays until the next is begun, and so does one that is being judged. */
function entryRung(next = play.current): Rung {
  const word = play.typed || (play.waiting.at(-1) ?? play.refusal?.word ?? ""),
    letters = lettersOf(word),
    length = Math.max(lettersOf(next).length, letters.length);
  const hinted = play.hint.value?.index;
  return {
    word,
    letters: Array.from({ length }, (_, index) => letters[index] ?? ""),
    changed: hinted === undefined || play.refusal ? [] : [hinted],
  };
}

/** "none" keeps a phone's own keyboard away. A laptop's input method must go on working, so it does not get that. */
function inputModeFor(keyboard: typeof play.keyboard): "none" | "text" {
  return keyboard === "english" || (keyboard && matchMedia("(pointer: coarse)").matches) ? "none" : "text";
}

function markHiddenRungs(board: HTMLElement): void {
  const { scrollTop, scrollHeight, clientHeight } = board;
  board.toggleAttribute("data-scrolled", scrollTop > 4);
  board.toggleAttribute("data-more", scrollHeight - clientHeight - scrollTop > 4);
}

interface Props {
  puzzle: Puzzle;
  game: SavedGame;
  title: JSX.Element;
  children: ComponentChildren;
}

export function Game({ puzzle, game, title, children }: Props): JSX.Element {
  const text = t().play,
    { from, to, clued } = puzzle,
    { keyboard } = play;
  const input = useRef<HTMLInputElement>(null),
    board = useRef<HTMLDivElement>(null),
    latinKeys = useLatinKeys();
  const held = play.typed ? play.waiting : play.waiting.slice(0, -1),
    isFirstGame = !clued && game.words.length === 0 && !hasFinishedOne(store, tiles.showsJamo);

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
  useLayoutEffect(() => {
    if (clued) input.current?.scrollIntoView({ block: "center" });
    else board.current?.scrollTo(0, board.current.scrollHeight);
    if (board.current) markHiddenRungs(board.current);
  }, [rows, isTyping, clued]);

  const clues = new Map(clued?.slice(1)),
    [next, ...later] = play.cluesAhead.slice(held.length, -1);
  const withClue = (rung: Rung): Rung => ({ ...rung, clue: clues.get(rung.word) });

  /** After a tap, a real Enter must enter the word, and not press that button again. */
  function thenType(action: () => void): (event: MouseEvent) => void {
    return (event) => {
      action();
      if (keyboard && event.detail > 0) input.current?.focus({ preventScroll: true });
    };
  }

  function submit(event: Event): void {
    event.preventDefault();
    // This ends an input method's composition, which iOS would otherwise carry into the next word.
    if (keyboard !== "english") input.current?.blur();
    play.enter();
    input.current?.focus({ preventScroll: true });
  }

  // It stands far from Enter, which is in its row unless the keyboard has one.
  const giveUp = (
    <Action
      class="quiet"
      isEnabled={play.canGiveUp}
      onAct={thenType(() => confirm(text.confirmGiveUp) && play.giveUp())}
    >
      {text.giveUp}
    </Action>
  );

  return (
    <div class="table">
      <div class="heading">
        <a class="button quiet" href={play.packLink ?? "#/"} aria-label={text.leave} onClick={() => play.keep()}>
          <Icon name="back" />
        </a>
        <div>
          {title}
          <p class="centred score">
            <strong>{text.par(play.par ?? "…", play.canBeatPar || !!clued)}</strong> · {text.soFar(game.words.length)}
            {game.hints > 0 && ` · ${text.hints(game.hints)}`}
          </p>
        </div>
        <Help />
      </div>
      <div class="aside">
        {children}
        {isFirstGame && (keyboard === "english" || tiles.showsJamo) && <Example />}
        {clued && game.words.length === 0 && <p class="detail">{`${usualRuleOf(play.moves)} ${text.cluedRule}`}</p>}
        {play.needsCredit && <small>{t().make.credit}</small>}
      </div>
      <div class="board" ref={board} onScroll={({ currentTarget }) => markHiddenRungs(currentTarget)}>
        <Ladder
          isGame
          hasMeanings
          isClued={!!clued}
          mostLetters={Math.max(...[...clues.keys()].map((word) => lettersOf(word).length))}
          rungs={tiles.towards(to, [from, ...game.words]).map(withClue)}
          target={withClue(tiles.target(to))}
        >
          {held.map((word, index) => (
            <li key={index} class="held">
              <Tiles rung={plainRung(word)} />
            </li>
          ))}
          <li key="entry" class={play.refusal && !isTyping ? "entry refused" : "entry"} data-step={rows + 1}>
            <form id="entry" onSubmit={submit}>
              <span aria-hidden="true">
                <Tiles rung={{ ...entryRung(clued && (next?.[0] ?? to)), clue: next?.[1] }} />
              </span>
              <input
                ref={input}
                {...PLAIN_TYPING}
                aria-label={text.nextWord(play.current, to)}
                enterkeyhint="go"
                inputMode={inputModeFor(keyboard)}
                value={play.typed}
                onKeyDown={(event) => {
                  if (event.key !== "Backspace" || (play.typed && !latinKeys.isComposing(event.currentTarget))) return;
                  event.preventDefault();
                  play.erase();
                }}
                onBeforeInput={latinKeys.onBeforeInput}
                onInput={({ currentTarget: field }) => {
                  play.type(field.value);
                  if (field.value !== play.typed) field.value = play.typed;
                }}
              />
            </form>
          </li>
          {later.map(([word, clue], index) => (
            <li key={word} class="gap" data-step={rows + index + 2}>
              <Tiles rung={{ ...blankRung(lettersOf(word).length), clue }} />
            </li>
          ))}
        </Ladder>
      </div>
      <div class="controls">
        <Message />
        <div class="row centred slim">
          {keyboard !== "english" && giveUp}
          <Action isEnabled={play.canUndo} onAct={thenType(() => play.undo())}>
            {text.undo}
          </Action>
          <Action isEnabled={play.canHint} onAct={thenType(() => play.askHint())}>
            {text.askHint}
          </Action>
          {keyboard === "english" && giveUp}
          {keyboard !== "english" && (
            <button class="primary" form="entry">
              {text.enter}
            </button>
          )}
        </div>
        {keyboard && (
          <Keyboard
            layout={keyboard}
            onLetter={(letter, event) => thenType(() => play.press(letter))(event)}
            onErase={thenType(() => play.erase())}
            onEnter={thenType(() => play.enter())}
          />
        )}
      </div>
    </div>
  );
}
