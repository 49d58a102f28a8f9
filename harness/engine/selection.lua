-- Picks, from the files that someone has, the one for each exercise. The rules are in
-- docs/grading.md.
local fs = require("base.fs")
local lists = require("base.lists")
local source = require("engine.source")

local selection = {}

---@class Entry
---@field path string relative, with /
---@field read fun(): string?
---@field version? integer of the upload that it came in
---@field late? boolean

---@class Selection
---@field sources table<string, Source> by exercise
---@field entries table<string, Entry> what each source came from
---@field unused { path: string, reason: string, instead: string? }[]

local WORKBOOK_PARTS = lists.set({ "solutions", "harness", "chapters", "Makefile" })

--- The folders that are whole copies of the workbook, each with a / at its end.
---@param entries Entry[]
---@return string[]
local function find_copies(entries)
  local with_exercises, with_parts = {}, {}
  for _, entry in ipairs(entries) do
    for start, part in entry.path:gmatch("()([^/]+)") do
      if part == "exercises" then
        with_exercises[entry.path:sub(1, start - 1)] = true
      elseif WORKBOOK_PARTS[part] then
        with_parts[entry.path:sub(1, start - 1)] = true
      end
    end
  end
  return lists.filter(lists.sorted_keys(with_exercises), function(folder)
    return with_parts[folder]
  end)
end

---@param path string
---@param prefix string
---@return boolean
local function starts_with(path, prefix)
  return path:sub(1, #prefix) == prefix
end

--- Whether a file or folder is left by a tool, and is nobody's work.
---@param name string
---@return boolean
function selection.is_litter(name)
  return name:sub(1, 1) == "." or name == "__MACOSX"
end

--- The exercise that a file is for, and how far its name is from the exact one.
---@param path string
---@param by_name table<string, Exercise>
---@return string? name, integer? copy 0 for the exact name; n + 1 for "name (n).c"
local function exercise_of(path, by_name)
  local base = fs.base(path)
  local stem = base:lower():gsub("%.c%.txt$", ".c"):gsub("%.c%.c$", ".c"):match("^(.*)%.c$")
  if not stem or by_name[stem] then
    return stem, stem and (base == stem .. ".c" and 0 or 1)
  end
  local name, suffix = stem:match("^([%w_]+)([ (-].*)$")
  local number = name and (suffix:match("^ ?%((%d%d?%d?)%)$") or suffix:match("^[ -](%d%d?%d?)$"))
  local renamed = name
    and (suffix:find("^%-%x+%-%x+%-%x+%-%x+%-%x+$") or suffix:find("^[ -]+copy$"))
  if by_name[name] and (number or renamed) then
    return name, 1 + (tonumber(number) or 1000)
  end
end

--- Work beats an untouched stub; then the later upload, the exact name, the higher number in
--- the name, the shallower folder, and the alphabet.
---@param a table
---@param b table
---@return boolean
local function is_better(a, b)
  for index, rank in ipairs(a.ranks) do
    if rank ~= b.ranks[index] then
      return rank > b.ranks[index]
    end
  end
  return a.entry.path < b.entry.path
end

---@param entries Entry[]
---@param loaded Catalogue
---@param exercises Exercise[] those that are wanted
---@return Selection
function selection.choose(entries, loaded, exercises)
  local copies, unused, usable = find_copies(entries), {}, {}
  local own = lists.filter(entries, function(entry)
    local copy = lists.find(copies, function(folder)
      return starts_with(entry.path, folder) and not starts_with(entry.path, folder .. "exercises/")
    end)
    if copy then
      unused[#unused + 1] =
        { path = copy .. entry.path:sub(#copy + 1):match("^[^/]*/?"), reason = "outside_exercises" }
    elseif not usable[entry.path] or (entry.version or 0) > (usable[entry.path].version or 0) then
      usable[entry.path] = entry
    end
    return not copy
  end)

  local wanted, candidates, reasons = lists.set(lists.pluck(exercises, "name")), {}, {}
  for _, entry in ipairs(own) do
    local name, copy = exercise_of(entry.path, loaded.by_name)
    if name and wanted[name] then
      -- Two uploads may have one name, so the file itself is not looked up by it.
      local found = source.load(function(path)
        local file = path == entry.path and entry or usable[path]
        return file and file.read()
      end, entry.path, loaded.headers)
      local worked_on = found.digest ~= loaded.by_name[name].stub_digest
      local depth = select(2, entry.path:gsub("/", ""))
      local ranks = { worked_on and 1 or 0, entry.version or 0, copy == 0 and 1 or 0, copy, -depth }
      candidates[name] = candidates[name] or {}
      table.insert(candidates[name], { entry = entry, source = found, ranks = ranks })
    else
      local given = loaded.headers[fs.base(entry.path)] and "given"
      reasons[entry] =
        { reason = given or loaded.by_name[name] and "not_assigned" or "not_an_exercise" }
    end
  end

  local chosen, used = { sources = {}, entries = {}, unused = unused }, {}
  for name, rivals in pairs(candidates) do
    table.sort(rivals, is_better)
    local best = rivals[1]
    chosen.sources[name], chosen.entries[name], used[best.entry] = best.source, best.entry, true
    for index = 2, #best.source.files do
      used[usable[best.source.files[index].path]] = true
    end
    for index = 2, #rivals do
      reasons[rivals[index].entry] = { reason = "another_chosen", instead = best.entry.path }
    end
  end
  for _, entry in ipairs(own) do
    if not used[entry] then
      unused[#unused + 1] = lists.merge({ path = entry.path }, reasons[entry])
    end
  end
  return chosen
end

return selection
