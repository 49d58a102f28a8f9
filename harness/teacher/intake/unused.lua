-- Why each of a student's files was not marked, and which of those reasons need attention.
local c_reader = require("core.c_reader")
local file_names = require("core.work.file_names")
local fs = require("linux.fs")
local given_files = require("workspace.given_files")
local lists = require("base.lists")
local work_files = require("core.work.work_files")

local unused = {}

---@class Note a file that was not used
---@field path string
---@field reason string
---@field instead? string
---@field exercise? string that it is a version of; results.json does not have this

--- The reasons that need nobody's attention.
unused.ROUTINE = { "workbook_part", "given", "unassigned_stub", "backup" }

local IS_ROUTINE = lists.set(unused.ROUTINE)

---@param own string
---@param given string
---@return boolean
local function adds_words(own, given)
  local known = c_reader.words(given)
  return lists.find(lists.sorted_keys(c_reader.words(own)), function(word)
    return not known[word]
  end) ~= nil
end

---@param file WorkFile that is no version of an assigned exercise
---@param loaded Catalogue
---@return string?
local function reason_for(file, loaded)
  local header = loaded.headers[fs.base(file.path)]
  if header and adds_words(file.text, header) then
    return "changed_header"
  elseif header or given_files.is_given(file.path) then
    return "given"
  elseif given_files.is_backup(file.path) then
    return "backup"
  elseif file.kind == "html" and not file.text:find("%S") then
    -- Moodle gives every student an online text, even an empty one.
    return nil
  elseif not file.kind then
    return "not_an_exercise"
  end
  local reason = file.ending == "c" and loaded.by_name[file.stem] and "not_assigned"
  for _, item in ipairs(file.functions) do
    if loaded.by_name[item.name] and work_files.definition(file, item.name) == "work" then
      return "not_assigned"
    end
    reason = loaded.by_name[item.name] and "unassigned_stub" or reason
  end
  return reason or "not_an_exercise"
end

--- The files that are in no version of any answer.
---@param chosen Selection
---@param loaded Catalogue
---@return Note[]
function unused.notes(chosen, loaded)
  local used = {}
  for _, files in pairs(chosen.used) do
    for _, file in ipairs(files) do
      used[file] = true
    end
  end
  return lists.map(chosen.files, function(file)
    if file.part then
      return { path = file.part, reason = "workbook_part" }
    elseif chosen.untried[file] then
      return { path = file.path, reason = "too_many_versions", exercise = chosen.untried[file] }
    elseif used[file] then
      return nil
    elseif chosen.rivals[file] then
      return { path = file.path, reason = "another_chosen", exercise = chosen.rivals[file] }
    end
    local reason = reason_for(file, loaded)
    return reason and { path = file.path, reason = reason }
  end)
end

--- Each note once, in order, as results.json has them.
---@param notes Note[]
---@param marked table<string, Source> by exercise
---@return Note[]
function unused.final(notes, marked)
  local by_text = {}
  for _, note in ipairs(notes) do
    local other = note.reason == "another_chosen" and marked[note.exercise]
    by_text[note.path .. "\0" .. note.reason] =
      { path = note.path, reason = note.reason, instead = other and other.files[1].path or nil }
  end
  return lists.map(lists.sorted_keys(by_text), function(key)
    return by_text[key]
  end)
end

--- The notes that may be of a student's work.
---@param notes Note[]
---@return Note[]
function unused.notable(notes)
  return lists.filter(notes, function(note)
    return not IS_ROUTINE[note.reason]
  end)
end

local NOT_READ = lists.set({ "damaged", "unreadable", "too_large", "too_many_files", "too_deep" })

--- Whether an answer may be in a file that could not be read.
---@param note Note
---@return boolean
function unused.is_unread(note)
  if note.reason == "link" or note.reason == "unsafe_path" then
    return file_names.kind(note.path) ~= nil or file_names.archive_stem(note.path) ~= nil
  end
  return NOT_READ[note.reason] ~= nil
end

return unused
