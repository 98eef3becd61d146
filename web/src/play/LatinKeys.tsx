/** Typing Korean on a real keyboard whose input method is off, or missing. */
import { useEffect, useRef } from "preact/hooks";
import { play } from "../page";

interface LatinKeys {
  onBeforeInput: (event: InputEvent) => void;
  /** No input method is at work, so Backspace takes the last jamo off. */
  isComposing: (field: HTMLInputElement) => boolean;
}

export function useLatinKeys(): LatinKeys {
  const lastKey = useRef<KeyboardEvent>(null),
    hasInputMethod = useRef(false);
  useEffect(() => {
    const remember = (event: KeyboardEvent): void => void (lastKey.current = event);
    addEventListener("keydown", remember, { capture: true });
    return () => removeEventListener("keydown", remember, { capture: true });
  }, []);

  /** Shift doubles a consonant, and Caps Lock does not. */
  function withoutCapsLock(letter: string): string {
    if (!lastKey.current?.getModifierState("CapsLock")) return letter;
    return lastKey.current.shiftKey ? letter.toUpperCase() : letter.toLowerCase();
  }

  function onBeforeInput(event: InputEvent): void {
    const letter = event.inputType === "insertText" ? (event.data ?? "") : "";
    if (event.isComposing) hasInputMethod.current = true;
    if (play.keyboard !== "korean" || !/^[a-z ]$/i.test(letter)) return;
    event.preventDefault();
    if (letter === " ") return;
    hasInputMethod.current = false;
    const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
    if (selectionStart !== selectionEnd)
      play.type(value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0));
    play.press(withoutCapsLock(letter));
  }

  function isComposing({ selectionStart, selectionEnd }: HTMLInputElement): boolean {
    return play.keyboard === "korean" && !hasInputMethod.current && selectionStart === selectionEnd;
  }

  return { onBeforeInput, isComposing };
}
