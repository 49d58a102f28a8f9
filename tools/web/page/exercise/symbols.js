// A row of C's symbols for a touch screen, whose keyboard hides them two layers down.
import { cursorCharLeft, cursorCharRight, indentMore, redo, undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { element } from "../dom.js";
import { say } from "../words.js";

/** The commonest first. With the commands they fill the grid that exercise.css lays out. */
const SYMBOLS = '; = ( ) { } [ ] < > + - * / . , ! & _ | " % \\ # ? :'.split(" ");

/** @type {[string, Parameters<typeof say>[0], (view: EditorView) => boolean][]} */
const COMMANDS = [
  ["←", "left", cursorCharLeft],
  ["→", "right", cursorCharRight],
  ["↶", "undo", undo],
  ["↷", "redo", redo],
  ["⇥", "indent", indentMore],
];

/** The keyboard of an iPad covers the page without making it shorter. */
function followKeyboard() {
  if (!visualViewport) return;
  const covered = innerHeight - visualViewport.height - visualViewport.offsetTop;
  document.documentElement.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
}
visualViewport?.addEventListener("resize", followKeyboard);
visualViewport?.addEventListener("scroll", followKeyboard);

/**
 * @param {EditorView} view
 * @param {string} symbol
 */
function type(view, symbol) {
  // As typing, so that a closing brace moves to its place.
  view.dispatch(view.state.replaceSelection(symbol), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
}

/**
 * @param {() => EditorView} viewOf
 * @param {() => void} onCheck
 */
export function symbolRow(viewOf, onCheck) {
  /**
   * @param {string} face
   * @param {string} label
   * @param {(view: EditorView) => unknown} act
   */
  const key = (face, label, act) => {
    const made = element("button", { type: "button", tabindex: "-1", "aria-label": label }, face);
    made.addEventListener("click", () => {
      viewOf().focus();
      act(viewOf());
    });
    return made;
  };
  const row = element(
    "div",
    { class: "symbols", role: "group", "aria-label": say("symbols"), tabindex: "-1" },
    ...SYMBOLS.map((symbol) => key(symbol, symbol, (view) => type(view, symbol))),
    ...COMMANDS.map(([face, word, command]) => key(face, say(word), command)),
    key("✓", say("check"), (view) => {
      // The keyboard would cover the verdict.
      view.contentDOM.blur();
      onCheck();
    }),
  );
  // The editor keeps the focus, or the keyboard would go down at every press.
  row.addEventListener("mousedown", (event) => event.preventDefault());

  const barHeight = () => document.querySelector(".bar")?.clientHeight ?? 0;
  const margins = () => ({ top: barHeight(), bottom: row.offsetHeight });
  return { element: row, extension: EditorView.scrollMargins.of(margins) };
}
