// Marks the lines that a verdict speaks of. A mark moves with its line as the text is edited.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, gutterLineClass, GutterMarker } from "@codemirror/view";

/** @typedef {import("./verdict.js").MarkedLine} MarkedLine */

/** @type {import("@codemirror/state").StateEffectType<MarkedLine[]>} */
export const setLineMarks = StateEffect.define();

class NumberMark extends GutterMarker {
  /** @param {string} kind */
  constructor(kind) {
    super();
    this.elementClass = `marked-${kind}`;
  }
}

const marks = StateField.define({
  /** @returns {{ from: number, kind: string }[]} */
  create: () => [],
  update(current, { effects, changes, docChanged, newDoc }) {
    const given = effects.find((effect) => effect.is(setLineMarks));
    if (given) {
      return /** @type {MarkedLine[]} */ (given.value)
        .filter(({ line }) => line >= 1 && line <= newDoc.lines)
        .map(({ line, kind }) => ({ from: newDoc.line(line).from, kind }));
    }
    if (!docChanged) return current;
    return current.map(({ from, kind }) => {
      return { from: newDoc.lineAt(changes.mapPos(from, 1)).from, kind };
    });
  },
});

export const lineMarks = [
  marks,
  EditorView.decorations.from(marks, (all) => {
    const lines = all.map(({ from, kind }) =>
      Decoration.line({ class: `marked-${kind}` }).range(from),
    );
    return Decoration.set(lines, true);
  }),
  gutterLineClass.from(marks, (all) => {
    const numbers = all.map(({ from, kind }) => new NumberMark(kind).range(from));
    return RangeSet.of(numbers, true);
  }),
];
