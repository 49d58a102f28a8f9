// What a pass opens: the reference, and the way to the chapter's next exercise.
import { element, fill, folded, listing } from "../dom.js";
import { exerciseLink } from "../places.js";
import { withoutLesson } from "../stubs.js";
import { say } from "../words.js";

/**
 * It is fetched only when it is unfolded.
 * @param {URL} address
 */
function foldedReference(address) {
  const content = element("div");
  const details = folded(say("reference"), content);
  details.className = "reference";
  details.addEventListener("toggle", async () => {
    if (!details.open || content.querySelector("pre")) return;
    try {
      const response = await fetch(address);
      if (!response.ok) throw new Error(response.statusText);
      fill(content, listing(withoutLesson(await response.text())));
    } catch {
      fill(content, element("p", { role: "alert" }, say("reference_failed")));
    }
  });
  return details;
}

export class Onwards {
  #next = element("p", { class: "next" });
  element = element("div", { class: "onwards" }, this.#next);
  /** @type {HTMLElement | undefined} */
  #reference;
  #exercise;
  #workbook;

  /**
   * @param {import("../types").Exercise} exercise
   * @param {import("../types").Workbook} workbook
   */
  constructor(exercise, workbook) {
    this.#exercise = exercise;
    this.#workbook = workbook;
  }

  refresh() {
    const { name, chapter, reference } = this.#exercise;
    const { course, progress, base } = this.#workbook;
    if (reference && !this.#reference && progress.lastPassed(name)) {
      this.#reference = foldedReference(new URL(reference, base));
      this.element.append(this.#reference);
    }
    this.#next.hidden = progress.status(name) !== "pass";
    if (this.#next.hidden) return;
    const left = course.exercises.filter((each) => progress.status(each.name) !== "pass");
    if (left.length === 0) {
      fill(this.#next, element("b", {}, say("finished")));
      return;
    }
    // A link into another chapter would skip the end of this one, and the lesson of that.
    const here = left.filter((each) => each.chapter === chapter);
    const position = course.exercises.indexOf(this.#exercise);
    const next = here.find((each) => course.exercises.indexOf(each) > position) ?? here[0];
    if (!next) {
      fill(this.#next, say("read_on"));
      return;
    }
    const label = say("next", { name: next.name });
    if (this.#next.textContent !== label) fill(this.#next, exerciseLink(next, label));
  }
}
