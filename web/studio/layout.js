// A map is a picture made of letters, so it is never wrapped, and typing in it draws over what is there.

import { EditorSelection, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { MAP_LINE } from "./highlighting.js";

const HANGING_LETTERS = 2;
const unwrapped = Decoration.line({ class: "map-line" });

/** What runs over is indented further, as it would be if it were typed so. @param {string} text */
function hanging(text) {
  const letters = text.length - text.trimStart().length + HANGING_LETTERS;
  return Decoration.line({
    attributes: { style: `padding-left: calc(${letters}ch + 6px); text-indent: -${letters}ch` },
  });
}

const lines = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  /** @type {RangeSetBuilder<Decoration>} */
  const marks = new RangeSetBuilder();
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    marks.add(from, from, MAP_LINE.test(text) ? unwrapped : hanging(text));
  }
  return marks.finish();
});

/** @param {EditorView} view @param {string} letter @param {0 | -1} offset From the cursor, of the letter to replace. */
function drawOver(view, letter, offset) {
  const { doc, selection } = view.state;
  const { head, empty } = selection.main;
  const line = doc.lineAt(head);
  const from = head + offset;
  const isWithin = from >= line.from && head < line.to && MAP_LINE.test(line.text);
  if (!isWithin || !empty || selection.ranges.length > 1 || letter.length !== 1 || view.composing) return false;
  view.dispatch({
    changes: { from, to: from + 1, insert: letter },
    selection: EditorSelection.cursor(offset === 0 ? head + 1 : from),
    userEvent: "input.type",
  });
  return true;
}

export const layout = [
  [EditorView.lineWrapping, lines],
  EditorView.inputHandler.of((view, _from, _to, text) => drawOver(view, text, 0)),
  keymap.of([{ key: "Backspace", run: (view) => drawOver(view, " ", -1) }]),
];
