// Shows what the checker is busy with: the first download, the work itself, or a failure.
import { button, element, fill } from "./dom.js";
import { say } from "./words.js";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/**
 * @param {string} text
 * @param {HTMLElement} [remedy]
 */
export function failureNotice(text, remedy) {
  return element(
    "div",
    { class: "notice trouble", role: "alert" },
    element("span", {}, text),
    remedy,
  );
}

/** @param {"course_failed" | "editor_failed"} key */
export function reloadNotice(key) {
  return failureNotice(
    say(key),
    button("action", say("reload"), () => location.reload()),
  );
}

export class Activity {
  element = element("div", { class: "activity" });
  #checker;

  /** @param {import("./checker_link.js").CheckerLink} checker */
  constructor(checker) {
    this.#checker = checker;
  }

  /**
   * Does a job once the compiler is there.
   * @template T
   * @param {() => Promise<T>} job
   * @param {() => void} retry
   * @returns {Promise<T | undefined>} nothing after a failure, which has then been shown
   */
  async attempt(job, retry) {
    const isReady = await this.#awaitCompiler();
    fill(this.element);
    try {
      if (isReady) return await job();
    } catch (error) {
      console.error(error);
    }
    const text = say(isReady ? "checker_failed" : "download_failed");
    fill(this.element, failureNotice(text, button("action retry", say("retry"), retry)));
    return undefined;
  }

  async #awaitCompiler() {
    const checker = this.#checker;
    if (checker.isReady) return true;
    const label = element("span", { role: "status" });
    const amount = element("span", { class: "amount" });
    const bar = element("progress", { "aria-label": say("downloading") });
    const update = () => {
      const { loadedBytes, totalBytes } = checker;
      const isFetching = loadedBytes < totalBytes;
      const text = say(isFetching ? "downloading" : "starting");
      if (label.textContent !== text) label.textContent = text;
      const sizes = { loaded: megabytes(loadedBytes), total: megabytes(totalBytes) };
      fill(amount, isFetching && say("megabytes", sizes));
      if (isFetching) bar.value = loadedBytes / totalBytes;
      else bar.removeAttribute("value");
    };
    fill(this.element, element("div", { class: "notice" }, label, amount, bar));
    update();
    checker.addEventListener("progress", update);
    try {
      await checker.prepare();
      return true;
    } catch {
      return false;
    } finally {
      checker.removeEventListener("progress", update);
    }
  }
}
