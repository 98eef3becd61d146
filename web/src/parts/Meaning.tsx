import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { meaning, tab } from "../page";
import { t } from "../text";
import { Icon } from "./Icon";

function Text(): JSX.Element {
  const { clue, found } = meaning;
  if (found.problem)
    return (
      <>
        {t().problems.load("")} <button onClick={() => tab.retry()}>{t().retry}</button>
      </>
    );
  if (!clue) return <>{found.isPending ? "…" : t().meaning.none}</>;
  return (
    <>
      <span lang="en">{clue.clue}</span>
      {clue.source === "wordnet" && <small>{t().meaning.wordnet}</small>}
    </>
  );
}

/** It stays out of the way: a tap elsewhere, or typing, closes it. */
export function Meaning(): JSX.Element {
  const { word } = meaning;
  useEffect(() => {
    function closeByTap({ target }: MouseEvent): void {
      if (!(target as Element).closest(".meaning, [data-meaning]")) meaning.close();
    }
    function closeByKey({ key }: KeyboardEvent): void {
      if (/^(\p{L}|Escape|Backspace)$/u.test(key)) meaning.close();
    }
    addEventListener("click", closeByTap, { capture: true });
    addEventListener("keydown", closeByKey);
    return () => {
      removeEventListener("click", closeByTap, { capture: true });
      removeEventListener("keydown", closeByKey);
    };
  }, []);
  return (
    <aside aria-live="polite" aria-label={t().meaning.title}>
      {word && (
        <div class="meaning slim">
          <p>
            <strong translate={false}>{word}</strong> <Text />
          </p>
          <button class="quiet" aria-label={t().meaning.close} onClick={() => meaning.close()}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </aside>
  );
}
