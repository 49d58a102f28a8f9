// Checks an exercise as it stands, and notes the texts that the verdict is about.

/** @typedef {import("./types").Verdict} Verdict */

/**
 * @typedef {object} Checked
 * @property {import("./types").Subject} subject
 * @property {Verdict} verdict as soon as there is one
 * @property {Promise<Verdict>} final after the search for a repair, if the verdict tells of one
 */

/**
 * @param {string} name
 * @param {import("./types").Workbook} workbook
 * @param {{ search: boolean, signal?: AbortSignal }} options
 * @returns {Promise<Checked>}
 */
export async function checkDraft(name, { drafts, checker }, options) {
  const text = drafts.text(name);
  const others = drafts.sources();
  /** @type {{ verdict: Verdict, final: Promise<Verdict> }} */
  const { verdict, final } = await new Promise((resolve, reject) => {
    const onVerdict = (/** @type {Verdict} */ first) => resolve({ verdict: first, final: whole });
    const whole = checker.check(name, text, { ...options, others, onVerdict });
    whole.then(onVerdict, reject);
  });
  const earlier = verdict.rests_on.map((other) => [other, others[other] ?? null]);
  return { verdict, final, subject: { text, earlier: Object.fromEntries(earlier) } };
}
