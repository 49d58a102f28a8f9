-- Whose the files are that no platform named: flat ones, as from e-mail or Google Classroom, and
-- folders. It also tells where one name may stand for several people.
local file_names = require("core.work.file_names")
local fs = require("linux.fs")
local lists = require("base.lists")
local owners = require("teacher.intake.owners")
local platforms = require("teacher.intake.platforms")

local loose = {}

local NEVER_WORK = lists.set({ "csv", "tsv", "xls", "xlsx", "ods", "ini", "json" })

---@param path string
---@param exercises Exercise[]
---@return Owner
local function owner_of_file(path, exercises)
  local stem = file_names.archive_stem(path) or path:gsub("%.c%.txt$", ".c"):gsub("%.[%w+]*$", "")
  return owners.read(stem, exercises)
end

--- A number that every file has, beside something that differs, is the course's and nobody's id.
---@param found Owner[]
local function drop_common_numbers(found)
  local counts, distinct = {}, {}
  for _, owner in ipairs(found) do
    for _, id in ipairs(owner.ids) do
      counts[id] = (counts[id] or 0) + 1
    end
    distinct[owner.ids[2] and table.concat(owner.ids, " ") or owner.name or ""] = true
  end
  distinct[""] = nil
  for _, owner in ipairs(#lists.sorted_keys(distinct) > 1 and found or {}) do
    owner.ids = lists.filter(owner.ids, function(id)
      return counts[id] < #found
    end)
  end
end

--- Flat files go by the id in their name, or else by the name of a person.
---@param paths string[] of files at the top
---@param exercises Exercise[]
---@param strictly boolean they lie beside others, so an unusual name alone makes no student
---@return table<string, Claim> claims by path
---@return table<string, true> mixed ids that go with several names
function loose.files(paths, exercises, strictly)
  local found = lists.map(paths, function(path)
    local _, ending = file_names.original(path)
    local owner = lists.merge(owner_of_file(path, exercises), { path = path, ending = ending })
    local is_sure = owner.is_explicit or not strictly and file_names.kind(path) and ending ~= ""
    if is_sure and (owner.ids[1] or owner.name) and not NEVER_WORK[ending] then
      return owner
    end
  end)
  drop_common_numbers(found)

  local claims, names, initials, mixed = {}, {}, {}, {}
  for _, owner in ipairs(found) do
    local id = owner.ids[1] and table.concat(owner.ids, "_") or owner.name
    if owner.ending ~= "h" and owner.name and file_names.kind(owner.path) then
      local other_initial = owner.initial and (initials[id] or owner.initial) ~= owner.initial
      if other_initial or (names[id] or owner.name) ~= owner.name then
        mixed[id] = true
      end
      names[id], initials[id] = owner.name, owner.initial or initials[id]
    end
    claims[owner.path] = id and platforms.in_folder(id, owner.path)
  end
  -- A header's name may hold anything beside its owner's.
  for _, owner in ipairs(found) do
    if owner.ending == "h" and not owner.ids[1] and not names[owner.name] then
      local id = lists.find(lists.sorted_keys(names), function(other)
        return file_names.mentions(owner.name or "", other)
      end)
      claims[owner.path] = id and platforms.in_folder(id, owner.path)
    end
  end
  for _, claim in pairs(claims) do
    claim.name = not mixed[claim.id] and names[claim.id] ~= claim.id and names[claim.id] or nil
  end
  return claims, mixed
end

--- Whether one folder holds the work of several people, as that of a section does: it has
--- several ids in it, or the same file below several people's names.
---@param id string the folder's name
---@param paths string[] below it
---@param exercises Exercise[]
---@param is_alone boolean there is no other folder
---@return boolean
function loose.is_crowded(id, paths, exercises, is_alone)
  local own, ids, holders, read = owners.read(id, exercises), {}, {}, {}
  local is_section = not own.name and id:find("[%a\x80-\xFF][%a\x80-\xFF]") ~= nil
  for _, path in ipairs(paths) do
    local is_archive = file_names.archive_stem(path)
    if is_archive or path:lower():find("%.c$") then
      for part in path:gmatch("[^/]+") do
        read[part] = read[part] or owner_of_file(part, exercises)
        ids[read[part].ids[1] or ""] = true
      end
      local top, file = path:match("^[^/]+"), is_archive and "" or fs.base(path):lower()
      -- Numbered folders are people in a section, and attempts in a person's folder.
      local name = read[top].name
      if top:find("^%d+$") then
        name = is_section and top or nil
      end
      if is_section and top == path then
        file = ""
      end
      if name and (file == "" or top ~= path) then
        holders[file] = holders[file] or {}
        holders[file][name] = true
      end
    end
  end
  ids[""] = nil
  if own.ids[1] then
    return #lists.sorted_keys(ids) >= 3
  end
  local enough = (is_alone or is_section) and 2 or 3
  for _, names in pairs(holders) do
    if #lists.sorted_keys(names) >= enough then
      return true
    end
  end
  return #lists.sorted_keys(ids) >= 2
end

return loose
