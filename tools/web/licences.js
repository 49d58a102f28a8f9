// Prints the licences of all that the site takes from npm, and of what those packages contain.
import { existsSync, readdirSync, readFileSync } from "node:fs";

const HERE = "tools/web";

/** What reaches the site inside a package, or from Debian, and where its licence is. */
const CONTAINED = {
  LLVM: `${HERE}/licences/llvm.txt`,
  "wasi-libc": `${HERE}/licences/wasi-libc.txt`,
  Lua: "/usr/share/doc/lua5.4/copyright",
  dkjson: "/usr/share/doc/lua-dkjson/copyright",
  "Apache License 2.0": "/usr/share/common-licenses/Apache-2.0",
  "This workbook's code": "LICENSE",
};

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} title @param {string} text */
const print = (title, text) => console.log(`\n==== ${title} ====\n\n${text.trim()}`);

/** @param {string} folder */
function licenceIn(folder) {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  if (names.length > 0) return names.map((name) => read(`${folder}/${name}`)).join("\n");
  const { author, license } = JSON.parse(read(`${folder}/package.json`));
  const stated = read(`${folder}/README.md`).match(/^#* *Licen[cs]e\n-*([^]*)/m)?.[1] ?? "";
  return `By ${author}. Its package.json names the licence ${license}.\n${stated}`;
}

// The mark makes a browser read this as UTF-8, whatever the host says.
console.log("\ufeffThe licences of the fonts, KaTeX and Prism are in assets/licences/.");
const { packages } = JSON.parse(read(`${HERE}/package-lock.json`));
for (const [path, { dev, version }] of Object.entries(packages)) {
  if (path && !dev) {
    print(`${path.split("node_modules/").pop()} ${version}`, licenceIn(`${HERE}/${path}`));
  }
}
for (const [name, path] of Object.entries(CONTAINED)) {
  if (existsSync(path)) print(name, read(path));
  else console.error(`The site goes without the licence of ${name}: there is no ${path}.`);
}
