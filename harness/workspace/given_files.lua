-- Puts the workbook's files into a learner's folder, and never loses what was there.
local catalogue = require("core.catalogue")
local editions = require("core.work.editions")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local keys = require("linux.keys")
local lists = require("base.lists")
local paths = require("base.paths")

local given_files = {}

--- Writes `text` to `path`. Anything else that was there is kept beside it first.
---@param path string
---@param text string
---@return string? copy where it was kept
function given_files.put(path, text)
  local old = fs.kind(path) and fs.must_read(path)
  if old == text then
    return nil
  end
  local copy, number = nil, 0
  while old and (not copy or fs.kind(copy)) do
    number = number + 1
    copy = ("%s.%d.bak"):format(path, number)
  end
  if copy and old then
    fs.replace(copy, old)
  end
  fs.replace(path, text)
  return copy
end

--- Whether `put` named this file.
---@param path string
---@return boolean
function given_files.is_backup(path)
  return path:find("%.%d+%.bak$") ~= nil
end

--- Whether a path ends as that of a given file below exercises/, such as data/flowers.csv.
---@param path string
---@return boolean
function given_files.is_given(path)
  local given, file = lists.set(editions.parts("learner")), "exercises/" .. fs.base(path)
  local folder = "exercises/" .. fs.base(fs.parent(path))
  return given[file]
    or given[folder] and fs.kind(paths.home .. "/" .. folder .. "/" .. fs.base(path)) ~= nil
end

---@param exercise Exercise
---@return string
function given_files.stub(exercise)
  return keys.read(exercise, "stub")
end

--- A handout holds no file that a student edits, so that a new one can be unpacked over it. Its
--- stubs are written when they are first missed.
---@param loaded Catalogue
---@param root string
function given_files.add_stubs(loaded, root)
  for _, exercise in ipairs(loaded.exercises) do
    local path = root .. "/" .. catalogue.file(exercise)
    if not files.stat(path, true) then
      fs.replace(path, given_files.stub(exercise))
    end
  end
end

return given_files
