-- The files of a site that depend on its course: the keys, and exercises.json for the page.
local archive = require("native.archive")
local catalogue = require("core.catalogue")
local child = require("linux.child")
local dkjson = require("dkjson")
local experiment = require("workspace.experiment")
local failure = require("base.failure")
local fs = require("linux.fs")
local keys = require("linux.keys")
local lists = require("base.lists")
local literal = require("base.literal")
local paths = require("base.paths")
local teaching = require("teacher.key.teaching")

local site_keys = {}

local INDEXED = { "name", "chapter", "points", "prototype", "letters", "uses", "lessons" }
-- One reads a user's file, and the other only makes data for the book.
local TERMINAL_ONLY = { "score", "interactive" }
-- So that equal courses give equal files, which a browser need not fetch again.
local KEY_ORDER = "course name chapter file points stub hints en th reference figures"
  .. " exercises experiments terminal_only"

---@class SiteOptions
---@field id? string under which a browser keeps the learner's work; or else the site's path
---@field references? boolean the site has them; or else answers call the learner's earlier ones
---@field hints? integer how many of each exercise's
---@field headers? table<string, string> in place of the catalogue's
---@field limits? table

---@param files table<string, string>
---@return string
local function zipped(files)
  local scratch <close> = fs.temporary_folder()
  local path = scratch.path .. "/pack.zip"
  local writer <close> = failure.check(archive.create_zip(path))
  for _, name in ipairs(lists.sorted_keys(files)) do
    failure.check(writer:add(name, files[name]))
  end
  failure.check(writer:finish())
  return fs.must_read(path)
end

--- The figures that an experiment draws, found by running it on the references.
---@param name string
---@return string[]
local function figures_of(name)
  local scratch <close> = fs.temporary_folder()
  failure.check(child.capture({
    "env",
    "WORKBOOK_DATA=" .. paths.exercises .. "/data",
    "WORKBOOK_FIGURES=" .. scratch.path,
    ("%s/experiments/native/%s"):format(paths.build, name),
  }))
  return lists.map(fs.list(scratch.path), function(file)
    return (file:gsub("%.svg$", ""))
  end)
end

---@class SiteExperiment
---@field name string
---@field chapter string that of the last exercise that it cannot do without
---@field figures string[]

--- Those whose every function is an exercise of the course.
---@param loaded Catalogue
---@param exercises Exercise[]
---@return SiteExperiment[]
local function experiments_of(loaded, exercises)
  local included = lists.set(lists.pluck(exercises, "name"))
  return lists.map(lists.sorted_keys(experiment.sources()), function(name)
    if lists.set(TERMINAL_ONLY)[name] then
      return nil
    end
    local library, chapter = ("%s/experiments/%s.so"):format(paths.build, name), ""
    for _, import in ipairs(experiment.imports(loaded, library)) do
      local needed = not import.optional and loaded.by_name[import.name]
      if needed and not included[needed.name] then
        return nil
      end
      chapter = needed and needed.chapter > chapter and needed.chapter or chapter
    end
    return { name = name, chapter = chapter, figures = figures_of(name) }
  end)
end

--- Values only: no hidden case, and nothing of the reference's code.
---@param loaded Catalogue
---@param exercise Exercise
---@param taught Teaching
---@return string
local function key_pack(loaded, exercise, taught)
  local files = { [exercise.name .. ".teaching"] = literal.encode(taught) }
  local groups = lists.pluck(loaded:key(exercise).groups, "name")
  for _, part in ipairs(lists.extend({ "key" }, groups)) do
    files[exercise.name .. "." .. part] = loaded.read(exercise, part)
  end
  return zipped(files)
end

---@param loaded Catalogue
---@param exercises Exercise[] in order, with the course's points
---@param options SiteOptions
---@return table<string, string> by path below the site's root
function site_keys.files(loaded, exercises, options)
  local files, index_pack, listed, indexed = {}, {}, {}, {}
  for position, exercise in ipairs(exercises) do
    local name, file = exercise.name, catalogue.file(exercise)
    local taught = teaching.for_students(loaded:teaching(exercise), options.hints)
    local stub = loaded.read(exercise, "stub")
    files["course/keys/" .. name .. ".zip"] =
      key_pack(loaded, exercise, lists.merge(taught, { hints = {} }))
    index_pack[name .. ".stub"] = stub
    indexed[position] = { root = "" }
    for _, field in ipairs(INDEXED) do
      indexed[position][field] = exercise[field]
    end
    local reference = options.references and "course/solutions/" .. file or nil
    if reference then
      files[reference] = fs.must_read(keys.solution(exercise))
    end
    listed[position] = {
      name = name,
      chapter = exercise.chapter,
      file = file,
      points = exercise.points,
      stub = stub,
      hints = taught.hints,
      reference = reference,
    }
  end
  index_pack.index = literal.encode({
    exercises = indexed,
    headers = options.headers or loaded.headers,
    handout = not options.references,
    limits = options.limits,
  })
  files["course/index.zip"] = zipped(index_pack)
  local order = {}
  for key in KEY_ORDER:gmatch("%S+") do
    order[#order + 1] = key
  end
  files["exercises.json"] = dkjson.encode({
    course = options.id,
    exercises = listed,
    experiments = experiments_of(loaded, exercises),
    terminal_only = TERMINAL_ONLY,
  }, { keyorder = order })
  return files
end

return site_keys
