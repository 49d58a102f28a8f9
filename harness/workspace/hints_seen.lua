-- How far a learner has read into an exercise's hints. It is kept with the cache, and nothing but
-- a convenience is lost without it.
local failure = require("base.failure")
local fs = require("linux.fs")
local hash = require("native.hash")

local hints_seen = {}

---@param opened Folder
---@param exercise Exercise
---@return string
local function path(opened, exercise)
  return ("%s/%s.hints"):format(opened.checker.cache, hash({ opened.root, exercise.name }))
end

---@param opened Folder
---@param exercise Exercise
---@return integer level the last that was shown; 0 for none
function hints_seen.recall(opened, exercise)
  return math.tointeger((fs.read(path(opened, exercise)) or ""):match("^%d$")) or 0
end

---@param opened Folder
---@param exercise Exercise
---@param level integer
function hints_seen.remember(opened, exercise, level)
  local most = #opened.catalogue:teaching(exercise).hints
  failure.try(fs.replace, path(opened, exercise), tostring(math.min(level, most)))
end

return hints_seen
