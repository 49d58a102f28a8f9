// Holds the editor's place with a plain listing, until the reader comes near it.
import { reloadNotice } from "../activity.js";
import { element, fill } from "../dom.js";
import { lineShapes } from "./line_shapes.js";

/**
 * @typedef {object} Listeners
 * @property {(text: string) => void} onEdit
 * @property {() => void} onCheck
 * @property {() => void} onUse the learner has clicked in the editor, or typed
 */

export class EditorSlot {
  element = element("div", { class: "editor" });
  #standIn = element("pre", { class: "stand-in", tabindex: "0" });
  /** @type {import("./editor.js").Editor | undefined} */
  #editor;
  #text;

  /**
   * @param {string} name
   * @param {string} text
   * @param {Listeners} listeners
   */
  constructor(name, text, listeners) {
    this.#text = text;
    this.element.append(this.#standIn);
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        watcher.disconnect();
        this.#load(name, listeners);
      },
      { rootMargin: "50% 0px" },
    );
    watcher.observe(this.element);
  }

  /** @param {string} text */
  show(text) {
    this.#text = text;
    if (this.#editor) {
      this.#editor.show(text);
      return;
    }
    // As tall as the editor will be, or Safari would move the text below it when that comes.
    const shapes = lineShapes(text);
    const lines = text.split("\n").map((line, index) => element("div", shapes[index], line || " "));
    fill(this.#standIn, ...lines);
  }

  /** @param {import("./verdict.js").MarkedLine[]} lines */
  mark(lines) {
    this.#editor?.mark(lines);
  }

  /** @param {number} line */
  goTo(line) {
    this.#editor?.goTo(line);
  }

  /** For when the focused button has gone. After a touch it would only raise the keyboard. */
  focusByKeyboard() {
    if (document.activeElement === document.body && !matchMedia("(pointer: coarse)").matches) {
      this.#editor?.focus();
    }
  }

  /**
   * @param {string} name
   * @param {Listeners} listeners
   */
  async #load(name, listeners) {
    const loaded = await import("./editor.js").catch(() => undefined);
    if (!loaded) {
      this.element.append(reloadNotice("editor_failed"));
      return;
    }
    const hadFocus = document.activeElement === this.#standIn;
    fill(this.element);
    this.#editor = new loaded.Editor(this.element, name, this.#text, listeners);
    if (hadFocus) this.#editor.focus();
  }
}
