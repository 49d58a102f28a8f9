-- Gathers the learner's own functions that an experiment calls, and those that they call.
local child = require("linux.child")
local excerpt = require("core.excerpt")
local failure = require("base.failure")
local fs = require("linux.fs")
local lists = require("base.lists")
local paths = require("base.paths")

local experiment = {}

local UNUSABLE = lists.set({ "todo", "missing", "compile_error" })

--- The exercises that a library leaves undefined. A weak one is optional.
---@param loaded Catalogue
---@param library string
---@return { name: string, optional: boolean }[]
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
---@return { library: string?, imports: table[] }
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
  return { library = library, imports = kept.imports }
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
  local loaded, built = opened.catalogue, {}
  local results, jobs = opened:check(loaded.exercises)

  --- Adds the exercise and all that it calls to `needed`.
  ---@param exercise Exercise
  ---@param needed table<Result, true>
  local function need(exercise, needed)
    local result = results[exercise.position]
    needed[result] = true
    if not UNUSABLE[result.verdict.status] and not built[result] then
      built[result] = library_for(opened, machine, jobs[exercise.position], result.verdict)
    end
    for _, import in ipairs(built[result] and built[result].imports or {}) do
      if loaded.by_name[import.name].position < exercise.position then
        need(loaded.by_name[import.name], needed)
      end
    end
  end

  local needed = {}
  local function pick(set, wanted)
    return lists.filter(results, function(result)
      return set[result] and wanted(result)
    end)
  end
  local function fails(result)
    return result.verdict.status ~= "pass"
  end
  for _, import in ipairs(experiment.imports(loaded, program)) do
    local its = {}
    need(loaded.by_name[import.name], its)
    if not import.optional or #pick(its, fails) == 0 then
      needed = lists.merge(needed, its)
    end
  end
  local function library_of(result)
    return built[result] and built[result].library
  end
  return {
    libraries = lists.map(pick(needed, library_of), library_of),
    lacking = pick(needed, function(result)
      return not library_of(result)
    end),
    failing = pick(needed, fails),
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
