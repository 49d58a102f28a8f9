-- workbook reset: puts a stub back, and keeps what it replaces.
local folder = require("engine.folder")
local fs = require("base.fs")
local given_files = require("engine.given_files")
local layout = require("report.layout")
local lists = require("base.lists")
local work_files = require("engine.work_files")
local say = require("messages").say

---@param options Options
---@return integer
return function(options)
  local opened = folder.open(options.dir)
  local files = work_files.of(opened:entries())
  for _, exercise in ipairs(opened:select(options.words)) do
    -- Never a file of another name, which may hold other answers too.
    local path = opened:place(exercise)
    local named = lists.find(files, function(file)
      return not file.part and fs.base(file.path) == exercise.name .. ".c"
    end)
    if named and not fs.kind(path) then
      path = opened.shown .. named.path
    end
    local copy = given_files.put(path, given_files.stub(exercise))
    layout.print({
      layout.harmless(say(copy and "reset.kept" or "reset.done", { path = path, copy = copy })),
    })
  end
  return 0
end
