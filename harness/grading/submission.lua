-- One student's uploads, opened to the bottom: the source for each exercise, and all the rest.
local allowance = require("grading.allowance")
local archive = require("native.archive") --[[@as native.archive]]
local failure = require("base.failure")
local layouts = require("grading.layouts")
local lists = require("base.lists")
local names = require("grading.names")
local routine = require("grading.routine")
local selection = require("engine.selection")

local submission = {}

local MEBIBYTE = 1024 * 1024

---@class Submission
---@field id string
---@field name? string
---@field feedback string
---@field sources table<string, Source>
---@field late table<string, true> by exercise
---@field unused Note[]
---@field sent_nothing? boolean
---@field verdicts? table<string, Verdict> once it is judged

---@param upload Upload
---@return string
local function bytes_of(upload)
  local file <close> = failure.check(io.open(upload.file, "rb"))
  file:seek("set", upload.offset or 0)
  local bytes, cause = file:read(upload.size)
  failure.check(not cause, cause)
  return bytes or ""
end

---@class Unpacking
---@field entries Entry[]
---@field unused Note[]
---@field allowance Allowance
---@field declared integer bytes that the archives say they hold
---@field encoding? string

local add

--- Whatever can be read is kept, also from an archive that is damaged further on.
---@param unpacking Unpacking
---@param outer Entry
---@param depth integer
---@return string? refusal
local function open_archive(unpacking, outer, depth)
  if depth > allowance.LIMITS.depth then
    return "too_deep"
  end
  local reader <close> = archive.open_bytes(outer.read() or "")
  while reader do
    local name, kind, size = reader:next()
    if not name then
      return kind and "damaged"
    end
    local inner, objection = names.path(name, unpacking.encoding)
    local path = outer.path .. "/" .. inner
    local most, refusal = unpacking.allowance:admit(objection and "" or path, size)
    -- In a tarball even skipping an entry means unpacking it.
    unpacking.declared = unpacking.declared + math.min(math.max(size, 0), 1 << 40)
    if refusal == "too_many_files" or unpacking.declared > allowance.LIMITS.total * MEBIBYTE then
      return refusal or "too_large"
    elseif objection ~= "litter" and kind ~= "folder" then
      refusal = objection or kind ~= "file" and "link" or refusal
      local bytes = not refusal and most > 0 and reader:read(most --[[@as integer]]) or nil
      if refusal or most > 0 and (not bytes or #bytes > size) then
        table.insert(unpacking.unused, { path = path, reason = refusal or "damaged" })
      else
        add(
          unpacking,
          lists.merge(outer, {
            path = path,
            read = function()
              return bytes
            end,
          }),
          depth
        )
      end
    end
  end
  return "damaged"
end

---@param unpacking Unpacking
---@param entry Entry
---@param depth integer
function add(unpacking, entry, depth)
  if not layouts.archive_stem(entry.path) then
    table.insert(unpacking.entries, entry)
    return
  end
  local refusal = open_archive(unpacking, entry, depth + 1)
  if refusal then
    table.insert(unpacking.unused, { path = entry.path, reason = refusal })
  end
end

--- Each note once, in order.
---@param notes Note[]
---@return Note[]
local function tidy(notes)
  local by_text = {}
  for _, note in ipairs(notes) do
    by_text[note.path .. "\0" .. note.reason] = note
  end
  return lists.map(lists.sorted_keys(by_text), function(key)
    return by_text[key]
  end)
end

---@param sender Sender
---@param course Course
---@param encoding? string
---@return Submission
function submission.open(sender, course, encoding)
  local unpacking = {
    entries = {},
    unused = lists.slice(sender.unused, 1),
    allowance = allowance.new(),
    declared = 0,
    encoding = encoding,
  }
  for _, upload in ipairs(sender.uploads) do
    add(unpacking, {
      path = upload.path,
      version = upload.version,
      late = upload.late or course.due and upload.time and upload.time > course.due,
      read = function()
        return upload.file and bytes_of(upload)
      end,
    }, 0)
  end
  local chosen, late = selection.choose(unpacking.entries, course.catalogue, course.exercises), {}
  for name, entry in pairs(chosen.entries) do
    late[name] = entry.late or nil
  end
  routine.relabel(chosen.unused, unpacking.entries, course.catalogue)
  return {
    id = sender.id,
    name = sender.name,
    feedback = sender.feedback,
    sources = chosen.sources,
    late = late,
    unused = tidy(lists.extend(unpacking.unused, chosen.unused)),
    sent_nothing = not sender.uploads[1] and not lists.find(sender.unused, function(note)
      return note.reason ~= "not_handed_in"
    end) or nil,
  }
end

return submission
