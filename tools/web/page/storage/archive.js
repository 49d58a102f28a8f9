// The learner's work as a zip, and the answers in a zip or in loose files.
import { strToU8, unzipSync, zipSync } from "fflate";
import { FORMAT, parseRecord } from "./shelf.js";

/** @typedef {import("../types").Answer} Answer */
/** @typedef {{ path: string, text: string, saved?: number }} TextFile */
/** @typedef {"too_large" | "not_text" | "bad_zip" | "not_utf8" | "no_answer"} Fault */
/** @typedef {{ path: string, fault: Fault }} Remark */

/** When each text was written. `grade` passes over a name that starts with a dot. */
const DATES = ".workbook.json";
/** The checker takes no larger source. */
const MOST_FILE_BYTES = 1 << 20;
const MOST_ZIP_BYTES = 64 << 20;
const MAY_HOLD_C = /\.(c|h|inc|cpp|cc|txt)$/i;
const LITTER = /(^|\/)(\.[^./]|__MACOSX\/)/;

/**
 * Unwritten exercises go in as their stubs, so that the zip is a whole folder to work on.
 * @param {import("../types").Exercise[]} exercises
 * @param {import("./drafts.js").Drafts} drafts
 * @returns {Uint8Array}
 */
export function pack(exercises, drafts) {
  /** @type {import("fflate").Zippable} */
  const entries = {};
  /** @type {Record<string, number | undefined>} */
  const saved = {};
  for (const { name, file, fileStub } of exercises) {
    entries[`exercises/${file}`] = strToU8(drafts.isWritten(name) ? drafts.text(name) : fileStub);
    saved[`exercises/${file}`] = drafts.editedAt(name) || undefined;
  }
  entries[DATES] = strToU8(JSON.stringify({ format: FORMAT, saved }));
  return zipSync(entries);
}

/**
 * As in the terminal, a byte order mark decides and nothing is guessed.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  let encoding = "utf-8";
  if (bytes[0] === 0xff && bytes[1] === 0xfe) encoding = "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) encoding = "utf-16be";
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
  // Old editors for DOS end a file with Ctrl-Z.
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}

/**
 * @param {Uint8Array} zip
 * @param {Remark[]} remarks
 * @returns {TextFile[]}
 */
function unpack(zip, remarks) {
  let room = MOST_ZIP_BYTES;
  /** @param {import("fflate").UnzipFileInfo} entry */
  const filter = ({ name, originalSize }) => {
    const isDates = name.split("/").pop() === DATES;
    if (!isDates && (!MAY_HOLD_C.test(name) || LITTER.test(name))) return false;
    if (originalSize > Math.min(MOST_FILE_BYTES, room)) {
      remarks.push({ path: name, fault: "too_large" });
      return false;
    }
    room -= originalSize;
    return true;
  };
  const { [DATES]: dates, ...entries } = unzipSync(zip, { filter });
  const saved = (dates && parseRecord(decode(dates))?.saved) ?? {};
  return Object.entries(entries)
    .filter(([path]) => MAY_HOLD_C.test(path))
    .map(([path, bytes]) => ({
      path,
      text: decode(bytes),
      saved: Number(saved[path]) || undefined,
    }));
}

/**
 * @param {File} file
 * @param {Remark[]} remarks
 * @returns {Promise<TextFile[]>}
 */
async function readChosen(file, remarks) {
  const isZip = (await file.slice(0, 2).text()) === "PK" || /\.zip$/i.test(file.name);
  if (file.size > (isZip ? MOST_ZIP_BYTES : MOST_FILE_BYTES)) {
    remarks.push({ path: file.name, fault: "too_large" });
    return [];
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip) return [{ path: file.name, text: decode(bytes), saved: file.lastModified }];
  try {
    return unpack(bytes, remarks);
  } catch {
    remarks.push({ path: file.name, fault: "bad_zip" });
    return [];
  }
}

/**
 * @param {TextFile[]} files
 * @param {import("../types").Exercise[]} exercises
 * @param {(files: Record<string, string>) => Promise<import("../types").Sources>} recognise
 * @returns {Promise<Answer[]>}
 */
async function answersIn(files, exercises, recognise) {
  const names = new Map(exercises.map(({ name, file }) => [`exercises/${file}`, name]));
  // The page's own zip needs no reading, so even a text that is not yet C comes back.
  if (files.every(({ path }) => names.has(path))) {
    return files.map(({ path, text, saved }) => ({ name: names.get(path) ?? "", text, saved }));
  }
  const found = await recognise(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  return Object.entries(found).map(([name, text]) => {
    return { name, text, saved: files.find((file) => file.text === text)?.saved };
  });
}

/**
 * Each zip is read by itself, and the loose files together, since one may include another.
 * @param {File[]} chosen
 * @param {import("../types").Exercise[]} exercises
 * @param {(files: Record<string, string>) => Promise<import("../types").Sources>} recognise
 * @returns {Promise<{ answers: Answer[], remarks: Remark[] }>}
 */
export async function findAnswers(chosen, exercises, recognise) {
  /** @type {Remark[]} */
  const remarks = [];
  /** @type {TextFile[]} */
  const loose = [];
  const groups = [loose];
  for (const file of chosen) {
    const files = (await readChosen(file, remarks)).filter(({ path, text }) => {
      if (text.includes("\0")) remarks.push({ path, fault: "not_text" });
      else if (text.includes("\ufffd")) remarks.push({ path, fault: "not_utf8" });
      return !text.includes("\0");
    });
    if (files[0]?.path === file.name) loose.push(files[0]);
    else groups.push(files);
  }

  const stubs = new Map(exercises.map(({ name, stub, fileStub }) => [name, [stub, fileStub]]));
  /** @type {Answer[]} */
  const answers = [];
  for (const files of groups) answers.push(...(await answersIn(files, exercises, recognise)));
  for (const { path, text } of loose) {
    const isUsed = answers.some((answer) => answer.text.includes(text.trim()));
    if (!isUsed) remarks.push({ path, fault: "no_answer" });
  }
  const isWork = (/** @type {Answer} */ { name, text }) =>
    stubs.get(name)?.includes(text) === false && text.trim() !== "";
  const inOrder = exercises.flatMap(({ name }) => answers.filter((each) => each.name === name));
  return { answers: inOrder.filter(isWork), remarks };
}
