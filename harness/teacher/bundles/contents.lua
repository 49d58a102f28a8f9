-- Which of the workbook's files go into a handout and into a Gradescope bundle.
local build = require("teacher.key.build")
local drawing = require("teacher.key.drawing")
local edition_files = require("workspace.edition_files")
local editions = require("core.work.editions")
local fs = require("linux.fs")
local keys = require("linux.keys")
local lists = require("base.lists")
local literal = require("base.literal")
local paths = require("base.paths")
local teaching = require("teacher.key.teaching")

local contents = {}

contents.EXECUTABLE = lists.set({ "setup", "tools/requirements", "setup.sh", "run_autograder" })

---@param name string
---@return string
function contents.template(name)
  return fs.must_read(paths.home .. "/harness/teacher/bundles/templates/" .. name)
end

--- The assigned exercises and, for no points, the earlier ones that their references build on.
---@param course Course
---@return Exercise[]
function contents.with_prerequisites(course)
  local assigned, wanted = lists.set(course.exercises), {}
  for _, exercise in ipairs(course.exercises) do
    wanted = lists.merge(wanted, lists.set(exercise.uses))
  end
  return lists.map(course.catalogue.exercises, function(exercise)
    if assigned[exercise] then
      return exercise
    elseif wanted[exercise.name] then
      return lists.merge(exercise, { points = 0 })
    end
  end)
end

--- An exercise's chapter and its public key: values only, never the reference's code.
---@param course Course
---@param exercise Exercise
---@return table<string, string> files by path
local function files_of(course, exercise)
  local parts = { "chapters/figures" }
  for _, lesson in pairs(exercise.lessons) do
    parts[#parts + 1] = lesson.path
  end
  local key_parts = lists.map(lists.extend({ "key", "stub" }, drawing.GROUPS), function(part)
    return exercise.name .. "." .. part
  end)
  local taught = teaching.for_students(course.catalogue:teaching(exercise), course.hints)
  return lists.merge(
    edition_files.read(lists.slice(parts, exercise.is_private and 1 or 2), exercise.root),
    edition_files.read(key_parts, exercise.keys, "key/"),
    { [keys.path(exercise, "teaching", "key")] = literal.encode(taught) }
  )
end

--- The headers, without the prototypes of private exercises that are kept for another time.
---@param course Course
---@param exercises Exercise[]
---@return table<string, string>
function contents.headers_for(course, exercises)
  local headers, included =
    lists.merge(course.catalogue.headers), lists.set(lists.pluck(exercises, "name"))
  for _, exercise in ipairs(course.catalogue.exercises) do
    if exercise.is_private and not included[exercise.name] then
      headers["metrics.h"] =
        headers["metrics.h"]:gsub(exercise.prototype:gsub("%p", "%%%0") .. ";\n\n", "")
    end
  end
  return headers
end

---@param course Course
---@return table<string, string> files by path
---@return integer exercises
function contents.handout(course)
  local files, exercises =
    edition_files.read(editions.parts("handout")), contents.with_prerequisites(course)
  for _, exercise in ipairs(exercises) do
    files = lists.merge(files, files_of(course, exercise))
  end
  local index = build.index(course.catalogue, exercises)
  index.headers = contents.headers_for(course, exercises)
  files["exercises/metrics.h"] = index.headers["metrics.h"]
  files["key/index"] = literal.encode(
    lists.merge(index, { handout = true, language = course.language, limits = course.limits })
  )
  files["README.md"] = contents.template("handout.md")
  return files, #exercises
end

--- The course as a file that names nothing outside the bundle.
---@param course Course
---@return string
local function course_text(course)
  local lines = { "language = " .. course.language, 'seed="' .. course.seed .. '"' }
  if course.private_folder then
    lines[#lines + 1] = "private = private"
  end
  lines[#lines + 1] = course.slip_penalty and "slip_penalty = " .. course.slip_penalty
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
function contents.gradescope(course)
  local files = edition_files.read(editions.parts("autograder"))
  if course.private_folder then
    files = lists.merge(
      files,
      edition_files.read({ "solutions", "chapters" }, course.private_folder, "private/")
    )
  end
  files["course.ini"] = course_text(course)
  files["setup.sh"], files["run_autograder"] =
    contents.template("setup.sh"), contents.template("run_autograder")
  return files
end

return contents
