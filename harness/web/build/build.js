// Writes one of the packs that the worker fetches.
//   node build.js system|experiments|references|modules PACK NODE_MODULES LLVM SYSTEM_PACK SOURCE...
import { unzipSync, zipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { hostFunctions } from "../host.js";
import { Llvm } from "../llvm.js";
import { startLua } from "../lua.js";
import { filesBelow, systemFiles } from "./system.js";

// So that equal contents give an equal pack, which a browser need not fetch again.
const WRITTEN_AT = new Date(2000, 0);
const WIDE_HEADERS = "harness/web/wide";

const [part, pack, packages, compiler, systemPack, ...sources] = process.argv.slice(2);

/** @param {string} path of a Lua file */
function moduleFile(path) {
  return path.startsWith("harness/") ? path.slice("harness/".length) : basename(path);
}

/** @returns {Map<string, Uint8Array>} */
function system() {
  if (part !== "system") {
    return new Map(Object.entries(unzipSync(readFileSync(systemPack))));
  }
  const files = systemFiles(`${packages}/@yowasp/clang/gen/llvm-resources.tar`);
  for (const path of filesBelow(WIDE_HEADERS)) {
    files.set(path.replace(WIDE_HEADERS, "usr/wide"), readFileSync(path));
  }
  return files;
}

/** What objects.lua writes. */
async function compile() {
  const files = system();
  const written = part === "system" ? new Map(files) : new Map();
  const llvm = new Llvm(await WebAssembly.compile(readFileSync(compiler)), files);
  for (const path of sources) {
    files.set(path.endsWith(".lua") ? moduleFile(path) : path, readFileSync(path));
  }
  const call = await startLua(`${packages}/wasmoon/dist/glue.wasm`, {
    ...hostFunctions(files, () => llvm),
    write(path, bytes) {
      written.set(new TextDecoder().decode(path), bytes);
      return [];
    },
  });
  call("web.build.objects", part, sources.join("\0"));
  return written;
}

/** @param {Map<string, Uint8Array>} files */
function writePack(files) {
  mkdirSync(dirname(pack), { recursive: true });
  writeFileSync(pack, zipSync(Object.fromEntries(files), { level: 9, mtime: WRITTEN_AT }));
  // The engine may still be optimising the compiler, which nothing will run again.
  process.exit();
}

if (part === "modules") {
  writePack(new Map(sources.map((path) => [moduleFile(path), readFileSync(path)])));
} else {
  compile().then(writePack);
}
