/** Controls that bring a file in, or take text out. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_FILE_MIB } from "../state/lists";
import { t } from "../text";
import { Action } from "./Action";
import { Notice } from "./Notice";

interface PickerProps {
  label: string;
  onPick: (name: string, content: Blob) => void;
  wide?: boolean;
}

/** Takes a chosen file, or one that is dropped on it. It is read at once, since it may later change on the disk. */
export function FilePicker({ label, onPick, wide }: PickerProps): JSX.Element {
  const [refused, setRefused] = useState<File>();
  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes = file.size <= MOST_FILE_MIB * 2 ** 20 && (await file.arrayBuffer().catch(() => undefined));
    setRefused(bytes ? undefined : file);
    if (bytes) onPick(file.name, new Blob([bytes]));
  }
  return (
    <>
      <label
        class={wide ? "drop" : "button"}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void take(event.dataTransfer?.files[0]);
        }}
      >
        {label}
        <input
          type="file"
          class="unseen"
          onChange={({ currentTarget: input }) => void take(input.files?.[0]).then(() => (input.value = ""))}
        />
      </label>
      {refused && (
        <Notice tone="bad">
          {refused.size > MOST_FILE_MIB * 2 ** 20 ? t().tooLarge(refused.name, MOST_FILE_MIB) : t().problems.read("")}
        </Notice>
      )}
    </>
  );
}

/** Safari allows a write only during the tap itself, so text that is not ready goes in as a promise. */
function writeClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  if (!("ClipboardItem" in window)) return text.then(writeClipboard);
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

interface CopyProps {
  label: string;
  /** A promise may be rejected, once the caller has said why. */
  text: string | (() => string | Promise<string>);
  primary?: boolean;
  isEnabled?: boolean;
}

/** Where the clipboard is refused, it shows the text to copy by hand. */
export function CopyButton({ label, text, primary, isEnabled }: CopyProps): JSX.Element {
  const [isCopied, setCopied] = useState(false),
    [uncopied, setUncopied] = useState<string>();
  async function copy(): Promise<void> {
    const wanted = typeof text === "string" ? text : text();
    setUncopied(undefined);
    try {
      await writeClipboard(wanted);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      setUncopied(await Promise.resolve(wanted).catch(() => undefined));
    }
  }
  return (
    <>
      <Action class={primary ? "primary" : ""} isEnabled={isEnabled} onAct={() => void copy()}>
        <span aria-live="polite">{isCopied ? t().copied : label}</span>
      </Action>
      {uncopied && (typeof text !== "string" || text === uncopied) && (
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
