import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { testing } from "../page";
import { Field } from "../parts/fields";
import type { Language } from "../sandbox/protocol";
import { t } from "../text";

const HINTS = {
  python: "def solution(begin, target, words):",
  javascript: "function solution(begin, target, words) {",
};

export function CodeField({ language, source }: { language: Language; source: string }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null),
    [editor, setEditor] = useState<EditorView | "failed">(),
    label = t().practice.code;
  useEffect(() => {
    const onEdit = (edited: string): void => testing.edit(language, edited);
    const opening = import("./editor").then(
      ({ openEditor }) =>
        parent.current && openEditor(parent.current, language, testing.source, label, HINTS[language], onEdit),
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
  }, [language, label]);
  // The example, and another tab, change the source from outside. An effect may run late, so it reads the model.
  useEffect(() => {
    if (typeof editor === "object" && testing.language === language && editor.state.doc.toString() !== testing.source)
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: testing.source } });
  }, [editor, language, source]);
  return editor === "failed" ? (
    <Field label={label} rows={14} value={source} onEdit={(edited) => testing.edit(language, edited)} />
  ) : (
    <div class="editor" ref={parent} translate={false} />
  );
}
