/** Typing Korean on a real keyboard whose input method is off, or missing. */
import { useEffect, useRef } from "preact/hooks";
import { play } from "../page";

interface LatinKeys {
  onBeforeInput: (event: InputEvent) => void;
  /** The last syllable came from such keys, so Backspace takes one jamo off it. */
  isComposing: (field: HTMLInputElement) => boolean;
}

export function useLatinKeys(): LatinKeys {
  const lastKey = useRef<KeyboardEvent>(null),
    isInUse = useRef(false);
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
    isInUse.current = play.keyboard === "korean" && /^[a-z]$/i.test(letter);
    if (!isInUse.current) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
    if (selectionStart !== selectionEnd)
      play.type(value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0));
    play.press(withoutCapsLock(letter));
  }

  return { onBeforeInput, isComposing: (field) => isInUse.current && field.selectionStart === field.value.length };
}
