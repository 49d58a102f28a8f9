// Starts Lua. Only strings of bytes pass between it and JavaScript: wasmoon's own conversions
// would take keys and objects for UTF-8.
import { LuaFactory, LuaReturn } from "wasmoon";

/** @typedef {Uint8Array | string | undefined} Value */
/** @typedef {(...values: Uint8Array[]) => Value[]} HostFunction */

const BOOT = `
  local host = ...
  package.loaded["web.host"] = host
  package.searchers = { package.searchers[1], function(name)
    local text = host.read(name:gsub("%.", "/") .. ".lua")
    return text and assert(load(text, "@" .. name))
  end }
  function call(module, name, ...)
    return select(2, assert(xpcall(require(module)[name], debug.traceback, ...)))
  end`;

const encoder = new TextEncoder();

/**
 * @param {string} location of wasmoon's glue.wasm
 * @param {Record<string, HostFunction>} host becomes the module web.host
 * @returns {Promise<(module: string, name: string, ...values: Value[]) => Uint8Array[]>}
 */
export async function startLua(location, host) {
  const engine = await new LuaFactory(location).createEngine({ enableProxy: false });
  const { lua, address: main } = engine.global;
  const raw = /** @type {any} */ (lua.module);
  const sizeAddress = raw._malloc(4);

  /** @type {(state: number, values: Value[]) => number} */
  function push(state, values) {
    lua.lua_checkstack(state, values.length);
    for (const value of values) {
      if (value === undefined) {
        lua.lua_pushnil(state);
        continue;
      }
      const bytes = typeof value === "string" ? encoder.encode(value) : value;
      const copy = raw._malloc(bytes.length);
      raw.HEAPU8.set(bytes, copy);
      raw._lua_pushlstring(state, copy, bytes.length);
      raw._free(copy);
    }
    return values.length;
  }

  /** @type {(state: number) => Uint8Array[]} */
  function takeAll(state) {
    const values = Array.from({ length: lua.lua_gettop(state) }, (_, index) => {
      const start = raw._lua_tolstring(state, index + 1, sizeAddress);
      return raw.HEAPU8.slice(start, start + raw.getValue(sizeAddress, "i32"));
    });
    lua.lua_settop(state, 0);
    return values;
  }

  /** @param {number} count of arguments */
  function callOnStack(count) {
    const status = lua.lua_pcallk(main, count, -1, 0, 0, null);
    const results = takeAll(main);
    if (status !== LuaReturn.Ok) {
      throw new Error(new TextDecoder().decode(results[0]));
    }
    return results;
  }

  lua.luaL_loadstring(main, BOOT);
  lua.lua_createtable(main, 0, 0);
  for (const [name, hosted] of Object.entries(host)) {
    const called = (/** @type {number} */ state) => push(state, hosted(...takeAll(state)));
    lua.lua_pushcclosure(main, raw.addFunction(called, "ii"), 0);
    lua.lua_setfield(main, -2, name);
  }
  callOnStack(1);

  return (module, name, ...values) => {
    lua.lua_getglobal(main, "call");
    return callOnStack(push(main, [module, name, ...values]));
  };
}
