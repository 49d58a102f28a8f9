// Opens a course's work in this browser, and keeps it in step with the other tabs.
import { Drafts } from "./drafts.js";
import { Mirror } from "./mirror.js";
import { ProgressBook } from "./progress.js";
import { Shelf } from "./shelf.js";

/**
 * @param {import("../types").Course} listed
 * @param {string} base the site's address
 */
export async function openWork({ course: id, exercises }, base) {
  // All the sites of a host share one storage, but no two of them have the same path.
  const course = id ?? new URL(base).pathname;
  const codeShelf = new Shelf(course, "code");
  const progressShelf = new Shelf(course, "progress");
  const drafts = new Drafts(exercises, codeShelf, new Mirror(course));
  const progress = new ProgressBook(progressShelf, drafts);
  await drafts.recover();

  const followAll = () => {
    for (const { name } of exercises) {
      drafts.follow(name);
      progress.announce(name);
    }
  };
  addEventListener("storage", ({ key, newValue }) => {
    const edited = codeShelf.nameOf(key);
    const checked = progressShelf.nameOf(key);
    if (key === null) followAll();
    if (edited) drafts.follow(edited, newValue);
    if (checked) progress.announce(checked);
  });
  // A page that was frozen, or kept for the Back button, has missed its events.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) followAll();
  });
  return { drafts, progress };
}
