-- What the book's builder asks of the harness's readers. readers.c calls these.
local c_reader = require("core.c_reader")
local lists = require("base.lists")

local readers = { marker = require("teacher.key.chapters").marker }

---@param text string
---@return string ... the names of its functions
function readers.functions(text)
  return table.unpack(lists.pluck(c_reader.functions(c_reader.items(text)), "name"))
end

---@param item Item
---@param name string such as "struct confusion", a function's, a macro's or a constant's
---@return boolean
local function declares(item, name)
  local head = item.code:match("^#define [%w_]+") or item.code:match("^[^{(%[=;]*")
  return (" " .. head):find("[^%w_]" .. name:gsub("%p", "%%%0") .. "%s*$") ~= nil
    or item.code:find("^enum%s*{") ~= nil and c_reader.words(item.code)[name] ~= nil
end

--- The declaration of a name, or rather its definition, with the comment right above it.
---@param text string
---@param name string
---@return string?
function readers.declaration(text, name)
  local found, after_previous = nil, 1
  for _, item in ipairs(c_reader.items(text)) do
    if declares(item, name) and (not found or item.code:find("{") and not found:find("{")) then
      local between = text:sub(after_previous, item.start - 1)
      local stop = item.stop
      while text:sub(stop, stop) == "\\" do
        stop = text:match("^\n[^\n]*()", stop + 1) - 1
      end
      found = (between:match("^.*\n\n(.*)") or between):match("^%s*(.*)")
        .. text:sub(item.start, stop)
    end
    after_previous = item.stop + 1
  end
  return found
end

return readers
