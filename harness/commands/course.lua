-- workbook course: a commented course file with a new seed.
local catalogue = require("engine.catalogue")
local chapter = require("report.chapter")
local course = require("grading.course")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("base.fs")
local layout = require("report.layout")
local messages = require("messages")
local runner = require("engine.runner")

local say = messages.say
local WIDTH = 78

---@param name string
---@return string
local function comment(name)
  return "# " .. table.concat(layout.wrap(say("grade.about_" .. name), WIDTH), "\n# ")
end

---@param options Options
---@return integer
return function(options)
  local path = options.words[1]
  if fs.kind(path) then
    failure.raise("grade.exists", { path = path })
  end
  local blocks = { comment("course") }
  for _, setting in ipairs({
    { "language", "language = " .. messages.language() },
    { "seed", "seed = " .. course.new_seed() },
    { "hints", "hints = 3" },
    { "late", "late_penalty = 0%\n# due = 2027-02-15 23:59 +07:00" },
    { "limits", ("seconds = %d\nmemory = %d"):format(runner.LIMITS.seconds, runner.LIMITS.memory) },
    { "private", "# private = private" },
    { "exercises", "[exercises]" },
  }) do
    blocks[#blocks + 1] = comment(setting[1]) .. "\n" .. setting[2]
  end
  local last
  for _, exercise in ipairs(catalogue.load().exercises) do
    if exercise.chapter ~= last then
      last = exercise.chapter
      blocks[#blocks + 1] = ("# %s %s"):format(last:match("^%d+"), chapter.title(exercise))
    end
    blocks[#blocks] = ("%s\n%s = %s"):format(blocks[#blocks], exercise.name, exercise.points)
  end
  fs.replace(path, table.concat(blocks, "\n\n") .. "\n")
  failure.check(files.set_mode(path, "600"))
  layout.print({ say("grade.course_written", { path = path }) })
  return 0
end
