-- workbook reset: puts a stub back, and keeps what it replaces.
local console = require("terminal.console")
local file_text = require("workspace.file_text")
local folder = require("workspace.folder")
local fs = require("linux.fs")
local given_files = require("workspace.given_files")
local harmless = require("base.text").harmless
local lists = require("base.lists")
local say = require("core.messages").say
local work_files = require("core.work.work_files")

---@param options Options
---@return integer
return function(options)
  local opened = folder.open(options.dir)
  local files = work_files.of(opened:entries(), file_text)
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
    console.print({
      harmless(say(copy and "reset.kept" or "reset.done", { path = path, copy = copy })),
    })
  end
  return 0
end
