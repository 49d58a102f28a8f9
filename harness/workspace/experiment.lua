-- Gathers the learner's own functions that an experiment calls, and those that they call.
local child = require("linux.child")
local excerpt = require("core.excerpt")
local failure = require("base.failure")
local fs = require("linux.fs")
local lists = require("base.lists")
local needs = require("core.needs")
local paths = require("base.paths")

local experiment = {}

--- The exercises that a library leaves undefined. A weak one is optional.
---@param loaded Catalogue
---@param library string
---@return Import[]
function experiment.imports(loaded, library)
  local succeeded, listing = child.capture({ "nm", "--dynamic", "--undefined-only", library })
  failure.check(succeeded, listing)
  local found = {}
  for kind, name in listing:gmatch("(%a) ([%w_]+)\n") do
    if loaded.by_name[name] then
      found[#found + 1] = { name = name, optional = kind == "w" }
    end
  end
  return found
end

--- A learner's function as a library in the scratch folder, compiled only if it has changed.
---@param opened Folder
---@param machine LinuxBackend
---@param job Attempt
---@param verdict Verdict
---@return Built
local function library_for(opened, machine, job, verdict)
  local kept = opened.checker:recall(job, ".library")
  if not kept then
    local reading =
      excerpt.readings(job.source, job.exercise, opened.catalogue)[verdict.reading or 1]
    local library = machine:build(reading.files, job.exercise.name).program
    if not library then
      return { imports = {} }
    end
    kept =
      { bytes = fs.must_read(library), imports = experiment.imports(opened.catalogue, library) }
    opened.checker:remember(job, kept, ".library")
  end
  local library = ("%s/%s.so"):format(machine.folder, job.exercise.name)
  fs.write(library, kept.bytes)
  return { program = library, imports = kept.imports }
end

---@class Parts
---@field libraries string[] in the order to load them
---@field lacking Result[] not written yet, or not compiling
---@field failing Result[] used, although they do not pass

---@param opened Folder
---@param machine LinuxBackend
---@param program string the experiment's library
---@return Parts
function experiment.gather(opened, machine, program)
  local loaded = opened.catalogue
  local results, jobs = opened:check(loaded.exercises)
  local function result_of(exercise)
    return results[exercise.position]
  end
  local found = needs.of(loaded, experiment.imports(loaded, program), {
    verdict = function(exercise)
      return result_of(exercise).verdict
    end,
    build = function(exercise)
      return library_for(opened, machine, jobs[exercise.position], result_of(exercise).verdict)
    end,
  })
  return {
    libraries = found.programs,
    lacking = lists.map(found.lacking, result_of),
    failing = lists.map(found.failing, result_of),
  }
end

--- The source of each experiment, by its name.
---@return table<string, string> paths
function experiment.sources()
  local sources, folder =
    { score = paths.home .. "/tools/score/score.c" }, paths.chapters .. "/experiments/"
  for _, file in ipairs(fs.list(folder)) do
    if file:find("%.c$") then
      sources[file:sub(1, -3)] = folder .. file
    end
  end
  return sources
end

return experiment
