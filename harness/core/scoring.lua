-- Turns the groups that passed into a share of an exercise's points.
local scoring = {}

local WEIGHTS = { ordinary = 70, edges = 20, large = 10 }
local FLAW_COST = 0.1

---@param groups { name: string, passed: boolean }[]
---@param flaws integer how many of a leak and the use of float
---@return number share from 0 to 1
function scoring.share(groups, flaws)
  local earned, possible, computes = 0, 0, false
  for _, group in ipairs(groups) do
    possible = possible + WEIGHTS[group.name]
    earned = earned + (group.passed and WEIGHTS[group.name] or 0)
    -- The answer at most edges is 0, which `return 0` also gives.
    computes = computes or group.passed and group.name ~= "edges"
  end
  return computes and math.max(0, earned / possible - flaws * FLAW_COST) or 0
end

--- The version to mark: the one that earns most. Of equals, one that runs, and then the first.
---@param verdicts Verdict[]
---@param kept? fun(index: integer): number the part of its share that a version keeps
---@return integer
function scoring.best(verdicts, kept)
  local best, most = 1, -1
  for index, verdict in ipairs(verdicts) do
    local runs = verdict.status ~= "compile_error" and verdict.status ~= "missing"
    local worth = verdict.share * (kept and kept(index) or 1) + (runs and 1e-9 or 0)
    if worth > most then
      best, most = index, worth
    end
  end
  return best
end

--- To two decimals, and an integer where it is one, so that 3 is not written 3.0.
---@param points number
---@return number
function scoring.round(points)
  local rounded = math.floor(points * 100 + 0.5 + 1e-9) / 100
  return math.tointeger(rounded) or rounded
end

return scoring
