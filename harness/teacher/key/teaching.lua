-- Computes the part of a key that only a failure needs: hints, working, and the fingerprints of
-- the known mistakes. It holds their outputs and explanations, never their edits.
local answers = require("teacher.key.answers")
local compare = require("core.compare")
local failure = require("base.failure")
local lists = require("base.lists")
local trial = require("core.trial")
local wire = require("core.wire")

local teaching = {}

-- Nobody follows the working of a larger case.
local MAX_WORKED_BYTES = 200
local MOST_HINTS = 3

---@param making KeyMaking
---@param key Key
---@param mistake Mistake
---@param way Edit
---@param compiled? Call
---@return Fingerprint
local function fingerprint(making, key, mistake, way, compiled)
  local call = compiled or answers.prepare(making, way)
  for _, group in ipairs(key.groups) do
    local outcome = trial.run(making.backend, call, { group })[1]
    assert(
      #outcome.records == #group.expected,
      "it must give values, not stop: " .. outcome.run.stop.kind
    )
    if outcome.failed then
      return {
        id = mistake.id,
        known = true,
        group = group.name,
        values = lists.pluck(outcome.records, "values"),
      }
    end
  end
  error("no case catches it", 0)
end

--- What the reference gives with the truth and the predictions the wrong way round.
---@param making KeyMaking
---@param ordinary Drawn[]
---@return Fingerprint?
local function swapped(making, ordinary)
  local first = ordinary[1].case
  if not (first.truth and first.predicted) or making.spec.outputs then
    return nil
  end
  local encoded = lists.map(ordinary, function(item)
    local case =
      lists.merge(item.case, { truth = item.case.predicted, predicted = item.case.truth })
    return wire.encode_case(making.signature, case)
  end)
  return {
    id = "swapped_arguments",
    group = "ordinary",
    values = answers.call(making.backend, answers.prepare(making), encoded),
  }
end

---@param signature Signature
---@param a Fingerprint
---@param b Fingerprint
---@return boolean
local function alike(signature, a, b)
  for number, values in ipairs(a.values) do
    if a.group ~= b.group or not compare.same_values(signature, values, b.values[number]) then
      return false
    end
  end
  return true
end

---@param making KeyMaking
---@param key Key
---@return Fingerprint[]
local function fingerprints(making, key)
  local found, ways = {}, {}
  for _, mistake in ipairs(making.spec.mistakes or {}) do
    lists.extend(ways, mistake.ways)
  end
  local compiled = answers.prepare_all(making, ways)
  for _, mistake in ipairs(making.spec.mistakes or {}) do
    for number, way in ipairs(mistake.ways) do
      local ok, result = failure.try(fingerprint, making, key, mistake, way, compiled[#found + 1])
      if not ok then
        local named = type(result) == "string"
        error(named and ("mistake %s, way %d: %s"):format(mistake.id, number, result) or result, 0)
      end
      local twin = lists.find(found, function(other)
        return alike(making.signature, result, other)
      end)
      assert(
        not twin,
        ("no case tells mistake %s, way %d, from %s"):format(mistake.id, number, twin and twin.id)
      )
      found[#found + 1] = result
    end
  end
  return found
end

---@param making KeyMaking
---@param key Key
---@param members table<string, Drawn[]>
---@return Teaching
function teaching.compute(making, key, members)
  local spec = making.spec
  local made = { hints = spec.hints or {}, mistakes = {}, working = {}, typical = {} }
  made.fingerprints = lists.extend(fingerprints(making, key), { swapped(making, members.ordinary) })
  for _, mistake in ipairs(spec.mistakes or {}) do
    local told = lists.merge(mistake)
    told.id, told.ways = nil, nil
    made.mistakes[mistake.id] = told
  end
  for name, items in pairs(members) do
    made.working[name], made.typical[name] = {}, {}
    for number, item in ipairs(items) do
      made.typical[name][number] = item.typical
      if spec.working and #item.bytes <= MAX_WORKED_BYTES then
        made.working[name][number] = spec.working(item.case)
      end
    end
  end
  return made
end

--- What students get of it. A repair's edit gives away as much as the last hint, and goes with it.
---@param whole Teaching
---@param hints integer? how many they get; by default, all
---@return Teaching
function teaching.for_students(whole, hints)
  return lists.merge(whole, {
    hints = lists.slice(whole.hints, 1, hints),
    keeps_back = hints and hints < MOST_HINTS or nil,
  })
end

return teaching
