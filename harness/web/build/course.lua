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

local course = {}

local INDEXED = { "name", "chapter", "points", "prototype", "letters", "uses", "lessons" }
-- One reads a user's file, and the other only makes data for the book.
local TERMINAL_ONLY = lists.set({ "score", "interactive" })
local KEY_ORDER =
  { "course", "name", "chapter", "file", "points", "stub", "hints", "en", "th", "reference" }

---@class SiteOptions
---@field id string under which a browser keeps the learner's work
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

--- Those whose every function is an exercise of the course.
---@param loaded Catalogue
---@param exercises Exercise[]
---@return string[]
local function experiments_of(loaded, exercises)
  local included = lists.set(lists.pluck(exercises, "name"))
  return lists.filter(lists.sorted_keys(experiment.sources()), function(name)
    local library = ("%s/experiments/%s.so"):format(paths.build, name)
    local succeeded, listing = child.capture({ "nm", "--dynamic", "--undefined-only", library })
    failure.check(succeeded, listing)
    for import in listing:gmatch("U ([%w_]+)\n") do
      if loaded.by_name[import] and not included[import] then
        return false
      end
    end
    return not TERMINAL_ONLY[name]
  end)
end

--- Values only: no hidden case, and nothing of the reference's code.
---@param loaded Catalogue
---@param exercise Exercise
---@param teaching Teaching
---@return string
local function key_pack(loaded, exercise, teaching)
  local files = { [exercise.name .. ".teaching"] = literal.encode(teaching) }
  for _, part in ipairs(lists.extend({ "key" }, lists.pluck(loaded:key(exercise).groups, "name"))) do
    files[exercise.name .. "." .. part] = loaded.read(exercise, part)
  end
  return zipped(files)
end

---@param loaded Catalogue
---@param exercises Exercise[] in order, with the course's points
---@param options SiteOptions
---@return table<string, string> by path below the site's root
function course.files(loaded, exercises, options)
  local files, index_pack, listed, indexed = {}, {}, {}, {}
  for position, exercise in ipairs(exercises) do
    local name, file, teaching = exercise.name, catalogue.file(exercise), loaded:teaching(exercise)
    local hints = lists.slice(teaching.hints, 1, options.hints)
    local stub = loaded.read(exercise, "stub")
    files["course/keys/" .. name .. ".zip"] =
      key_pack(loaded, exercise, lists.merge(teaching, { hints = {} }))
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
      hints = hints,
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
  files["exercises.json"] = dkjson.encode(
    { course = options.id, exercises = listed, experiments = experiments_of(loaded, exercises) },
    { keyorder = lists.extend(lists.slice(KEY_ORDER, 1), { "exercises", "experiments" }) }
  )
  return files
end

return course
