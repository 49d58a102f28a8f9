-- The paragraphs that tell a verdict's finding, and what the search for a repair has added.
local harmless = require("base.text").harmless
local lists = require("base.lists")
local say = require("core.messages").say

local causes = {}

local MAX_PLACES = 4

--- "Change one thing on line 7, and it passes."
---@param repair Repair
---@return string
local function claim(repair)
  local lines = {}
  for _, fault in ipairs(repair.faults) do
    lines = lists.merge(lines, lists.set(lists.pluck(fault.places, "line")))
  end
  lines = lists.sorted_keys(lines)
  local extent = repair.faults[2] and "several"
    or lines[2] and "repeated"
    or repair.faults[1].verb
    or "one"
  local values = { lines = table.concat(lines, ", "), outcome = say("repair." .. repair.outcome) }
  return say(
    "repair." .. extent .. (repair.faults[2] and not lines[2] and "_on_a_line" or ""),
    values
  )
end

---@param verdict Verdict with a finding
---@param sentence fun(finding: Finding): string
---@return { text: string, places: Place[] }[]
function causes.to_tell(verdict, sentence)
  local finding, repair, pointer = assert(verdict.finding), verdict.repair, verdict.pointer
  local told = { { text = sentence(finding), places = { finding.place } } }
  if pointer then
    told[2] = { text = harmless(say(pointer.id, pointer)), places = pointer.places }
  end
  for index, fault in ipairs(repair and repair.faults or {}) do
    local places = lists.slice(fault.places, 1, MAX_PLACES)
    local is_there = finding.place and finding.place.line == places[1].line
    if index == 1 and fault.is_told and (is_there or not finding.place) then
      told[1].places = places
    elseif index == 1 and is_there then
      told[1] = { text = told[1].text .. " " .. sentence(fault.lesson), places = places }
    else
      told[#told + 1] = { text = fault.is_told and "" or sentence(fault.lesson), places = places }
    end
  end
  if repair then
    told[#told].text = (told[#told].text .. " " .. claim(repair)):gsub("^ ", "")
  end
  return told
end

return causes
