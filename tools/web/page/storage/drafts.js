// The learner's text of each exercise. Whatever replaces a text wholesale puts the old one aside.
import { FORMAT, parseRecord } from "./shelf.js";

/** @typedef {import("../types").Draft} Draft */
/** @typedef {import("../types").Reason} Reason */
/** @typedef {import("../types").Version} Version */

const MOST_VERSIONS = 20;
/** An edit that removes this many characters at once may be a slip of the hand. */
const LARGE_DELETION = 80;

/**
 * @param {string | null} raw
 * @returns {Draft | undefined}
 */
function parseDraft(raw) {
  const record = parseRecord(raw);
  if (typeof record?.text !== "string") return undefined;
  const earlier = Array.isArray(record.earlier) ? record.earlier : [];
  return {
    format: record.format,
    text: record.text,
    stub: String(record.stub ?? ""),
    saved: Number(record.saved) || 0,
    edited: Number(record.edited ?? record.saved) || 0,
    follows: Number(record.follows) || 0,
    earlier: earlier.filter((version) => typeof version?.text === "string"),
  };
}

/**
 * @param {Draft | undefined} draft
 * @param {Reason} reason
 * @returns {Version[]} its text as a version, unless that is only the stub
 */
function asVersion(draft, reason) {
  if (!draft || draft.text === draft.stub || !draft.text.trim()) return [];
  return [{ text: draft.text, saved: draft.edited, reason }];
}

/** Sends "change", with the exercise's name and whether two tabs clashed, as its detail. */
export class Drafts extends EventTarget {
  /** @type {Map<string, Draft | undefined>} what this tab shows */
  #drafts = new Map();
  /** @type {Map<string, string | null>} what was on the shelf when this tab last looked */
  #seen = new Map();
  /** @type {Set<string>} those whose draft was made in this tab */
  #own = new Set();
  /** @type {Map<string, import("../types").Trouble>} */
  #troubles = new Map();
  #stubs;
  #shelf;
  #mirror;

  /**
   * @param {import("../types").Exercise[]} exercises
   * @param {import("./shelf.js").Shelf} shelf
   * @param {Pick<import("./mirror.js").Mirror, "readAll" | "write">} mirror
   */
  constructor(exercises, shelf, mirror) {
    super();
    this.#stubs = new Map(exercises.map(({ name, stub }) => [name, stub]));
    this.#shelf = shelf;
    this.#mirror = mirror;
    for (const { name } of exercises) this.#adopt(name);
  }

  /** Takes back from the mirror the edits that never reached the shelf. */
  async recover() {
    for (const [name, raw] of await this.#mirror.readAll()) {
      if (!this.#stubs.has(name)) continue;
      this.#adopt(name);
      if (this.trouble(name) === "later_format") continue;
      const copy = parseDraft(raw);
      if (copy?.format === FORMAT && copy.saved > (this.#drafts.get(name)?.saved ?? 0)) {
        this.#store(name, copy);
      }
    }
  }

  /**
   * A stub that was never edited gives way to that of a new release.
   * @param {string} name
   */
  text(name) {
    const draft = this.#drafts.get(name);
    return draft && draft.text !== draft.stub ? draft.text : this.#stub(name);
  }

  /** @param {string} name */
  isWritten(name) {
    return this.text(name) !== this.#stub(name);
  }

  /** @returns {import("../types").Sources} */
  sources() {
    const written = [...this.#stubs.keys()].filter((name) => this.isWritten(name));
    return Object.fromEntries(written.map((name) => [name, this.text(name)]));
  }

  /**
   * @param {string} name
   * @returns {number} when its text was written, here or elsewhere; 0 if that is not known
   */
  editedAt(name) {
    return this.#drafts.get(name)?.edited ?? 0;
  }

  /**
   * @param {string} name
   * @returns {Version[]} the latest first
   */
  earlier(name) {
    return this.#drafts.get(name)?.earlier ?? [];
  }

  /** @param {string} name */
  beganFromOtherStub(name) {
    return this.isWritten(name) && this.#drafts.get(name)?.stub !== this.#stub(name);
  }

  /**
   * @param {string} name
   * @returns {import("../types").Trouble | undefined}
   */
  trouble(name) {
    if (this.#shelf.isRefused()) return "refused";
    if (parseRecord(this.#seen.get(name) ?? null)?.format > FORMAT) return "later_format";
    return this.#troubles.get(name);
  }

  /** The exercises whose latest text is in this tab alone. */
  unsaved() {
    return [...this.#troubles.keys()];
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  edit(name, text) {
    const isLarge = this.text(name).length - text.length >= LARGE_DELETION;
    const stub = this.isWritten(name) ? this.#drafts.get(name)?.stub : undefined;
    this.#save(name, text, stub, isLarge ? asVersion(this.#drafts.get(name), "deleted") : []);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {Reason} reason
   * @param {number} [edited] when the text was written, if not now
   */
  replace(name, text, reason, edited) {
    this.#save(name, text, undefined, asVersion(this.#drafts.get(name), reason), edited);
  }

  /**
   * Adds to the earlier versions, and leaves the text as it is.
   * @param {string} name
   * @param {Version} version
   */
  putAside(name, version) {
    const stub = this.isWritten(name) ? this.#drafts.get(name)?.stub : undefined;
    this.#save(name, this.text(name), stub, [version], this.editedAt(name));
  }

  /**
   * Catches up with what another tab has saved.
   * @param {string} name
   * @param {string | null} [announced] the record in the storage event, which may be stale by now
   */
  follow(name, announced) {
    const raw = this.#shelf.read(name);
    if (!this.#stubs.has(name) || raw === this.#seen.get(name)) return;
    const mine = this.#drafts.get(name);
    const theirs = parseDraft(raw);
    if (mine && !theirs) {
      // The storage was cleared under an open page, which holds the last copy.
      this.#seen.set(name, raw);
      this.#troubles.set(name, "cleared");
      this.#announce(name, false);
      return;
    }
    const follows = (parseDraft(announced ?? raw) ?? theirs)?.follows ?? 0;
    const wasOverlooked = this.#own.has(name) && mine && follows < mine.saved;
    this.#adopt(name);
    if (wasOverlooked && theirs && theirs.text !== mine.text) {
      this.#save(name, theirs.text, theirs.stub, asVersion(mine, "tab"), theirs.edited);
    } else {
      this.#announce(name, false);
    }
  }

  /** @param {string} name */
  #stub(name) {
    return this.#stubs.get(name) ?? "";
  }

  /** @param {string} name */
  #adopt(name) {
    const raw = this.#shelf.read(name);
    this.#seen.set(name, raw);
    this.#drafts.set(name, parseDraft(raw));
    this.#own.delete(name);
    this.#troubles.delete(name);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string | undefined} stub if not today's
   * @param {Version[]} putAside
   * @param {number} [edited] if not now
   */
  #save(name, text, stub, putAside, edited) {
    const raw = this.#shelf.read(name);
    const stored = parseDraft(raw);
    const mine = this.#drafts.get(name);
    const fresh = [...putAside];
    if (raw !== this.#seen.get(name) && stored?.text !== mine?.text) {
      fresh.push(...asVersion(stored, "tab"));
    }
    if (raw && !stored) fresh.push({ text: raw, saved: Date.now(), reason: "damaged" });

    const earlier = [...fresh, ...(mine?.earlier ?? []), ...(stored?.earlier ?? [])]
      .filter(
        (version, index, all) => all.findIndex((each) => each.text === version.text) === index,
      )
      .filter((version) => version.text !== text)
      .slice(0, MOST_VERSIONS);
    const follows = Math.max(mine?.saved ?? 0, stored?.saved ?? 0);
    // Later than the draft before it, even if the clock has been put back.
    const saved = Math.max(Date.now(), follows + 1);
    const began = stub ?? this.#stub(name);
    const times = { saved, edited: edited ?? saved, follows };
    this.#store(name, { format: FORMAT, text, stub: began, ...times, earlier });
    const clashed = fresh.some((version) => version.reason === "tab" && version.text !== text);
    this.#announce(name, clashed);
  }

  /**
   * @param {string} name
   * @param {Draft} draft
   */
  #store(name, draft) {
    const raw = JSON.stringify(draft);
    const trouble = this.#shelf.write(name, raw);
    this.#drafts.set(name, draft);
    this.#seen.set(name, trouble ? this.#shelf.read(name) : raw);
    this.#own.add(name);
    if (trouble) this.#troubles.set(name, trouble);
    else this.#troubles.delete(name);
    if (trouble !== "later_format") this.#mirror.write(name, raw);
  }

  /**
   * @param {string} name
   * @param {boolean} clashed
   */
  #announce(name, clashed) {
    this.dispatchEvent(new CustomEvent("change", { detail: { name, clashed } }));
  }
}
