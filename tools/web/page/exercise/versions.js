// Starting again, and the ways back to a text that was put aside.
import { button, element, fill, folded, listing } from "../dom.js";
import { say, sayTime } from "../words.js";

/** @typedef {import("../types").Version} Version */

export class Versions {
  resetButton = button("action reset", say("reset"), () => this.#reset());
  notice = element("div", { role: "status" });
  #list = element("div");
  #folded = folded("", this.#list);
  #newStub;
  /** The texts that are listed, so that typing does not rebuild the list. */
  #listed = "";
  #exercise;
  #workbook;
  #onReplace;

  /**
   * @param {import("../types").Exercise} exercise
   * @param {import("../types").Workbook} workbook
   * @param {() => void} onReplace
   */
  constructor(exercise, workbook, onReplace) {
    this.#exercise = exercise;
    this.#workbook = workbook;
    this.#onReplace = onReplace;
    this.#newStub = folded(say("new_stub"));
    this.#newStub.className = "new-stub";
    this.#folded.className = "earlier";
    this.element = element("div", { class: "versions" }, this.#newStub, this.#folded);
  }

  refresh() {
    const { name, stub } = this.#exercise;
    const { drafts } = this.#workbook;
    this.resetButton.setAttribute("aria-disabled", String(!drafts.isWritten(name)));
    if (drafts.isWritten(name)) this.notice.querySelector(".was-reset")?.remove();
    this.#newStub.hidden = !drafts.beganFromOtherStub(name);
    if (!this.#newStub.hidden && !this.#newStub.querySelector("pre")) {
      this.#newStub.append(listing(stub));
    }

    const versions = this.#versions();
    const texts = JSON.stringify(versions.map(({ text }) => text));
    if (texts === this.#listed) return;
    this.#listed = texts;
    this.#folded.hidden = versions.length === 0;
    fill(this.#folded.children[0], say("versions", { count: versions.length }));
    fill(this.#list, ...versions.map((version) => this.#show(version)));
  }

  tellOfClash() {
    fill(this.notice, element("div", { class: "notice trouble clash" }, say("clashed")));
  }

  /** @returns {Version[]} */
  #versions() {
    const { name } = this.#exercise;
    const { drafts, progress } = this.#workbook;
    const passed = progress.lastPassed(name);
    const others = drafts.earlier(name).filter(({ text }) => text !== passed?.text);
    /** @type {Version[]} */
    const all = passed ? [{ ...passed, reason: "passed" }, ...others] : others;
    return all.filter(({ text }) => text !== drafts.text(name));
  }

  /** @param {Version} version */
  #show({ text, saved, reason }) {
    const label = element(
      "span",
      {},
      say(`version_${reason}`),
      element("small", {}, saved > 0 && sayTime(saved)),
    );
    const restore = button("action restore", say("restore"), () => {
      this.#replace(text, "restored", saved);
    });
    const heading = element("div", { class: "heading" }, label, restore);
    return element("div", { class: "version" }, heading, listing(text));
  }

  #reset() {
    const { name, stub } = this.#exercise;
    const before = this.#workbook.drafts.text(name);
    if (before === stub) return;
    const edited = this.#workbook.drafts.editedAt(name);
    this.#replace(stub, "reset");
    const undo = button("action undo", say("undo"), () => this.#replace(before, "restored", edited));
    const text = element("span", {}, say("was_reset"));
    fill(this.notice, element("div", { class: "notice was-reset" }, text, undo));
  }

  /**
   * @param {string} text
   * @param {import("../types").Reason} reason
   * @param {number} [edited]
   */
  #replace(text, reason, edited) {
    fill(this.notice);
    this.#workbook.drafts.replace(this.#exercise.name, text, reason, edited);
    this.#onReplace();
  }
}
