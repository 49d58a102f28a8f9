// Hands the learner a zip of their work, and warns before a page closes on work that has no copy.
import { button, element } from "../dom.js";
import { say } from "../words.js";

/** Long enough for Safari, which first asks whether to download. */
const KEEP_BLOB_MS = 10 * 60 * 1000;

/** @type {import("../types").Sources} */
let downloaded = {};

/** By the learner's own clock, so that they can tell their copies apart. */
function zipName() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60 * 1000).toISOString();
  return `workbook-${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}.zip`;
}

/** @param {import("../types").Workbook} workbook */
async function download({ course, drafts }) {
  const archive = await import("../storage/archive.js").catch(() => undefined);
  if (!archive) {
    alert(say("zip_failed"));
    return;
  }
  for (const { name } of course.exercises) drafts.follow(name);
  const zip = /** @type {Uint8Array<ArrayBuffer>} */ (archive.pack(course.exercises, drafts));
  const href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  element("a", { href, download: zipName() }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
  downloaded = drafts.sources();
}

/**
 * @param {import("../types").Workbook} workbook
 * @param {string} className
 */
export function downloadButton(workbook, className) {
  return button(`${className} download`, say("download"), () => download(workbook));
}

/** @param {import("../types").Workbook} workbook */
export function guardUnsavedWork({ drafts }) {
  /** @param {string} name */
  const hasNoCopy = (name) => drafts.isWritten(name) && downloaded[name] !== drafts.text(name);
  /** @param {BeforeUnloadEvent} event */
  const warn = (event) => {
    if (drafts.unsaved().some(hasNoCopy)) event.preventDefault();
  };
  drafts.addEventListener("change", () => {
    // Fetched at the first edit, so that a download works when the network has gone.
    import("../storage/archive.js").catch(() => {});
    // Only while it is needed: with this listener, Firefox keeps no page for the Back button.
    if (drafts.unsaved().length > 0) addEventListener("beforeunload", warn);
    else removeEventListener("beforeunload", warn);
  });
}
