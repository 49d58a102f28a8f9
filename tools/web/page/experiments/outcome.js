// What an experiment printed and drew, or what it still needs.
import { element, folded, listing } from "../dom.js";
import { showPrinted } from "../exercise/verdict.js";
import { exerciseRow } from "../places.js";
import { say } from "../words.js";
import { figureImage } from "./figure.js";

/** @typedef {{ isTable?: boolean, figure?: string }} Wanted as a table; or one figure alone */

/**
 * Lets long lines wrap, unless the text is set in columns, which that would scramble.
 * @param {HTMLElement} pre
 */
export function wrapLines(pre) {
  pre.classList.toggle("wraps", !/\S {2,}\S/.test(pre.textContent ?? ""));
  return pre;
}

/**
 * A table is printed in one piece. What surrounds it is from the learner's printf, which need not
 * have ended its line.
 * @param {string} output
 * @returns {{ printed: string, markdown: string } | undefined}
 */
function findTable(output) {
  const found = /\|\n(\|(?: [-:]+ \|)+)\n(?:\|.*\|\n)+/.exec(output);
  if (!found) return undefined;
  const pieces = output.slice(0, found.index + 1).split("|");
  const before = pieces.slice(0, 1 - found[1].split("|").length).join("|");
  const end = found.index + found[0].length;
  return { printed: before + output.slice(end), markdown: output.slice(before.length, end) };
}

/** @param {string} markdown */
function asTable(markdown) {
  const lines = markdown.trim().split("\n");
  const [head, rule, ...body] = lines.map((line) => line.split("|").slice(1, -1));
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
  const table = wanted.isTable ? findTable(text) : undefined;
  const shown = text && (table ? asTable(table.markdown) : wrapLines(listing(text, "text")));
  return [
    element("p", { class: "title" }, say("run_result")),
    crashed && element("p", { class: "crashed" }, say("run_crashed")),
    failing.length > 0 && named("run_failing", failing),
    shown && element("div", { class: "output" }, shown),
    table?.printed && showPrinted(table.printed),
    ...showFigures(figures, wanted),
  ];
}
