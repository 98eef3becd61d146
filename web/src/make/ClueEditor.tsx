import type { JSX } from "preact";
import { sheet } from "../page";
import { t } from "../text";

export function ClueEditor({ words }: { words: string[] }): JSX.Element {
  const text = t().make;
  return (
    <ul class="clue-editor slim">
      {words.map((word) => (
        <li key={word}>
          <strong translate={false}>{word}</strong>
          <textarea
            rows={1}
            dir="auto"
            aria-label={text.clueFor(word)}
            placeholder={sheet.found.isPending ? "…" : text.writeClue}
            value={sheet.clueOf(word)}
            onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
            onInput={({ currentTarget }) => sheet.rewrite(word, currentTarget.value)}
          />
          {sheet.isRewritten(word) && (
            <button class="quiet" onClick={() => sheet.rewrite(word, null)}>
              {text.restore}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
