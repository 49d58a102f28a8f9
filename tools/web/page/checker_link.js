// The page's way to checker.js, which is fetched only when something is to be checked.
import { language } from "./words.js";

/** Sends "progress" while the compiler is on its way. */
export class CheckerLink extends EventTarget {
  isReady = false;
  loadedBytes = 0;
  totalBytes = 0;
  /** @type {Promise<import("./types").CheckerModule> | undefined} */
  #module;
  /** @type {Promise<void> | undefined} */
  #preparing;
  #failedImports = 0;
  #hasWarmedUp = false;
  #base;

  /** @param {string} base */
  constructor(base) {
    super();
    this.#base = base;
  }

  /** Starts the download ahead of need, once. The first check will show a failure. */
  warmUp() {
    if (!this.#hasWarmedUp) this.prepare().catch(() => {});
    this.#hasWarmedUp = true;
  }

  /** After a failure it may be called again. */
  prepare() {
    this.#preparing ??= this.#fetchCompiler().catch((error) => {
      this.#preparing = undefined;
      throw error;
    });
    return this.#preparing;
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {import("./types").CheckOptions} options whose `others` may hold this answer too
   */
  async check(name, text, options) {
    const others = { ...options.others };
    delete others[name];
    return (await this.#import()).check(name, text, language, { ...options, others });
  }

  /**
   * @param {string} experiment with its arguments
   * @param {import("./types").Sources} sources
   */
  async run(experiment, sources) {
    return (await this.#import()).run(experiment, sources, language);
  }

  /** @param {Record<string, string>} files */
  async recognise(files) {
    return (await this.#import()).recognise(files);
  }

  async #fetchCompiler() {
    const checker = await this.#import();
    await checker.prepare((loaded, total) => {
      this.loadedBytes = loaded;
      this.totalBytes = total;
      this.dispatchEvent(new Event("progress"));
    });
    this.isReady = true;
  }

  #import() {
    const address = new URL("checker.js", this.#base);
    // A browser remembers that an address failed to import, and would not ask again.
    if (this.#failedImports) address.hash = String(this.#failedImports);
    this.#module ??= import(address.href).catch((error) => {
      this.#module = undefined;
      this.#failedImports += 1;
      throw error;
    });
    return this.#module;
  }
}
