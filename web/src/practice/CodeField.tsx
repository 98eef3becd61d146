import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Field } from "../parts/controls";
import type { Language } from "../sandbox/protocol";
import { t } from "../text";

const HINTS = {
  python: "def solution(begin, target, words):",
  javascript: "function solution(begin, target, words) {",
};

/** Give it a new key for a new language. */
export function CodeField({
  language,
  source,
  onEdit,
}: {
  language: Language;
  source: string;
  onEdit: (source: string) => void;
}): JSX.Element {
  const parent = useRef<HTMLDivElement>(null),
    [editor, setEditor] = useState<EditorView | "failed">(),
    label = t().practice.code;
  useEffect(() => {
    const opening = import("./editor").then(
      ({ openEditor }) =>
        parent.current && openEditor(parent.current, language, source, label, HINTS[language], onEdit),
    );
    opening.then(
      (view) => setEditor(view ?? undefined),
      () => setEditor("failed"),
    );
    return () =>
      void opening.then(
        (view) => view?.destroy(),
        () => undefined,
      );
  }, []);
  // The example, and another tab, change the source from outside.
  useEffect(() => {
    if (typeof editor === "object" && !editor.hasFocus && editor.state.doc.toString() !== source)
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: source } });
  }, [editor, source]);
  return editor === "failed" ? (
    <Field label={label} rows={14} value={source} onEdit={onEdit} />
  ) : (
    <div class="editor" ref={parent} translate={false} />
  );
}
