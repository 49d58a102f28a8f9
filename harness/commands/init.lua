-- workbook init: a learner's folder. On an existing one it brings the given files up to date.
local catalogue = require("engine.catalogue")
local child = require("base.child")
local fs = require("base.fs")
local given_files = require("engine.given_files")
local layout = require("report.layout")
local lists = require("base.lists")
local say = require("messages").say

---@param options Options
---@return integer
return function(options)
  local root, loaded, lines = options.words[1], catalogue.load(), {}
  local files = given_files.reading(loaded)
  for _, path in ipairs(lists.sorted_keys(files)) do
    local copy = given_files.put(root .. "/" .. path, files[path])
    lines[#lines + 1] = copy and say("init.updated", { path = path, copy = copy })
  end
  for _, exercise in ipairs(loaded.exercises) do
    local path = root .. "/exercises/" .. catalogue.file(exercise)
    if not fs.kind(path) then
      fs.replace(path, given_files.stub(exercise))
    end
  end
  local program = arg[0]:find("/") and require("base.paths").home .. "/workbook" or arg[0]
  lines[#lines + 1] =
    say("init.done", { command = ("cd %s && %s"):format(child.quote(root), child.quote(program)) })
  layout.print({ layout.harmless(table.concat(lines, "\n")) })
  return 0
end
