-- Searches for two edits together, where no single one mends a file.
local candidates = require("core.repair.candidates")
local compare = require("core.compare")
local lists = require("base.lists")
local screening = require("core.repair.screening")
local sieve = require("core.repair.sieve")

local two_edits = {}

local MAX_LEADS, PAIRED_COST = 2, 2.5
-- Fewer where each call fits a model.
local MAX_PAIRS, MAX_SLOW_PAIRS = 4000, 800
local ROOMS_AFTER_A_LEAD, ROOMS_AFTER_A_LIKENESS, ROOMS_FOR_PAIRS =
  { 4000 }, { 4000, 8000 }, { 5000 }

---@class Showing how one edit does on the sample
---@field edit? Edit none for the file as it is
---@field errors integer a call that stops counts twice
---@field stops? boolean
---@field answers string[] to the ordinary cases

--- An answer to as many digits as tell two mistakes apart.
---@param signature Signature
---@param values string
---@return string
local function rounded(signature, values)
  return table.concat(
    lists.map(compare.answer(signature, values), function(item)
      return math.type(item) == "float" and ("%.6g"):format(item) or tostring(item)
    end),
    " "
  )
end

--- The first is that of the file as it is. An edit that stops is tried no further.
---@param search Sieve
---@param screen Screening
---@return Showing[]
local function records_of(search, screen)
  local records = lists.build(#screen.edits + 1, function(index)
    return { edit = screen.edits[index - 1], errors = 0, answers = {} }
  end)
  for _, probe in ipairs(search.sample) do
    local left = lists.filter(records, function(record)
      return not record.stops or not record.edit
    end)
    local tried = screen:try(
      lists.map(left, function(record)
        return { record.edit }
      end),
      probe
    )
    for index, record in ipairs(left) do
      local values = tried[index].values
      record.stops = not values
      record.errors = record.errors + (tried[index].is_right and 0 or values and 1 or 2)
      record.answers[#record.answers + 1] = probe.group.name == "ordinary" and values or nil
    end
  end
  return records
end

--- The first edit after which the answers are just those of a known mistake: it has mended the
--- other fault.
---@param search Sieve
---@param task Task
---@param records Showing[]
---@return Edit?
local function leaving_a_known_mistake(search, task, records)
  local signature, known = task.catalogue:key(task.exercise).signature, {}
  local function likeness(answers)
    local all = lists.map(answers, function(values)
      return rounded(signature, values)
    end)
    -- An answer that never changes looks like too many mistakes.
    return #lists.sorted_keys(lists.set(all)) > 2 and table.concat(all, "\n") or nil
  end
  for _, fingerprint in ipairs(task.catalogue:teaching(task.exercise).fingerprints) do
    local key = fingerprint.group == "ordinary"
      and likeness(lists.map(search.sample, function(probe)
        return probe.group.name == "ordinary" and fingerprint.values[probe.number] or nil
      end))
    known[key or known] = key ~= nil
  end
  known[likeness(records[1].answers) or known] = nil
  local found = lists.find(records, function(record)
    return known[likeness(record.answers) or records]
  end)
  return found and found.edit
end

---@param screen Screening
---@param edits Edit[] the cheapest first
---@return Edit[][] apart that can be switched on together
---@return Edit[] joined each two in one statement, which need a compile
local function pairs_of(screen, edits)
  local most, apart, joined = screen.call.limits.steps == 0 and MAX_SLOW_PAIRS or MAX_PAIRS, {}, {}
  for later, edit in ipairs(edits) do
    for index = 1, edit.cost <= PAIRED_COST and #apart < most and later - 1 or 0 do
      local parts = { edits[index], edit }
      if screen:are_apart(edits[index], edit) then
        apart[#apart + 1] = parts
      elseif not edit.moves and not edits[index].moves then
        local both = candidates.joined(parts, edits[index].cost + edit.cost)
        joined[#joined + 1] = both and lists.merge(both, { parts = parts })
      end
    end
  end
  return apart, joined
end

--- Any two plain edits; or one that helps, and then whatever the file offers after it.
---@param search Sieve
---@param written Version
---@param screen Screening of its most natural edits
---@return Chosen
function two_edits.search(search, written, screen)
  search.budget.restarts = screening.budget(written.task).restarts
  local records = records_of(search, screen)
  local sound = lists.filter(records, function(record)
    return record.edit and not record.stops
  end)
  local apart, joined = pairs_of(screen, lists.pluck(sound, "edit"))
  local probe = screen:first_wrong({}, search.sample)
  local chosen =
    search.choice:among(sieve.versions(written, probe and search:sift(screen, apart, probe) or {}))

  local function follow(lead, rooms)
    local stepped = not chosen.best and lead and written:after({ lead })
    if stepped and stepped.tree.root then
      chosen = search:single_edits(stepped, stepped:edits(), rooms, search.small)
    end
  end
  local finding = assert(written.verdict).finding
  local likeness = not chosen.best
    and not (finding and finding.known)
    and leaving_a_known_mistake(search, written.task, records)
  follow(likeness, ROOMS_AFTER_A_LIKENESS)
  for _, record in
    ipairs(lists.slice(lists.sorted_by(sound, "errors"), 1, likeness and 1 or MAX_LEADS))
  do
    follow(record.errors < records[1].errors and record.edit, ROOMS_AFTER_A_LEAD)
  end
  if not chosen.best and joined[1] then
    chosen = search:single_edits(written, joined, ROOMS_FOR_PAIRS, search.small)
  end
  return chosen
end

return two_edits
