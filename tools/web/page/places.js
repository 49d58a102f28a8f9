// Links to exercises, and the marks that show how each stands.
import { element } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./types").Exercise} Exercise */
/** @typedef {import("./types").Status | "unchecked"} Standing */

/** @type {Partial<Record<Standing, string>>} */
const MARKS = { pass: "✓", todo: "·", unchecked: "…" };

/**
 * @param {Exercise} exercise
 * @param {(Node | string)[]} label
 */
export function exerciseLink({ chapter, name }, ...label) {
  return element("a", { href: `${chapter}.html#_exercise-${name}` }, ...label);
}

/** @param {Standing} status */
export function statusMark(status) {
  const attributes = { class: "mark", "data-status": status, "aria-hidden": "true" };
  return element("span", attributes, MARKS[status] ?? "✗");
}

/**
 * A row of a list of exercises.
 * @param {Exercise} exercise
 * @param {Standing} status
 * @param {string} [remark]
 */
export function exerciseRow(exercise, status, remark) {
  const link = exerciseLink(exercise, element("code", {}, exercise.name));
  const words = [say(`status_${status}`), remark].filter(Boolean).join(" · ");
  return element("li", {}, statusMark(status), link, element("small", {}, words));
}
