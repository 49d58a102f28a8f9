// A second copy of each draft, in IndexedDB. localStorage takes an edit at once, even as the page
// closes, but a browser may wait a minute before it writes that to disk.
import { createStore, entries, set } from "idb-keyval";

/** Safari has been known never to answer, and the page must not wait for it. */
const PATIENCE_MS = 1500;

export class Mirror {
  /** @param {string} course */
  constructor(course) {
    this.store = createStore(`workbook:${course}`, "code");
  }

  /** @returns {Promise<[string, string][]>} each exercise's name and record */
  async readAll() {
    try {
      const givingUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, []));
      return await Promise.race([entries(this.store), givingUp]);
    } catch {
      return [];
    }
  }

  /**
   * @param {string} name
   * @param {string} raw
   */
  async write(name, raw) {
    try {
      await set(name, raw, this.store);
    } catch {
      // What the learner is told depends on the first copy alone.
    }
  }
}
