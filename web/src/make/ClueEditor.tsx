import type { JSX } from "preact";
import { sheet } from "../page";
import { t } from "../text";

function Beside({ word }: { word: string }): JSX.Element | null {
  const text = t().make,
    earlier = sheet.earlierClueOf(word);
  if (sheet.isRewritten(word) || earlier)
    return (
      <button class="quiet" title={earlier} onClick={() => sheet.rewrite(word, earlier ?? null)}>
        {earlier ? text.useEarlier : text.restore}
      </button>
    );
  return sheet.isFromWordNet(word) ? <small>WordNet</small> : null;
}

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
            placeholder={sheet.found.value ? text.writeClue : "…"}
            value={sheet.clueOf(word)}
            onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
            onInput={({ currentTarget }) => sheet.rewrite(word, currentTarget.value)}
          />
          <Beside word={word} />
        </li>
      ))}
    </ul>
  );
}
