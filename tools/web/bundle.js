// Bundles the site's scripts with the packages that they import.
//   node tools/web/bundle.js SITE
import { build } from "esbuild";
import { rmSync } from "node:fs";

const site = process.argv[2];

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  outdir: site,
  nodePaths: ["tools/web/node_modules"],
  // Packages that also run in Node.js name its modules, on paths that a browser never takes.
  external: ["node:*", "fs", "fs/promises", "module", "path", "url"],
  chunkNames: "chunks/[name]-[hash]",
  logLevel: "warning",
};

const ENTRIES = {
  page: "tools/web/page/main.js",
  checker: "harness/web/checker.js",
  worker: "harness/web/worker.js",
};

rmSync(`${site}/chunks`, { recursive: true, force: true });
for (const [name, source] of Object.entries(ENTRIES)) {
  await build({ ...COMMON, entryPoints: { [name]: source }, splitting: name === "page" });
}
