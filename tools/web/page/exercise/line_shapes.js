// How each line of an answer is set, alike in the editor and in the listing that holds its place.
import { LESSON } from "../stubs.js";

const DEEPEST_COLUMN = 16;

/**
 * A long line wraps under its own indentation, so that code keeps its shape on a narrow screen.
 * @param {string} text
 * @returns {{ style: string, class: string }[]} each line's attributes
 */
export function lineShapes(text) {
  const lessonLines = LESSON.exec(text)?.[0].trimEnd().split("\n").length ?? 0;
  return text.split("\n").map((line, index) => {
    // A comment's lines hang under their text, and code two columns further in.
    const indent = Math.max(0, line.replaceAll("\t", "    ").search(/\S/));
    const hang = line.startsWith("/* ") ? 3 : Math.min(indent + 2, DEEPEST_COLUMN);
    return { style: `--hang: ${hang}ch`, class: index < lessonLines ? "line lesson" : "line" };
  });
}
