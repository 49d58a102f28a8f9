// Says under an exercise whether its text is saved, and how safely.
import { failureNotice } from "../activity.js";
import { element, fill } from "../dom.js";
import { say } from "../words.js";
import { downloadButton } from "./download.js";

let hasAsked = false;

/** Asks the browser not to evict the work. Firefox puts that to the user, so it waits for a pass. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export class SaveState {
  alarm = element("div", { class: "alarm" });
  #text = element("span", {}, say("saved_evictable"));
  /** @type {import("../types").Trouble | undefined} */
  #shownTrouble;
  #name;
  #workbook;

  /**
   * @param {string} name
   * @param {import("../types").Workbook} workbook
   */
  constructor(name, workbook) {
    this.#name = name;
    this.#workbook = workbook;
    this.element = element(
      "p",
      { class: "saved" },
      this.#text,
      " ",
      downloadButton(workbook, "link"),
    );
    navigator.storage?.persisted?.().then(
      (isPersistent) => isPersistent && fill(this.#text, say("saved")),
      () => {},
    );
  }

  refresh() {
    const { drafts } = this.#workbook;
    const trouble = drafts.trouble(this.#name);
    this.element.hidden = Boolean(trouble) || !drafts.isWritten(this.#name);
    if (trouble === this.#shownTrouble) return;
    this.#shownTrouble = trouble;
    const remedy = downloadButton(this.#workbook, "action");
    fill(this.alarm, trouble && failureNotice(say(`trouble_${trouble}`), remedy));
  }
}
