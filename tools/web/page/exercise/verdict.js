// A verdict's blocks as elements, as marks on lines, and as words for a screen reader.
import { button, element, folded, listing, prose } from "../dom.js";
import { say } from "../words.js";

/** @typedef {import("../types").Verdict} Verdict */
/** @typedef {{ line: number, kind: "finding" | "warning" }} MarkedLine */

/** @param {import("../types").ExampleBlock} example */
function showExample({ label, inputs, rows }) {
  /**
   * @param {string} kind
   * @param {string} term empty on a row that continues the one above
   * @param {string[]} texts
   */
  const row = (kind, term, texts) => [
    element("dt", { class: kind }, term),
    element("dd", { class: kind }, ...texts.map((text) => element("code", {}, text))),
  ];
  return element(
    "dl",
    { class: "example" },
    ...row("with", label, inputs),
    ...rows.flatMap((each) => row(each.kind, each.label, [each.text])),
  );
}

/** @param {import("../types").FindingBlock} finding */
function placesOf({ place, other_places: others = [] }) {
  return place ? [place, ...others] : others;
}

/**
 * @param {import("../types").FindingBlock} finding
 * @param {(line: number) => void} goTo
 */
function showFinding(finding, goTo) {
  const { kind, text } = finding;
  const shown = element("div", { class: kind }, text && element("p", {}, ...prose(text)));
  for (const place of placesOf(finding)) {
    const link = button("place", "", () => goTo(place.line));
    link.append(
      element("span", {}, say("line", { line: place.line })),
      element("code", {}, place.text),
    );
    shown.append(link);
  }
  return shown;
}

/** @param {string} text */
export function showPrinted(text) {
  return element(
    "div",
    { class: "printed" },
    element("p", {}, say("printed")),
    listing(text, "text"),
  );
}

/**
 * @param {import("../types").ReadingBlock} reading
 * @param {import("../types").Course} course
 */
function showReading({ label, exercise: name, pitfalls, heading }, course) {
  const exercise = course.exercises.find((each) => each.name === name);
  if (!exercise) return undefined;
  const href = `${exercise.chapter}.html#${pitfalls ? "_pitfalls" : `_explains-${name}`}`;
  const link = element("a", { href }, ...prose(heading || exercise.name));
  return element("p", { class: "reading" }, label, " ", link);
}

/**
 * @param {Verdict} verdict
 * @param {import("../types").Course} course
 * @param {(line: number) => void} goTo
 */
export function explain({ blocks, printed, raw }, course, goTo) {
  const shown = blocks.map((block) => {
    if (block.kind === "example") return showExample(block);
    // A page has room for all of it, where the block has only the first lines.
    if (block.kind === "printed") return showPrinted(printed ?? "");
    if (block.kind === "reading") return showReading(block, course);
    return showFinding(block, goTo);
  });
  if (printed && !blocks.some(({ kind }) => kind === "printed")) shown.push(showPrinted(printed));
  return [...shown, raw && folded(say("raw"), listing(raw, "text"))];
}

/**
 * @param {Verdict} verdict
 * @returns {MarkedLine[]}
 */
export function markedLines({ blocks, line: blamed, repair_lines: repaired }) {
  const faulty = repaired ?? (blamed ? [blamed] : []);
  /** @type {MarkedLine[]} */
  const lines = faulty.map((line) => ({ line, kind: "finding" }));
  for (const block of blocks) {
    for (const place of block.kind === "warning" ? placesOf(block) : []) {
      if (!faulty.includes(place.line)) lines.push({ line: place.line, kind: "warning" });
    }
  }
  return lines;
}

/** @param {Verdict} verdict */
export function spoken({ status, line, blocks }) {
  const parts = [say(`status_${status}`), line ? say("line", { line }) : ""];
  for (const block of blocks) {
    if (block.kind === "finding") parts.push(block.text.replaceAll("`", ""));
    if (block.kind === "example") {
      const values = block.rows.filter(({ kind }) => kind !== "working");
      parts.push(values.map(({ label, text }) => `${label} ${text}`).join(", "));
    }
  }
  return parts
    .filter(Boolean)
    .map((part) => part.replace(/\.$/, ""))
    .join(". ");
}
