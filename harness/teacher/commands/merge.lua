-- workbook merge: the marks of a class that was judged in shards.
local course = require("teacher.course")
local out_folder = require("teacher.marks.out_folder")
local results = require("teacher.report.results")
local shards = require("teacher.marks.shards")

---@param options Options
---@return integer
return function(options)
  local opened <close> = out_folder.open(options.out)
  local taught = course.load(options.course, opened.folder .. "/private")
  local judged = shards.join(options.words, taught)
  results.finish(results.prepare(taught, opened, judged, options))
  return 0
end
