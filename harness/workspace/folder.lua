-- A learner's folder of exercises, and the verdicts on it.
local catalogue = require("core.catalogue")
local checker = require("workspace.checker")
local failure = require("base.failure")
local file_names = require("core.work.file_names")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local given_files = require("workspace.given_files")
local judge = require("core.judge")
local lists = require("base.lists")
local paths = require("base.paths")
local scoring = require("core.scoring")
local selection = require("workspace.selection")
local source = require("core.source")
local upload_limits = require("workspace.upload_limits")

local MAX_ENTRIES = 50000
local MAX_ARCHIVE_BYTES = upload_limits.LIMITS.archive * 1024 * 1024

---@class Folder
---@field root string
---@field shown string the root as the user would type it, ready to go before a path
---@field archive? string its name, if --dir named one; the root is then where it lies
---@field at_home boolean it is the learner's own, and was not named by --dir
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
    elseif file_names.is_litter(fs.base(relative)) then
      return false
    elseif kind == "file" then
      local function read()
        local bytes, cause = fs.read(self.root .. "/" .. relative, source.MAX_BYTES + 1)
        -- Only an exercise's own file is worth stopping for.
        failure.check(bytes or not self.catalogue.by_name[file_names.original(relative)], cause)
        return bytes
      end
      entries[#entries + 1] = { path = relative, read = read }
    end
  end)
  return entries
end

--- What --dir named, with the archives in it opened.
---@return Entry[]
function Folder:handed_in()
  local entries = self.archive and { { path = self.archive } } or self:entries()
  local archives = lists.filter(entries, function(entry)
    return file_names.archive_stem(entry.path)
  end)
  if self.at_home or not archives[1] then
    return entries
  end
  -- Loading libarchive would slow every other check.
  local unpacked = require("workspace.unpacking").new()
  for _, entry in ipairs(archives) do
    function entry.read()
      return (fs.read(self.root .. "/" .. entry.path, MAX_ARCHIVE_BYTES))
    end
  end
  for _, entry in ipairs(entries) do
    unpacked:add(entry, 0)
  end
  local unread = self.archive
    and lists.find(unpacked.unused, function(note)
      return note.reason ~= "link" and note.reason ~= "unsafe_path"
    end)
  if unread then
    failure.raise("error.bad_archive", { path = self.shown .. unread.path })
  end
  return unpacked.entries
end

--- Where an exercise's own file is, or belongs.
---@param exercise Exercise
---@return string
function Folder:place(exercise)
  local inside = fs.kind(self.root .. "/exercises") and "exercises/" or ""
  return self.shown .. inside .. catalogue.file(exercise)
end

--- Each exercise's best version, as a result and as the job that gave it.
---@param exercises Exercise[]
---@return Result[], Attempt[]
function Folder:check(exercises)
  local wanted = self.catalogue.handout and self.catalogue.exercises or exercises
  local versions = selection.choose(self:handed_in(), self.catalogue, wanted, self.at_home).versions
  local function sibling(exercise)
    return versions[exercise.name][1]
  end
  local answers = lists.map(exercises, function(exercise)
    return { exercise = exercise, versions = versions[exercise.name], sibling = sibling }
  end)

  local results, jobs = {}, {}
  for index, verdicts in ipairs(self.checker:verdicts(answers)) do
    local exercise, best = exercises[index], scoring.best(verdicts)
    local found, count = versions[exercise.name][best], #versions[exercise.name]
    jobs[index] = { exercise = exercise, source = found, sibling = sibling }
    results[index] = {
      exercise = exercise,
      verdict = verdicts[best],
      source = found,
      versions = count > 1 and count or nil,
      paths = found and lists.map(found.files, function(file)
        return self.shown .. file.path
      end) or { self:place(exercise) },
    }
  end
  return results, jobs
end

--- Adds to these results what a search for repairs finds, which takes longer than a check.
---@param results Result[]
---@param jobs Attempt[] that gave them
function Folder:search(results, jobs)
  local searching = checker.new(lists.merge(self.checker, { searches = true }))
  local open = lists.filter(lists.range(#results), function(index)
    return judge.may_gain(results[index].verdict)
  end)
  local answers = lists.map(open, function(index)
    return lists.merge(jobs[index], { versions = { jobs[index].source } })
  end)
  for place, verdicts in ipairs(searching:verdicts(answers)) do
    results[open[place]].verdict = verdicts[1]
  end
end

---@param words string[] as typed: exercises or chapters; none for all
---@return Exercise[]
function Folder:select(words)
  local exercises, problem = self.catalogue:select(words)
  return exercises or error(problem, 0)
end

--- The exercise that is named, or else the first that does not pass.
---@param word string?
---@return Result?, Attempt?
function Folder:current(word)
  local results, jobs = self:check(self:select({ word }))
  local _, index = lists.find(results, function(result)
    return result.verdict.status ~= "pass"
  end)
  index = index or word and 1
  return results[index], jobs[index]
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
---@param takes_archive? boolean
---@return Folder
function folder.open(given, takes_archive)
  local archive
  if given and takes_archive and fs.kind(given) == "file" and file_names.archive_stem(given) then
    given, archive = fs.parent(given), fs.base(given)
  elseif given and fs.kind(given) ~= "folder" then
    failure.raise("error.not_a_folder", { path = given })
  end
  local root = failure.check(files.resolve(given or default_root()))
  local judging = checker.for_learner()
  if judging.catalogue.handout and root == paths.exercises then
    given_files.add_stubs(judging.catalogue, root)
  end
  return setmetatable({
    root = root,
    shown = fs.shorten(root .. "/"),
    archive = archive,
    at_home = not given,
    checker = judging,
    catalogue = judging.catalogue,
  }, Folder)
end

return folder
