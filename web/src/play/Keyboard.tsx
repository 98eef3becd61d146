import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { t } from "../text";

const ROWS = {
  english: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  korean: ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"],
};
const SHIFTED_ROW = "ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ";

interface Props {
  layout: keyof typeof ROWS;
  onLetter: (letter: string, event: MouseEvent) => void;
  onErase: (event: MouseEvent) => void;
  onEnter: (event: MouseEvent) => void;
}

/** Out of the tab order: whoever has a Tab key has letters too. The Korean one needs Enter's room for Shift. */
export function Keyboard({ layout, onLetter, onErase, onEnter }: Props): JSX.Element {
  const [isShifted, setShifted] = useState(false),
    [top, middle, bottom] = ROWS[layout];

  function press(letter: string, event: MouseEvent): void {
    setShifted(false);
    onLetter(letter, event);
  }

  const keys = (letters = ""): JSX.Element[] =>
    [...letters].map((letter, place) => (
      <button key={place} tabIndex={-1} onClick={(event) => press(letter, event)}>
        {letter}
      </button>
    ));
  const erase = (
    <button tabIndex={-1} class="wide" aria-label={t().play.erase} onClick={onErase}>
      <Icon name="erase" />
    </button>
  );
  const shift = (
    <button
      tabIndex={-1}
      class="wide"
      aria-label={t().play.shift}
      aria-pressed={isShifted}
      onClick={() => setShifted(!isShifted)}
    >
      <Icon name="shift" />
    </button>
  );
  const enter = (
    <button tabIndex={-1} class="wide primary" onClick={onEnter}>
      {t().play.enter}
    </button>
  );
  return (
    <div
      class="keyboard"
      role="group"
      aria-label={t().play.keyboard}
      translate={false}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div>{keys(isShifted ? SHIFTED_ROW : top)}</div>
      <div>{keys(middle)}</div>
      <div>
        {layout === "korean" ? shift : erase}
        {keys(bottom)}
        {layout === "korean" ? erase : enter}
      </div>
    </div>
  );
}
