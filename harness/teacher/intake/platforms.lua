-- How each platform names a student's file in its download, and under what name it takes feedback.
local file_names = require("core.work.file_names")
local lists = require("base.lists")
local owners = require("teacher.intake.owners")

local platforms = {}

---@class Claim
---@field id string
---@field name? string
---@field path string below the student
---@field feedback? string the name under which the platform takes feedback back; Canvas's start
---@field version? integer
---@field revision? integer
---@field time? integer Unix seconds
---@field late? boolean
---@field draft? boolean the platform kept it, but it was never handed in
---@field is_loose? boolean a person named it, not a platform

---@param name string
---@param id string
---@return string
function platforms.moodle_feedback(name, id)
  return ("%s_%s_assignsubmission_file/feedback.txt"):format(name:gsub("[_/]", " "), id)
end

--- NAME_ID_assignsubmission_PLUGIN, then a folder's / or a flat download's _. Moodle's group of
--- those who have no group has no id.
---@param path string
---@return Claim?
function platforms.moodle(path)
  local start = path:find("_assignsubmission_", 1, true)
  local rest = start and path:match("^_assignsubmission_%l+_?/?(.*)$", start)
  if not rest then
    return nil
  end
  local owner = path:sub(1, start - 1)
  owner = owner:sub(owner:match("^.*/()") or 1)
  local name, id = owner:match("^(.*)_(%d+)$")
  if id then
    return { id = id, name = name, path = rest, feedback = platforms.moodle_feedback(name, id) }
  elseif owner ~= "" then
    return { id = owner, name = owner, path = rest, feedback = owner .. "/feedback.txt" }
  end
end

--- Each way to read NAME[_LATE]_USER_ATTACHMENT_FILE. There are several where the name of a group
--- or of the file has numbers in it. Under anonymous grading a token stands for the user.
---@param path string
---@return Claim[]
function platforms.canvas_readings(path)
  local readings = {}
  local function add(name, id, after)
    local attachment, rest = path:match("^(%d+)_(.+)$", after)
    rest = rest or path:match("^text%.html$", after) or path:match("^link%.html$", after)
    local plain = name:gsub("_LATE$", ""):gsub("^LATE_", "")
    if rest and not name:find("/") and not (owners.is_work_word(plain) and plain:find("^%D+$")) then
      -- Canvas takes the first two numbers of a name that comes back for these two.
      local label = name:gsub("_(%d+)%f[_\0]", "%1"):gsub("^%d+%f[_\0]", "g%0")
      readings[#readings + 1] = {
        id = id,
        name = plain,
        path = rest,
        late = plain ~= name or nil,
        revision = math.tointeger(attachment or 0) or 0,
        feedback = attachment and ("%s_%s_%s_"):format(label, id, attachment),
      }
    end
  end
  for _, anonymous in ipairs({ "anon_LATE", "LATE_anon", "anon" }) do
    local token, after = path:match("^" .. anonymous .. "_(%w+)_()")
    if token and not readings[1] then
      add(anonymous, token, after)
    end
  end
  if readings[1] then
    return readings
  end
  for start, id, after in path:gmatch("()_(%d+)%f[_]()") do
    add(path:sub(1, start - 1), id, after + 1)
  end
  return readings
end

--- The number of a file that is typical of a Canvas download. It is taken from the names that
--- can be read in one way only, or failing those, from the likeliest readings.
---@param all Claim[][]
---@return integer?
local function typical_attachment(all)
  local certain, likely, users = {}, {}, {}
  for _, readings in ipairs(all) do
    -- A group's number is mostly shorter than a user's.
    local first = lists.find(readings, function(reading)
      return #reading.id > 2
    end) or readings[1]
    if first and first.revision > 0 then
      table.insert(readings[2] and likely or certain, first)
      users[first.name] = (users[first.name] or first.id) == first.id and first.id or "several"
    end
  end
  -- A name that goes with several numbers is the start of several groups' names.
  local numbers = lists.pluck(certain[1] and certain or lists.filter(likely, function(reading)
    return users[reading.name] ~= "several"
  end), "revision")
  table.sort(numbers)
  return numbers[(#numbers + 1) // 2]
end

--- Reads the names of one Canvas download, whose files were numbered at about the same time.
---@param paths string[]
---@return fun(path: string): Claim?
function platforms.canvas(paths)
  local typical = typical_attachment(lists.map(paths, platforms.canvas_readings))
  local function distance(reading)
    return math.abs(math.log(math.max(reading.revision, 1) / typical))
  end
  return function(path)
    local readings = platforms.canvas_readings(path)
    local best = not typical and readings[2] or readings[1]
    for _, reading in ipairs(typical and readings or {}) do
      if distance(reading) < distance(best) - 1 then
        best = reading
      end
    end
    return best
  end
end

--- Canvas shows feedback under the name of the file that it answers, so it must open as such a
--- file. Text is the first choice and an archive the second; nothing else will do.
---@param chosen string? for the sender's earlier files
---@param claim Claim
---@return string?
function platforms.feedback_name(chosen, claim)
  if not claim.revision then
    return claim.feedback
  elseif not claim.feedback or chosen and chosen:find("%.txt$") then
    return chosen
  elseif file_names.kind(claim.path) then
    return claim.feedback .. "feedback.txt"
  elseif file_names.archive_stem(claim.path) and not (chosen or ""):lower():find("%.zip$") then
    return claim.feedback .. claim.path
  end
  return chosen
end

---@param id string
---@param path string
---@return Claim
function platforms.in_folder(id, path)
  return { id = id, path = path, feedback = id .. "/feedback.txt" }
end

--- A folder for each student, or an archive for each.
---@param path string
---@return Claim?
function platforms.folders(path)
  local id, rest = path:match("^([^/]+)/(.*)$")
  if not id then
    id, rest = file_names.archive_stem(path), path
  end
  if id and id ~= "" then
    local claim = platforms.in_folder(id, rest)
    -- Teams keeps every version, also when only the students' folders are downloaded.
    claim.version = math.tointeger(("/" .. claim.path):match("/Version (%d%d?%d?%d?)/") or "")
    return claim
  end
end

---@param path string
---@return Claim?
function platforms.teams(path)
  local shelf, rest = ("/" .. path):match("/(%a+) files/(.+)$")
  local claim = (shelf == "Submitted" or shelf == "Working") and platforms.folders(rest)
  return claim and lists.merge(claim, { draft = shelf == "Working" }) or nil
end

--- ID/NAME-ATTACHMENT-TIME.EXT, the time being Unix seconds × 10000; or ID/NAME_HEX_SECONDS.EXT.
---@param path string
---@return Claim?
function platforms.mycourseville(path)
  local claim = platforms.folders(path)
  if not claim then
    return nil
  end
  local seconds = "(" .. ("%d"):rep(10) .. ")"
  local stamps = { "%-%d+%-" .. seconds .. "%d%d%d%d", "_" .. ("%x"):rep(8) .. "_" .. seconds }
  for _, stamp in ipairs(stamps) do
    local stem, time, ending = claim.path:match("^(.+)" .. stamp .. "(%.[%w.]+)$")
    if stem then
      return lists.merge(
        claim,
        { path = stem .. ending, time = tonumber(time), version = tonumber(time) }
      )
    end
  end
  return claim
end

return platforms
