// CodeMirror, set up for C.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element, prose } from "../dom.js";
import { say } from "../words.js";
import { lineMarks, setLineMarks } from "./line_marks.js";
import { plainTyping } from "./plain_typing.js";
import { symbolRow } from "./symbols.js";
import { tabKey } from "./tab_key.js";
import { wrapping } from "./wrapping.js";

/** Prism's classes, so that the book's style sheet colours the editor as it does a listing. */
const COLOURS = HighlightStyle.define([
  { tag: tags.comment, class: "token comment" },
  { tag: [tags.keyword, tags.standard(tags.typeName)], class: "token keyword" },
  { tag: tags.processingInstruction, class: "token directive" },
  { tag: [tags.string, tags.character], class: "token string" },
  { tag: [tags.number, tags.bool, tags.null], class: "token number" },
  { tag: [tags.function(tags.variableName), tags.typeName], class: "token function" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "token function" },
]);

/** Marks a change that came from the store, and so is not to be saved again. */
const fromStore = Annotation.define();

export class Editor {
  #view;

  /**
   * @param {HTMLElement} parent
   * @param {string} name
   * @param {string} text
   * @param {import("./editor_slot.js").Listeners} listeners
   */
  constructor(parent, name, text, { onEdit, onCheck, onUse }) {
    const modifier = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "⌘" : "Ctrl";
    const keysHelp = element("div", { class: "keys", id: `_keys-${name}` });
    keysHelp.append(...prose(say("keys", { modifier })));
    const check = () => {
      onCheck();
      return true;
    };
    const symbols = symbolRow(() => this.#view, onCheck);

    const extensions = [
      lineNumbers(),
      history(),
      highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
      wrapping,
      cppLanguage,
      syntaxHighlighting(COLOURS),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineMarks,
      plainTyping,
      tabKey(),
      symbols.extension,
      keymap.of([
        { key: "Mod-Enter", run: check },
        { key: "Mod-s", run: check },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": say("editor", { name }),
        "aria-describedby": keysHelp.id,
      }),
      EditorView.domEventObservers({ click: onUse }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (!transactions.some((each) => each.docChanged && !each.annotation(fromStore))) return;
        onEdit(state.doc.toString());
        onUse();
      }),
    ];
    this.#view = new EditorView({ parent, state: EditorState.create({ doc: text, extensions }) });
    parent.append(symbols.element, keysHelp);

    // So that the first key that is pressed lands where the answer belongs.
    const todo = text.lastIndexOf("TODO();");
    if (todo >= 0) this.#view.dispatch({ selection: { anchor: todo + "TODO();".length } });
  }

  /**
   * Changes only the part that differs, as one step to undo, so that the cursor keeps its place.
   * @param {string} text
   */
  show(text) {
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let start = 0;
    while (start < shorter && old[start] === text[start]) start += 1;
    let end = 0;
    while (end < shorter - start && old.at(-1 - end) === text.at(-1 - end)) end += 1;
    this.#view.dispatch({
      changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
      annotations: [fromStore.of(true), isolateHistory.of("full")],
    });
  }

  /** @param {import("./verdict.js").MarkedLine[]} lines */
  mark(lines) {
    this.#view.dispatch({ effects: setLineMarks.of(lines) });
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }
}
