-- Opens what the teacher downloaded, a folder or an archive, and sorts its files by student.
local archive = require("native.archive") --[[@as native.archive]]
local decode = require("linux.decode")
local entry_names = require("workspace.entry_names")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local hash = require("native.hash")
local lists = require("base.lists")
local platforms = require("teacher.intake.platforms")
local recognition = require("teacher.intake.recognition")
local upload_limits = require("workspace.upload_limits")

local download = {}

local MAX_ENTRIES = 5000000
local MAX_LOG_BYTES = 4 * 1024 * 1024
local OBJECTIONS = { link = "link", other = "link", closed = "unreadable" }

---@class Upload one file of a student
---@field path string
---@field file? string where its bytes are, if they are wanted
---@field offset? integer
---@field size? integer
---@field version? integer
---@field revision? integer
---@field time? integer
---@field late? boolean

---@class Sender
---@field id string
---@field name? string
---@field feedback? string
---@field is_loose? boolean they named their files themselves
---@field is_mixed? boolean they may be several people
---@field sent_nothing? boolean the platform says so
---@field uploads? Upload[]
---@field unused? Note[]

---@class Download
---@field layout string
---@field senders Sender[] by id; of a shard, only its own
---@field unused Note[] files that are nobody's
---@field sample? string the whole path of one file that holds a student's work
---@field digest string of the names and sizes in it

---@alias Visitor fun(name: string, kind: string, size: integer, reader?: Archive)

---@param path string
---@param visit Visitor
local function each_in_archive(path, visit)
  local reader <close>, cause = archive.open_file(path)
  while reader do
    local name, kind, size = reader:next()
    if not name then
      cause = kind
      break
    end
    visit(name, kind, size, reader)
  end
  if cause then
    failure.raise("grade.bad_download", { path = path, cause = cause })
  end
end

---@param root string
---@param visit Visitor
local function each_in_folder(root, visit)
  fs.walk(root, function(relative, kind, size)
    if entry_names.is_litter(fs.base(relative)) then
      return false
    end
    local is_closed = kind == "folder" and not files.list(root .. "/" .. relative)
    visit(relative, is_closed and "closed" or kind, size)
    return not is_closed
  end)
end

--- Calls `visit` with each entry's clean path, a folder's ending in /.
---@param root string
---@param encoding? string
---@param visit fun(path: string, entry: table)
local function each_entry(root, encoding, visit)
  local count = 0
  local each = fs.kind(root) == "folder" and each_in_folder or each_in_archive
  each(root, function(name, kind, size, reader)
    count = count + 1
    if count > MAX_ENTRIES then
      failure.raise("error.folder_too_large", { path = root, most = MAX_ENTRIES })
    end
    local path, objection = entry_names.path(name, encoding)
    if objection ~= "litter" and path ~= "" then
      objection = objection or OBJECTIONS[kind]
      visit(
        (kind == "folder" or kind == "closed") and path .. "/" or path,
        { name = name, size = size, reader = reader, objection = objection }
      )
    end
  end)
end

--- The first pass: names only.
---@param root string
---@param opening Opening
---@return DownloadLayout, table<string, Sender>, string digest
local function survey(root, opening)
  local paths, sizes, absent = {}, {}, {}
  each_entry(root, opening.encoding, function(path, entry)
    if not entry.objection or entry.objection == "unreadable" then
      paths[#paths + 1] = path
    end
    if not path:find("/$") then
      sizes[#sizes + 1] = entry.size
    end
    if path:find("^[^/]*/?log%.txt$") and not entry.objection then
      local log = entry.reader and entry.reader:read(MAX_LOG_BYTES)
        or fs.read(root .. "/" .. entry.name, MAX_LOG_BYTES)
      absent[path] = log
    end
  end)
  local layout = recognition.recognise(paths, {
    exercises = opening.exercises,
    layout = opening.layout,
    may_be_wrapped = fs.kind(root) ~= "folder",
  })
  if layout.doubt then
    local id = layout.name == "canvas" and "grade.doubt_canvas" or "grade.doubt_folders"
    failure.raise(id, { path = root, name = layout.doubt })
  end
  local senders = {}
  local function meet(claim)
    local sender = senders[claim.id]
      or {
        id = claim.id,
        is_loose = true,
        is_mixed = layout.mixed[claim.id],
        uploads = {},
        unused = {},
      }
    if sender.is_loose or not claim.is_loose then
      sender.name, sender.is_loose = claim.name or sender.name, claim.is_loose
      sender.feedback = platforms.feedback_name(sender.feedback, claim)
    end
    senders[claim.id] = sender
  end
  for _, path in ipairs(paths) do
    local claim = layout.claim(path)
    if claim then
      meet(claim)
    elseif layout.name == "mycourseville" and absent[path] then
      for id in absent[path]:gmatch("No file for (%w+)") do
        meet(platforms.in_folder(id, ""))
        senders[id].sent_nothing = true
      end
    end
  end
  return layout, senders, hash({ hash(paths), table.concat(sizes, " ") })
end

---@class Opening
---@field spool string a scratch file for the contents of an archive
---@field exercises Exercise[]
---@field layout? string
---@field encoding? string
---@field shard? integer
---@field shards? integer

---@param root string
---@param opening Opening
---@return Download
function download.open(root, opening)
  if opening.encoding then
    -- An encoding that does not exist is refused here, and not passed over name by name.
    decode.text(root, "", opening.encoding)
  end
  local layout, everyone, digest = survey(root, opening)
  local opened, allowances = { layout = layout.name, unused = {}, digest = digest }, {}
  opened.senders = lists.map(lists.sorted_keys(everyone), function(id, number)
    if not opening.shard or (number - 1) % opening.shards + 1 == opening.shard then
      allowances[id] = upload_limits.new()
      return everyone[id]
    end
  end)
  if not next(everyone) then
    failure.raise("grade.no_students", { path = root })
  end

  local spool <close> = failure.check(io.open(opening.spool, "wb"))
  ---@return string? refusal
  local function take(upload, entry, most)
    opened.sample = opened.sample
      or files.resolve(entry.reader and root or root .. "/" .. entry.name)
    if not entry.reader then
      upload.file, upload.size = root .. "/" .. entry.name, most
      return nil
    end
    local bytes = entry.reader:read(most)
    if not bytes or #bytes > entry.size then
      return "damaged"
    end
    upload.file, upload.offset, upload.size = opening.spool, spool:seek(), #bytes
    failure.check(spool:write(bytes))
  end

  each_entry(root, opening.encoding, function(path, entry)
    local claim = layout.claim(path)
    local sender = claim and everyone[claim.id]
    local is_log = layout.name == "mycourseville" and not claim and fs.base(path) == "log.txt"
    local is_open_folder = path:find("/$") and not entry.objection
    if is_open_folder or is_log or sender and not allowances[sender.id] then
      return
    elseif not claim or not sender then
      table.insert(opened.unused, { path = path, reason = entry.objection or "no_owner" })
      return
    end
    local upload = lists.merge(claim)
    local most, refusal = allowances[sender.id]:admit(claim.draft and "" or claim.path, entry.size)
    refusal = entry.objection or refusal
    if not refusal and claim.draft then
      refusal = "not_handed_in"
    elseif not refusal and most > 0 then
      refusal = take(upload, entry, most)
    end
    if not refusal then
      table.insert(sender.uploads, upload)
    elseif
      refusal ~= "too_many_files" or allowances[sender.id].files == upload_limits.LIMITS.files + 1
    then
      table.insert(
        sender.unused,
        { path = claim.path == "" and path or claim.path, reason = refusal }
      )
    end
  end)
  failure.check(spool:flush())
  return opened
end

return download
