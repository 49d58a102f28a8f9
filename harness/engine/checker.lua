-- Judges many sources: none twice, the rest in parallel, and all through a cache.
local catalogue = require("engine.catalogue")
local failure = require("base.failure")
local hash = require("native.hash")
local lists = require("base.lists")
local literal = require("base.literal")
local source = require("engine.source")
local toolchain = require("engine.toolchain")

---@class Job
---@field exercise Exercise
---@field source? Source nil if the file is missing
---@field sibling? fun(exercise: Exercise): Source? the same learner's other files

---@class Entrant one exercise of one person, with each version of their answer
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
---@field meanwhile? fun(exercise: Exercise) work to do while the compiler runs
local Checker = {}
Checker.__index = Checker

--- In a handout, the learner's own earlier exercises that this one may call.
---@param job Job
---@return { name: string, exercise: Exercise, source: Source? }[]
function Checker:earlier(job)
  if not self.catalogue.handout then
    return {}
  end
  local function calls(exercise)
    local loaded = job.sibling(exercise)
    return loaded and source.identifiers(loaded) or {}
  end
  local needed = self.catalogue:needed(job.exercise.position, source.identifiers(job.source), calls)
  return lists.map(needed, function(exercise)
    return { name = exercise.name, exercise = exercise, source = job.sibling(exercise) }
  end)
end

--- Names everything that the verdict depends on.
---@param job Job
---@return string
function Checker:identity(job)
  self.settings = self.settings
    or hash({
      toolchain.digest,
      self.catalogue.digest,
      self.hidden_digest or "",
      literal.encode(self.limits or {}),
    })
  local parts = { self.settings, job.exercise.name, job.source.digest }
  for _, earlier in ipairs(self:earlier(job)) do
    parts[#parts + 1] = earlier.source and earlier.source.digest or "missing"
  end
  return hash(parts)
end

---@param job Job
---@param suffix? string for something other than its verdict
---@return any
function Checker:recall(job, suffix)
  -- What the digest does not cover may have changed, unless the compiler cannot read it anyway.
  if self.must_cache or not job.source.open_ended then
    return literal.read(self.cache .. "/" .. self:identity(job) .. (suffix or ""))
  end
end

---@param job Job
---@param value any
---@param suffix? string
function Checker:remember(job, value, suffix)
  local path = self.cache .. "/" .. self:identity(job) .. (suffix or "")
  local written, problem = failure.try(literal.write, path, value)
  if not written and self.must_cache then
    error(problem, 0)
  end
end

--- The verdict, if it takes no compiler to tell.
---@param job Job
---@return Verdict?
function Checker:known(job)
  if not job.source then
    return { status = "missing", share = 0 }
  elseif job.source.digest == job.exercise.stub_digest then
    return { status = "todo", share = 0 }
  elseif job.source.too_large then
    local values = { size = source.MAX_BYTES // 1024 }
    return { status = "limit", share = 0, finding = { id = "file_too_large", values = values } }
  end
  return self:recall(job)
end

---@param job Job
---@param workshop Workshop
---@return Task
function Checker:task(job, workshop)
  return {
    workshop = workshop,
    catalogue = self.catalogue,
    exercise = job.exercise,
    source = job.source,
    hidden = self.hidden,
    limits = self.limits,
    earlier = lists.filter(self:earlier(job), function(earlier)
      return earlier.source
    end),
  }
end

--- An earlier exercise that this one calls and that fails: its fault is not this one's.
---@param job Job
---@param workshop Workshop
---@return string?
function Checker:blocker(job, workshop)
  local code = source.code(job.source)
  for _, earlier in ipairs(self:earlier(job)) do
    local call = "%f[%w_]" .. earlier.name .. "%s*%b()"
    local earlier_job =
      { exercise = earlier.exercise, source = earlier.source, sibling = job.sibling }
    if code:find(call) and not code:find(call .. "%s*{") then
      local verdict = self:known(earlier_job) or self:judge(earlier_job, workshop)
      if verdict.status ~= "pass" then
        return earlier.name
      end
    end
  end
end

---@param job Job
---@param workshop Workshop
---@return Verdict
function Checker:judge(job, workshop)
  workshop:clear()
  workshop.meanwhile = self.meanwhile and function()
    self.meanwhile(job.exercise)
  end
  local verdict = require("engine.judge").verdict(self:task(job, workshop))
  local blocker = verdict.status ~= "pass" and verdict.groups and self:blocker(job, workshop)
  if blocker then
    local finding = { id = "earlier_fails", values = { earlier = blocker }, vague = true }
    verdict =
      { status = "wrong", share = verdict.share, groups = verdict.groups, finding = finding }
  end
  self:remember(job, verdict)
  return verdict
end

--- The verdicts on the versions, up to the first that passes.
---@param entrant Entrant
---@param get_workshop? fun(): Workshop without it nothing is judged
---@return Verdict[]? verdicts nil if one is not known yet
function Checker:versions(entrant, get_workshop)
  local verdicts = {}
  for index = 1, math.max(1, #entrant.versions) do
    local job =
      { exercise = entrant.exercise, source = entrant.versions[index], sibling = entrant.sibling }
    verdicts[index] = self:known(job) or get_workshop and self:judge(job, get_workshop())
    if not verdicts[index] then
      return nil
    elseif verdicts[index].status == "pass" then
      break
    end
  end
  return verdicts
end

--- Judges entrants that are not known yet. Each is made where it is judged, so that a class's
--- sources need not all be in memory.
---@param count integer
---@param entrant_at fun(number: integer): Entrant
---@param done fun(number: integer, verdicts: Verdict[])
function Checker:judge_all(count, entrant_at, done)
  if count == 0 then
    return
  end
  local get, finish =
    require("engine.workshop").on_demand(self.catalogue.headers, self.may_change_user)
  require("base.pool").run({
    count = count,
    workers = self.workers,
    work = function(number)
      return self:versions(entrant_at(number), get)
    end,
    finish = finish,
    done = done,
  })
end

---@param entrants Entrant[]
---@return Verdict[][]
function Checker:verdicts(entrants)
  local verdicts, unknown = {}, {}
  for index, entrant in ipairs(entrants) do
    verdicts[index] = self:versions(entrant)
    if not verdicts[index] then
      unknown[#unknown + 1] = index
    end
  end
  self:judge_all(#unknown, function(number)
    return entrants[unknown[number]]
  end, function(number, judged)
    verdicts[unknown[number]] = judged
  end)
  return verdicts
end

local checker = {}

---@param settings table the fields of a Checker
---@return Checker
function checker.new(settings)
  return setmetatable(settings, Checker)
end

--- The checker of a learner at their own machine.
---@return Checker
function checker.for_learner()
  local paths = require("base.paths")
  local cache = paths.build .. "/cache"
  local files = require("native.files") --[[@as native.files]]
  if files.stat(paths.installed) or not files.is_writable(paths.build) then
    -- With no home there is no cache: a shared folder would let others plant verdicts.
    cache = (os.getenv("XDG_CACHE_HOME") or (os.getenv("HOME") or "/dev/null") .. "/.cache")
      .. "/workbook"
  end
  local loaded = catalogue.load()
  return checker.new({ catalogue = loaded, cache = cache, limits = loaded.limits })
end

return checker
