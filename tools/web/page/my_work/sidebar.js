// The learner's progress in the contents: in all, and beside each chapter.
import { button, element, fill, keepKeys } from "../dom.js";
import { say } from "../words.js";
import { WorkDialog } from "./dialog.js";
import { downloadButton } from "./download.js";

/** @param {import("../types").Workbook} workbook */
export function showProgress(workbook) {
  const { course, drafts, progress } = workbook;
  const contents = document.querySelector(".contents");
  if (!contents) return;

  /** @type {WorkDialog | undefined} */
  let dialog;
  const open = button("action open-work", say("my_work"), () => {
    dialog ??= new WorkDialog(workbook);
    dialog.open();
  });
  const total = element("span", { id: "_progress" });
  const bar = element("progress", { "aria-labelledby": total.id });
  const actions = element("div", { class: "actions" }, open, downloadButton(workbook, "action"));
  const panel = element("div", { class: "progress" }, total, bar, actions);
  keepKeys(actions);
  contents.prepend(panel);

  const chapters = [...contents.querySelectorAll("[data-chapter]")].flatMap((entry) => {
    const exercises = course.exercises.filter((each) => {
      return each.chapter === entry.getAttribute("data-chapter");
    });
    if (exercises.length === 0) return [];
    const tally = element("span", { class: "tally", role: "img" });
    entry.querySelector("a")?.append(tally);
    return [{ exercises, tally }];
  });

  const refresh = () => {
    const passing = course.exercises.filter(({ name }) => progress.status(name) === "pass");
    fill(total, say("progress", { passed: passing.length, total: course.exercises.length }));
    bar.value = passing.length / Math.max(1, course.exercises.length);
    for (const { exercises, tally } of chapters) {
      const passed = exercises.filter((exercise) => passing.includes(exercise)).length;
      const isDone = passed === exercises.length;
      fill(tally, isDone ? "✓" : `${passed}/${exercises.length}`);
      tally.classList.toggle("done", isDone);
      tally.setAttribute("aria-label", say("progress", { passed, total: exercises.length }));
    }
  };
  drafts.addEventListener("change", refresh);
  progress.addEventListener("change", refresh);
  refresh();
}
