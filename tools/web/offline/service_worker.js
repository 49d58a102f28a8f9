// Serves one release of the site, and keeps it for use offline.
//
// A release is a list of files and their hashes. No file is kept or served unless it has the hash
// in this worker's list, so neither an update of the host nor an HTTP cache can mix two releases.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TOP = worker.registration.scope;
const PATHS = Object.keys(RELEASE.files);

// Firefox ends a worker that gets no event for 30 seconds, even in the middle of a download.
const HEARTBEAT_MS = 5000;

class OtherRelease extends Error {}

/** Someone who only reads does not download the compiler. @param {string} path */
const isCompiler = (path) => path.startsWith("runtime/compiler/");

/** By content, so that a release takes over all that has not changed. @param {string} path */
const keyOf = (path) => new URL(`${path}?${RELEASE.files[path]}`, TOP).href;

// Sites below different paths of one host share their storage.
const openStore = () => caches.open(`workbook ${TOP}`);

/** @param {string} path */
const kept = (path) =>
  openStore()
    .then((store) => store.match(keyOf(path)))
    .catch(() => undefined);

/** @param {string} url @returns {string | undefined} the release's file at that address */
function pathOf(url) {
  const path = url.split(/[?#]/)[0].slice(TOP.length);
  // Some hosts drop the ending of a page's address.
  const spellings = [path, `${path}index.html`, `${path}.html`];
  return spellings.find((each) => url.startsWith(TOP) && Object.hasOwn(RELEASE.files, each));
}

/** @param {Response} response @returns {ResponseInit} */
function describe(response) {
  const names = ["Content-Type"];
  if (!response.headers.has("Content-Encoding")) names.push("Content-Length");
  const headers = [...response.headers].filter(([name]) =>
    names.some((wanted) => wanted.toLowerCase() === name),
  );
  return { headers };
}

/** @param {string} path @param {RequestCache} cache */
async function request(path, cache) {
  const response = await fetch(new URL(path, TOP), { cache });
  if (response.status === 404) throw new OtherRelease(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {string} path @param {Blob} body */
async function verify(path, body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== RELEASE.files[path]) throw new OtherRelease(path);
}

/** @param {string} path @param {Response} response */
const keep = async (path, response) => (await openStore()).put(keyOf(path), response);

// Where storage is full or refused, the site still works online.
const ignore = () => {};

/** @param {string} path @param {RequestCache} cache @returns {Promise<Response>} */
async function download(path, cache = "default") {
  try {
    const response = await request(path, cache);
    const body = await response.blob();
    await verify(path, body);
    return new Response(body, describe(response));
  } catch (failure) {
    if (failure instanceof OtherRelease && cache === "default") return download(path, "reload");
    throw failure;
  }
}

/** Background downloads wait for these, which someone is watching. @type {Set<Promise<void>>} */
const watched = new Set();

/**
 * Passes a large file on as it arrives, so that the page can show progress. If it turns out to be
 * of another release, the stream ends in an error.
 * @param {string} path
 */
async function stream(path) {
  const response = await request(path, "no-cache");
  /** @type {BlobPart[]} */
  const parts = [];
  const { readable, writable } = new TransformStream({
    transform(part, output) {
      parts.push(part.slice());
      output.enqueue(part);
    },
    async flush() {
      const body = new Blob(parts);
      await verify(path, body).catch(reportOtherRelease);
      await keep(path, new Response(body, describe(response))).catch(ignore);
    },
  });
  const heartbeat = setInterval(async () => {
    for (const client of await worker.clients.matchAll()) client.postMessage({ busy: true });
  }, HEARTBEAT_MS);
  const piped = /** @type {ReadableStream} */ (response.body).pipeTo(writable).catch(ignore);
  watched.add(piped);
  piped.then(() => {
    watched.delete(piped);
    clearInterval(heartbeat);
  });
  return new Response(readable, describe(response));
}

/**
 * Has the browser look for the newer release, which the page then offers.
 * @param {unknown} cause
 * @returns {never}
 */
function reportOtherRelease(cause) {
  if (cause instanceof OtherRelease) worker.registration.update().catch(ignore);
  throw cause;
}

/** Downloads all that is missing, and the compiler too if any release has used it. */
async function keepAll() {
  const keys = (await (await openStore()).keys()).map((key) => key.url);
  const usesCompiler = keys.some((key) => isCompiler(key.slice(TOP.length)));
  for (const path of PATHS) {
    if (keys.includes(keyOf(path)) || (isCompiler(path) && !usesCompiler)) continue;
    while (watched.size > 0) await Promise.all(watched);
    if (!(await kept(path))) await keep(path, await download(path));
  }
}

async function dropOtherReleases() {
  const store = await openStore();
  const wanted = new Set(PATHS.map(keyOf));
  for (const key of await store.keys()) {
    if (!wanted.has(key.url)) await store.delete(key);
  }
}

/** @param {FetchEvent} event @param {string} path @returns {Promise<Response>} */
async function respond(event, path) {
  const found = await kept(path);
  if (found) return found;
  try {
    if (isCompiler(path)) return await stream(path);
    const response = await download(path);
    event.waitUntil(keep(path, response.clone()).catch(ignore));
    return response;
  } catch (failure) {
    if (failure instanceof OtherRelease && event.request.mode === "navigate") {
      // The host has moved on before this release was whole here. Start again from the host.
      await worker.registration.unregister();
      const again = "<!doctype html><script>location.reload()</script>";
      return new Response(again, { headers: { "Content-Type": "text/html" } });
    }
    return reportOtherRelease(failure);
  }
}

// The first release starts at once, to see the compiler go by. A later one waits until it is whole.
worker.addEventListener("install", (event) => {
  if (worker.registration.active) event.waitUntil(keepAll());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().catch(ignore).then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path && event.request.method === "GET") event.respondWith(respond(event, path));
});

/** @type {Promise<void> | undefined} */
let keeping;

worker.addEventListener("message", (event) => {
  if (event.data === "take over") {
    worker.skipWaiting();
  } else if (event.data === "which release") {
    event.source?.postMessage({ release: RELEASE.version });
  } else if (event.data === `serve ${RELEASE.version}`) {
    event.waitUntil(worker.clients.claim().catch(ignore));
  } else if (event.data === "keep all") {
    keeping ??= keepAll().finally(() => (keeping = undefined));
    event.waitUntil(keeping.then(() => event.source?.postMessage({ whole: true }), ignore));
  }
});
