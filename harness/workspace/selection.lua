-- Finds and loads, among the files that someone has, the versions of their answer to each exercise.
local digest = require("workspace.digest")
local file_text = require("workspace.file_text")
local lists = require("base.lists")
local ranking = require("core.work.ranking")
local source = require("core.source")
local work_files = require("core.work.work_files")

local selection = {}

selection.MAX_VERSIONS = 8
-- Each source holds its own copy of what it includes, and each #include is a search.
local MAX_LOADED_BYTES, MAX_SEARCHED_FILES = 32 * 1024 * 1024, 2000000

---@class Selection
---@field files WorkFile[]
---@field versions table<string, Source[]> by exercise, the likeliest first
---@field used table<Source, WorkFile[]>
---@field rivals table<WorkFile, string> the exercise that a file was considered for
---@field untried table<WorkFile, string> those past a limit, with their exercise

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
  local chosen = {
    files = work_files.of(entries, file_text),
    versions = {},
    used = {},
    rivals = {},
    untried = {},
  }
  local usable = lists.filter(chosen.files, function(file)
    return file.kind and not file.part
  end)
  local bytes, load = 0, loader(usable, loaded)

  for _, exercise in ipairs(exercises) do
    local name, versions, seen = exercise.name, {}, {}
    local candidates = at_home and ranking.own_file_or_all(usable, exercise, loaded) or usable
    local rivals = ranking.rivals(candidates, name, loaded)
    for _, rival in ipairs(rivals) do
      chosen.rivals[rival.file] = name
    end
    for _, rival in ipairs(ranking.contenders(rivals)) do
      local is_full = #versions == selection.MAX_VERSIONS or bytes > MAX_LOADED_BYTES
      if is_full and (rival.claim == ranking.ANSWER or not versions[1]) then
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
