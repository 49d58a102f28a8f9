-- Tells the unused files that came with the workbook from those that may be a student's work.
local fs = require("base.fs")
local given_files = require("engine.given_files")
local lists = require("base.lists")
local source = require("engine.source")

local routine = {}

--- The reasons that need nobody's attention.
routine.REASONS = { "workbook_part", "given", "unassigned_stub", "backup" }

local IS_ROUTINE = lists.set(routine.REASONS)

-- What stands beside exercises/ in a clone or a handout, once it is built.
local WORKBOOK_PARTS = lists.set({
  "CHANGELOG.md",
  "LICENSE",
  "LICENSE-PROSE",
  "Makefile",
  "README.md",
  "README.th.md",
  "build/",
  "chapters/",
  "docs/",
  "harness/",
  "key/",
  "setup",
  "solutions/",
  "tests/",
  "tools/",
  "workbook",
})

---@param entry Entry
---@param loaded Catalogue
---@return boolean
local function is_stub(entry, loaded)
  local exercise = loaded.by_name[fs.base(entry.path):match("^(.*)%.c$")]
  return exercise ~= nil and source.of(entry.read() or "").digest == exercise.stub_digest
end

--- Gives each note that is routine its own reason.
---@param notes Note[]
---@param entries Entry[]
---@param loaded Catalogue
function routine.relabel(notes, entries, loaded)
  -- Two uploads may have one name, and either may be work.
  local worked_on = {}
  local unassigned = lists.set(lists.map(notes, function(note)
    return note.reason == "not_assigned" and note.path or nil
  end))
  for _, entry in ipairs(entries) do
    if unassigned[entry.path] and not is_stub(entry, loaded) then
      worked_on[entry.path] = true
    end
  end
  for _, note in ipairs(notes) do
    local path, reason = note.path, note.reason
    if reason == "outside_exercises" and WORKBOOK_PARTS[path:match("[^/]*/?$")] then
      note.reason = "workbook_part"
    elseif reason == "not_assigned" and not worked_on[path] then
      note.reason = "unassigned_stub"
    elseif reason == "not_an_exercise" then
      note.reason = given_files.is_backup(path) and "backup"
        or given_files.is_given(path) and "given"
        or reason
    end
  end
end

--- The notes that may be of a student's work.
---@param notes Note[]
---@return Note[]
function routine.others(notes)
  return lists.filter(notes, function(note)
    return not IS_ROUTINE[note.reason]
  end)
end

return routine
