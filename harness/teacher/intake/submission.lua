-- One student's uploads, opened to the bottom: the source for each exercise, and all the rest.
local failure = require("base.failure")
local lists = require("base.lists")
local selection = require("workspace.selection")
local unpacking = require("workspace.unpacking")
local unused = require("teacher.intake.unused")

local submission = {}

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

---@param sender Sender
---@param course Course
---@param encoding? string
---@return Submission
function submission.open(sender, course, encoding)
  local unpacked = unpacking.new(encoding)
  lists.extend(unpacked.unused, sender.unused)
  for _, upload in ipairs(sender.uploads) do
    local bytes = upload.file and bytes_of(upload)
    if upload.file and not bytes then
      table.insert(unpacked.unused, { path = upload.path, reason = "unreadable" })
    else
      unpacked:add({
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
  local chosen = selection.choose(unpacked.entries, course.catalogue, course.exercises)
  return {
    versions = chosen.versions,
    unused = lists.extend(unpacked.unused, unused.notes(chosen, course.catalogue)),
  }
end

return submission
