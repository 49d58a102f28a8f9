-- What a file's name says: whether it may hold C, and what it was called before it was copied.
local base_name = require("base.text").base_name
local lists = require("base.lists")

local file_names = {}

local KINDS = { c = "c", h = "c", inc = "c" }
for _, ending in ipairs(lists.words("cpp cc cxx c++ hpp txt text md")) do
  KINDS[ending] = "prose"
end

-- What browsers, file managers and Canvas put behind the name of a second copy.
local COPY_MARKS = {
  " ?%((%d%d?%d?)%)$",
  "[ -](%d%d?%d?)$",
  "%-%x+%-%x+%-%x+%-%x+%-%x+$",
  "[ -]+copy$",
  "[ -]+สำเนา$",
}

--- Whether a file or folder is left by a tool, and is nobody's work.
---@param name string
---@return boolean
function file_names.is_litter(name)
  return name:sub(1, 1) == "." or name == "__MACOSX"
end

--- In lower case, and without what Notepad adds to the ending.
---@param path string
---@return string stem, string ending
local function split(path)
  local name = base_name(path):lower():gsub("(%.[ch])%.txt$", "%1"):gsub("%.c%.c$", ".c")
  local stem, ending = name:match("^(.*)%.([^.]*)$")
  return stem or name, ending or ""
end

---@param path string
---@return "c"|"prose"|"html"|nil kind nil if it cannot hold C
function file_names.kind(path)
  local stem, ending = split(path)
  if ending == "html" and (stem == "onlinetext" or stem == "text") then
    return "html"
  end
  return ending == "" and "prose" or KINDS[ending]
end

---@param path string
---@return string stem without the mark of a copy
---@return string ending
---@return integer copy 0 for none
function file_names.original(path)
  local stem, ending = split(path)
  for _, mark in ipairs(COPY_MARKS) do
    local start, _, number = stem:find(mark)
    if start and start > 1 then
      return stem:sub(1, start - 1), ending, math.tointeger(number) or 1000
    end
  end
  return stem, ending, 0
end

--- The path that all the copies of a file have in common.
---@param path string
---@return string
function file_names.alias(path)
  return (
    path:gsub("[^/]+", function(part)
      local stem, ending = file_names.original(part)
      return ending == "" and part:lower() or stem .. "." .. ending
    end)
  )
end

--- Whether `word` stands in the name as a whole, as precision does in 6501_precision.c.
---@param name string
---@param word string
---@return integer? start
function file_names.mentions(name, word)
  return (name:lower():find("%f[%w\x80-\xFF]" .. word:gsub("%p", "%%%0") .. "%f[^%a\x80-\xFF]"))
end

--- The longest of the exercises' names that a file's name holds.
---@param path string
---@param exercises Exercise[]
---@return string?
function file_names.exercise_in(path, exercises)
  local base, longest = base_name(path), nil
  for _, name in ipairs(lists.pluck(exercises, "name")) do
    if #name > #(longest or "") and file_names.mentions(base, name) then
      longest = name
    end
  end
  return longest
end

local ARCHIVE_ENDINGS =
  { "%.zip$", "%.tar$", "%.tar%.gz$", "%.tgz$", "%.tar%.bz2$", "%.tar%.xz$", "%.7z$", "%.rar$" }

--- An archive's name without its ending; nil for any other file.
---@param name string
---@return string?
function file_names.archive_stem(name)
  for _, ending in ipairs(ARCHIVE_ENDINGS) do
    local start = name:lower():find(ending)
    if start then
      return name:sub(1, start - 1)
    end
  end
end

return file_names
