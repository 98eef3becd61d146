import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MOST_FILE_MIB } from "../state/ownList";
import { edit, route } from "../state/route";
import { t } from "../text";
import { Notice } from "./Notice";

export const PLAIN_TYPING = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: false,
} as const;

type FieldProps = {
  label: string;
  value: string;
  onEdit: (value: string) => void;
  help?: string;
  rows?: number;
} & Pick<InputHTMLAttributes, "type" | "placeholder" | "min" | "max" | "list" | "inputMode">;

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

/** A field for a key of the address. */
export function AddressField({ name, ...rest }: { name: string } & Omit<FieldProps, "value" | "onEdit">): JSX.Element {
  return <Field {...rest} value={route.value.params[name] ?? ""} onEdit={(value) => edit({ [name]: value })} />;
}

export function Toggle({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="toggle">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function AddressToggle({ name, label }: { name: string; label: string }): JSX.Element {
  return (
    <Toggle
      label={label}
      checked={!!route.value.params[name]}
      onChange={(checked) => edit({ [name]: checked ? "1" : "" })}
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

export function Tabs({ label, tabs }: { label: string; tabs: [path: string, name: string][] }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([path, name]) => (
        <a key={path} href={`#/${path}`} aria-current={path === route.value.path ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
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

/** Takes a chosen file, or one that is dropped on it. */
export function FilePicker({
  label,
  onPick,
  wide,
}: {
  label: string;
  onPick: (file: File) => void;
  wide?: boolean;
}): JSX.Element {
  const [refused, setRefused] = useState<string>();
  function take(file: File | undefined): void {
    const isTooLarge = !!file && file.size > MOST_FILE_MIB * 2 ** 20;
    setRefused(isTooLarge ? file.name : undefined);
    if (file && !isTooLarge) onPick(file);
  }
  return (
    <>
      <label
        class={wide ? "drop" : "button"}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          take(event.dataTransfer?.files[0]);
        }}
      >
        {label}
        <input
          type="file"
          class="unseen"
          onChange={({ currentTarget: input }) => {
            take(input.files?.[0]);
            input.value = "";
          }}
        />
      </label>
      {refused && <Notice tone="bad">{t().tooLarge(refused, MOST_FILE_MIB)}</Notice>}
    </>
  );
}

/** Where the clipboard is refused, it shows the text to copy by hand. `text` gives null if it has said why not. */
export function CopyButton({
  label,
  text,
  primary,
}: {
  label: string;
  text: string | (() => Promise<string | null>);
  primary?: boolean;
}): JSX.Element {
  const [copied, setCopied] = useState(false),
    [uncopied, setUncopied] = useState<string>();
  async function copy(): Promise<void> {
    const value = typeof text === "string" ? text : await text();
    if (value === null) return;
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      setUncopied(value);
    }
  }
  return (
    <>
      <button class={primary ? "primary" : ""} onClick={() => void copy()} aria-live="polite">
        {copied ? t().copied : label}
      </button>
      {uncopied && (
        <textarea
          readOnly
          aria-label={label}
          rows={3}
          value={uncopied}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
