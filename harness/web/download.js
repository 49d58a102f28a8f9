// Fetches the compiler, which is compressed because a host may not compress anything itself.
import { unzipSync } from "fflate";

/** @typedef {(loadedBytes: number, totalBytes: number) => void} OnProgress */

/** @type {Set<string>} */
const requested = new Set();

/**
 * @param {URL} url
 * @returns {Promise<Response>}
 */
export async function request(url) {
  // A file is asked for again only after a failure, and the browser may have kept a spoilt copy.
  const cache = requested.has(url.href) ? "reload" : "default";
  requested.add(url.href);
  const response = await fetch(url, { cache });
  if (!response.ok) {
    throw new Error(`${url.pathname}: ${response.status}`);
  }
  return response;
}

/**
 * @param {Response} response of a zip
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function unpack(response) {
  return Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
}

/**
 * @param {URL} folder
 * @param {OnProgress} onProgress
 */
async function downloadOnce(folder, onProgress) {
  const total = Number(await (await request(new URL("size.txt", folder))).text());
  let loaded = 0;

  /** @param {string} name */
  async function counted(name) {
    const { body } = await request(new URL(name, folder));
    const counter = new TransformStream({
      transform(chunk, controller) {
        loaded += chunk.length;
        onProgress(loaded, total);
        controller.enqueue(chunk);
      },
    });
    return /** @type {ReadableStream} */ (body).pipeThrough(counter);
  }

  // It is compiled while it arrives. A host would take a name in .gz for its own compression.
  async function compile() {
    const bytes = (await counted("llvm.gzipped")).pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(bytes, { headers }));
  }

  const system = counted("system.zip").then((bytes) => unpack(new Response(bytes)));
  const module = compile();
  // Neither may still be arriving when it is asked for again.
  await Promise.allSettled([module, system]);
  return Promise.all([module, system]);
}

/**
 * A second try goes past the browser's cache, which may hold a copy that was cut short.
 * @param {URL} folder
 * @param {OnProgress} onProgress
 */
export function downloadCompiler(folder, onProgress) {
  return downloadOnce(folder, onProgress).catch(() => downloadOnce(folder, onProgress));
}
