-- workbook handout: the students' edition of a course.
local console = require("terminal.console")
local contents = require("teacher.bundles.contents")
local course = require("teacher.course")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local layout = require("terminal.layout")
local say = require("core.messages").say
local site = require("teacher.bundles.site")

---@param options Options
---@return integer
return function(options)
  local root = options.words[1]
  if fs.kind(root) == "file" or fs.list(root)[1] then
    failure.raise("grade.exists", { path = root })
  end
  local scratch <close> = fs.temporary_folder()
  local gather = options.web and site.files or contents.handout
  local bundle, count = gather(course.load(options.course, scratch.path))
  for path, bytes in pairs(bundle) do
    fs.replace(root .. "/" .. path, bytes)
    if contents.EXECUTABLE[path] then
      failure.check(files.set_mode(root .. "/" .. path, "755"))
    end
  end
  local written = options.web and "grade.site_written" or "grade.handout_written"
  console.print({ layout.hang(console.style(), "", say(written, { path = root, count = count })) })
  return 0
end
