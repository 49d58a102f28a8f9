-- workbook init: a learner's folder. On an existing one it brings the given files up to date.
local catalogue = require("core.catalogue")
local child = require("linux.child")
local console = require("terminal.console")
local edition_files = require("workspace.edition_files")
local editions = require("core.work.editions")
local fs = require("linux.fs")
local given_files = require("workspace.given_files")
local harmless = require("base.text").harmless
local hash = require("native.hash")
local keys = require("linux.keys")
local lists = require("base.lists")
local paths = require("base.paths")
local say = require("core.messages").say

-- The digest of each file as it was given, which tells an old release's file from an edited one.
local RECORD = ".workbook/given"

---@param options Options
---@return integer
return function(options)
  local root, loaded, lines = options.words[1], keys.catalogue(), {}
  local record = root .. "/" .. RECORD
  local given = fs.load(record) or {}

  --- Whether the learner has nothing to lose at this path.
  local function is_as_given(path)
    return not fs.kind(root .. "/" .. path)
      or given[path] == hash({ fs.must_read(root .. "/" .. path) })
  end

  local files, is_stub = edition_files.read(editions.parts("learner")), {}
  files["exercises/metrics.h"] = loaded.headers["metrics.h"]
  for _, exercise in ipairs(loaded.exercises) do
    local path = "exercises/" .. catalogue.file(exercise)
    files[path], is_stub[path] = given_files.stub(exercise), true
  end
  for _, path in ipairs(lists.sorted_keys(files)) do
    if is_as_given(path) then
      fs.replace(root .. "/" .. path, files[path])
    elseif not is_stub[path] then
      local copy = given_files.put(root .. "/" .. path, files[path])
      if copy then
        lines[#lines + 1] = say("init.updated", { path = path, copy = copy })
      end
    end
    given[path] = hash({ files[path] })
  end
  fs.save(record, given)
  local program = arg[0]:find("/") and paths.home .. "/workbook" or arg[0]
  lines[#lines + 1] =
    say("init.done", { command = ("cd %s && %s"):format(child.quote(root), child.quote(program)) })
  console.print({ harmless(table.concat(lines, "\n")) })
  return 0
end
