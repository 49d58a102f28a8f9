-- A learner's folder of exercises, and the verdicts on it.
local catalogue = require("engine.catalogue")
local checker = require("engine.checker")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("base.fs")
local lists = require("base.lists")
local paths = require("base.paths")
local selection = require("engine.selection")
local source = require("engine.source")

local MAX_ENTRIES = 50000

---@class Result
---@field exercise Exercise
---@field verdict Verdict
---@field paths string[] of the source's files, as the user would type them
---@field source? Source

---@class Folder
---@field root string
---@field shown string the root as the user would type it, ready to go before a path
---@field checker Checker
---@field catalogue Catalogue
local Folder = {}
Folder.__index = Folder

--- The regular files below the root. A link is not followed: it could lead to a reference.
---@return Entry[]
function Folder:entries()
  local entries, seen = {}, 0
  fs.walk(self.root, function(relative, kind)
    seen = seen + 1
    if seen > MAX_ENTRIES then
      failure.raise("error.folder_too_large", { path = self.root, most = MAX_ENTRIES })
    elseif selection.is_litter(fs.base(relative)) then
      return false
    elseif kind == "file" then
      local function read()
        return failure.check(fs.read(self.root .. "/" .. relative, source.MAX_BYTES + 1))
      end
      entries[#entries + 1] = { path = relative, read = read }
    end
  end)
  return entries
end

---@param exercises Exercise[]
---@return Job[]
function Folder:jobs(exercises)
  local wanted = self.catalogue.handout and self.catalogue.exercises or exercises
  local sources = selection.choose(self:entries(), self.catalogue, wanted).sources
  local function sibling(exercise)
    return sources[exercise.name]
  end
  return lists.map(exercises, function(exercise)
    return { exercise = exercise, source = sibling(exercise), sibling = sibling }
  end)
end

--- The files of a job, or the one place where its file belongs.
---@param job Job
---@return string[]
function Folder:paths(job)
  local inside = not job.source and fs.kind(self.root .. "/exercises") and "exercises/" or ""
  local relative = job.source and lists.pluck(job.source.files, "path")
    or { inside .. catalogue.file(job.exercise) }
  return lists.map(relative, function(path)
    return self.shown .. path
  end)
end

---@param exercises Exercise[]
---@return Result[], Job[]
function Folder:check(exercises)
  local jobs = self:jobs(exercises)
  local verdicts = self.checker:verdicts(jobs)
  return lists.map(jobs, function(job, index)
    return {
      exercise = job.exercise,
      verdict = verdicts[index],
      paths = self:paths(job),
      source = job.source,
    }
  end),
    jobs
end

---@param words string[] as typed: exercises or chapters; none for all
---@return Exercise[]
function Folder:select(words)
  local exercises, problem = self.catalogue:select(words)
  return exercises or error(problem, 0)
end

--- The exercise that is named, or else the first that does not pass.
---@param word string?
---@return Result?
function Folder:current(word)
  local results = self:check(self:select({ word }))
  return lists.find(results, function(result)
    return result.verdict.status ~= "pass"
  end) or word and results[1] or nil
end

local folder = {}

--- The nearest exercises/ from here upwards, or else the one beside the executable.
---@return string
local function default_root()
  local here = files.resolve(".") or "/"
  while here ~= "/" do
    if fs.kind(here .. "/exercises/metrics.h") then
      return here .. "/exercises"
    end
    here = fs.parent(here)
  end
  if fs.kind(paths.installed) then
    failure.raise("error.no_folder")
  end
  return paths.exercises
end

---@param given? string the --dir option
---@return Folder
function folder.open(given)
  if given and fs.kind(given) ~= "folder" then
    failure.raise("error.not_a_folder", { path = given })
  end
  local root = failure.check(files.resolve(given or default_root()))
  local judging = checker.for_learner()
  return setmetatable({
    root = root,
    shown = fs.shorten(root .. "/"),
    checker = judging,
    catalogue = judging.catalogue,
  }, Folder)
end

return folder
