-- A handout has no references, so an answer there calls the learner's own earlier ones.
local c_reader = require("core.c_reader")
local lists = require("base.lists")
local source = require("core.source")

local earlier = {}

---@class Attempt one version of one person's answer
---@field exercise Exercise
---@field source? Source nil if there is none
---@field sibling? fun(exercise: Exercise): Source? their answers to the other exercises

--- The learner's own earlier answers that this one may call, in order.
---@param loaded Catalogue
---@param attempt Attempt
---@return Attempt[]
function earlier.attempts(loaded, attempt)
  if not loaded.handout then
    return {}
  end
  local function calls(exercise)
    local found = attempt.sibling(exercise)
    return found and source.identifiers(found) or {}
  end
  local needed = loaded:needed(attempt.exercise.position, source.identifiers(attempt.source), calls)
  return lists.map(needed, function(exercise)
    return { exercise = exercise, source = attempt.sibling(exercise), sibling = attempt.sibling }
  end)
end

--- The verdict, or where the answer calls an earlier one that fails, one that says just that.
---@param loaded Catalogue
---@param attempt Attempt
---@param verdict Verdict
---@param verdict_on fun(other: Attempt): Verdict
---@return Verdict
function earlier.excuse(loaded, attempt, verdict, verdict_on)
  if verdict.status == "pass" or not verdict.groups then
    return verdict
  end
  for _, other in ipairs(earlier.attempts(loaded, attempt)) do
    local name = other.exercise.name
    if c_reader.calls(source.code(attempt.source))[name] and verdict_on(other).status ~= "pass" then
      local finding = { id = "earlier_fails", values = { earlier = name }, vague = true }
      return { status = "wrong", share = verdict.share, groups = verdict.groups, finding = finding }
    end
  end
  return verdict
end

return earlier
