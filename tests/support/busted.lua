-- Starts busted inside build/lua, which by itself finds only the harness's modules.
local child = require("linux.child")

local found, system_paths =
  child.capture({ "lua5.4", "-E", "-e", "print(package.path) print(package.cpath)" })
assert(found, system_paths)
local path, cpath = system_paths:match("(.-)\n(.-)\n")
package.path = package.path .. ";" .. path
package.cpath = package.cpath .. ";" .. cpath

require("busted.runner")({ standalone = false })
