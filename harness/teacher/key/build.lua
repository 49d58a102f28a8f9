-- Builds the keys of a folder of references, leaving alone those whose sources are unchanged.
local answers = require("teacher.key.answers")
local backend = require("linux.backend")
local c_reader = require("core.c_reader")
local catalogue = require("core.catalogue")
local chapters = require("teacher.key.chapters")
local decode = require("linux.decode")
local digest = require("workspace.digest")
local drawing = require("teacher.key.drawing")
local failure = require("base.failure")
local fs = require("linux.fs")
local hash = require("native.hash")
local keys = require("linux.keys")
local lists = require("base.lists")
local literal = require("base.literal")
local messages = require("core.messages")
local paths = require("base.paths")
local pool = require("linux.pool")
local reference = require("teacher.key.reference")
local source = require("core.source")
local spec = require("teacher.key.spec")
local teaching = require("teacher.key.teaching")
local toolchain = require("linux.toolchain")
local wire = require("core.wire")

local build = {}

local DEFAULT_POINTS = 3
local KEY_FILES = lists.extend({ "key", "teaching", "stub", "so", "proxy" }, drawing.GROUPS)

---@param exercise Exercise
---@return string text, string spec_path
function build.reference_of(exercise)
  local path = keys.solution(exercise)
  return source.of(decode.code(fs.must_read(path))).files[1].text, (path:gsub("%.c$", ".lua"))
end

--- Runs `action`, and lays any fault in it at the door of the exercise's author.
---@param exercise Exercise
---@param action function
local function blaming(exercise, action)
  local ok, problem = failure.try(action)
  if not ok and type(problem) == "string" then
    local path = keys.solution(exercise):gsub("%.c$", "")
    failure.raise(
      "error.bad_exercise",
      { path = fs.shorten(path), cause = problem:gsub("harness/[%w_/]+%.lua:%d+: ", "") }
    )
  elseif not ok then
    error(problem, 0)
  end
end

---@param loaded Catalogue
---@param exercise Exercise
---@param opened LinuxBackend
---@return KeyMaking
local function author_of(loaded, exercise, opened)
  local text, spec_path = build.reference_of(exercise)
  local described = spec.load(spec_path)
  return {
    backend = opened,
    catalogue = loaded,
    exercise = exercise,
    text = text,
    spec = described,
    signature = reference.signature(exercise.prototype, described),
  }
end

---@return table<string, string>
local function read_headers()
  local headers = { ["metrics.h"] = fs.must_read(paths.exercises .. "/metrics.h") }
  for _, name in ipairs(fs.list(paths.exercises .. "/support")) do
    headers["support/" .. name] = name:find("%.h$")
        and fs.must_read(paths.exercises .. "/support/" .. name)
      or nil
  end
  return headers
end

--- The references below root/solutions: by chapter, then as metrics.h orders them, then by name.
---@param root string
---@param folder string
---@param header string
---@return Exercise[]
local function find_exercises(root, folder, header)
  local found = {}
  for _, chapter in ipairs(fs.list(root .. "/solutions")) do
    local files = chapter:find("^%d+_") and fs.list(root .. "/solutions/" .. chapter) or {}
    for _, file in ipairs(files) do
      local name = file:match("^([%l_][%l%d_]*)%.c$")
      if name then
        found[#found + 1] = { name = name, chapter = chapter, root = root, keys = folder }
      end
    end
  end
  local function rank(exercise)
    local declared = header:find(" " .. exercise.name .. "(", 1, true)
    return ("%s %09d %s"):format(exercise.chapter, declared or #header, exercise.name)
  end
  table.sort(found, function(a, b)
    return rank(a) < rank(b)
  end)
  return found
end

--- Fills in what the catalogue says of an exercise.
---@param loaded Catalogue
---@param exercise Exercise
---@param common string a digest of what every key depends on
local function describe(loaded, exercise, common)
  local text, spec_path = build.reference_of(exercise)
  local used = loaded:needed(exercise.position, c_reader.words(text))
  exercise.uses = lists.pluck(used, "name")
  exercise.prototype = reference.prototype(text, exercise.name)
  exercise.stub_digest = digest(source.of(reference.stub(text, exercise.name)))
  exercise.lessons = {}
  for _, language in ipairs(messages.LANGUAGES) do
    local path = ("chapters/%s/%s.md"):format(language, exercise.chapter)
    local markdown = fs.read(exercise.root .. "/" .. path)
    exercise.lessons[language] = markdown and chapters.lesson(path, markdown, exercise.name)
  end
  local described = spec.load(spec_path)
  exercise.points = described.points or DEFAULT_POINTS
  exercise.letters = wire.letters(reference.signature(exercise.prototype, described))
  exercise.digest =
    hash(lists.extend({ common, text, fs.must_read(spec_path) }, lists.pluck(used, "digest")))
end

---@param loaded Catalogue
---@param exercises Exercise[]
---@param action fun(exercise: Exercise, opened: LinuxBackend)
local function for_each(loaded, exercises, action)
  local get, finish = backend.on_demand(loaded.headers)
  pool.run({
    count = #exercises,
    finish = finish,
    work = function(number)
      blaming(exercises[number], function()
        action(exercises[number], get())
      end)
    end,
  })
end

--- Names all that a key was made from, and its files as they are, so a damaged one is made again.
---@param exercise Exercise
---@param salt string
---@param folder string
---@return string
local function stamp(exercise, salt, folder)
  local parts = { exercise.digest, toolchain.load().digest, salt }
  for _, suffix in ipairs(KEY_FILES) do
    parts[#parts + 1] = fs.read(keys.path(exercise, suffix, folder)) or ""
  end
  return hash(parts)
end

---@param exercises Exercise[]
---@param folder string
---@param salt string
---@return Exercise[]
local function stale(exercises, folder, salt)
  return lists.filter(exercises, function(exercise)
    return fs.read(keys.path(exercise, "digest", folder)) ~= stamp(exercise, salt, folder)
  end)
end

--- Builds the public keys of root/solutions into `folder`.
---@param root string
---@param folder string
---@param base? Catalogue the workbook's, when these are a teacher's own exercises
---@return Catalogue
function build.public(root, folder, base)
  local headers = lists.merge(base and base.headers or read_headers())
  local own = find_exercises(root, folder, headers["metrics.h"])
  local all = lists.extend(lists.slice(base and base.exercises or {}, 1), own)
  local loaded = catalogue.new({ exercises = all, headers = headers }, keys.read)
  local common = hash({ literal.encode(headers) })
  for _, exercise in ipairs(own) do
    blaming(exercise, function()
      assert(#lists.filter(all, function(other)
        return other.name == exercise.name
      end) == 1, "another exercise has this name")
      describe(loaded, exercise, common)
    end)
    if base then
      exercise.is_private = true
      headers["metrics.h"] = headers["metrics.h"]:gsub("#endif%s*$", function(ending)
        return exercise.prototype .. ";\n\n" .. ending
      end)
    end
  end
  loaded.digest = hash(lists.pluck(all, "digest"))

  local changed = stale(own, folder, "")
  for_each(loaded, changed, function(exercise, opened)
    local text = build.reference_of(exercise)
    local function keep(suffix, code)
      local built = opened:build(source.of(code).files, exercise.name)
      fs.replace(keys.path(exercise, suffix), fs.must_read(assert(built.program, built.raw)))
    end
    keep("so", text)
    if base then
      keep(
        "proxy",
        reference.proxy(exercise.prototype, author_of(loaded, exercise, opened).signature)
      )
    end
    fs.replace(keys.path(exercise, "stub"), reference.stub(text, exercise.name))
  end)
  for_each(loaded, changed, function(exercise, opened)
    local making = author_of(loaded, exercise, opened)
    fs.save(
      keys.path(exercise, "teaching"),
      teaching.compute(making, answers.write(making, folder))
    )
    fs.replace(keys.path(exercise, "digest"), stamp(exercise, "", folder))
  end)
  return loaded
end

--- Builds the keys of the cases that a secret seed gives.
---@param loaded Catalogue
---@param exercises Exercise[]
---@param folder string
---@param secret string
function build.hidden(loaded, exercises, folder, secret)
  for_each(loaded, stale(exercises, folder, secret), function(exercise, opened)
    answers.write(author_of(loaded, exercise, opened), folder, secret)
    fs.replace(keys.path(exercise, "digest", folder), stamp(exercise, secret, folder))
  end)
end

--- What catalogue.load reads, with no path of this machine in it.
---@param loaded Catalogue
---@param exercises Exercise[]
---@return table
function build.index(loaded, exercises)
  local listed = lists.map(exercises, function(exercise)
    local entry = lists.merge(exercise)
    entry.root, entry.keys, entry.position = nil, nil, nil
    return entry
  end)
  return { exercises = listed, headers = loaded.headers, digest = loaded.digest }
end

return build
