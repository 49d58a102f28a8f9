-- workbook gradescope: the autograder's zip for a course.
local archive = require("native.archive") --[[@as native.archive]]
local console = require("terminal.console")
local contents = require("teacher.bundles.contents")
local course = require("teacher.course")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local layout = require("terminal.layout")
local lists = require("base.lists")
local say = require("core.messages").say

---@param options Options
---@return integer
return function(options)
  local path = options.words[1]
  if not path:lower():find("%.zip$") then
    failure.raise("error.usage", { usage = "gradescope FILE.zip" })
  elseif fs.kind(path) then
    failure.raise("grade.exists", { path = path })
  end
  local scratch <close> = fs.temporary_folder()
  local bundle = contents.gradescope(course.load(options.course, scratch.path))
  local zip <close> = failure.check(archive.create_zip(scratch.path .. "/bundle.zip"))
  for _, name in ipairs(lists.sorted_keys(bundle)) do
    failure.check(zip:add(name, bundle[name], contents.EXECUTABLE[name]))
  end
  failure.check(zip:finish())
  fs.replace(path, fs.must_read(scratch.path .. "/bundle.zip"))
  failure.check(files.set_mode(path, "600"))
  console.print({
    layout.hang(console.style(), "", say("grade.gradescope_written", { path = path })),
  })
  return 0
end
