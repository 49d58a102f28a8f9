// Keeps a tablet's keyboard from improving the code.
import { EditorView } from "@codemirror/view";

/** @type {Record<string, string>} what "smart punctuation" makes, and the keys that were pressed */
const TYPED_AS = {
  "“": '"',
  "”": '"',
  "„": '"',
  "«": '"',
  "»": '"',
  "‘": "'",
  "’": "'",
  "—": "--",
  "–": "-",
  "…": "...",
  "\u00a0": " ",
};
const IMPROVED = new RegExp(`[${Object.keys(TYPED_AS).join("")}]`, "g");

export const plainTyping = [
  EditorView.contentAttributes.of({
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  }),
  // Not every keyboard heeds those.
  EditorView.inputHandler.of((view, from, to, text) => {
    // A second hyphen comes as a dash in place of the first.
    const isSecondHyphen = text === "–" && view.state.sliceDoc(from, to) === "-";
    const insert = isSecondHyphen ? "--" : text.replace(IMPROVED, (mark) => TYPED_AS[mark]);
    if (insert === text) return false;
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  }),
];
