-- Names a wrong answer by its outputs: those of a known mistake, or of a general rule.
local compare = require("core.compare")
local lists = require("base.lists")
local rules = require("core.diagnose.rules")

local mistakes = {}

-- A match that lets some cases go must rest on at least this many others.
local ENOUGH_EVIDENCE = 6
-- So that a known mistake is also found when it is computed in float.
local LOOSE = 1e-5

---@class Fingerprint
---@field id string
---@field known? boolean it is one of the exercise's own mistakes
---@field group string the first group that it fails
---@field values string[] what it gives there

---@class Evidence
---@field pairs Pair[]
---@field group Group
---@field typical table<integer, true> the cases drawn at random, which are seldom degenerate

--- Whether the learner errs exactly where, and how, the suspect does.
---@param evidence Evidence
---@param suspect fun(number: integer): Answer
---@param lenient boolean lets go of the cases where a second slip, such as a missing guard, shows
---@return boolean
local function matches(evidence, suspect, lenient)
  local support = 0
  for number, pair in ipairs(evidence.pairs) do
    if not lenient or evidence.typical[number] then
      local answer, bowl = suspect(number), evidence.group.bowls and evidence.group.bowls[number]
      if compare.agree(answer, pair.actual, bowl, LOOSE) then
        support = support + (compare.agree(pair.expected, answer, bowl, LOOSE) and 0 or 1)
      elseif not lenient or rules.is_finite(answer) and rules.is_finite(pair.actual) then
        return false
      end
    end
  end
  return support >= (lenient and ENOUGH_EVIDENCE or 1)
end

--- The smallest failing case that this mistake accounts for, where a second one may spoil others.
---@param evidence Evidence
---@param suspect fun(number: integer): Answer
---@return integer?
local function first_explained(evidence, suspect)
  for number, pair in ipairs(evidence.pairs) do
    local bowl = evidence.group.bowls and evidence.group.bowls[number]
    if
      not compare.agree(pair.expected, pair.actual, bowl, LOOSE)
      and compare.agree(suspect(number), pair.actual, bowl, LOOSE)
    then
      return number
    end
  end
end

--- Suspects in the order of how much each would explain.
---@param evidence Evidence
---@param signature Signature
---@param fingerprints Fingerprint[]
---@return { finding: Finding, answer: fun(number: integer): Answer }[]
local function suspects(evidence, signature, fingerprints)
  local plain = lists.map(fingerprints, function(fingerprint)
    if fingerprint.group == evidence.group.name then
      return {
        finding = { id = fingerprint.id, known = fingerprint.known },
        answer = function(number)
          return compare.answer(signature, fingerprint.values[number])
        end,
      }
    end
  end)
  local all = lists.slice(plain, 1)
  local right = {
    answer = function(number)
      return evidence.pairs[number].expected
    end,
  }
  for _, base in ipairs(lists.extend({ right }, plain)) do
    for _, distortion in ipairs(rules.DISTORTIONS) do
      -- A wrong formula is the main mistake, but truncation leaves too little to tell which.
      local by_rule = not base.finding or distortion.id == "truncated"
      if not base.finding or distortion.id == "truncated" or distortion.id == "percentage" then
        all[#all + 1] = {
          finding = by_rule and { id = distortion.id } or base.finding,
          answer = function(number)
            return rules.distort(base.answer(number), distortion.change)
          end,
        }
      end
    end
  end
  return all
end

---@param outcome Outcome
---@param teaching Teaching
---@return Finding?, integer? case that shows it best
function mistakes.recognise(outcome, teaching)
  local signature, group = outcome.call.signature, outcome.group
  local evidence = {
    group = group,
    typical = teaching.typical[group.name],
    pairs = lists.map(outcome.records, function(record, number)
      return {
        expected = compare.answer(signature, group.expected[number]),
        actual = compare.answer(signature, record.values),
      }
    end),
  }
  -- A constant agrees with too many mistakes to be called any of them. At the edges it is usual.
  local constant = group.name == "ordinary" and rules.is_constant(evidence.pairs)
  -- A few answers before a crash could match anything.
  local complete = #outcome.records == #group.expected
  local candidates = suspects(evidence, signature, teaching.fingerprints)
  for _, lenient in ipairs({ false, true }) do
    local found = (complete or lenient)
      and lists.find(candidates, function(candidate)
        return (not constant or candidate.finding.known and not lenient)
          and matches(evidence, candidate.answer, lenient)
      end)
    if found then
      return found.finding, first_explained(evidence, found.answer)
    end
  end
  local id = rules.unwritten(evidence.pairs[outcome.failed])
  if complete and not id then
    id = rules.recognise(evidence.pairs, group.name == "ordinary")
  end
  if complete and constant and not id then
    id = "constant_answer"
  end
  return id and { id = id }
end

return mistakes
