/** CodeMirror, which is loaded only with the view that needs it. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "../sandbox/protocol";

export function openEditor(
  parent: HTMLElement,
  language: Language,
  source: string,
  label: string,
  hint: string,
  onEdit: (source: string) => void,
): EditorView {
  return new EditorView({
    parent,
    doc: source,
    extensions: [
      language === "python" ? pythonLanguage : javascriptLanguage,
      lineNumbers(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      placeholder(hint),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    ],
  });
}
