// Makes the book's exercises and experiments live. The editor and the checker load when needed.
import { CheckerLink } from "./checker_link.js";
import { reloadNotice } from "./activity.js";
import { ExerciseBox } from "./exercise/box.js";
import { addRunButtons } from "./experiments/blocks.js";
import { guardUnsavedWork } from "./my_work/download.js";
import { showProgress } from "./my_work/sidebar.js";
import { recheckCallers } from "./recheck.js";
import { openWork } from "./storage/open.js";
import { forPage } from "./stubs.js";
import "./styles/controls.css";
import "./styles/exercise.css";
import "./styles/experiments.css";
import "./styles/my_work.css";

const base = new URL(".", import.meta.url).href;
const boxes = [...document.querySelectorAll("div[data-exercise]")];

/**
 * The boxes above a link's target grow, and Safari would let them push it off the screen. After a
 * reload or Back the browser's position is that of the grown page already.
 * @param {() => void} grow
 */
function keepingPlace(grow) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const blocks = [...document.querySelectorAll("main > *")];
  const first = blocks.find((block) => block.getBoundingClientRect().top >= 0);
  const top = first?.getBoundingClientRect().top ?? 0;
  grow();
  if (first && arrival?.type === "navigate") scrollBy(0, first.getBoundingClientRect().top - top);
}

/** @param {import("./types").Course} listed */
async function start(listed) {
  const course = { ...listed, exercises: listed.exercises.map(forPage) };
  const work = await openWork(course, base);
  const workbook = { course, base, checker: new CheckerLink(base), ...work };
  keepingPlace(() => {
    for (const box of boxes) {
      const exercise = course.exercises.find(
        ({ name }) => name === box.getAttribute("data-exercise"),
      );
      if (exercise && box instanceof HTMLElement) new ExerciseBox(box, exercise, workbook);
    }
    addRunButtons(workbook);
  });
  showProgress(workbook);
  recheckCallers(workbook);
  guardUnsavedWork(workbook);
}

fetch(new URL("exercises.json", base))
  .then((response) => response.json())
  .then(start, () => boxes.forEach((box) => box.append(reloadNotice("course_failed"))));
