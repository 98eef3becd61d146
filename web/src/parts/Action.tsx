import type { ComponentChildren, JSX } from "preact";

interface Props {
  onAct: (event: MouseEvent) => void;
  isEnabled?: boolean;
  /** For a button whose press puts another under the pointer. */
  ignoresDoubleClick?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A button that keeps the focus when it is disabled. */
export function Action({ onAct, isEnabled = true, ignoresDoubleClick, children, ...rest }: Props): JSX.Element {
  function act(event: MouseEvent): void {
    if (isEnabled && !(ignoresDoubleClick && event.detail > 1)) onAct(event);
  }
  return (
    <button type="button" {...rest} aria-disabled={!isEnabled} onClick={act}>
      {children}
    </button>
  );
}
