// Gives each experiment's block a button that runs it on the learner's own functions.
import { Activity } from "../activity.js";
import { button, element, fill, keepKeys } from "../dom.js";
import { say } from "../words.js";
import { showOutcome } from "./outcome.js";

/**
 * @param {string} experiment with its arguments
 * @param {import("./outcome.js").Wanted} wanted
 * @param {import("../types").Workbook} workbook
 */
function runner(experiment, wanted, workbook) {
  const { drafts, checker } = workbook;
  const activity = new Activity(checker);
  const state = element("span", { class: "state", role: "status" });
  const result = element("div", { class: "outcome", hidden: "" });
  let ranOn = "";

  const markIfOutdated = () => {
    if (result.hidden || area.hasAttribute("data-running")) return;
    const isOutdated = ranOn !== JSON.stringify(drafts.sources());
    result.classList.toggle("outdated", isOutdated);
    if (isOutdated && state.textContent !== say("run_stale")) fill(state, say("run_stale"));
    if (!isOutdated)
      fill(state, element("span", { class: "unseen" }, result.firstChild?.textContent ?? ""));
  };
  const run = async () => {
    if (area.hasAttribute("data-running")) return;
    area.toggleAttribute("data-running", true);
    fill(state, say("running"));
    const outcome = await activity.attempt(() => {
      ranOn = JSON.stringify(drafts.sources());
      return checker.run(experiment, drafts.sources());
    }, run);
    area.toggleAttribute("data-running", false);
    fill(state);
    result.hidden = !outcome;
    fill(result, ...(outcome ? showOutcome(outcome, wanted, workbook) : []));
    markIfOutdated();
  };

  const start = button("action run", say(wanted.figure ? "draw" : "run"), run);
  const actions = element("div", { class: "actions" }, start, state);
  const area = element("div", { class: "experiment" }, actions, activity.element, result);
  keepKeys(area);
  drafts.addEventListener("change", markIfOutdated);
  return area;
}

/** @param {import("../types").Workbook} workbook */
export function addRunButtons(workbook) {
  const { experiments, figures = {} } = workbook.course;
  for (const block of document.querySelectorAll("[data-experiment]")) {
    const experiment = block.getAttribute("data-experiment") ?? "";
    if (!experiments.includes(experiment.split(" ")[0])) continue;
    block.append(runner(experiment, { isTable: block.matches(".block-table") }, workbook));
  }
  for (const block of document.querySelectorAll("figure[data-figure]")) {
    const figure = block.getAttribute("data-figure") ?? "";
    const experiment = figures[figure];
    // Where the experiment has a block on this page, that block draws it.
    if (experiment && !document.querySelector(`[data-experiment="${experiment}"]`)) {
      block.after(runner(experiment, { figure }, workbook));
    }
  }
}
