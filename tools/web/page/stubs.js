// An exercise's C as the page shows it.

const TERMINAL_COMMAND = /(?: \*\n)? \* +\.\/workbook check \w+\n/;
export const LESSON = /^\/\*[^]*?\*\/\s*/;

/**
 * The page has a button where the stub names a command. The zip still gets the stub as it was, by
 * which the terminal knows an exercise that was never begun.
 * @param {Omit<import("./types").Exercise, "fileStub">} exercise as exercises.json has it
 * @returns {import("./types").Exercise}
 */
export function forPage(exercise) {
  const fileStub = exercise.stub;
  return { ...exercise, fileStub, stub: fileStub.replace(TERMINAL_COMMAND, "") };
}

/** @param {string} text */
export const withoutLesson = (text) => text.replace(LESSON, "");
