// The editor, and the checker's findings in their places.

import { acceptCompletion, autocompletion, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  rectangularSelection,
} from "@codemirror/view";
import { completionFrom } from "./completion.js";
import { highlighting } from "./highlighting.js";
import { layout } from "./layout.js";

/** @import { Finding } from "../engine/engine.js" */

/** @param {Finding} finding */
export const wordsOf = ({ message, suggestion }) => (suggestion ? `${message} (${suggestion})` : message);

export class Editor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {{onEdit: () => void, onMove: () => void, vocabulary: () => import("./completion.js").Vocabulary}} owner
   */
  constructor(parent, { onEdit, onMove, vocabulary }) {
    // Enter is for a new line, even after a word that could have gone on.
    const completing = completionKeymap.filter(({ key }) => key !== "Enter");
    const keys = [...completing, { key: "Tab", run: acceptCompletion }, indentWithTab];
    this.#extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLine(), highlightSelectionMatches(), highlighting],
      [history(), drawSelection(), rectangularSelection(), EditorState.allowMultipleSelections.of(true)],
      autocompletion({ override: [completionFrom(vocabulary)], icons: false, defaultKeymap: false }),
      layout,
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The adventure's words" }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged) onEdit();
        if (docChanged || selectionSet) onMove();
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** That of the cursor, from 1. */
  get line() {
    const { doc, selection } = this.#view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** With no past to undo. @param {string} doc */
  open(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  /** The engine counts characters, and the editor their halves. @param {number} number @param {number} column */
  #place(number, column) {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    return { line, at: line.from + [...line.text].slice(0, Math.max(column - 1, 0)).join("").length };
  }

  /** @param {number} number */
  goTo(number, column = 1) {
    const { at } = this.#place(number, column);
    this.#view.dispatch({ selection: { anchor: at }, effects: EditorView.scrollIntoView(at, { y: "center" }) });
    this.#view.focus();
  }

  /** @param {Finding[]} findings Those of the text as it is now. */
  mark(findings) {
    const marks = findings
      .filter(({ line }) => line > 0)
      .map((finding) => {
        const { line, at } = this.#place(finding.line, finding.column);
        const length = /^[^,;:]*[^,;: ]/.exec(line.text.slice(at - line.from))?.[0].length ?? 0;
        const severity = finding.severity === "note" ? /** @type {const} */ ("info") : finding.severity;
        return { from: at, to: at + length, severity, message: wordsOf(finding) };
      });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }
}
