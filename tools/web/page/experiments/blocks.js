// Gives each experiment's block a button that runs it on the learner's own functions.
import { Activity } from "../activity.js";
import { button, element, fill, keepKeys } from "../dom.js";
import { say } from "../words.js";
import { showOutcome, wrapLines } from "./outcome.js";

/**
 * @param {string} experiment with its arguments
 * @param {import("./outcome.js").Wanted} wanted
 * @param {import("../types").Workbook} workbook
 * @param {string} label
 */
function runner(experiment, wanted, workbook, label) {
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

  const start = button("action run", label, run);
  const actions = element("div", { class: "actions" }, start, state);
  const area = element("div", { class: "experiment" }, actions, activity.element, result);
  keepKeys(area);
  drafts.addEventListener("change", markIfOutdated);
  return area;
}

/** @param {import("../types").Workbook} workbook */
function addToResults(workbook) {
  const { experiments, terminal_only: terminalOnly } = workbook.course;
  for (const block of document.querySelectorAll("[data-experiment]")) {
    const experiment = block.getAttribute("data-experiment") ?? "";
    const [name] = experiment.split(" ");
    block.querySelectorAll("pre").forEach(wrapLines);
    if (experiments.some((each) => each.name === name)) {
      const wanted = { isTable: block.matches(".block-table") };
      block.append(runner(experiment, wanted, workbook, say("run")));
    } else if (terminalOnly.includes(name)) {
      block.append(element("p", { class: "experiment state" }, say("terminal_only")));
    }
  }
}

/**
 * Where the text tells the reader to type `./workbook run NAME`.
 * @param {import("../types").Workbook} workbook
 */
function addToCommands(workbook) {
  for (const code of document.querySelectorAll("main > .code code.language-sh")) {
    const lines = (code.textContent ?? "").split("\n");
    const runners = lines.flatMap((line) =>
      workbook.course.experiments
        .filter(({ name }) => line === `./workbook run ${name}`)
        .map(({ name }) => runner(name, {}, workbook, say("run_named", { name }))),
    );
    code.closest(".code")?.after(...runners);
  }
}

/** @param {import("../types").Workbook} workbook */
function addToFigures(workbook) {
  const here = document.querySelector("[data-chapter]:has(> [aria-current=page])");
  const chapter = here?.getAttribute("data-chapter") ?? "";
  for (const block of document.querySelectorAll("figure[data-figure]")) {
    const figure = block.getAttribute("data-figure") ?? "";
    const experiment = workbook.course.experiments.find((each) => each.figures.includes(figure));
    // An early chapter may show a figure that only later exercises can draw.
    if (!experiment || experiment.chapter > chapter) continue;
    // Where the experiment has a block on this page, that block draws it.
    if (document.querySelector(`[data-experiment="${experiment.name}"]`)) continue;
    block.after(runner(experiment.name, { figure }, workbook, say("draw")));
  }
}

/** @param {import("../types").Workbook} workbook */
export function addRunButtons(workbook) {
  addToResults(workbook);
  addToCommands(workbook);
  addToFigures(workbook);
}
