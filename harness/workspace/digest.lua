-- Names a source by what it holds.
local hash = require("native.hash")
local lists = require("base.lists")

---@param loaded Source
---@return string
return function(loaded)
  if not loaded.digest then
    local parts = { tostring(loaded.too_large) }
    for _, file in ipairs(loaded.files) do
      lists.extend(parts, { file.is_prose and "prose" or "c", file.text })
    end
    loaded.digest = hash(parts)
  end
  return loaded.digest
end
