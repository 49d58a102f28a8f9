-- workbook merge: the marks of a class that was judged in shards.
local conclusion = require("grading.conclusion")
local course = require("grading.course")
local shards = require("grading.shards")
local state = require("grading.state")

---@param options Options
---@return integer
return function(options)
  local opened <close> = state.open(options.out)
  local taught = course.load(options.course, opened.folder .. "/private")
  local judged = shards.join(options.words, taught)
  conclusion.finish(conclusion.prepare(taught, opened, judged, options))
  return 0
end
