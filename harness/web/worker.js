// Does checker.js's work off the page's thread, one request at a time.
import { downloadCompiler, request, unpack } from "./download.js";
import { hostFunctions } from "./host.js";
import { Llvm } from "./llvm.js";
import { startLua } from "./lua.js";

const COMPILER_PACK = "runtime/compiler/system.zip";
const PROGRESS_STEP_BYTES = 100_000;

const decoder = new TextDecoder();
/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {Llvm} */
let llvm;

/** @param {string} path below the site's root */
function locate(path) {
  return new URL(path, import.meta.url);
}

/**
 * Starts the work once, or again if it failed.
 * @template T
 * @param {() => Promise<T>} start
 */
function once(start) {
  /** @type {Promise<T> | undefined} */
  let started;
  return () => {
    started ??= start().catch((error) => {
      started = undefined;
      throw error;
    });
    return started;
  };
}

/** @param {Iterable<[string, Uint8Array]>} entries */
function keep(entries) {
  for (const [path, bytes] of entries) {
    files.set(path, bytes);
  }
}

/** @param {string} path */
async function fetchPack(path) {
  keep(await unpack(await request(locate(path))));
}

const loadCompiler = once(async () => {
  let told = 0;
  const [module, system] = await downloadCompiler(locate("runtime/compiler/"), (loaded, total) => {
    if (loaded - told >= PROGRESS_STEP_BYTES || loaded === total) {
      told = loaded;
      postMessage({ progress: [loaded, total] });
    }
  });
  llvm = new Llvm(module, system);
  keep(system.filter(([path]) => !path.startsWith("usr/")));
});

const loadLua = once(async () => {
  // wasmoon would never settle if it failed to fetch this itself.
  const [glue] = await Promise.all([
    request(locate("runtime/lua.wasm")).then((response) => response.blob()),
    fetchPack("runtime/modules.zip"),
  ]);
  const location = URL.createObjectURL(new Blob([glue], { type: "application/wasm" }));
  return startLua(
    location,
    hostFunctions(files, () => llvm),
  );
});

/**
 * The page is told when Lua is busy, so that it can end a compiler that never would.
 * @param {{ kind: string }} asked
 */
async function answer(asked) {
  const call = await loadLua();
  /** @type {(name: string, json?: string) => string[]} */
  function step(name, json) {
    postMessage({ busy: true });
    try {
      return call("web.requests", name, json).map((bytes) => decoder.decode(bytes));
    } finally {
      postMessage({ busy: false });
    }
  }
  let [state, text] = step("begin", JSON.stringify(asked));
  while (state === "fetch") {
    await (text === COMPILER_PACK ? loadCompiler() : fetchPack(text));
    [state, text] = step("resume");
  }
  return state === "paused" ? undefined : JSON.parse(text);
}

addEventListener("message", async ({ data: { id, asked } }) => {
  try {
    if (asked.kind === "prepare") {
      await Promise.all([loadCompiler(), loadLua()]);
      postMessage({ id });
    } else {
      postMessage({ id, answer: await answer(asked) });
    }
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
});
