// An exercise's hints, opened one at a time.
import { button, element, prose } from "../dom.js";
import { language, say } from "../words.js";

export class Hints {
  element = element("div", { class: "hints", "aria-live": "polite" });
  button = button("action hint", "", () => this.#openNext());
  #exercise;
  #progress;

  /**
   * @param {import("../types").Exercise} exercise
   * @param {import("../storage/progress.js").ProgressBook} progress
   */
  constructor(exercise, progress) {
    this.#exercise = exercise;
    this.#progress = progress;
    this.button.hidden = exercise.hints.length === 0;
  }

  refresh() {
    const { name, hints } = this.#exercise;
    const opened = Math.min(this.#progress.hintsOpened(name), hints.length);
    for (let index = this.element.children.length; index < opened; index += 1) {
      const lead = element("b", {}, say("hint_number", { number: index + 1, total: hints.length }));
      const text = hints[index][language] ?? hints[index].en ?? hints[index].th;
      this.element.append(element("p", {}, lead, " ", ...prose(text)));
    }
    this.button.textContent = say(opened > 0 && opened < hints.length ? "hint_more" : "hint");
    // Not `disabled`, which would throw the focus away.
    this.button.setAttribute("aria-disabled", String(opened === hints.length));
  }

  #openNext() {
    const { name, hints } = this.#exercise;
    if (this.#progress.hintsOpened(name) < hints.length) this.#progress.openHint(name);
    this.element.lastElementChild?.scrollIntoView({ block: "nearest" });
  }
}
