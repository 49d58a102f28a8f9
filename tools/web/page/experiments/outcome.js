// What an experiment printed and drew, or what it still needs.
import { element, folded, listing } from "../dom.js";
import { exerciseRow } from "../places.js";
import { say } from "../words.js";
import { figureImage } from "./figure.js";

/** @typedef {{ isTable?: boolean, figure?: string }} Wanted as a table; or one figure alone */

/**
 * @param {string} output
 * @returns {HTMLElement | undefined} nothing unless all of it is one Markdown table
 */
function asTable(output) {
  const lines = output.trim().split("\n");
  const [head, rule, ...body] = lines.map((line) => line.split("|").slice(1, -1));
  const isTable = lines.every((line) => /^\|.*\|$/.test(line)) && /^[-|: ]+$/.test(lines[1] ?? "");
  if (!isTable) return undefined;
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} texts
   */
  const row = (tag, texts) => {
    const cells = texts.map((text, column) => {
      return element(tag, { align: rule[column]?.includes("-:") ? "right" : "left" }, text.trim());
    });
    return element("tr", {}, ...cells);
  };
  const rows = element("tbody", {}, ...body.map((texts) => row("td", texts)));
  const table = element("table", {}, element("thead", {}, row("th", head)), rows);
  return element("div", { class: "table" }, table);
}

/**
 * Those that this page shows come first, and the rest are folded.
 * @param {Record<string, string>} figures
 * @param {Wanted} wanted
 */
function showFigures(figures, wanted) {
  const onPage = [...document.querySelectorAll("[data-figure]")].map((figure) => {
    return figure.getAttribute("data-figure") ?? "";
  });
  const names = Object.keys(figures).sort();
  /** @param {string} name */
  const show = (name) => figureImage(name, figures[name]);
  if (wanted.figure) return names.filter((name) => name === wanted.figure).map(show);
  const others = names.filter((name) => !onPage.includes(name)).map(show);
  return [
    ...[...new Set(onPage)].filter((name) => names.includes(name)).map(show),
    others.length > 0 && folded(say("more_figures", { count: others.length }), ...others),
  ];
}

/**
 * @param {import("../types").Outcome} outcome
 * @param {Wanted} wanted
 * @param {import("../types").Workbook} workbook
 */
export function showOutcome({ output, figures, lacking, failing, crashed }, wanted, workbook) {
  /**
   * @param {"run_lacking" | "run_failing"} heading
   * @param {string[]} names
   */
  const named = (heading, names) => {
    const rows = workbook.course.exercises
      .filter(({ name }) => names.includes(name))
      .map((exercise) => {
        const status = workbook.progress.status(exercise.name);
        // It may call one that has been changed since it passed.
        return exerciseRow(exercise, status === "pass" ? "unchecked" : status);
      });
    const list = element("ul", { class: "exercise-list" }, ...rows);
    return element(
      "div",
      { class: heading.slice("run_".length) },
      element("p", {}, say(heading)),
      list,
    );
  };
  if (lacking.length > 0) return [named("run_lacking", lacking)];

  const text = wanted.figure ? "" : output;
  const table = wanted.isTable ? asTable(text) : undefined;
  return [
    element("p", { class: "title" }, say("run_result")),
    crashed && element("p", { class: "crashed" }, say("run_crashed")),
    failing.length > 0 && named("run_failing", failing),
    text && element("div", { class: "output" }, table ?? listing(text, "text")),
    ...showFigures(figures, wanted),
  ];
}
