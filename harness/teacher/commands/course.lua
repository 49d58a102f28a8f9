-- workbook course: a commented course file with a new seed.
local LIMITS = require("core.backend").LIMITS
local console = require("terminal.console")
local course = require("teacher.course")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local keys = require("linux.keys")
local layout = require("terminal.layout")
local messages = require("core.messages")
local screen = require("terminal.screen")

local say = messages.say
local WIDTH = 78

---@param name string
---@return string
local function comment(name)
  return "# "
    .. table.concat(layout.wrap(console.style(), say("grade.about_" .. name), WIDTH), "\n# ")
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
    { "slip", "# slip_penalty = 20%" },
    { "limits", ("seconds = %d\nmemory = %d"):format(LIMITS.seconds, LIMITS.memory) },
    { "private", "# private = private" },
    { "site_id", "# site_id = stats101-2027" },
    { "exercises", "[exercises]" },
  }) do
    blocks[#blocks + 1] = comment(setting[1]) .. "\n" .. setting[2]
  end
  local last
  for _, exercise in ipairs(keys.catalogue().exercises) do
    if exercise.chapter ~= last then
      last = exercise.chapter
      blocks[#blocks + 1] = ("# %s %s"):format(last:match("^%d+"), screen.title(exercise))
    end
    blocks[#blocks] = ("%s\n%s = %s"):format(blocks[#blocks], exercise.name, exercise.points)
  end
  fs.replace(path, table.concat(blocks, "\n\n") .. "\n")
  failure.check(files.set_mode(path, "600"))
  console.print({ say("grade.course_written", { path = path }) })
  return 0
end
