import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { code } from "../page";
import { Field } from "../parts/fields";
import { t } from "../text";
import type { Editor } from "./editor";

export function CodeField(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null),
    [editor, setEditor] = useState<Editor | "failed">();
  const { source, language } = code,
    { code: label, codeHint: hint } = t().practice;
  useEffect(() => {
    const opening = import("./editor").then(
      ({ Editor }) => parent.current && new Editor(parent.current, (edited) => code.edit(edited)),
    );
    opening.then(
      (opened) => setEditor(opened ?? undefined),
      () => setEditor("failed"),
    );
    return () =>
      void opening.then(
        (opened) => opened?.close(),
        () => undefined,
      );
  }, []);
  // At once, so that the editor is never without its label.
  useLayoutEffect(() => {
    if (typeof editor === "object") editor.configure(language, label, hint);
  }, [editor, language, label, hint]);
  // The example, and another tab, change the source from outside. An effect may run late, so it reads the model.
  useEffect(() => {
    if (typeof editor === "object") editor.show(code.source);
  }, [editor, source]);
  return editor === "failed" ? (
    <Field label={label} rows={14} value={source} onEdit={(edited) => code.edit(edited)} />
  ) : (
    <div class="editor" ref={parent} translate={false} />
  );
}
