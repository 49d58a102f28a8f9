-- workbook gradescope: the autograder's zip for a course.
local archive = require("native.archive") --[[@as native.archive]]
local course = require("grading.course")
local edition = require("grading.edition")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("base.fs")
local layout = require("report.layout")
local lists = require("base.lists")
local say = require("messages").say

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
  local contents = edition.gradescope(course.load(options.course, scratch.path))
  local zip <close> = failure.check(archive.create_zip(scratch.path .. "/bundle.zip"))
  for _, name in ipairs(lists.sorted_keys(contents)) do
    failure.check(zip:add(name, contents[name], edition.EXECUTABLE[name]))
  end
  failure.check(zip:finish())
  fs.replace(path, fs.must_read(scratch.path .. "/bundle.zip"))
  failure.check(files.set_mode(path, "600"))
  layout.print({
    layout.hang(layout.screen(), "", say("grade.gradescope_written", { path = path })),
  })
  return 0
end
