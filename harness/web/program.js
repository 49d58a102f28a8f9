// Runs a linked program. runtime/ has its side of this.
import { File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { width } from "./text.js";
import { Collector, isStackOverflow } from "./wasi.js";

const MEBIBYTE = 1024 * 1024;
const PAGES_PER_MEBIBYTE = 16;
// The first 64 are the shadow, most of which is never touched.
const USUAL_MEBIBYTES = 96;
const MOST_MEBIBYTES = 512;

/** @typedef {{ _start: () => void, after_trap: () => void }} Exports */

/** @type {WebAssembly.Memory | undefined} */
let kept;

/** @param {number} mebibytes */
function newMemory(mebibytes) {
  const maximum = MOST_MEBIBYTES * PAGES_PER_MEBIBYTE;
  return new WebAssembly.Memory({ initial: mebibytes * PAGES_PER_MEBIBYTE, maximum });
}

/**
 * @param {WebAssembly.Module} module
 * @param {WASI} system
 * @param {WebAssembly.Memory} memory
 */
function instantiate(module, system, memory) {
  const page = {
    width: (/** @type {number} */ address, /** @type {number} */ size) =>
      width(new TextDecoder().decode(new Uint8Array(memory.buffer, address, size))),
  };
  const imports = { env: { memory }, wasi_snapshot_preview1: system.wasiImport, page };
  const exports = /** @type {Exports} */ (new WebAssembly.Instance(module, imports).exports);
  return { ...exports, memory };
}

/**
 * One memory serves every run, since an engine is slow to give them back.
 * @param {WebAssembly.Module} module
 * @param {WASI} system
 */
function start(module, system) {
  kept ??= newMemory(USUAL_MEBIBYTES);
  try {
    return instantiate(module, system, kept);
  } catch (error) {
    if (!(error instanceof WebAssembly.LinkError)) {
      throw error;
    }
    // Its global variables need more.
    return instantiate(module, system, newMemory(MOST_MEBIBYTES));
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {string[]} argv
 * @param {string[]} environment
 * @param {Uint8Array} input
 * @returns {{ ending: string, outputs: Uint8Array[] }} an exit status, "overflow" or "trap"; and
 *   what went to descriptors 1, 2 and 3
 */
export function execute(module, argv, environment, input) {
  const outputs = [1, 1, 16].map((mebibytes) => new Collector(mebibytes * MEBIBYTE));
  const descriptors = [new OpenFile(new File(input)), ...outputs];
  const system = new WASI(argv, environment, descriptors, { debug: false });
  const exports = start(module, system);
  let ending;
  try {
    ending = String(system.start({ exports }));
  } catch (error) {
    if (!isStackOverflow(error) && !(error instanceof WebAssembly.RuntimeError)) {
      throw error;
    }
    ending = isStackOverflow(error) ? "overflow" : "trap";
    exports.after_trap();
  }
  if (exports.memory.buffer.byteLength > USUAL_MEBIBYTES * MEBIBYTE) {
    kept = undefined;
  }
  return { ending, outputs: outputs.map((output) => output.bytes) };
}
