// What clang and the learner's programs both need of a system.
import { ConsoleStdout, Directory, File, OpenFile } from "@bjorn3/browser_wasi_shim";

/**
 * @param {Uint8Array} bytes at the start of their buffer
 * @param {number} size
 * @returns {Uint8Array} at least that long, with room behind it to grow again
 */
function lengthened(bytes, size) {
  if (size <= bytes.buffer.byteLength) {
    return new Uint8Array(bytes.buffer, 0, Math.max(size, bytes.length));
  }
  const larger = new Uint8Array(2 * size);
  larger.set(bytes);
  return larger.subarray(0, size);
}

class OpenProduct extends OpenFile {
  /** @param {Uint8Array} data */
  fd_write(data) {
    this.file.data = lengthened(this.file.data, Number(this.file_pos) + data.length);
    return super.fd_write(data);
  }
}

class Product extends File {
  path_open() {
    return { ret: 0, fd_obj: new OpenProduct(this) };
  }
}

/** A plain Directory's new files are copied whole at each write, and clang writes word by word. */
export class WorkingFolder extends Directory {
  /**
   * @param {string} path
   * @param {boolean} isFolder
   */
  create_entry_for_path(path, isFolder) {
    const created = super.create_entry_for_path(path, isFolder);
    const name = path.replace(/^\.\//, "");
    if (created.entry instanceof File && this.contents.has(name)) {
      created.entry = new Product([]);
      this.contents.set(name, created.entry);
    }
    return created;
  }
}

/** A descriptor that keeps the start of what is written to it. */
export class Collector extends ConsoleStdout {
  /** @type {Uint8Array} */
  bytes = new Uint8Array(0);

  /** @param {number} most bytes */
  constructor(most) {
    super((data) => {
      const start = this.bytes.length;
      const kept = data.subarray(0, most - start);
      this.bytes = lengthened(this.bytes, start + kept.length);
      this.bytes.set(kept, start);
    });
  }
}

/**
 * Firefox has an error of its own for this.
 * @param {unknown} error
 */
export function isStackOverflow(error) {
  return error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
}
