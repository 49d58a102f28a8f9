-- workbook reset: puts a stub back, and keeps what it replaces.
local folder = require("engine.folder")
local given_files = require("engine.given_files")
local layout = require("report.layout")
local say = require("messages").say

---@param options Options
---@return integer
return function(options)
  local opened = folder.open(options.dir)
  for _, job in ipairs(opened:jobs(opened:select(options.words))) do
    local path = opened:paths(job)[1]
    local copy = given_files.put(path, given_files.stub(job.exercise))
    layout.print({
      layout.harmless(say(copy and "reset.kept" or "reset.done", { path = path, copy = copy })),
    })
  end
  return 0
end
