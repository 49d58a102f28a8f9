// An exercise's hints, opened one at a time, and with them the edit that mends the code.
import { button, element, fill, prose } from "../dom.js";
import { language, say } from "../words.js";

/** @typedef {import("../types").Edit} Edit */

const ROWS = /** @type {const} */ ({
  "-": { tag: "del", label: "removed", mark: "−" },
  "+": { tag: "ins", label: "added", mark: "+" },
  " ": { tag: "div", label: "kept", mark: "" },
});

/** @param {Edit} edit */
function showEdit({ label, lines }) {
  const rows = lines.map(({ line, sign, text }) =>
    element(
      ROWS[sign].tag,
      { class: "row" },
      element("span", { class: "unseen" }, say(ROWS[sign].label, { line })),
      element("span", { class: "number", "aria-hidden": "true" }, sign === "+" ? "" : String(line)),
      element("span", { "aria-hidden": "true" }, ROWS[sign].mark),
      element("code", {}, text),
    ),
  );
  return [element("div", {}, ...prose(label)), element("div", { class: "changed" }, ...rows)];
}

export class Hints {
  #editPanel = element("div", { class: "edit", hidden: "" });
  element = element("div", { class: "hints", "aria-live": "polite" }, this.#editPanel);
  button = button("action hint", "", () => this.#openNext());
  /** @type {import("../types").Verdict | undefined} */
  #verdict;
  #wasAskedOnVerdict = false;
  /** @type {Edit | undefined} */
  #shownEdit;
  #exercise;
  #progress;

  /**
   * @param {import("../types").Exercise} exercise
   * @param {import("../storage/progress.js").ProgressBook} progress
   */
  constructor(exercise, progress) {
    this.#exercise = exercise;
    this.#progress = progress;
  }

  /** @param {import("../types").Verdict | undefined} verdict on the code as it now stands */
  follow(verdict) {
    this.#verdict = verdict;
    if (!verdict) this.#wasAskedOnVerdict = false;
    this.#refresh();
  }

  get #opened() {
    const { name, hints } = this.#exercise;
    return Math.min(this.#progress.hintsOpened(name), hints.length);
  }

  get #hasMore() {
    return this.#opened < this.#exercise.hints.length || this.#verdict?.edit !== this.#shownEdit;
  }

  #refresh() {
    const { hints } = this.#exercise;
    const opened = this.#opened;
    for (let index = this.element.children.length - 1; index < opened; index += 1) {
      const lead = element("b", {}, say("hint_number", { number: index + 1, total: hints.length }));
      const text = hints[index][language] ?? hints[index].en ?? hints[index].th;
      this.#editPanel.before(element("p", {}, lead, " ", ...prose(text)));
    }
    const edit = this.#wasAskedOnVerdict ? this.#verdict?.edit : undefined;
    // A screen reader would read it out again.
    if (JSON.stringify(edit) !== JSON.stringify(this.#shownEdit)) {
      fill(this.#editPanel, ...(edit ? showEdit(edit) : []));
    }
    this.#shownEdit = edit;
    this.#editPanel.hidden = !edit;

    this.button.hidden = hints.length === 0 && !this.#verdict?.edit;
    this.button.textContent = say(opened > 0 && this.#hasMore ? "hint_more" : "hint");
    // Not `disabled`, which would throw the focus away.
    this.button.setAttribute("aria-disabled", String(!this.#hasMore));
  }

  #openNext() {
    const { name, hints } = this.#exercise;
    if (this.#hasMore && this.#verdict) this.#wasAskedOnVerdict = true;
    if (this.#opened < hints.length) this.#progress.openHint(name);
    this.#refresh();
    const last = this.#shownEdit ? this.#editPanel : this.#editPanel.previousElementSibling;
    last?.scrollIntoView({ block: "nearest" });
  }
}
