import type { JSX } from "preact";
import { Icon } from "../parts/Icon";
import { t } from "../text";

interface Props {
  onLetter: (letter: string, event: MouseEvent) => void;
  onErase: (event: MouseEvent) => void;
  onEnter: (event: MouseEvent) => void;
}

/** Out of the tab order: whoever has a Tab key has letters too. */
export function Keyboard({ onLetter, onErase, onEnter }: Props): JSX.Element {
  const keys = (letters: string): JSX.Element[] =>
    [...letters].map((letter) => (
      <button key={letter} tabIndex={-1} onClick={(event) => onLetter(letter, event)}>
        {letter}
      </button>
    ));
  return (
    <div
      class="keyboard"
      role="group"
      aria-label={t().play.keyboard}
      translate={false}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div>{keys("qwertyuiop")}</div>
      <div>{keys("asdfghjkl")}</div>
      <div>
        <button tabIndex={-1} class="wide" aria-label={t().play.erase} onClick={onErase}>
          <Icon name="erase" />
        </button>
        {keys("zxcvbnm")}
        <button tabIndex={-1} class="wide primary" onClick={onEnter}>
          {t().play.enter}
        </button>
      </div>
    </div>
  );
}
