/** Composing Hangul from the keys of a two-set keyboard, where no input method does. */
import { assemble, convertQwertyToAlphabet, removeLastCharacter } from "es-hangul";

const ENDS_IN_HANGUL = /[ㄱ-ㅣ가-힣]$/;

/** A key can change only the last letter: 살 and ㅏ give 사라. */
export function withKey(text: string, key: string): string {
  const jamo = convertQwertyToAlphabet(key);
  if (!ENDS_IN_HANGUL.test(text)) return text + jamo;
  try {
    return text.slice(0, -1) + assemble([text.slice(-1), jamo]);
  } catch {
    // The library throws where a consonant follows a loose double vowel, such as ㅘ.
    return text + jamo;
  }
}

export function withoutLastKey(text: string): string {
  return ENDS_IN_HANGUL.test(text) ? removeLastCharacter(text) : [...text].slice(0, -1).join("");
}
