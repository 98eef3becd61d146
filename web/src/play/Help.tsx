import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { Tiles } from "../parts/Ladder";
import { LanguageButton } from "../parts/LanguageButton";
import { t } from "../text";
import { rungTowards } from "./letters";

/** Of three letters, so that it spoils no daily puzzle. */
const EXAMPLE = ["pig", "big", "bug", "bus"];

export function Example(): JSX.Element {
  return (
    <figure class="worked">
      <figcaption>{t().play.help.example}</figcaption>
      <div>
        {EXAMPLE.map((word) => (
          <Tiles key={word} rung={rungTowards(EXAMPLE.at(-1) ?? "", word)} />
        ))}
      </div>
    </figure>
  );
}

export function Help(): JSX.Element {
  const text = t().play.help,
    dialog = useRef<HTMLDialogElement>(null),
    [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (isOpen) dialog.current?.showModal();
  }, [isOpen]);
  return (
    <>
      <button class="quiet" aria-label={text.title} onClick={() => setOpen(true)}>
        <Icon name="help" />
      </button>
      {isOpen && (
        <dialog
          ref={dialog}
          aria-label={text.title}
          onClose={() => setOpen(false)}
          onClick={({ target }) => target === dialog.current && dialog.current?.close()}
        >
          <div class="stack">
            <h2 tabIndex={-1} autofocus>
              {text.title}
            </h2>
            <p>{text.rule}</p>
            <Example />
            <p>{text.marks}</p>
            <p>{text.par}</p>
            <p>{text.meanings}</p>
            <p>{text.streak}</p>
            <form method="dialog" class="row">
              <button class="primary">{text.close}</button>
              <LanguageButton />
            </form>
          </div>
        </dialog>
      )}
    </>
  );
}
