-- Turns the groups that passed into a share of an exercise's points.
local scoring = {}

local WEIGHTS = { ordinary = 70, edges = 20, large = 10 }
local LEAK_COST = 0.1

---@param groups { name: string, passed: boolean }[]
---@param leaked boolean
---@return number share from 0 to 1
function scoring.share(groups, leaked)
  local earned, possible, computes = 0, 0, false
  for _, group in ipairs(groups) do
    possible = possible + WEIGHTS[group.name]
    earned = earned + (group.passed and WEIGHTS[group.name] or 0)
    -- The answer at most edges is 0, which `return 0` also gives.
    computes = computes or group.passed and group.name ~= "edges"
  end
  return computes and math.max(0, earned / possible - (leaked and LEAK_COST or 0)) or 0
end

--- To two decimals, and an integer where it is one, so that 3 is not written 3.0.
---@param points number
---@return number
function scoring.round(points)
  local rounded = math.floor(points * 100 + 0.5 + 1e-9) / 100
  return math.tointeger(rounded) or rounded
end

return scoring
