-- The site's files come in packs, each fetched when it is first needed.
local host = require("web.host") --[[@as web.host]]

local packs = {}

packs.COMPILER = "runtime/compiler/system.zip"

--- It must be called within a request, which waits while the worker fetches.
---@param pack string below the site's root
---@param path string within it
---@return string
function packs.read(pack, path)
  local bytes = host.read(path)
  if not bytes then
    coroutine.yield(pack)
    bytes = host.read(path)
  end
  return (assert(bytes, path))
end

return packs
