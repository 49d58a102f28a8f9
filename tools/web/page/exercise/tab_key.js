// Tab indents only for someone who is working in the editor. It takes a reader who is passing
// through, or who has pressed Escape, on to the next control.
import { indentLess, indentMore } from "@codemirror/commands";
import { EditorView, keymap } from "@codemirror/view";

const LEAVE_ALONE = ["Tab", "Shift", "Control", "Alt", "Meta"];

export function tabKey() {
  let isWorking = false;
  return [
    EditorView.domEventObservers({
      keydown({ key }) {
        if (!LEAVE_ALONE.includes(key)) isWorking = key !== "Escape";
      },
      click() {
        isWorking = true;
      },
      blur() {
        isWorking = false;
      },
    }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isWorking && indentMore(view),
        shift: (view) => isWorking && indentLess(view),
      },
    ]),
  ];
}
