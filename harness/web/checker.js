// The checker, for a page. All of its work is done by worker.js. docs/browser.md describes both.

/** @typedef {import("./download.js").OnProgress} OnProgress */
/** @typedef {Record<string, string>} Sources by exercise */

/**
 * @typedef {object} Verdict the record of `check --format json`, and more for a page
 * @property {string} name
 * @property {"pass" | "todo" | "compile_error" | "wrong" | "crash" | "limit"} status
 * @property {number} score
 * @property {number} max_score
 * @property {string | null} mistake
 * @property {string} message
 * @property {number} [line]
 * @property {{ name: string, passed: boolean }[]} [groups]
 * @property {any[]} blocks see core/explain/explanation.lua
 * @property {string} printed
 * @property {string} [raw] what the compiler said
 * @property {string} [searching] what to say while a repair is looked for; only for `onVerdict`
 * @property {number[]} [repair_lines]
 * @property {object} [edit] a repair's, which only a hint may show
 */

/**
 * @typedef {object} CheckOptions
 * @property {Sources} [others] a course's site calls the learner's own earlier answers
 * @property {boolean} [search] false leaves out the search for a repair, and cancels no other
 * @property {(first: Verdict) => void} [onVerdict] called before a search, if there is to be one
 * @property {AbortSignal} [signal] cancels the search, and not the verdict
 */

/**
 * @typedef {object} Experiment
 * @property {string} output
 * @property {Record<string, string>} figures as SVG, by name
 * @property {string[]} lacking the exercises to write first; if there is one, nothing was run
 * @property {string[]} failing
 * @property {boolean} crashed
 */

// A learner's code ends itself. This is for a source on which the compiler never would.
const PATIENCE_SECONDS = { check: 90, run: 300, search: 60, stretchOfSearch: 20 };

class Overdue extends Error {}

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, { resolve: (answer: any) => void, reject: (error: Error) => void }>} */
const waiting = new Map();
/** @type {Set<OnProgress>} */
const watchers = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Promise<unknown>} */
let searches = Promise.resolve();
let cancellations = 0;
let lastId = 0;
let patience = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let deadline;

/** @param {Error} error */
function endWorker(error) {
  clearTimeout(deadline);
  worker?.terminate();
  worker = undefined;
  waiting.forEach(({ reject }) => reject(error));
  waiting.clear();
}

/** @param {MessageEvent} event */
function receive({ data }) {
  if (data.progress) {
    watchers.forEach((watcher) => watcher(data.progress[0], data.progress[1]));
  } else if ("busy" in data) {
    clearTimeout(deadline);
    if (data.busy) {
      deadline = setTimeout(() => endWorker(new Overdue()), patience * 1000);
    }
  } else {
    const settle = waiting.get(data.id);
    waiting.delete(data.id);
    if (data.error) {
      settle?.reject(new Error(data.error));
    } else {
      settle?.resolve(data.answer);
    }
  }
}

/**
 * @param {object} asked
 * @returns {Promise<any>}
 */
function send(asked) {
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", receive);
    worker.addEventListener("error", () => endWorker(new Error("worker.js has failed")));
  }
  const id = ++lastId;
  worker.postMessage({ id, asked });
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

/**
 * @param {object} asked
 * @param {number} seconds
 */
function inTurn(asked, seconds = PATIENCE_SECONDS.check) {
  const answer = queue.then(() => {
    patience = seconds;
    return send(asked);
  });
  queue = answer.catch(() => {});
  return answer;
}

/**
 * Loads the compiler. If that fails, it may be called again.
 * @param {OnProgress} [onProgress]
 * @returns {Promise<void>}
 */
export async function prepare(onProgress = () => {}) {
  watchers.add(onProgress);
  try {
    await send({ kind: "prepare" });
  } finally {
    watchers.delete(onProgress);
  }
}

/**
 * @param {object} answer
 * @returns {Promise<Verdict>}
 */
async function judge(answer) {
  try {
    return await inTurn({ ...answer, kind: "check" });
  } catch (error) {
    if (!(error instanceof Overdue)) {
      throw error;
    }
    return inTurn({ ...answer, kind: "give_up" });
  }
}

/**
 * A search goes in short stretches, and whatever else is asked has its turn between them.
 * @param {object} answer
 * @param {() => boolean} isCancelled
 * @returns {Promise<Verdict | undefined>} nothing if it was cancelled, or is overdue
 */
async function searchToEnd(answer, isCancelled) {
  const overdueAt = performance.now() + PATIENCE_SECONDS.search * 1000;
  let asked = { ...answer, kind: "search" };
  let searched;
  while (!searched && !isCancelled() && performance.now() < overdueAt) {
    searched = await inTurn(asked, PATIENCE_SECONDS.stretchOfSearch);
    asked = { kind: "go_on" };
  }
  return searched;
}

/**
 * @param {object} answer
 * @param {AbortSignal} [signal]
 * @returns {Promise<Verdict | undefined>} nothing if it did not come to its end
 */
function searchInTurn(answer, signal) {
  const before = cancellations;
  const searched = searches
    .then(() => searchToEnd(answer, () => cancellations > before || Boolean(signal?.aborted)))
    .catch((error) => void console.warn(error));
  searches = searched;
  return searched;
}

/**
 * Cancels the searches for earlier verdicts, whose checks then give those verdicts as they are.
 * @param {string} name
 * @param {string} source
 * @param {string} [language]
 * @param {CheckOptions} [options]
 * @returns {Promise<Verdict>}
 */
export async function check(name, source, language = "en", options = {}) {
  const { others, search = true, onVerdict, signal } = options;
  const answer = { name, source, language, others, search };
  if (search) {
    cancellations++;
  }
  const { searching, ...first } = await judge(answer);
  if (!searching) {
    return first;
  }
  const searched = searchInTurn(answer, signal);
  onVerdict?.({ ...first, searching });
  return (await searched) ?? first;
}

/**
 * Compiles and links as a check does, and runs nothing: for measuring.
 * @param {string} name
 * @param {string} source
 * @returns {Promise<{ linked: boolean }>}
 */
export function compile(name, source) {
  return inTurn({ kind: "compile", name, source });
}

/**
 * Cancels the searches, as a check does.
 * @param {string} name of an experiment
 * @param {Sources} sources
 * @param {string} [language]
 * @returns {Promise<Experiment>}
 */
export async function run(name, sources, language = "en") {
  cancellations++;
  try {
    return await inTurn({ kind: "run", name, sources, language }, PATIENCE_SECONDS.run);
  } catch (error) {
    if (!(error instanceof Overdue)) {
      throw error;
    }
    return { output: "", figures: {}, lacking: [], failing: [], crashed: true };
  }
}

/**
 * Needs no compiler.
 * @param {Record<string, string>} files by path
 * @returns {Promise<Sources>}
 */
export function recognise(files) {
  return inTurn({ kind: "recognise", files });
}
