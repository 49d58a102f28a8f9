// Checks an exercise as it stands, and notes the texts that the verdict is about.

/**
 * @param {string} name
 * @param {import("./types").Workbook} workbook
 * @returns {Promise<{ verdict: import("./types").Verdict, subject: import("./types").Subject }>}
 */
export async function checkDraft(name, { drafts, checker }) {
  const text = drafts.text(name);
  const others = drafts.sources();
  const verdict = await checker.check(name, text, others);
  const earlier = verdict.rests_on.map((other) => [other, others[other] ?? null]);
  return { verdict, subject: { text, earlier: Object.fromEntries(earlier) } };
}
