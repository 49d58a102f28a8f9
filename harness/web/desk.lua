-- Judges the answers that the page holds.
local backend = require("web.backend")
local catalogue = require("core.catalogue")
local earlier = require("core.earlier")
local judge = require("core.judge")
local lists = require("base.lists")
local literal = require("base.literal")
local packs = require("web.packs")
local pauses = require("web.pauses")
local source = require("core.source")

---@class Desk
---@field catalogue Catalogue
---@field private machine? WebBackend
---@field private latest table<string, Judged> by exercise
local Desk = {}
Desk.__index = Desk

---@class Judged
---@field identity string all that it depends on
---@field verdict Verdict
---@field printed string by the first case that printed anything
---@field searched? Judged the same, after the search for a repair
---@field built? Built when an experiment first needs it

---@param exercise Exercise
---@param part string
---@return string
local function read_key(exercise, part)
  return packs.read("course/keys/" .. exercise.name .. ".zip", exercise.name .. "." .. part)
end

---@param exercise Exercise
---@return string
local function read_reference(exercise)
  return packs.read("course/references.zip", exercise.name .. ".o")
end

---@return WebBackend
function Desk:backend()
  self.machine = self.machine
    or backend.open(
      self.catalogue.headers,
      literal.decode(packs.read(packs.COMPILER, "library")),
      read_reference
    )
  return self.machine
end

--- An exercise that has no text is still its stub.
---@param exercise Exercise
---@param texts table<string, string> by exercise
---@return Attempt
function Desk:attempt(exercise, texts)
  local function sibling(other)
    local text = source.plain_text(texts[other.name] or self:stub(other))
    local file = { path = catalogue.file(other), text = text }
    return (source.load(file, self.catalogue.headers, function() end))
  end
  return { exercise = exercise, source = sibling(exercise), sibling = sibling }
end

---@param exercise Exercise
---@return string
function Desk.stub(_, exercise)
  return packs.read("course/index.zip", exercise.name .. ".stub")
end

---@param attempt Attempt
---@return string
function Desk:identity(attempt)
  local attempts = lists.extend({ attempt }, earlier.attempts(self.catalogue, attempt))
  return literal.encode(lists.pluck(attempts, "source"))
end

---@param attempt Attempt
---@return Task
function Desk:task(attempt)
  return {
    backend = self:backend(),
    catalogue = self.catalogue,
    exercise = attempt.exercise,
    source = attempt.source,
    earlier = earlier.attempts(self.catalogue, attempt),
    limits = self.catalogue.limits,
  }
end

---@param attempt Attempt
---@return Judged
function Desk:judge(attempt)
  local judged = { identity = self:identity(attempt), printed = "" }
  if attempt.source.files[1].text == self:stub(attempt.exercise) then
    judged.verdict = { status = "todo", share = 0 }
  else
    self:backend().first_printed = nil
    local verdict = judge.verdict(self:task(attempt))
    judged.printed = self:backend().first_printed or ""
    judged.verdict = earlier.excuse(self.catalogue, attempt, verdict, function(other)
      return self:recall(other).verdict
    end)
  end
  self.latest[attempt.exercise.name] = judged
  return judged
end

---@param attempt Attempt
---@return Judged?
function Desk:judged_already(attempt)
  local latest = self.latest[attempt.exercise.name]
  return latest and latest.identity == self:identity(attempt) and latest or nil
end

--- Judges only what has changed.
---@param attempt Attempt
---@return Judged
function Desk:recall(attempt)
  return self:judged_already(attempt) or self:judge(attempt)
end

---@param attempt Attempt
---@return Judged?
function Desk:searched_already(attempt)
  return (self:judged_already(attempt) or {}).searched
end

---@param attempt Attempt whose verdict may gain by it
---@return Judged
function Desk:search(attempt)
  local judged = self:recall(attempt)
  pauses.allow()
  local verdict = require("core.repair.search").verdict(self:task(attempt), judged.verdict)
  judged.searched = lists.merge(judged, { verdict = verdict })
  return judged.searched
end

local desk = {}

---@return Desk
function desk.open()
  local index = literal.decode(packs.read("course/index.zip", "index"))
  return setmetatable({ catalogue = catalogue.new(index, read_key), latest = {} }, Desk)
end

return desk
