/** CodeMirror, which is loaded only with the view that needs it. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "wordladder";

const settings = new Compartment(),
  fromOutside = Annotation.define<boolean>();

/** It outlasts the view, so that Undo still works after a visit to another. */
let state = EditorState.create({
  extensions: [
    settings.of([]),
    lineNumbers(),
    history(),
    bracketMatching(),
    indentUnit.of("    "),
    syntaxHighlighting(classHighlighter),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
  ],
});

export class Editor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement, onEdit: (source: string) => void) {
    this.#view = new EditorView({
      parent,
      state,
      dispatchTransactions(transactions, view) {
        view.update(transactions);
        state = view.state;
        if (transactions.some((each) => each.docChanged && !each.annotation(fromOutside))) onEdit(state.doc.toString());
      },
    });
  }

  /** JavaScript's colours serve for every language with braces. */
  configure(language: Language, label: string, hint: string): void {
    const extensions = [
      language === "python" ? pythonLanguage : javascriptLanguage,
      placeholder(hint),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    this.#view.dispatch({ effects: settings.reconfigure(extensions) });
  }

  show(source: string): void {
    if (state.doc.toString() === source) return;
    // Undo must not go back beyond the draft that was there on arrival.
    const annotations = [fromOutside.of(true), Transaction.addToHistory.of(state.doc.length > 0)];
    this.#view.dispatch({ changes: { from: 0, to: state.doc.length, insert: source }, annotations });
  }

  close(): void {
    this.#view.destroy();
  }
}
