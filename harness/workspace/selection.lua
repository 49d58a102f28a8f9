-- Finds, among the files that someone has, the versions of their answer to each exercise. The
-- rules are in docs/grading.md.
local catalogue = require("core.catalogue")
local digest = require("workspace.digest")
local file_names = require("workspace.file_names")
local fs = require("linux.fs")
local lists = require("base.lists")
local source = require("core.source")
local work_files = require("workspace.work_files")

local selection = {}

selection.MAX_VERSIONS = 8
-- Each source holds its own copy of what it includes, and each #include is a search.
local MAX_LOADED_BYTES, MAX_SEARCHED_FILES = 32 * 1024 * 1024, 2000000

-- How good a file's claim is to be the answer.
local STUB, NAMED_LIKE_IT, BESIDE_ANOTHER, ANSWER = 1, 2, 3, 4

---@class Selection
---@field files WorkFile[]
---@field versions table<string, Source[]> by exercise, the likeliest first
---@field used table<Source, WorkFile[]>
---@field rivals table<WorkFile, string> the exercise that a file was considered for
---@field untried table<WorkFile, string> those past a limit, with their exercise

---@param file WorkFile
---@param name string
---@param loaded Catalogue
---@return integer?
local function claim_of(file, name, loaded)
  local definition = work_files.definition(file, name)
  local is_c_file = file.ending == "c"
  if definition == "stub" then
    return STUB
  elseif definition then
    return file.stem ~= name and loaded.by_name[file.stem] and BESIDE_ANOTHER or ANSWER
  elseif is_c_file and file.stem == name then
    return file.text:find("%S") and ANSWER or STUB
  elseif is_c_file and file.stem:find(name, 1, true) then
    return file_names.exercise_in(file.path, loaded.exercises) == name and NAMED_LIKE_IT or nil
  end
end

---@param files WorkFile[]
---@param name string
---@param loaded Catalogue
---@return { file: WorkFile, claim: integer }[] rivals the likeliest first
local function rivals_for(files, name, loaded)
  local rivals = lists.map(files, function(file)
    local claim = claim_of(file, name, loaded)
    if claim then
      local ranks = {
        claim,
        file.version or 0,
        file.kind == "c" and 1 or 0,
        file.stem == name and 1 or 0,
        fs.base(file.path) == name .. ".c" and 1 or 0,
        file.copy,
        -select(2, file.path:gsub("/", "")),
      }
      return { file = file, claim = claim, ranks = ranks }
    end
  end)
  table.sort(rivals, work_files.outranks)
  return rivals
end

--- The rivals that are work, and that no later upload has replaced; failing any, the likeliest.
---@param rivals { file: WorkFile, claim: integer }[]
---@return { file: WorkFile, claim: integer }[]
local function contenders(rivals)
  local work, latest = {}, {}
  for _, rival in ipairs(rivals) do
    if rival.claim >= BESIDE_ANOTHER then
      local file, alias = rival.file, file_names.alias(rival.file.path)
      latest[alias] = math.max(latest[alias] or 0, file.version or file.revision or 0)
      work[#work + 1] = rival
    end
  end
  local newest = work[1] and work[1].claim == ANSWER and work[1].file.version or 0
  local current = lists.filter(work, function(rival)
    local file = rival.file
    return (file.version or newest) >= newest
      and (file.version or file.revision or 0) == latest[file_names.alias(file.path)]
  end)
  return current[1] and current or { rivals[1] }
end

--- A learner who edits the exercise's own file means that one, whatever lies around it.
---@param files WorkFile[]
---@param exercise Exercise
---@param loaded Catalogue
---@return WorkFile[]
local function own_file_or_all(files, exercise, loaded)
  local path = catalogue.file(exercise)
  local own = lists.find(files, function(file)
    return file.path == path
  end)
  return own and claim_of(own, exercise.name, loaded) == ANSWER and { own } or files
end

--- Loads a file with all that it needs of the others, by #include or as a project links them.
---@param files WorkFile[]
---@param loaded Catalogue
---@return fun(file: WorkFile, name: string): Source, WorkFile[]
local function loader(files, loaded)
  local searched = 0
  local function search(find, from, wanted)
    searched = searched + #files
    return searched <= MAX_SEARCHED_FILES and find(files, from, wanted) or nil
  end
  local function included(from, written)
    return search(work_files.included, from, written)
  end
  return function(file, name)
    local found, used = source.load(file, loaded.headers, included)
    local linked = lists.map(work_files.undefined(used, loaded), function(helper)
      local other = search(work_files.linked, file, helper)
      return other and not work_files.definition(other, name) and other or nil
    end)
    if linked[1] then
      return source.load(file, loaded.headers, included, linked)
    end
    return found, used
  end
end

---@param entries Entry[]
---@param loaded Catalogue
---@param exercises Exercise[] those that are wanted
---@param at_home? boolean they are a learner's own exercises/ folder
---@return Selection
function selection.choose(entries, loaded, exercises, at_home)
  local chosen =
    { files = work_files.of(entries), versions = {}, used = {}, rivals = {}, untried = {} }
  local usable = lists.filter(chosen.files, function(file)
    return file.kind and not file.part
  end)
  local bytes, load = 0, loader(usable, loaded)

  for _, exercise in ipairs(exercises) do
    local name, versions, seen = exercise.name, {}, {}
    local rivals =
      rivals_for(at_home and own_file_or_all(usable, exercise, loaded) or usable, name, loaded)
    for _, rival in ipairs(rivals) do
      chosen.rivals[rival.file] = name
    end
    for _, rival in ipairs(contenders(rivals)) do
      local is_full = #versions == selection.MAX_VERSIONS or bytes > MAX_LOADED_BYTES
      if is_full and (rival.claim == ANSWER or not versions[1]) then
        chosen.untried[rival.file] = name
      elseif not is_full and not seen[rival.file] then
        local found, used = load(rival.file, name)
        for _, file in ipairs(used) do
          seen[file], found.late = true, found.late or file.late or nil
          found.defines = found.defines or work_files.definition(file, name) ~= nil
        end
        local identity = digest(found) .. tostring(found.late)
        if not seen[identity] then
          seen[identity], chosen.used[found], versions[#versions + 1] = true, used, found
        end
        bytes = bytes + math.min(found.size, source.MAX_BYTES)
      end
    end
    -- Judging stops at the first that passes, so those that were on time come first.
    chosen.versions[name] = lists.extend(
      lists.filter(versions, function(version)
        return not version.late
      end),
      lists.filter(versions, function(version)
        return version.late
      end)
    )
  end
  return chosen
end

return selection
