-- The files that someone has: which may be their work, what each defines, and what an #include
-- among them means.
local base_name = require("base.text").base_name
local c_reader = require("core.c_reader")
local editions = require("core.work.editions")
local file_names = require("core.work.file_names")
local lists = require("base.lists")

local work_files = {}

---@class Entry
---@field path string relative, with /
---@field read fun(): string?
---@field version? integer of its upload, where the platform dates them
---@field revision? integer orders the uploads of one name, where it does not
---@field late? boolean

---@class WorkFile: Entry, Readable
---@field kind? string as file_names.kind gives it
---@field stem string
---@field ending string
---@field copy integer
---@field part? string the part of the workbook that it belongs to, and so is not work
---@field decode fun(file: WorkFile): string
---@field items Item[] read when first needed, like `text`
---@field functions table<integer|string, Item>

-- What stands beside exercises/ in a clone or a handout, once it is built.
local WORKBOOK_PARTS = {}
for _, part in ipairs(lists.extend(editions.parts("source"), editions.BUILT)) do
  WORKBOOK_PARTS[part:match("^[^/]*")] = not part:find("^exercises/") or nil
end
local SIGNS_OF_A_COPY = lists.set({ "solutions/", "harness/", "chapters/", "Makefile" })

---@param path string
---@return string folder with its last /; empty at the top
local function folder_of(path)
  return path:sub(1, #path - #base_name(path))
end

local LAZY = {}

---@param file WorkFile
---@return string
function LAZY.text(file)
  return file:decode()
end

---@param file WorkFile
---@return boolean
local function is_binary(file)
  return file.text:find("\0", 1, true) ~= nil or file.text:find("^{\\rtf") ~= nil
end

---@param file WorkFile
---@return boolean
function LAZY.is_prose(file)
  return file.kind ~= "c" or is_binary(file)
end

---@param file WorkFile
---@return Item[]
function LAZY.items(file)
  return is_binary(file) and {} or c_reader.items(file.text)
end

---@param file WorkFile
---@return table
function LAZY.functions(file)
  return c_reader.functions(file.items)
end

local WorkFile = {
  __index = function(file, field)
    if LAZY[field] then
      file[field] = LAZY[field](file)
    end
    return rawget(file, field)
  end,
}

--- Marks the files that came with a whole copy of the workbook, such as its references.
---@param files WorkFile[]
local function mark_parts(files)
  local with_exercises, with_signs = {}, {}
  for _, file in ipairs(files) do
    for start, name in file.path:gmatch("()([^/]+/?)") do
      if name == "exercises/" then
        with_exercises[file.path:sub(1, start - 1)] = true
      elseif SIGNS_OF_A_COPY[name] then
        with_signs[file.path:sub(1, start - 1)] = true
      end
    end
  end
  for _, file in ipairs(files) do
    for start, name in file.path:gmatch("()([^/]+/?)") do
      local folder = WORKBOOK_PARTS[name:match("^[^/]*")] and file.path:sub(1, start - 1)
      -- References lie in their chapters' folders. Someone may make a solutions/ of their own.
      local is_own = name == "solutions/" and ("/" .. file.path):find("/solutions/[^/]*$")
      if with_exercises[folder] and with_signs[folder] and not is_own then
        file.part = file.part or folder .. name
      end
    end
  end
end

---@param entries Entry[]
---@param decode fun(file: WorkFile): string gives a file's code, as source.plain_text leaves it
---@return WorkFile[]
function work_files.of(entries, decode)
  local files = lists.map(entries, function(entry)
    local fields = { kind = file_names.kind(entry.path), decode = decode }
    local file = setmetatable(lists.merge(entry, fields), WorkFile)
    file.stem, file.ending, file.copy = file_names.original(entry.path)
    return file
  end)
  mark_parts(files)
  return files
end

---@param file WorkFile
---@param name string
---@return "work"|"stub"|nil
function work_files.definition(file, name)
  local item = file.text:find(name, 1, true) and file.functions[name]
  if item then
    return c_reader.is_stub(item) and "stub" or "work"
  end
end

--- Whether `a` has the higher ranks, the first that differs deciding; or else the earlier path.
---@param a { file: WorkFile, ranks: integer[] }
---@param b { file: WorkFile, ranks: integer[] }
---@return boolean
function work_files.outranks(a, b)
  for index, rank in ipairs(a.ranks) do
    if rank ~= b.ranks[index] then
      return rank > b.ranks[index]
    end
  end
  return a.file.path < b.file.path
end

---@param from string the including file
---@param written string
---@return string
local function resolve(from, written)
  local parts = {}
  for part in (folder_of(from) .. written):gmatch("[^/\\]+") do
    if part == ".." and parts[1] and parts[#parts] ~= ".." then
      table.remove(parts)
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

--- An upload may have flattened the folders and renamed the files, so failing the path that was
--- written, the file of that name anywhere will do, or one whose name holds it.
---@param files WorkFile[] those that may hold C
---@param from WorkFile
---@param written string
---@return WorkFile?
function work_files.included(files, from, written)
  local path = resolve(from.path, written:sub(1, 1000))
  local alias, stem, ending = file_names.alias(path), file_names.original(path)
  local best
  for _, file in ipairs(files) do
    local fits = file.ending == ending and (file ~= from or file.path == path)
    if fits and (file.stem == stem or file_names.mentions(file.stem, stem)) then
      local rival = {
        file = file,
        ranks = {
          file_names.alias(file.path) == alias and 1 or 0,
          file.stem == stem and 1 or 0,
          file.version or file.revision or 0,
          file.path == path and 1 or 0,
          folder_of(file.path) == folder_of(from.path) and 1 or 0,
          file.copy,
        },
      }
      if not best or work_files.outranks(rival, best) then
        best = rival
      end
    end
  end
  return best and best.file
end

--- The helpers that these files declare and do not define.
---@param used WorkFile[]
---@param loaded Catalogue
---@return string[]
function work_files.undefined(used, loaded)
  local declared = {}
  for _, file in ipairs(used) do
    for _, item in ipairs(file.items) do
      if item.name and not loaded.by_name[item.name] then
        declared[item.name] = declared[item.name] ~= false and item.kind == "declaration"
      end
    end
  end
  return lists.filter(lists.sorted_keys(declared), function(name)
    return declared[name]
  end)
end

--- The file that an IDE's project would link for a helper: the nearest, and the latest.
---@param files WorkFile[]
---@param from WorkFile
---@param helper string
---@return WorkFile?
function work_files.linked(files, from, helper)
  local rivals = lists.map(files, function(file)
    if file ~= from and work_files.definition(file, helper) then
      local is_near = folder_of(file.path) == folder_of(from.path)
      return {
        file = file,
        ranks = { is_near and 1 or 0, file.version or file.revision or 0, file.copy },
      }
    end
  end)
  table.sort(rivals, work_files.outranks)
  return rivals[1] and rivals[1].file
end

return work_files
