-- workbook init: a learner's folder. On an existing one it brings the given files up to date.
local catalogue = require("engine.catalogue")
local child = require("base.child")
local fs = require("base.fs")
local given_files = require("engine.given_files")
local hash = require("native.hash")
local layout = require("report.layout")
local lists = require("base.lists")
local literal = require("base.literal")
local say = require("messages").say

-- The digest of each file as it was given, which tells an old release's file from an edited one.
local RECORD = ".workbook/given"

---@param options Options
---@return integer
return function(options)
  local root, loaded, lines = options.words[1], catalogue.load(), {}
  local record = root .. "/" .. RECORD
  local given = literal.read(record) or {}

  --- Whether the learner has nothing to lose at this path.
  local function is_as_given(path)
    return not fs.kind(root .. "/" .. path)
      or given[path] == hash({ fs.must_read(root .. "/" .. path) })
  end

  local files, is_stub = given_files.reading(loaded), {}
  for _, exercise in ipairs(loaded.exercises) do
    local path = "exercises/" .. catalogue.file(exercise)
    files[path], is_stub[path] = given_files.stub(exercise), true
  end
  for _, path in ipairs(lists.sorted_keys(files)) do
    if is_as_given(path) then
      fs.replace(root .. "/" .. path, files[path])
    elseif not is_stub[path] then
      local copy = given_files.put(root .. "/" .. path, files[path])
      lines[#lines + 1] = copy and say("init.updated", { path = path, copy = copy })
    end
    given[path] = hash({ files[path] })
  end
  literal.write(record, given)
  local program = arg[0]:find("/") and require("base.paths").home .. "/workbook" or arg[0]
  lines[#lines + 1] =
    say("init.done", { command = ("cd %s && %s"):format(child.quote(root), child.quote(program)) })
  layout.print({ layout.harmless(table.concat(lines, "\n")) })
  return 0
end
