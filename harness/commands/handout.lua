-- workbook handout: the students' edition of a course.
local course = require("grading.course")
local edition = require("grading.edition")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("base.fs")
local layout = require("report.layout")
local say = require("messages").say

---@param options Options
---@return integer
return function(options)
  local root = options.words[1]
  if fs.kind(root) == "file" or fs.list(root)[1] then
    failure.raise("grade.exists", { path = root })
  end
  local keys <close> = fs.temporary_folder()
  local contents, count = edition.handout(course.load(options.course, keys.path))
  for path, bytes in pairs(contents) do
    fs.replace(root .. "/" .. path, bytes)
    if edition.EXECUTABLE[path] then
      failure.check(files.set_mode(root .. "/" .. path, "755"))
    end
  end
  layout.print({
    layout.hang(layout.screen(), "", say("grade.handout_written", { path = root, count = count })),
  })
  return 0
end
