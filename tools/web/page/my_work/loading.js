// Brings files back in. An answer replaces work that is already here only if the learner says so.
import { failureNotice } from "../activity.js";
import { button, element, fill, listing, prose } from "../dom.js";
import { say, sayTime } from "../words.js";

/** @typedef {import("../types").Answer} Answer */

export class Loading {
  report = element("div", { class: "loading" });
  #summary = element("p", { class: "summary", role: "status", tabindex: "-1" });
  #details = element("div");
  #conflicts = element("div", { class: "conflicts" });
  #loaded = 0;
  #same = 0;
  #workbook;
  #onLoad;

  /**
   * @param {import("../types").Workbook} workbook
   * @param {(name: string) => void} onLoad
   */
  constructor(workbook, onLoad) {
    this.#workbook = workbook;
    this.#onLoad = onLoad;
    // No `accept`: an iPad greys out the endings that it does not know, and .c is one.
    const input = element("input", { type: "file", multiple: "", hidden: "" });
    input.addEventListener("change", async () => {
      await this.#read([...(input.files ?? [])]);
      input.value = "";
    });
    this.controls = [button("action load", say("load"), () => input.click()), input];
    this.report.append(this.#summary, this.#details, this.#conflicts);
  }

  /** @param {File[]} files */
  async #read(files) {
    if (files.length === 0) return;
    const { course, drafts, checker } = this.#workbook;
    fill(this.#summary, say("reading_files"));
    fill(this.#details);
    fill(this.#conflicts);
    let found;
    try {
      const { findAnswers } = await import("../storage/archive.js");
      found = await findAnswers(files, course.exercises, (texts) => checker.recognise(texts));
    } catch {
      fill(this.#summary);
      fill(this.#details, failureNotice(say("load_failed")));
      return;
    }

    this.#loaded = this.#same = 0;
    const conflicts = found.answers.filter((answer) => {
      drafts.follow(answer.name);
      if (answer.text === drafts.text(answer.name)) this.#same += 1;
      else if (drafts.isWritten(answer.name)) return true;
      else this.#take(answer);
      return false;
    });
    const remarks = found.remarks.map(({ path, fault }) => {
      return element("p", { class: "remark" }, ...prose(say(`fault_${fault}`, { path })));
    });
    fill(this.#details, ...remarks);
    if (conflicts.length > 0) this.#ask(conflicts);
    if (found.answers.length > 0) this.#summarise();
    else fill(this.#summary, ...prose(say("loaded_nothing")));
  }

  /** @param {Answer} answer */
  #take({ name, text, saved = 0 }) {
    this.#workbook.drafts.replace(name, text, "loaded", saved);
    this.#loaded += 1;
    this.#onLoad(name);
  }

  /** @param {Answer} answer */
  #decline({ name, text, saved = 0 }) {
    this.#workbook.drafts.putAside(name, { text, saved, reason: "declined" });
  }

  #summarise() {
    const same = this.#same > 0 && ` ${say("loaded_same", { count: this.#same })}`;
    fill(this.#summary, say("loaded", { count: this.#loaded }), same);
  }

  /** @param {Answer[]} answers */
  #ask(answers) {
    const waiting = new Map(
      answers.map((answer) => [answer, element("div", { class: "conflict" })]),
    );
    /**
     * @param {Answer} answer
     * @param {boolean} isTaken
     */
    const settle = (answer, isTaken) => {
      if (isTaken) this.#take(answer);
      else this.#decline(answer);
      waiting.get(answer)?.remove();
      waiting.delete(answer);
      if (waiting.size === 0) fill(this.#conflicts);
      this.#summarise();
      const next = [...waiting.values()][0]?.querySelector("button");
      (next ?? this.#summary).focus();
    };
    for (const [answer, shown] of waiting) {
      shown.append(...this.#compare(answer, (isTaken) => settle(answer, isTaken)));
    }
    const takeAll = button("action take-all", say("take_all"), () => {
      for (const answer of waiting.keys()) settle(answer, true);
    });
    const question = element("span", {}, say("conflicts"));
    const notice = element("div", { class: "notice", role: "alert" }, question);
    if (answers.length > 1) notice.append(takeAll);
    fill(this.#conflicts, notice, ...waiting.values());
  }

  /**
   * @param {Answer} answer
   * @param {(isTaken: boolean) => void} settle
   */
  #compare({ name, text, saved }, settle) {
    const { drafts } = this.#workbook;
    /**
     * @param {string} title
     * @param {string} code
     * @param {(number | undefined)[]} times its own and the other's
     * @param {HTMLElement} choice
     */
    const side = (title, code, [time, otherTime], choice) => {
      const isNewer = time && otherTime && time > otherTime;
      const when = element("small", {}, time ? sayTime(time) : "");
      if (isNewer) when.append(" · ", element("b", {}, say("newer")));
      const heading = element(
        "div",
        { class: "heading" },
        element("span", {}, title, when),
        choice,
      );
      const shown = listing(code);
      // The two begin with the same comment, and differ at the end.
      requestAnimationFrame(() => shown.scrollTo(0, shown.scrollHeight));
      return element("div", { class: "version" }, heading, shown);
    };
    const mine = drafts.editedAt(name);
    const keep = button("action keep", say("keep_mine"), () => settle(false));
    const take = button("action take", say("take_file"), () => settle(true));
    return [
      element("h3", {}, element("code", {}, name)),
      side(say("here"), drafts.text(name), [mine, saved], keep),
      side(say("in_file"), text, [saved, mine], take),
    ];
  }
}
