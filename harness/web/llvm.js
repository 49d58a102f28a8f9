// Runs one of LLVM's tools at a time, on files in memory.
import { Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Collector, isStackOverflow, WorkingFolder } from "./wasi.js";

const MAX_SAID_BYTES = 64 * 1024;
// As build/compiler_memory.lua has told malloc. Memory beyond it is never used again.
const HEAP_END = 64 * 1024 * 1024;
const PAGE_BYTES = 64 * 1024;
// A run that ends by exit leaves 4 KB of the stack's 8 MB behind.
const MAX_RUNS = 2000;

/** @typedef {{ memory: WebAssembly.Memory, _start: () => void }} Command */
/** @typedef {Iterable<[string, Uint8Array]>} Files */

/** @param {Files} files by path */
function tree(files) {
  const root = new Directory(new Map());
  for (const [path, bytes] of files) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) {
        folder.contents.set(name, new Directory(new Map()));
      }
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(names[names.length - 1], new File(bytes));
  }
  return root.contents;
}

/**
 * Making an instance takes as long as compiling an answer, and its memory is slow to be collected.
 * So one is put back as it was, and started again.
 */
class Reusable {
  runs = 0;
  /** @type {WASI | undefined} */
  #system;
  #exports;
  #dataStart;
  #data;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    /** @type {WebAssembly.ModuleImports} */
    const calls = {};
    for (const { name } of WebAssembly.Module.imports(module)) {
      calls[name] = (/** @type {unknown[]} */ ...values) =>
        this.#system?.wasiImport[name](...values);
    }
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: calls });
    this.#exports = /** @type {Command} */ (instance.exports);
    // The stack comes first, and need not be put back.
    const words = new Int32Array(this.#exports.memory.buffer);
    this.#dataStart = 0;
    while (words[this.#dataStart] === 0) {
      this.#dataStart++;
    }
    this.#data = words.slice(this.#dataStart);
    this.#exports.memory.grow((HEAP_END - words.byteLength) / PAGE_BYTES);
  }

  get isWorn() {
    return this.runs >= MAX_RUNS || this.#exports.memory.buffer.byteLength > HEAP_END;
  }

  /** @param {WASI} system */
  start(system) {
    if (this.runs++ > 0) {
      new Int32Array(this.#exports.memory.buffer).set(this.#data, this.#dataStart);
    }
    this.#system = system;
    return system.start({ exports: this.#exports });
  }
}

export class Llvm {
  #module;
  #system;
  /** @type {Reusable | undefined} */
  #instance;

  /**
   * @param {WebAssembly.Module} module
   * @param {Files} system the headers and libraries
   */
  constructor(module, system) {
    this.#module = module;
    this.#system = tree(system);
  }

  /**
   * @param {string[]} argv
   * @param {Files} files
   * @param {string} product the file that it writes
   * @returns {{ outcome: "ok" | "failed" | "limit", said: Uint8Array, product?: Uint8Array }}
   */
  run(argv, files, product) {
    const root = new PreopenDirectory("/", new Map());
    root.dir = new WorkingFolder(new Map([...this.#system, ...tree(files)]));
    const said = new Collector(MAX_SAID_BYTES);
    const descriptors = [new OpenFile(new File([])), said, said, root];
    if (!this.#instance || this.#instance.isWorn) {
      this.#instance = new Reusable(this.#module);
    }
    try {
      const status = this.#instance.start(
        new WASI(["llvm", ...argv], [], descriptors, { debug: false }),
      );
      const written = /** @type {File | undefined} */ (root.dir.contents.get(product));
      return { outcome: status === 0 ? "ok" : "failed", said: said.bytes, product: written?.data };
    } catch (error) {
      this.#instance = undefined;
      if (!isStackOverflow(error) && !(error instanceof WebAssembly.RuntimeError)) {
        throw error;
      }
      return { outcome: "limit", said: said.bytes };
    }
  }
}
