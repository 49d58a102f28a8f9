// Checks that are made away from an exercise's box, and give only its mark.
import { checkDraft } from "./check_draft.js";

/** Longer than an editor's pause, so that the edited exercise is checked first. */
const PAUSE_MS = 1500;

/**
 * @param {string} name
 * @param {import("./types").Workbook} workbook
 * @returns {Promise<boolean>} false if an edit came before the verdict, which is then dropped
 */
export async function recheck(name, workbook) {
  const { progress } = workbook;
  const { verdict, subject } = await checkDraft(name, workbook, { search: false });
  const isCurrent = progress.isCurrent(name, subject);
  if (isCurrent) progress.record(name, subject, verdict.status);
  return isCurrent;
}

/**
 * Checks again the answers that call an edited one, in whichever chapter. It goes one at a time,
 * so that the learner's own check never waits behind many, and downloads no compiler for it.
 * @param {import("./types").Workbook} workbook
 */
export function recheckCallers(workbook) {
  const { course, drafts, progress, checker } = workbook;
  let timer = 0;
  const next = () => {
    const caller = course.exercises.find(({ name }) => progress.isOvertaken(name));
    // After a failure it stays marked as not checked, which is true.
    if (caller && checker.isReady) recheck(caller.name, workbook).catch(() => {});
  };
  /** @param {number} delay */
  const schedule = (delay) => {
    clearTimeout(timer);
    timer = window.setTimeout(next, delay);
  };
  drafts.addEventListener("change", () => schedule(PAUSE_MS));
  progress.addEventListener("change", () => schedule(0));
}
