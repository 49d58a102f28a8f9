-- Chooses among edited versions: the most natural that the judge itself passes.
local blemishes = require("core.repair.blemishes")
local lists = require("base.lists")

local choice = {}

local MAX_JUDGED = 6
-- Repairs whose costs differ by no more than this are equally natural. What is merely missing can
-- often be added in more than one place, so dearer ones get more room.
local MARGIN, DEAR_MARGIN, DEAR = 0.2, 0.5, 3

---@class Choice
---@field judged integer
---@field needs_pass boolean every value is right already, so a repair must mend the rest
local Choice = {}
Choice.__index = Choice

---@class Chosen
---@field best? Version
---@field is_disputed? boolean another that is as natural is somewhere else

---@param verdict Verdict
---@return boolean
local function has_right_values(verdict)
  return verdict.groups ~= nil
    and not lists.find(verdict.groups, function(group)
      return not group.passed
    end)
end

---@param version Version
---@return boolean
function Choice:proves(version)
  if not version.verdict and self.judged == MAX_JUDGED then
    return false
  end
  self.judged = self.judged + (version.verdict and 0 or 1)
  local verdict = version:judged()
  return verdict.status == "pass" or not self.needs_pass and has_right_values(verdict)
end

---@param version Version
---@param which "lines"|"touched"
---@return table<integer, true>
local function lines_of(version, which)
  local lines = {}
  for _, step in ipairs(version.steps) do
    lines = lists.merge(lines, lists.set(step[which]))
  end
  return lines
end

--- Whether each of the other's steps is on one of this one's lines.
---@param version Version
---@param other Version
---@return boolean
local function agree(version, other)
  -- Where a move lands is no ground for preferring it to something plainer there.
  local lines = lines_of(version, other.cost < version.cost and "lines" or "touched")
  return not lists.find(other.steps, function(step)
    return not lists.find(step.touched, function(line)
      return lines[line]
    end)
  end)
end

--- Whether the other makes some of this one's changes, and no others.
---@param version Version
---@param other Version
---@return boolean
local function includes(version, other)
  return #other.last_changes < #version.last_changes
    and not lists.find(other.last_changes, function(change)
      return not lists.find(version.last_changes, function(own)
        return own.first == change.first and own.text == change.text
      end)
    end)
end

--- The highest cost of a repair that is as natural as this one.
---@param best Version
---@return number
function choice.reach(best)
  return best.cost + (best.steps[#best.steps].edit.cost >= DEAR and DEAR_MARGIN or MARGIN)
end

---@param versions Version[] each one step from the same one
---@return Chosen
function Choice:among(versions)
  local allowed = versions[1] and blemishes.count(versions[1].earlier.tree)
  local all = versions
  versions = lists.filter(all, function(version)
    return blemishes.count(version.tree) <= allowed
  end)
  local least = lists.sorted_by(
    lists.filter(versions, function(version)
      return not lists.find(versions, function(other)
        return includes(version, other) and self:proves(other)
      end)
    end),
    "cost"
  )
  local best = lists.find(least, function(version)
    return self:proves(version)
  end)
  -- One with a blemish is never told, but it still shows a place.
  local rival = best
    and lists.find(all, function(version)
      return version.cost <= choice.reach(best)
        and not agree(best, version)
        and self:proves(version)
    end)
  return { best = best, is_disputed = rival ~= nil }
end

---@param verdict Verdict the learner's
---@return Choice
function choice.new(verdict)
  return setmetatable({ judged = 0, needs_pass = has_right_values(verdict) }, Choice)
end

return choice
