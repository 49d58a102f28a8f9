-- Tells from the names in a download which platform made it, and whose each file is.
local lists = require("base.lists")
local loose = require("teacher.intake.loose")
local platforms = require("teacher.intake.platforms")

local recognition = {}

--- The folders around the whole class, where a download has been wrapped in some.
---@param paths string[] a folder's ends in /
---@param outer string those that are known so far
---@return string
local function wrapper_of(paths, outer)
  local inside, count = {}, 0
  for _, path in ipairs(paths) do
    local name = path:sub(#outer + 1):match("^[^/]*/?")
    count = count + ((name == "" or inside[name]) and 0 or 1)
    inside[name] = name ~= "" or nil
  end
  local names = lists.sorted_keys(inside)
  -- These would make it one student's folder, unless they say whose they are.
  local is_one_student = lists.find(names, function(name)
    local is_work = name:lower():find("^[%l%d_]+%.c$") and not name:find("%d%d%d%d%d")
      or name == "exercises/"
      or name == "solutions/"
      or name:find("^%d%d_%l")
    return is_work and not (platforms.canvas_readings(name)[1] or platforms.moodle(name))
  end)
  local only = names[1]
  if is_one_student or not only then
    return ""
  elseif count > 1 or only == "Submitted files/" or platforms.moodle(only) then
    return outer
  end
  return only:find("/$") and wrapper_of(paths, outer .. only) or ""
end

--- The share of the top-level names that have a path which passes the test.
---@param paths string[]
---@param follows fun(path: string): any
---@return number
local function share(paths, follows)
  local tops, following = {}, {}
  for _, path in ipairs(paths) do
    local top = path:match("^[^/]+")
    if top and top ~= "log.txt" then
      tops[top], following[top] = true, following[top] or follows(path) and true or nil
    end
  end
  return #lists.sorted_keys(following) / math.max(1, #lists.sorted_keys(tops))
end

-- A student may name a file in any way, so most of the names must follow a platform. The last two
-- are for a download that more files have been added to than it holds.
local SIGNS = {
  -- Teams is first: its class is all in one folder, so one student could make it look like Moodle.
  {
    "teams",
    function(path)
      return (platforms.teams(path) or {}).draft == false
    end,
  },
  -- At the top, or in a group's folder. Deeper down it is the example class in someone's clone.
  {
    "moodle",
    function(path)
      return platforms.moodle(path:match("^[^/]*/?[^/]*"))
    end,
  },
  {
    "canvas",
    function(path)
      return not path:find("/") and platforms.canvas_readings(path)[1]
    end,
  },
  {
    "mycourseville",
    function(path)
      return (platforms.mycourseville(path) or {}).time
    end,
  },
  {
    "teams",
    function(path)
      return path:find("^Submitted files/.")
    end,
    least = 0,
  },
  {
    "moodle",
    function(path)
      return platforms.moodle(path:match("^[^/]*"))
    end,
    least = 0,
  },
}

---@param paths string[]
---@return string
local function platform_of(paths)
  for _, sign in ipairs(SIGNS) do
    local following = share(paths, sign[2])
    if following > 0 and following >= (sign.least or 0.5) then
      return sign[1]
    end
  end
  return "folders"
end

--- Canvas gives a user one name, and never two files of the same name.
---@param claims Claim[]
---@return string? id of a user for whom that does not hold
local function unlike_canvas(claims)
  local names, files, repeats = {}, {}, nil
  for _, claim in ipairs(claims) do
    if (names[claim.id] or claim.name) ~= claim.name then
      return claim.id
    end
    repeats = repeats or files[claim.path]
    names[claim.id], files[claim.path] = claim.name, true
  end
  return repeats and #lists.sorted_keys(names) == 1 and claims[1].id or nil
end

---@class DownloadLayout
---@field name "moodle"|"teams"|"canvas"|"mycourseville"|"folders"|"files"
---@field claim fun(path: string): Claim?
---@field mixed table<string, true> ids that may stand for several people
---@field doubt? string one of those, if there are too many to go on

--- Marks the folders that may each hold several people's work.
---@param layout DownloadLayout
---@param claims Claim[]
---@param exercises Exercise[]
local function find_crowded(layout, claims, exercises)
  local below = {}
  for _, claim in ipairs(claims) do
    below[claim.id] = below[claim.id] or {}
    table.insert(below[claim.id], claim.path)
  end
  local ids = lists.sorted_keys(below)
  local crowded = lists.filter(ids, function(id)
    return loose.is_crowded(id, below[id], exercises, #ids == 1)
  end)
  layout.mixed = lists.merge(layout.mixed, lists.set(crowded))
  layout.doubt = 2 * #crowded >= #ids and crowded[1] or nil
end

---@class Recognising
---@field exercises Exercise[]
---@field may_be_wrapped? boolean if not, a lone folder is a student unless a platform filled it
---@field layout? string the teacher's word, which settles every doubt

---@param paths string[] a folder's ends in /
---@param setting Recognising
---@return DownloadLayout
function recognition.recognise(paths, setting)
  local wrapper = wrapper_of(paths, "")
  ---@return string[]
  local function unwrapped()
    return lists.map(paths, function(path)
      return #path > #wrapper and path:sub(#wrapper + 1) or nil
    end)
  end
  local name = setting.layout or platform_of(unwrapped())
  if name == "folders" and not setting.may_be_wrapped then
    wrapper = ""
  end
  local inner = unwrapped()
  local by_platform = name == "canvas" and platforms.canvas(inner) or platforms[name]

  local flat = lists.filter(inner, function(path)
    return not path:find("/") and not by_platform(path) and not platforms.folders(path)
  end)
  local by_file, mixed = loose.files(flat, setting.exercises, #flat < #inner)
  local layout = { name = name, mixed = mixed }
  function layout.claim(path)
    path = path:sub(#wrapper + 1)
    local claim = by_platform(path)
    if name ~= "folders" and claim then
      return claim
    end
    -- Teams has folders of its own beside the two that hold the students.
    claim = by_file[path] or not path:find("^%a+ files/") and platforms.folders(path)
    return claim and lists.merge(claim, { is_loose = true }) or nil
  end

  if name == "folders" and #flat == #inner then
    layout.name = "files"
  elseif name == "folders" and not setting.layout then
    find_crowded(layout, lists.map(inner, by_platform), setting.exercises)
  elseif name == "canvas" and not setting.layout then
    layout.doubt = unlike_canvas(lists.map(inner, by_platform))
  end
  return layout
end

return recognition
