-- Ranks someone's files by their claim to answer an exercise. The rules are in docs/grading.md.
local base_name = require("base.text").base_name
local catalogue = require("core.catalogue")
local file_names = require("core.work.file_names")
local lists = require("base.lists")
local work_files = require("core.work.work_files")

local ranking = {}

-- How good a file's claim is to be the answer.
local STUB, NAMED_LIKE_IT, BESIDE_ANOTHER, ANSWER = 1, 2, 3, 4
ranking.STUB, ranking.ANSWER = STUB, ANSWER

---@class Rival
---@field file WorkFile
---@field claim integer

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
---@return Rival[] rivals the likeliest first
function ranking.rivals(files, name, loaded)
  local rivals = lists.map(files, function(file)
    local claim = claim_of(file, name, loaded)
    if claim then
      local ranks = {
        claim,
        file.version or 0,
        file.kind == "c" and 1 or 0,
        file.stem == name and 1 or 0,
        base_name(file.path) == name .. ".c" and 1 or 0,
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
---@param rivals Rival[]
---@return Rival[]
function ranking.contenders(rivals)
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
function ranking.own_file_or_all(files, exercise, loaded)
  local path = catalogue.file(exercise)
  local own = lists.find(files, function(file)
    return file.path == path
  end)
  return own and claim_of(own, exercise.name, loaded) == ANSWER and { own } or files
end

return ranking
