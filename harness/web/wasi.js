// What clang and the learner's programs both need of a system.
import { ConsoleStdout } from "@bjorn3/browser_wasi_shim";

/** A descriptor that keeps the start of what is written to it. */
export class Collector extends ConsoleStdout {
  /** @type {Uint8Array<ArrayBuffer>} */
  #bytes = new Uint8Array(0);
  #size = 0;
  #most;

  /** @param {number} most bytes */
  constructor(most) {
    super((data) => this.#keep(data));
    this.#most = most;
  }

  /** @param {Uint8Array} data */
  #keep(data) {
    const kept = data.subarray(0, this.#most - this.#size);
    if (this.#size + kept.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#size + kept.length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(kept, this.#size);
    this.#size += kept.length;
  }

  get bytes() {
    return this.#bytes.subarray(0, this.#size);
  }
}

/**
 * Firefox has an error of its own for this.
 * @param {unknown} error
 */
export function isStackOverflow(error) {
  return error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
}
