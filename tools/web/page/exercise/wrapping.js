// Wraps a long line under its own indentation, so that code keeps its shape on a narrow screen.
import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { lessonLength } from "../stubs.js";

const DEEPEST_COLUMN = 16;

/** @param {import("@codemirror/state").EditorState} state */
function hangingIndents({ doc, tabSize }) {
  const lines = [];
  const lessonEnd = lessonLength(doc.toString());
  for (let number = 1; number <= doc.lines; number += 1) {
    const { from, text } = doc.line(number);
    // A comment's lines hang under their text, and code two columns further in.
    const indent = countColumn(text, tabSize, Math.max(0, text.search(/\S/)));
    const hang = text.startsWith("/* ") ? 3 : Math.min(indent + 2, DEEPEST_COLUMN);
    const attributes = { style: `--hang: ${hang}ch`, class: from < lessonEnd ? "lesson" : "" };
    lines.push(Decoration.line({ attributes }).range(from));
  }
  return Decoration.set(lines);
}

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], hangingIndents),
];
