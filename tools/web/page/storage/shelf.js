// One kind of record of one course in localStorage, which may be forbidden or full.

/** Records of a later format are read as far as they are understood, and never written over. */
export const FORMAT = 1;

/**
 * @param {string | null} raw
 * @returns {Record<string, any> | undefined} nothing unless it is a record with a format
 */
export function parseRecord(raw) {
  try {
    const record = JSON.parse(raw ?? "null");
    return Number.isInteger(record?.format) ? record : undefined;
  } catch {
    return undefined;
  }
}

export class Shelf {
  /**
   * @param {string} course
   * @param {"code" | "progress"} kind
   * @param {() => Storage} storage even naming localStorage throws where it is forbidden
   */
  constructor(course, kind, storage = () => localStorage) {
    this.prefix = `workbook:${course}:${kind}:`;
    this.storage = storage;
  }

  isRefused() {
    try {
      return !this.storage();
    } catch {
      return true;
    }
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  read(name) {
    return this.isRefused() ? null : this.storage().getItem(this.prefix + name);
  }

  /**
   * @param {string} name
   * @param {string} raw
   * @returns {import("../types").Trouble | undefined}
   */
  write(name, raw) {
    if (parseRecord(this.read(name))?.format > FORMAT) return "later_format";
    try {
      this.storage().setItem(this.prefix + name, raw);
      return undefined;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "full" : "refused";
    }
  }

  /**
   * @param {string | null} key of a storage event
   * @returns {string | undefined} the exercise, if the key is on this shelf
   */
  nameOf(key) {
    return key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : undefined;
  }
}
