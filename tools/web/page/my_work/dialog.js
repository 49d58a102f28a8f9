// "My work": how every exercise stands, and the ways to take the work out and to bring it back.
import { Activity } from "../activity.js";
import { button, element, fill, keepKeys } from "../dom.js";
import { exerciseRow } from "../places.js";
import { recheck } from "../recheck.js";
import { say } from "../words.js";
import { downloadButton } from "./download.js";
import { Loading } from "./loading.js";

export class WorkDialog {
  #dialog = element("dialog", { class: "my-work", "aria-labelledby": "_my-work" });
  #storage = element("p", { class: "storage" });
  #doing = element("p", { class: "doing" });
  #list = element("ul", { class: "exercise-list" });
  /** @type {Set<string>} */
  #toCheck = new Set();
  #isChecking = false;
  #activity;
  #workbook;

  /** @param {import("../types").Workbook} workbook */
  constructor(workbook) {
    const { drafts, progress, checker } = workbook;
    this.#workbook = workbook;
    this.#activity = new Activity(checker);
    const loading = new Loading(workbook, (name) => this.#check([name]));
    const close = button("close", say("close"), () => this.#dialog.close());
    const actions = element(
      "div",
      { class: "actions" },
      downloadButton(workbook, "action primary"),
      ...loading.controls,
      button("action check-all", say("check_all"), () =>
        this.#check(Object.keys(drafts.sources())),
      ),
    );
    const parts = [this.#storage, actions, loading.report, this.#activity.element, this.#doing];
    this.#dialog.append(
      element("header", {}, element("h2", { id: "_my-work" }, say("my_work")), close),
      element("div", { class: "body" }, ...parts, this.#list),
    );
    this.#dialog.addEventListener("click", ({ target }) => {
      const isLink = target instanceof Element && target.closest("a");
      if (isLink || target === this.#dialog) this.#dialog.close();
    });
    keepKeys(this.#dialog);
    document.body.append(this.#dialog);
    for (const source of [drafts, progress]) {
      source.addEventListener("change", () => this.#dialog.open && this.#refresh());
    }
  }

  open() {
    this.#refresh();
    this.#dialog.showModal();
  }

  #refresh() {
    const { course, drafts, progress } = this.#workbook;
    const trouble = course.exercises.map(({ name }) => drafts.trouble(name)).find(Boolean);
    fill(this.#storage, say(trouble ? `trouble_${trouble}` : "storage"));
    this.#storage.classList.toggle("trouble", Boolean(trouble));
    const rows = course.exercises.map((exercise) => {
      const status = progress.status(exercise.name);
      const hasSlipped = status !== "pass" && progress.lastPassed(exercise.name);
      return exerciseRow(exercise, status, hasSlipped ? say("passed_before") : undefined);
    });
    fill(this.#list, ...rows);
  }

  /** @param {string[]} names */
  async #check(names) {
    for (const name of names) this.#toCheck.add(name);
    if (this.#isChecking || this.#toCheck.size === 0) return;
    this.#isChecking = true;
    await this.#activity.attempt(
      () => this.#checkWaiting(),
      () => this.#check([]),
    );
    this.#isChecking = false;
    fill(this.#doing);
  }

  async #checkWaiting() {
    for (const name of this.#toCheck) {
      fill(this.#doing, say("checking_name", { name }));
      const isRecorded = await recheck(name, this.#workbook);
      this.#toCheck.delete(name);
      if (!isRecorded) this.#toCheck.add(name);
    }
  }
}
