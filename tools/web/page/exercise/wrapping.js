// Wraps the editor's lines, and gives each its shape.
import { Decoration, EditorView } from "@codemirror/view";
import { lineShapes } from "./line_shapes.js";

/** @param {import("@codemirror/state").EditorState} state */
function shapedLines({ doc }) {
  const lines = lineShapes(doc.toString()).map((attributes, index) =>
    Decoration.line({ attributes }).range(doc.line(index + 1).from),
  );
  return Decoration.set(lines);
}

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], shapedLines),
];
