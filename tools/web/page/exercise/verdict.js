// A verdict's blocks as elements, as marks on lines, and as words for a screen reader.
import { button, element, folded, listing, prose } from "../dom.js";
import { say } from "../words.js";

/** @typedef {import("../types").Verdict} Verdict */
/** @typedef {{ line: number, kind: "finding" | "warning" }} MarkedLine */

/** @param {import("../types").ExampleBlock} example */
function showExample({ inputs, expected, actual, working = [] }) {
  /**
   * @param {"with" | "expected" | "yours" | "working"} label
   * @param {(string | undefined)[]} lines
   */
  const row = (label, lines) => {
    const values = lines.filter((line) => line !== undefined);
    if (values.length === 0) return [];
    const value = element(
      "dd",
      { class: label },
      ...values.map((line) => element("code", {}, line)),
    );
    return [element("dt", { class: label }, say(label)), value];
  };
  return element(
    "dl",
    { class: "example" },
    ...row("with", inputs),
    ...row("expected", [expected]),
    ...row("yours", [actual]),
    ...row("working", working),
  );
}

/**
 * @param {import("../types").FindingBlock} finding
 * @param {(line: number) => void} goTo
 */
function showFinding({ kind, text, place }, goTo) {
  const lead = kind === "warning" && element("b", {}, say("warning"), " ");
  const shown = element("div", { class: kind }, element("p", {}, lead, ...prose(text)));
  if (place) {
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
function showPrinted(text) {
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
function showReading({ exercise: name, pitfalls }, course) {
  const exercise = course.exercises.find((each) => each.name === name);
  if (!exercise) return undefined;
  const href = `${exercise.chapter}.html#${pitfalls ? "_pitfalls" : `_explains-${name}`}`;
  const label = pitfalls ? say("read_pitfalls") : say("read_idea", { name: exercise.name });
  return element("p", { class: "reading" }, element("a", { href }, label));
}

/**
 * @param {Verdict} verdict
 * @param {import("../types").Course} course
 * @param {(line: number) => void} goTo
 */
export function explain({ blocks, printed, raw }, course, goTo) {
  const shown = blocks.map((block) => {
    if (block.kind === "example") return showExample(block);
    if (block.kind === "printed") return showPrinted(block.text);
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
export function markedLines({ blocks, line }) {
  /** @type {MarkedLine[]} */
  const lines = line ? [{ line, kind: "finding" }] : [];
  for (const block of blocks) {
    if (block.kind === "warning" && block.place && block.place.line !== line) {
      lines.push({ line: block.place.line, kind: "warning" });
    }
  }
  return lines;
}

/** @param {Verdict} verdict */
export function spoken({ status, line, blocks }) {
  const parts = [say(`status_${status}`), line ? say("line", { line }) : ""];
  for (const block of blocks) {
    if (block.kind === "finding") parts.push(block.text.replaceAll("`", ""));
    if (block.kind === "example" && block.expected !== undefined) {
      parts.push(`${say("expected")} ${block.expected}, ${say("yours")} ${block.actual}`);
    }
  }
  return parts.filter(Boolean).join(". ");
}
