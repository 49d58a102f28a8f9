-- Draws an exercise's cases, and sorts them into groups, each from small to large.
local hash = require("native.hash")
local lists = require("base.lists")
local types = require("core.types")
local wire = require("core.wire")

local drawing = {}

drawing.GROUPS = { "ordinary", "edges", "large" }
local RANDOM_COUNT, LARGE_COUNT = 40, 2

---@class Drawn
---@field case table
---@field bytes string
---@field group string
---@field typical boolean
---@field weight number
---@field order integer in which it was drawn
---@field values? string the reference's, once it has been called
---@field fragile? boolean rounding decides its answer

--- Of two inputs of one length, the one with smaller and rounder numbers is easier to follow.
---@param value any
---@return number
local function weigh(value)
  if type(value) == "number" then
    return math.min(math.abs(value), 1e12)
      + (value % 1 == 0 and 0 or 0.5)
      + (value < 0 and 0.25 or 0)
  end
  local sum = 0
  for _, item in ipairs(types.spread(value)) do
    sum = sum + weigh(item)
  end
  return sum
end

---@param spec Spec
---@param signature Signature
---@param case table
---@return string bytes, number weight
local function encode(spec, signature, case)
  local complete, weight = lists.merge(case), 0
  for name, length in pairs(spec.outputs or {}) do
    complete[name] = length(case)
  end
  local bytes = wire.encode_case(signature, complete)
  for _, parameter in ipairs(signature.parameters) do
    weight = weight + weigh(complete[parameter.name])
  end
  return bytes, weight
end

--- With a secret seed there are only random cases; the fixed ones are public.
---@param name string
---@param spec Spec
---@param signature Signature
---@param given Given
---@param secret? string
---@return Drawn[]
function drawing.draw(name, spec, signature, given, secret)
  local seed = hash({ name, secret or "" })
  math.randomseed(tonumber(seed:sub(1, 16), 16), tonumber(seed:sub(17, 32), 16))
  local makers, drawn, seen = spec.cases, {}, {}
  local function add(list, group, typical)
    for _, case in ipairs(list) do
      local bytes, weight = encode(spec, signature, case)
      local edge = case.edge or spec.is_edge and spec.is_edge(case)
      if not seen[bytes] then
        seen[bytes] = true
        local order = #drawn + 1
        drawn[order] =
          { case = case, bytes = bytes, weight = weight, order = order, typical = typical }
        drawn[order].group = edge and "edges" or "ordinary"
        if group or case.large then
          drawn[order].group = "large"
        end
      end
    end
  end
  if not secret then
    add(spec.examples and spec.examples(given) or {})
    add(makers.small and makers.small() or {})
  end
  add(
    makers.random and lists.build(makers.random_count or RANDOM_COUNT, makers.random) or {},
    nil,
    true
  )
  add(
    makers.large and lists.build(makers.large_count or LARGE_COUNT, makers.large) or {},
    "large",
    true
  )
  table.sort(drawn, function(a, b)
    if #a.bytes ~= #b.bytes then
      return #a.bytes < #b.bytes
    end
    return a.weight < b.weight or a.weight == b.weight and a.order < b.order
  end)
  return drawn
end

return drawing
