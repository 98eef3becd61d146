import type { JSX } from "preact";
import { store } from "../page";
import { language } from "../text";

export function LanguageButton(): JSX.Element {
  const other = language.value === "ko" ? "en" : "ko";
  return (
    <button type="button" class="quiet" lang={other} onClick={() => store.write("setting", "language", other)}>
      {other === "ko" ? "한국어" : "English"}
    </button>
  );
}
