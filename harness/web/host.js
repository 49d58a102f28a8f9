// What Lua may ask of JavaScript. types.lua describes it from the other side.
import { execute } from "./program.js";
import { width } from "./text.js";

const decoder = new TextDecoder();

/** @param {Uint8Array} bytes words with a NUL between them */
function words(bytes) {
  return decoder.decode(bytes).split("\0");
}

/**
 * @param {Map<string, Uint8Array>} files all that Lua can read, by path
 * @param {() => import("./llvm.js").Llvm} llvm
 * @returns {Record<string, import("./lua.js").HostFunction>}
 */
export function hostFunctions(files, llvm) {
  /** @type {WebAssembly.Module} */
  let loaded;
  return {
    read: (path) => [files.get(decoder.decode(path))],
    width: (text) => [String(width(decoder.decode(text)))],
    tool(argv, product, ...namesAndTexts) {
      const given = new Map();
      for (let index = 0; index < namesAndTexts.length; index += 2) {
        given.set(decoder.decode(namesAndTexts[index]), namesAndTexts[index + 1]);
      }
      const ran = llvm().run(words(argv), given, decoder.decode(product));
      return [ran.outcome, ran.said, ran.product];
    },
    load(bytes) {
      try {
        loaded = new WebAssembly.Module(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
        return [];
      } catch (error) {
        return [String(error)];
      }
    },
    execute(argv, environment, input) {
      const { ending, outputs } = execute(loaded, words(argv), words(environment), input);
      return [ending, ...outputs];
    },
  };
}
