-- Tells from the names in a download which platform made it, and whose each file is.
local lists = require("base.lists")

local layouts = {}

---@class Claim
---@field id string
---@field name? string
---@field path string below the student
---@field feedback string the name under which the platform takes feedback back
---@field version? integer
---@field time? integer Unix seconds
---@field late? boolean
---@field draft? boolean the platform kept it, but it was never handed in

local ARCHIVE_ENDINGS =
  { "%.zip$", "%.tar$", "%.tar%.gz$", "%.tgz$", "%.tar%.bz2$", "%.tar%.xz$", "%.7z$", "%.rar$" }

--- An archive's name without its ending; nil for any other file.
---@param name string
---@return string?
function layouts.archive_stem(name)
  for _, ending in ipairs(ARCHIVE_ENDINGS) do
    local start = name:lower():find(ending)
    if start then
      return name:sub(1, start - 1)
    end
  end
end

--- NAME_ID_assignsubmission_PLUGIN, then a folder's / or a flat download's _.
---@param path string
---@return Claim?
local function moodle(path)
  if not path:find("_assignsubmission_", 1, true) then
    return nil
  end
  local before, id, rest = path:match("^(.-)_(%d+)_assignsubmission_%l+_?/?(.*)$")
  local name = before and before:sub(before:match("^.*/()") or 1)
  return id
    and {
      id = id,
      name = name,
      path = rest,
      feedback = ("%s_%s_assignsubmission_file/feedback.txt"):format(name, id),
    }
end

--- NAME[_LATE]_USER_ATTACHMENT_FILE, flat. Under anonymous grading a token stands for the user.
---@param path string
---@return Claim?
local function canvas(path)
  for _, sender in ipairs({
    "^([^/]-)_(%d+)_",
    "^(anon_LATE)_(%w+)_",
    "^(LATE_anon)_(%w+)_",
    "^(anon)_(%w+)_",
  }) do
    local name, id, attachment, rest = path:match(sender .. "(%d+)_(.+)$")
    if not id then
      name, id, rest = path:match(sender .. "([tl][ei][xn][tk]%.html)$")
    end
    -- In anon_TOKEN_1_2_x.c the numbers are not the user's.
    if id and not (name:find("anon_%w*[%d%u]") and name ~= "anon_LATE") then
      local plain = name:gsub("_LATE$", ""):gsub("^LATE_", "")
      return {
        id = id,
        name = plain,
        path = rest,
        late = plain ~= name or nil,
        version = math.tointeger(attachment or 0),
        feedback = path:sub(1, -#rest - 1) .. "feedback.txt",
      }
    end
  end
end

---@param id string
---@param path string
---@return Claim
function layouts.in_folder(id, path)
  return { id = id, path = path, feedback = id .. "/feedback.txt" }
end

--- A folder for each student, or an archive for each.
---@param path string
---@return Claim?
local function folders(path)
  local id, rest = path:match("^([^/]+)/(.*)$")
  local stem = not id and layouts.archive_stem(path)
  local claim = id and layouts.in_folder(id, rest)
    or stem and stem ~= "" and layouts.in_folder(stem, path)
    or nil
  if claim then
    -- Teams keeps every version, also when only the students' folders are downloaded.
    claim.version = math.tointeger(("/" .. claim.path):match("/Version (%d%d?%d?%d?)/") or "")
  end
  return claim
end

---@param path string
---@return Claim?
local function teams(path)
  local shelf, rest = ("/" .. path):match("/(%a+) files/(.+)$")
  local claim = (shelf == "Submitted" or shelf == "Working") and folders(rest)
  return claim and lists.merge(claim, { draft = shelf == "Working" }) or nil
end

--- ID/NAME-ATTACHMENT-TIME.EXT, the time being Unix seconds × 10000; or ID/NAME_HEX_SECONDS.EXT.
---@param path string
---@return Claim?
local function mycourseville(path)
  local claim = folders(path)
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

-- Teams is first: its class is all in one folder, so one student could make it look like Moodle.
local PLATFORMS = {
  {
    name = "teams",
    claim = teams,
    follows = function(path)
      local claim = teams(path)
      return claim and not claim.draft
    end,
  },
  {
    name = "moodle",
    claim = moodle,
    -- At the top, or in a group's folder. Deeper down it is the example class in someone's clone.
    follows = function(path)
      return moodle(path:match("^[^/]*/?[^/]*"))
    end,
  },
  { name = "canvas", claim = canvas },
  {
    name = "mycourseville",
    claim = mycourseville,
    follows = function(path)
      return (mycourseville(path) or {}).time
    end,
  },
}

--- The folders around the whole class, where a download has been wrapped in some.
---@param paths string[] a folder's ends in /
---@param outer string those that are known so far
---@return string
local function wrapper_of(paths, outer)
  local inside = {}
  for _, path in ipairs(paths) do
    local name = path:sub(#outer + 1):match("^[^/]*/?")
    -- These would make it one student's folder.
    local own = name:lower():find("%.c$")
      or name == "exercises/"
      or name == "solutions/"
      or name:find("^%d%d_%l")
    if own and not (canvas(name) or moodle(name)) then
      return ""
    end
    inside[name] = name ~= "" or nil
  end
  local only = next(inside)
  if only and (next(inside, only) or only == "Submitted files/" or moodle(only)) then
    return outer
  end
  return only and only:find("/$") and wrapper_of(paths, outer .. only) or ""
end

---@class Layout
---@field name "moodle"|"teams"|"canvas"|"mycourseville"|"folders"
---@field claim fun(path: string): Claim?

--- A platform is recognised where most of the files follow it, since a student may name one
--- file in any way.
---@param paths string[] a folder's ends in /
---@param may_be_wrapped boolean if not, a lone folder is a student unless a platform filled it
---@return Layout
function layouts.recognise(paths, may_be_wrapped)
  local wrapper = wrapper_of(paths, "")
  local function share(follows)
    local tops, following = {}, {}
    for _, path in ipairs(paths) do
      local inner = path:sub(#wrapper + 1)
      local top = inner:match("^[^/]+")
      if top and top ~= "log.txt" then
        tops[top], following[top] = true, following[top] or follows(inner) and true or nil
      end
    end
    return #lists.sorted_keys(following) / math.max(1, #lists.sorted_keys(tops))
  end
  local platform = lists.find(PLATFORMS, function(candidate)
    return share(candidate.follows or candidate.claim) >= 0.5
  end)
  if not platform then
    platform, wrapper = { name = "folders", claim = folders }, may_be_wrapped and wrapper or ""
  end
  return {
    name = platform.name,
    claim = function(path)
      return platform.claim(path:sub(#wrapper + 1))
    end,
  }
end

return layouts
