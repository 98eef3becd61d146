import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play, tiles } from "../page";
import { Icon } from "../parts/Icon";
import { Tiles } from "../parts/Ladder";
import { LanguageButton } from "../parts/LanguageButton";
import { t } from "../text";

function helpText(): ReturnType<typeof t>["play"]["help"] {
  return { ...t().play.help, ...(tiles.showsJamo ? t().jamo.help : {}) };
}

export function Example(): JSX.Element {
  return (
    <figure class={tiles.showsJamo ? "worked by-jamo" : "worked"}>
      <figcaption>{helpText().example}</figcaption>
      <div>
        {tiles.example.map((rung) => (
          <Tiles key={rung.word} rung={rung} />
        ))}
      </div>
    </figure>
  );
}

export function Help(): JSX.Element {
  const text = helpText(),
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
            <p>{play.puzzle?.clued ? t().play.cluedRule : text.par}</p>
            {play.keyboard && <p>{play.keyboard === "korean" ? t().jamo.typing : text.meanings}</p>}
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
