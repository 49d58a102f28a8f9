-- One student's uploads, opened to the bottom: the source for each exercise, and all the rest.
local archive = require("native.archive") --[[@as native.archive]]
local failure = require("base.failure")
local lists = require("base.lists")
local names = require("teacher.intake.names")
local platforms = require("teacher.intake.platforms")
local selection = require("workspace.selection")
local unused = require("teacher.intake.unused")
local upload_limits = require("teacher.intake.upload_limits")

local submission = {}

local MEBIBYTE = 1024 * 1024
local HEADER_BYTES = 512
local PERMISSION_DENIED = 13

---@class Submission
---@field versions table<string, Source[]> by exercise
---@field unused Note[]
---@field verdicts? table<string, Verdict[]> once it is judged

---@param upload Upload
---@return string? bytes nil if the file is closed to us
local function bytes_of(upload)
  local file <close>, cause, code = io.open(upload.file, "rb")
  if code == PERMISSION_DENIED then
    return nil
  end
  failure.check(file, cause):seek("set", upload.offset or 0)
  local bytes, read_cause = assert(file):read(upload.size)
  failure.check(not read_cause, read_cause)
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
  if depth > upload_limits.LIMITS.depth then
    return "too_deep"
  end
  local packed = outer.read() or ""
  local reader <close> = archive.open_bytes(packed)
  while reader do
    local name, kind, size = reader:next()
    if not name then
      return kind and "damaged"
    end
    local inner, objection = names.path(name, unpacking.encoding)
    local path, is_skipped = outer.path .. "/" .. inner, objection == "litter" or kind == "folder"
    -- Only in a zip can an entry be skipped without unpacking it.
    if not (is_skipped and packed:find("^PK")) then
      unpacking.declared = unpacking.declared + math.min(math.max(size, HEADER_BYTES), 1 << 40)
    end
    if unpacking.declared > upload_limits.LIMITS.total * MEBIBYTE then
      return "too_large"
    elseif not is_skipped then
      local most, refusal = unpacking.allowance:admit(objection and "" or path, size)
      if refusal == "too_many_files" then
        return refusal
      end
      if objection or kind ~= "file" then
        refusal = objection or "link"
      end
      local bytes = not refusal and most > 0 and reader:read(most --[[@as integer]]) or nil
      if refusal or most > 0 and (not bytes or #bytes > size) then
        table.insert(unpacking.unused, { path = path, reason = refusal or "damaged" })
      else
        local function read()
          return bytes
        end
        add(unpacking, lists.merge(outer, { path = path, read = read }), depth)
      end
    end
  end
  return "damaged"
end

---@param unpacking Unpacking
---@param entry Entry
---@param depth integer
function add(unpacking, entry, depth)
  if not platforms.archive_stem(entry.path) then
    table.insert(unpacking.entries, entry)
    return
  end
  local refusal = open_archive(unpacking, entry, depth + 1)
  if refusal then
    table.insert(unpacking.unused, { path = entry.path, reason = refusal })
  end
end

---@param sender Sender
---@param course Course
---@param encoding? string
---@return Submission
function submission.open(sender, course, encoding)
  local unpacking = {
    entries = {},
    unused = lists.slice(sender.unused, 1),
    allowance = upload_limits.new(),
    declared = 0,
    encoding = encoding,
  }
  for _, upload in ipairs(sender.uploads) do
    local bytes = upload.file and bytes_of(upload)
    if upload.file and not bytes then
      table.insert(unpacking.unused, { path = upload.path, reason = "unreadable" })
    else
      add(unpacking, {
        path = upload.path,
        version = upload.version,
        revision = upload.revision,
        late = upload.late or course.due and upload.time and upload.time > course.due,
        read = function()
          return bytes
        end,
      }, 0)
    end
  end
  local chosen = selection.choose(unpacking.entries, course.catalogue, course.exercises)
  return {
    versions = chosen.versions,
    unused = lists.extend(unpacking.unused, unused.notes(chosen, course.catalogue)),
  }
end

return submission
