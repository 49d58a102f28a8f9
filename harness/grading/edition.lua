-- Which of the workbook's files go into a handout and into a Gradescope bundle.
local build = require("key.build")
local catalogue = require("engine.catalogue")
local fs = require("base.fs")
local given_files = require("engine.given_files")
local lists = require("base.lists")
local literal = require("base.literal")
local paths = require("base.paths")

local edition = {}

edition.EXECUTABLE = lists.set({ "setup", "tools/requirements", "setup.sh", "run_autograder" })

-- What `make` needs in every edition.
local BUILDING = {
  "Makefile",
  "setup",
  "LICENSE",
  "LICENSE-PROSE",
  "harness",
  "tools/requirements",
  "tools/probe_toolchain.lua",
  "tools/plot",
}

-- What makes keys, draws cases or grades. A handout has none of it.
local TEACHERS_ONLY = {
  "^harness/grading/",
  "^harness/key/",
  "^harness/cases/",
  "^harness/native/lua_archive",
  "^harness/native/lua_csv",
  "^harness/commands/grade",
  "^harness/commands/merge",
  "^harness/commands/handout",
  "^harness/commands/course",
}

--- Adds files and whole folders below `root`, where they exist.
---@param files table<string, string>
---@param root string
---@param wanted string[]
---@param prefix? string for their names in the edition
local function include(files, root, wanted, prefix)
  local function add(path)
    files[(prefix or "") .. path] = fs.kind(root .. "/" .. path) == "file"
        and fs.must_read(root .. "/" .. path)
      or nil
  end
  for _, path in ipairs(wanted) do
    add(path)
    if fs.kind(root .. "/" .. path) == "folder" then
      fs.walk(root .. "/" .. path, function(relative)
        add(path .. "/" .. relative)
      end)
    end
  end
end

---@param name string
---@return string
local function template(name)
  return fs.must_read(paths.home .. "/harness/grading/templates/" .. name)
end

--- The assigned exercises and, for no points, the earlier ones that their references build on.
---@param course Course
---@return Exercise[]
local function with_prerequisites(course)
  local assigned, wanted = lists.set(course.exercises), {}
  for _, exercise in ipairs(course.exercises) do
    wanted = lists.merge(wanted, lists.set(exercise.uses))
  end
  return lists.map(course.catalogue.exercises, function(exercise)
    return assigned[exercise] and exercise
      or wanted[exercise.name] and lists.merge(exercise, { points = 0 })
      or nil
  end)
end

--- An exercise's stub, its chapter and its public key: values only, never the reference's code.
---@param files table<string, string>
---@param exercise Exercise
---@param hints integer
local function include_exercise(files, exercise, hints)
  include(
    files,
    exercise.root,
    lists.map(require("messages").LANGUAGES, function(language)
      return ("chapters/%s/%s.md"):format(language, exercise.chapter)
    end)
  )
  include(files, exercise.root, { exercise.root ~= paths.home and "chapters/figures" or nil })
  include(
    files,
    exercise.keys,
    lists.map(lists.extend({ "key", "stub" }, require("key.cases").GROUPS), function(suffix)
      return exercise.name .. "." .. suffix
    end),
    "key/"
  )
  local teaching = catalogue.teaching(exercise)
  files[catalogue.path(exercise, "teaching", "key")] =
    literal.encode(lists.merge(teaching, { hints = lists.slice(teaching.hints, 1, hints) }))
end

--- The headers, without the prototypes of private exercises that are kept for another time.
---@param course Course
---@param exercises Exercise[]
---@return table<string, string>
local function headers_for(course, exercises)
  local headers, included =
    lists.merge(course.catalogue.headers), lists.set(lists.pluck(exercises, "name"))
  for _, exercise in ipairs(course.catalogue.exercises) do
    if exercise.root ~= paths.home and not included[exercise.name] then
      headers["metrics.h"] =
        headers["metrics.h"]:gsub(exercise.prototype:gsub("%p", "%%%0") .. ";\n\n", "")
    end
  end
  return headers
end

---@param course Course
---@return table<string, string> files by path
---@return integer exercises
function edition.handout(course)
  local files, exercises = given_files.reading(course.catalogue), with_prerequisites(course)
  include(
    files,
    paths.home,
    lists.extend({ ".devcontainer", ".gitignore", ".gitattributes" }, BUILDING)
  )
  for path in pairs(files) do
    local withheld = path:find("^chapters/%l%l/")
      or lists.find(TEACHERS_ONLY, function(pattern)
        return path:find(pattern)
      end)
    files[path] = not withheld and files[path] or nil
  end
  for _, exercise in ipairs(exercises) do
    include_exercise(files, exercise, course.hints)
  end
  local index = build.index(course.catalogue, exercises)
  index.headers = headers_for(course, exercises)
  files["exercises/metrics.h"] = index.headers["metrics.h"]
  files["key/index"] = literal.encode(
    lists.merge(index, { handout = true, language = course.language, limits = course.limits })
  )
  files["README.md"] = template("handout.md")
  return files, #exercises
end

--- The course as a file that names nothing outside the bundle.
---@param course Course
---@return string
local function course_text(course)
  local lines = { "language = " .. course.language, 'seed="' .. course.seed .. '"' }
  lines[#lines + 1] = course.private_folder and "private = private"
  for _, name in ipairs(lists.sorted_keys(course.limits)) do
    lines[#lines + 1] = name .. " = " .. course.limits[name]
  end
  lines[#lines + 1] = "[exercises]"
  for _, exercise in ipairs(course.exercises) do
    lines[#lines + 1] = exercise.name .. " = " .. exercise.points
  end
  return table.concat(lines, "\n") .. "\n"
end

---@param course Course
---@return table<string, string> files by path
function edition.gradescope(course)
  local files = given_files.reading(catalogue.load())
  include(files, paths.home, lists.extend({ "solutions", "tools/build_key.lua" }, BUILDING))
  if course.private_folder then
    include(files, course.private_folder, { "solutions", "chapters" }, "private/")
  end
  files["course.ini"] = course_text(course)
  files["setup.sh"], files["run_autograder"] = template("setup.sh"), template("run_autograder")
  return files
end

return edition
