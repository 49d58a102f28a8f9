-- Puts the workbook's files into a learner's folder, and never loses what was there.
local catalogue = require("engine.catalogue")
local fs = require("base.fs")
local paths = require("base.paths")

local given_files = {}

local GIVEN = { ["compile_flags.txt"] = true, data = true, support = true }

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
  local base = fs.base(path)
  local folder = fs.base(fs.parent(path))
  local relative = GIVEN[folder] and folder .. "/" .. base or GIVEN[base] and base
  return relative and fs.kind(paths.exercises .. "/" .. relative) == "file" or false
end

--- All that a learner is given besides the stubs, by its path in their folder.
---@param loaded Catalogue
---@return table<string, string>
function given_files.reading(loaded)
  local files = {}
  fs.walk(paths.exercises, function(relative, kind)
    -- Whatever else is there may be someone's answers.
    if not GIVEN[relative:match("^[^/]*")] or relative:find("%.bak$") then
      return false
    end
    files["exercises/" .. relative] = kind == "file"
        and fs.must_read(paths.exercises .. "/" .. relative)
      or nil
  end)
  for name, text in pairs(loaded.headers) do
    files["exercises/" .. name] = text
  end
  fs.walk(paths.chapters, function(relative, kind)
    files["chapters/" .. relative] = kind == "file"
        and fs.must_read(paths.chapters .. "/" .. relative)
      or nil
  end)
  return files
end

---@param exercise Exercise
---@return string
function given_files.stub(exercise)
  return fs.must_read(catalogue.path(exercise, "stub"))
end

--- A handout holds no file that a student edits, so that a new one can be unpacked over it. Its
--- stubs are written when they are first missed.
---@param loaded Catalogue
---@param root string
function given_files.add_stubs(loaded, root)
  for _, exercise in ipairs(loaded.exercises) do
    local path = root .. "/" .. catalogue.file(exercise)
    if not require("native.files").stat(path, true) then
      fs.replace(path, given_files.stub(exercise))
    end
  end
end

return given_files
