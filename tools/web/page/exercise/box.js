// An exercise's box: puts its parts together, and decides when the code is checked.
import { checkDraft } from "../check_draft.js";
import { Activity } from "../activity.js";
import { button, element, fill, keepKeys, prose } from "../dom.js";
import { askToPersist, SaveState } from "../my_work/save_state.js";
import { statusMark } from "../places.js";
import { say } from "../words.js";
import { EditorSlot } from "./editor_slot.js";
import { Hints } from "./hints.js";
import { Onwards } from "./onwards.js";
import { explain, markedLines, spoken } from "./verdict.js";
import { Versions } from "./versions.js";

/** @typedef {import("../types").Verdict} Verdict */

const PAUSE_MS = 1200;

export class ExerciseBox {
  #heading = element("div", { class: "standing" });
  #explanation = element("div", { class: "verdict", tabindex: "-1" });
  #announcer = element("div", { class: "unseen", role: "status" });
  /** @type {import("../types").Subject | undefined} what the explanation is about */
  #explained;
  /** @type {Verdict | undefined} what it explains */
  #verdict;
  /** @type {AbortController | undefined} of the search for that verdict's repair, while it runs */
  #search;
  #searchNote = element("p", { class: "searching" });
  #isChecking = false;
  #isWantedAgain = false;
  #wasAsked = false;
  #timer = 0;
  #box;
  #name;
  #workbook;
  #activity;
  #editor;
  #hints;

  /**
   * @param {HTMLElement} box
   * @param {import("../types").Exercise} exercise
   * @param {import("../types").Workbook} workbook
   */
  constructor(box, exercise, workbook) {
    const { drafts, progress, checker } = workbook;
    const { name } = exercise;
    this.#box = box;
    this.#name = name;
    this.#workbook = workbook;
    this.#activity = new Activity(checker);
    this.#editor = new EditorSlot(name, drafts.text(name), {
      onEdit: (text) => {
        drafts.edit(name, text);
        this.#checkAfterPause();
      },
      onCheck: () => this.#checkNow(),
      onUse: () => checker.warmUp(),
    });
    const hints = new Hints(exercise, progress);
    this.#hints = hints;
    const onwards = new Onwards(exercise, workbook);
    const saveState = new SaveState(name, workbook);
    const versions = new Versions(exercise, workbook, () => {
      this.#editor.focusByKeyboard();
      this.#checkAfterPause();
    });

    const check = button("action primary check", say("check"), () => this.#checkNow());
    const actions = element("div", { class: "actions" }, check, hints.button, versions.resetButton);
    const bench = element(
      "div",
      { class: "bench" },
      this.#editor.element,
      element("div", { class: "toolbar" }, actions, this.#heading),
      saveState.alarm,
      versions.notice,
      this.#activity.element,
      this.#explanation,
      onwards.element,
      hints.element,
      versions.element,
      saveState.element,
      this.#announcer,
    );
    keepKeys(bench);
    box.classList.add("live");
    // There is no file to open here.
    box.querySelector(":scope > p > a")?.replaceWith(element("code", { class: "name" }, name));
    box.append(bench);

    const refresh = () => {
      this.#editor.show(drafts.text(name));
      this.#showStanding();
      for (const part of [saveState, versions]) part.refresh();
    };
    for (const source of [drafts, progress]) {
      source.addEventListener("change", (event) => {
        const { detail } = /** @type {CustomEvent} */ (event);
        if (detail.name === name) refresh();
        else this.#showStanding();
        if (detail.name === name && detail.clashed) versions.tellOfClash();
        onwards.refresh();
      });
    }
    refresh();
    onwards.refresh();
  }

  #checkAfterPause() {
    clearTimeout(this.#timer);
    if (!this.#workbook.drafts.isWritten(this.#name)) return;
    this.#timer = window.setTimeout(() => this.#check(), PAUSE_MS);
  }

  #checkNow() {
    this.#wasAsked = true;
    this.#announcer.textContent = say("checking");
    this.#check();
  }

  /** One check at a time, so that verdicts cannot overtake each other. */
  async #check() {
    clearTimeout(this.#timer);
    if (this.#isChecking) {
      this.#isWantedAgain = true;
      return;
    }
    const { drafts, progress } = this.#workbook;
    // Another check would only begin the same search again.
    if (this.#search) {
      this.#revealIfAsked();
      return;
    }
    const search = new AbortController();
    this.#isChecking = true;
    this.#showStanding();
    const checked = await this.#activity.attempt(
      // The draft is read only then: the compiler may have been a long time coming.
      () => checkDraft(this.#name, this.#workbook, { search: true, signal: search.signal }),
      () => this.#checkNow(),
    );
    const isStale = !progress.isCurrent(this.#name, checked?.subject);
    const isWantedAgain = this.#isWantedAgain;
    this.#isChecking = this.#isWantedAgain = false;
    if (checked && !isStale) this.#accept(checked, search);
    else search.abort();
    this.#showStanding();
    // An edit of an earlier answer starts no timer here.
    const isOvertaken = checked?.subject.text === drafts.text(this.#name);
    if (checked && isStale && (isWantedAgain || isOvertaken)) this.#check();
  }

  /**
   * @param {import("../check_draft.js").Checked} checked
   * @param {AbortController} search
   */
  #accept({ subject, verdict, final }, search) {
    this.#explained = subject;
    this.#show(verdict);
    this.#workbook.progress.record(this.#name, subject, verdict.status);
    if (verdict.status === "pass") askToPersist();
    this.#revealIfAsked();
    if (verdict.searching) this.#awaitSearch(final, search);
    else this.#announce(verdict);
  }

  /**
   * @param {Promise<Verdict>} final
   * @param {AbortController} search
   */
  async #awaitSearch(final, search) {
    this.#search = search;
    const verdict = await final;
    if (search.signal.aborted) return;
    this.#search = undefined;
    // The learner may be using the explanation, which is left alone if nothing was added to it.
    if (JSON.stringify(verdict.blocks) !== JSON.stringify(this.#verdict?.blocks)) {
      this.#show(verdict);
    }
    this.#verdict = verdict;
    this.#announce(verdict);
    this.#showStanding();
  }

  /** @param {Verdict} verdict */
  #show(verdict) {
    const parts = explain(verdict, this.#workbook.course, (line) => this.#editor.goTo(line));
    const hadFocus = this.#explanation.contains(document.activeElement);
    this.#verdict = verdict;
    this.#searchNote.textContent = verdict.searching ?? "";
    fill(this.#explanation, ...parts, this.#searchNote);
    if (hadFocus) this.#explanation.focus({ preventScroll: true });
    this.#editor.mark(markedLines(verdict));
  }

  /**
   * A verdict is read out when it is whole, and not again at every pause.
   * @param {Verdict} verdict
   */
  #announce(verdict) {
    const words = spoken(verdict);
    if (words !== this.#announcer.textContent) this.#announcer.textContent = words;
  }

  /** Below a long answer the verdict is off the screen. A reader who has moved on is left alone. */
  #revealIfAsked() {
    if (!this.#wasAsked) return;
    this.#wasAsked = false;
    const { top, bottom } = this.#editor.element.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) this.#explanation.scrollIntoView({ block: "nearest" });
  }

  #showStanding() {
    const { progress } = this.#workbook;
    const status = progress.status(this.#name);
    const isCurrent = progress.isCurrent(this.#name, this.#explained);
    this.#box.dataset.status = status;
    this.#box.toggleAttribute("data-checking", this.#isChecking);
    if (!isCurrent) {
      this.#search?.abort();
      this.#search = undefined;
    }
    this.#box.toggleAttribute("data-searching", this.#search !== undefined);
    this.#searchNote.hidden = !this.#search;
    this.#hints.follow(isCurrent ? this.#verdict : undefined);
    if (this.#isChecking) fill(this.#heading, say("checking"));
    else fill(this.#heading, statusMark(status), say(`status_${status}`));

    // While the learner types, the last explanation stays to be read, but looks out of date.
    const isOutdated = !isCurrent && status === "unchecked";
    this.#explanation.classList.toggle("outdated", isOutdated && this.#explained !== undefined);
    if (status === "todo") {
      this.#explainInstead(say("begin"));
    } else if (!isCurrent && (status === "pass" || (isOutdated && !this.#explained))) {
      this.#explainInstead();
    } else if (!isCurrent && !isOutdated) {
      this.#explainInstead(say("why"));
    }
  }

  /** @param {string} [advice] */
  #explainInstead(advice) {
    this.#explained = undefined;
    this.#editor.mark([]);
    fill(this.#explanation, advice && element("p", { class: "advice" }, ...prose(advice)));
  }
}
