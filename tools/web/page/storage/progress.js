// Each exercise's last verdict and the hints that were opened. They are kept apart from the drafts,
// so that a verdict that arrives in one tab cannot write over typing in another.
import { FORMAT, parseRecord } from "./shelf.js";

/** @typedef {import("../types").Progress} Progress */
/** @typedef {import("../types").Subject} Subject */

/** Sends "change", with the exercise's name in its detail. */
export class ProgressBook extends EventTarget {
  /** @type {Map<string, Progress>} what the shelf would not take */
  #unsaved = new Map();
  #shelf;
  #drafts;

  /**
   * @param {import("./shelf.js").Shelf} shelf
   * @param {import("./drafts.js").Drafts} drafts
   */
  constructor(shelf, drafts) {
    super();
    this.#shelf = shelf;
    this.#drafts = drafts;
  }

  /**
   * @param {string} name
   * @param {Subject | undefined} subject
   */
  isCurrent(name, subject) {
    if (subject?.text !== this.#drafts.text(name)) return false;
    return Object.entries(subject.earlier ?? {}).every(([other, text]) =>
      text === null ? !this.#drafts.isWritten(other) : text === this.#drafts.text(other),
    );
  }

  /**
   * Its own text is as it was checked, but an earlier answer has changed under it.
   * @param {string} name
   */
  isOvertaken(name) {
    const isSame = this.#read(name).checked?.text === this.#drafts.text(name);
    return isSame && this.status(name) === "unchecked";
  }

  /**
   * A verdict holds only for the very texts that were checked.
   * @param {string} name
   * @returns {import("../types").Status | "unchecked"}
   */
  status(name) {
    if (!this.#drafts.isWritten(name)) return "todo";
    const { checked } = this.#read(name);
    return checked && this.isCurrent(name, checked) ? checked.status : "unchecked";
  }

  /** @param {string} name */
  lastPassed(name) {
    return this.#read(name).passed;
  }

  /** @param {string} name */
  hintsOpened(name) {
    return this.#read(name).hints ?? 0;
  }

  /** @param {string} name */
  openHint(name) {
    this.#update(name, { hints: this.hintsOpened(name) + 1 });
  }

  /**
   * @param {string} name
   * @param {Subject} subject
   * @param {import("../types").Status} status
   */
  record(name, subject, status) {
    const saved = this.#drafts.editedAt(name);
    const passed = status === "pass" ? { text: subject.text, saved } : this.lastPassed(name);
    this.#update(name, { checked: { ...subject, status }, passed });
  }

  /** @param {string} name whose record has changed, here or in another tab */
  announce(name) {
    this.dispatchEvent(new CustomEvent("change", { detail: { name } }));
  }

  /**
   * @param {string} name
   * @returns {Progress}
   */
  #read(name) {
    const stored = /** @type {Progress | undefined} */ (parseRecord(this.#shelf.read(name)));
    return this.#unsaved.get(name) ?? (stored?.format === FORMAT ? stored : { format: FORMAT });
  }

  /**
   * @param {string} name
   * @param {Partial<Progress>} changes
   */
  #update(name, changes) {
    const record = { ...this.#read(name), ...changes };
    if (this.#shelf.write(name, JSON.stringify(record))) this.#unsaved.set(name, record);
    else this.#unsaved.delete(name);
    this.announce(name);
  }
}
