// Takes from the compiler's package the headers and libraries of C, and nothing of C++.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";

const LIBRARIES = {
  "usr/lib/crt1.o": "lib/wasm32-wasip1/crt1-command.o",
  "usr/lib/libc.a": "lib/wasm32-wasip1/libc.a",
  "usr/lib/libbuiltins.a": "lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
};
const COMPILERS_OWN = /^(__std|__float|std|float\.h|inttypes\.h|iso646\.h|limits\.h|tgmath\.h)/;
const C_LIBRARY = "include/wasm32-wasip1";

/**
 * @param {string} folder
 * @returns {string[]} the files below it
 */
export function filesBelow(folder) {
  return readdirSync(folder).flatMap((name) => {
    const path = `${folder}/${name}`;
    return statSync(path).isDirectory() ? filesBelow(path) : [path];
  });
}

/**
 * @param {string} tar the package's resources
 * @returns {Map<string, Uint8Array>} by path in the compiler's file system
 */
export function systemFiles(tar) {
  const folder = mkdtempSync(`${tmpdir()}/workbook-`);
  try {
    execFileSync("tar", ["-xf", tar, "-C", folder, "--exclude=c++"]);
    const own = readdirSync(`${folder}/include`).filter((name) => COMPILERS_OWN.test(name));
    const headers = [
      ...own.map((name) => `include/${name}`),
      ...filesBelow(`${folder}/${C_LIBRARY}`).map((path) => path.slice(folder.length + 1)),
    ];
    const paths = [...Object.entries(LIBRARIES), ...headers.map((path) => [`usr/${path}`, path])];
    return new Map(paths.map(([path, from]) => [path, readFileSync(`${folder}/${from}`)]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
