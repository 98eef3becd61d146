import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { address } from "../page";
import { t } from "../text";

export const PLAIN_TYPING = {
  autocomplete: "off",
  autocapitalize: "none",
  // In this spelling it is the attribute. The property of that name is a boolean, which "off" would turn on.
  autoCorrect: "off",
  spellcheck: false,
} as const;

type FieldProps = {
  label: string;
  value: string;
  onEdit: (value: string) => void;
  help?: string;
  rows?: number;
} & Pick<InputHTMLAttributes, "type" | "placeholder" | "list" | "inputMode">;

/** It never alters what was typed, which would break an input method's composition. */
export function Field({ label, onEdit, help, rows, ...rest }: FieldProps): JSX.Element {
  const id = useId();
  const shared = {
    ...PLAIN_TYPING,
    id,
    dir: "auto" as const,
    "aria-describedby": help && `${id}-help`,
    onInput: (event: Event) => onEdit((event.target as HTMLInputElement).value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea {...shared} rows={rows} value={rest.value} placeholder={rest.placeholder} />
      ) : (
        <input {...shared} {...(rest as InputHTMLAttributes)} />
      )}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

/** Characters. A browser can take many seconds to lay out a text area that has far more. */
const LONGEST_EDITABLE = 20_000,
  PREVIEW_LENGTH = 160;

/** A text area for pastes. A very long one is summarised, and never enters the area. */
export function PasteField(props: FieldProps): JSX.Element {
  const { label, value, onEdit } = props;
  function takeLongPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "",
      { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (pasted.length <= LONGEST_EDITABLE) return;
    event.preventDefault();
    onEdit(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }
  return (
    <div onPaste={takeLongPaste}>
      {value.length <= LONGEST_EDITABLE ? (
        <Field {...props} />
      ) : (
        <div class="field" role="group" aria-label={label}>
          <strong>{label}</strong>
          <pre translate={false}>{value.slice(0, PREVIEW_LENGTH).replace(/\s+/g, " ")} …</pre>
          <div class="row slim">
            <small>{t().longPaste(value.length)}</small>
            <button type="button" onClick={() => onEdit("")}>
              {t().clear}
            </button>
          </div>
        </div>
      )}
    </div>
  );
}

/** A field for a key of the address. */
export function AddressField({ name, ...rest }: { name: string } & Omit<FieldProps, "value" | "onEdit">): JSX.Element {
  return (
    <Field {...rest} value={address.route.params[name] ?? ""} onEdit={(value) => address.edit({ [name]: value })} />
  );
}

export function Toggle({
  label,
  checked,
  disabled,
  onChange,
}: {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function AddressToggle({ name, label }: { name: string; label: string }): JSX.Element {
  return (
    <Toggle
      label={label}
      checked={!!address.route.params[name]}
      onChange={(checked) => address.edit({ [name]: checked ? "1" : "" })}
    />
  );
}

interface ChoiceProps<T> {
  label: string;
  value: string;
  options: readonly (readonly [T, ComponentChildren])[];
  onChange: (value: T) => void;
}

export function Choice<T extends string>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, shown]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {shown}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select({ label, value, options, onChange }: ChoiceProps<string>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, shown]) => (
          <option key={option} value={option}>
            {shown}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Opens whenever `isOpen` turns true, and is otherwise the user's to open and close. */
export function More({
  label,
  isOpen = false,
  children,
}: {
  label: string;
  isOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isOpen && details.current) details.current.open = true;
  }, [isOpen]);
  return (
    <details ref={details}>
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
