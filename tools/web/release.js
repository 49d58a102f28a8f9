// Makes a finished site one release: stamps its pages, and lists its files for the service worker.
//   node tools/web/release.js SITE
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const site = process.argv[2];
const WORKER = "service_worker.js";

// The address of a script or a style sheet in a page, and any earlier stamp.
const ASSET = /(<(?:script|link) [^>]*?(?:src|href)="[^"?:]+\.(?:js|css))(?:\?\w+)?"/g;

/** @param {string | Buffer} bytes */
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** @param {string} name */
const sourceOf = (name) => readFileSync(new URL(`offline/${name}`, import.meta.url), "utf8");

/** Hosts may not serve hidden files. @param {string} below @returns {string[]} */
const filesIn = (below) =>
  readdirSync(`${site}/${below}`, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith("."))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(`${below}${entry.name}/`) : [below + entry.name],
    );

writeFileSync(`${site}/offline.js`, sourceOf("offline.js"));
const paths = filesIn("").filter((path) => path !== WORKER).sort();

/**
 * A page that no worker serves yet must not take an older script from the HTTP cache.
 * @param {string} query
 * @returns {Record<string, string>} the hash of every file, once the pages have that stamp
 */
function stamp(query) {
  for (const page of paths.filter((path) => path.endsWith(".html"))) {
    const html = readFileSync(`${site}/${page}`, "utf8");
    writeFileSync(`${site}/${page}`, html.replace(ASSET, `$1${query}"`));
  }
  return Object.fromEntries(paths.map((path) => [path, hashOf(readFileSync(`${site}/${path}`))]));
}

const version = hashOf(JSON.stringify(stamp("")) + sourceOf(WORKER)).slice(0, 16);
const release = JSON.stringify({ version, files: stamp(`?${version}`) });
writeFileSync(`${site}/${WORKER}`, `const RELEASE = ${release};\n${sourceOf(WORKER)}`);
