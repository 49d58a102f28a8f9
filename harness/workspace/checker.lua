-- Judges many sources: none twice, the rest in parallel, and all through a cache.
local backend = require("linux.backend")
local digest = require("workspace.digest")
local earlier = require("core.earlier")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local hash = require("native.hash")
local judge = require("core.judge")
local keys = require("linux.keys")
local lists = require("base.lists")
local literal = require("base.literal")
local paths = require("base.paths")
local pool = require("linux.pool")
local toolchain = require("linux.toolchain")

local checker = {}

---@class Versions one exercise of one person, with each version of their answer
---@field exercise Exercise
---@field versions Source[]
---@field sibling? fun(exercise: Exercise): Source?

---@class Checker
---@field catalogue Catalogue
---@field cache string a folder
---@field hidden? string the folder of hidden keys
---@field hidden_digest? string
---@field limits? table
---@field may_change_user? boolean
---@field must_cache? boolean a cache that cannot be written is an error, since a rerun relies on it
---@field workers? integer
---@field searches? boolean a verdict is not complete until a repair has been looked for
local Checker = {}
Checker.__index = Checker

--- Names everything that the verdict depends on.
---@param attempt Attempt
---@return string
function Checker:identity(attempt)
  self.settings = self.settings
    or hash({
      toolchain.load().digest,
      self.catalogue.digest,
      self.hidden_digest or "",
      literal.encode(self.limits or {}),
    })
  local parts = { self.settings, attempt.exercise.name, digest(attempt.source) }
  for _, other in ipairs(earlier.attempts(self.catalogue, attempt)) do
    parts[#parts + 1] = other.source and digest(other.source) or "missing"
  end
  return hash(parts)
end

---@param attempt Attempt
---@param suffix? string for something other than its verdict
---@return any
function Checker:recall(attempt, suffix)
  -- What the digest does not cover may have changed, unless the compiler cannot read it anyway.
  if self.must_cache or not attempt.source.open_ended then
    return fs.load(self.cache .. "/" .. self:identity(attempt) .. (suffix or ""))
  end
end

---@param attempt Attempt
---@param value any
---@param suffix? string
function Checker:remember(attempt, value, suffix)
  local path = self.cache .. "/" .. self:identity(attempt) .. (suffix or "")
  local written, problem = failure.try(fs.save, path, value)
  if not written and self.must_cache then
    error(problem, 0)
  end
end

---@param attempt Attempt
---@param machine Backend
---@return Task
function Checker:task(attempt, machine)
  return {
    backend = machine,
    catalogue = self.catalogue,
    exercise = attempt.exercise,
    source = attempt.source,
    hidden = self.hidden,
    limits = self.limits,
    earlier = lists.filter(earlier.attempts(self.catalogue, attempt), function(other)
      return other.source
    end),
  }
end

---@param verdict Verdict
---@return boolean?
function Checker:awaits_search(verdict)
  return self.searches and judge.may_gain(verdict)
end

---@param attempt Attempt
---@param verdict Verdict
---@param machine LinuxBackend
---@return Verdict
function Checker:searched(attempt, verdict, machine)
  -- After a verdict from the cache, the scratch folder still holds someone else's files.
  machine:clear()
  local searched = require("core.repair.search").verdict(self:task(attempt, machine), verdict)
  return lists.merge(searched, { first_finding = verdict.finding and verdict.finding.id })
end

---@param attempt Attempt
---@param get_backend? fun(): LinuxBackend without it nothing is judged
---@return Verdict?
function Checker:verdict(attempt, get_backend)
  if not attempt.source then
    return { status = "missing", share = 0 }
  elseif digest(attempt.source) == attempt.exercise.stub_digest then
    return { status = "todo", share = 0 }
  end
  local verdict = self:recall(attempt)
  if verdict and not self:awaits_search(verdict) then
    return verdict
  elseif not get_backend then
    return nil
  elseif not verdict then
    get_backend():clear()
    verdict = judge.verdict(self:task(attempt, get_backend()))
    verdict = earlier.excuse(self.catalogue, attempt, verdict, function(other)
      return assert(self:verdict(other, get_backend))
    end)
  end
  if self:awaits_search(verdict) then
    verdict = self:searched(attempt, verdict, get_backend())
  end
  self:remember(attempt, verdict)
  return verdict
end

--- The verdicts on the versions, up to the first that passes.
---@param answer Versions
---@param get_backend? fun(): LinuxBackend without it nothing is judged
---@return Verdict[]? verdicts nil if one is not known yet
function Checker:versions(answer, get_backend)
  local verdicts = {}
  for index = 1, math.max(1, #answer.versions) do
    verdicts[index] =
      self:verdict(lists.merge(answer, { source = answer.versions[index] }), get_backend)
    if not verdicts[index] then
      return nil
    elseif verdicts[index].status == "pass" then
      break
    end
  end
  return verdicts
end

--- Judges answers that are not known yet. Each is made where it is judged, so that a class's
--- sources need not all be in memory.
---@param count integer
---@param answer_at fun(number: integer): Versions
---@param done fun(number: integer, verdicts: Verdict[])
function Checker:judge_all(count, answer_at, done)
  if count == 0 then
    return
  end
  local get, finish = backend.on_demand(self.catalogue.headers, self.may_change_user)
  pool.run({
    count = count,
    workers = self.workers,
    work = function(number)
      return self:versions(answer_at(number), get)
    end,
    finish = finish,
    done = done,
  })
end

---@param answers Versions[]
---@return Verdict[][]
function Checker:verdicts(answers)
  local verdicts, unknown = {}, {}
  for index, answer in ipairs(answers) do
    verdicts[index] = self:versions(answer)
    if not verdicts[index] then
      unknown[#unknown + 1] = index
    end
  end
  self:judge_all(#unknown, function(number)
    return answers[unknown[number]]
  end, function(number, judged)
    verdicts[unknown[number]] = judged
  end)
  return verdicts
end

---@param settings table the fields of a Checker
---@return Checker
function checker.new(settings)
  return setmetatable(settings, Checker)
end

--- The checker of a learner at their own machine.
---@return Checker
function checker.for_learner()
  local cache = paths.build .. "/cache"
  if files.stat(paths.installed) or not files.is_writable(paths.build) then
    -- With no home there is no cache: a shared folder would let others plant verdicts.
    cache = (os.getenv("XDG_CACHE_HOME") or (os.getenv("HOME") or "/dev/null") .. "/.cache")
      .. "/workbook"
  end
  local loaded = keys.catalogue()
  return checker.new({ catalogue = loaded, cache = cache, limits = loaded.limits })
end

return checker
