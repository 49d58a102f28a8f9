-- The course file: what is assigned, and on what terms. docs/grading.md describes it.
local build = require("teacher.key.build")
local decode = require("linux.decode")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local hash = require("native.hash")
local keys = require("linux.keys")
local lists = require("base.lists")
local literal = require("base.literal")
local messages = require("core.messages")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]
local spelling = require("base.spelling")

local course = {}

---@class Course
---@field path? string
---@field catalogue Catalogue
---@field exercises Exercise[] those assigned, with the course's points
---@field language string
---@field seed string
---@field hints integer how many of each exercise's go into a handout
---@field late_penalty number percent
---@field slip_penalty? number percent
---@field due? integer Unix seconds
---@field limits table
---@field private_folder? string
---@field site_id? string sites on one host that have the same share their students' work
---@field digest string the same on every machine

---@param text string
---@param low number
---@param high number
---@return number?
local function number_within(text, low, high)
  local number = text:find("^%d+[.,]?%d?%d?$") and tonumber((text:gsub(",", ".")))
  return number and number >= low and number <= high and number or nil
end

---@param low integer
---@param high integer
---@return fun(text: string): integer?
local function whole(low, high)
  return function(text)
    return math.tointeger(number_within(text, low, high) or 0.5)
  end
end

---@param text string
---@return number?
local function percent(text)
  return number_within(text:gsub(" ?%%$", ""), 0, 100)
end

--- The offset is required, so that the marks do not depend on the machine's time zone.
---@param text string
---@return integer?
local function moment(text)
  local pattern = "^(2[01]%d%d)%-(%d%d)%-(%d%d)[ T]([012]%d):([0-5]%d) ?([+-])([01]%d):?([0-5]%d)$"
  local year, month, day, hour, minute, sign, zone_hours, zone_minutes = text:match(pattern)
  if not year then
    return nil
  end
  local midnight = process.midnight(tonumber(year), tonumber(month), tonumber(day))
  if os.date("!%Y-%m-%d", midnight) ~= text:sub(1, 10) or tonumber(hour) > 23 then
    return nil
  end
  local zone = (sign == "-" and -1 or 1) * (zone_hours * 3600 + zone_minutes * 60)
  return midnight + hour * 3600 + minute * 60 + 59 - zone
end

--- Each setting's reader gives nil for a value that it cannot take.
---@type table<string, { example: string, read: fun(text: string): any }>
local SETTINGS = {
  language = {
    example = "th",
    read = function(text)
      return lists.set(messages.LANGUAGES)[text:lower()] and text:lower() or nil
    end,
  },
  seed = {
    example = "7f3a9c0e51b2",
    read = function(text)
      return #text >= 8 and text or nil
    end,
  },
  hints = { example = "0, 1, 2, 3", read = whole(0, 3) },
  late_penalty = { example = "10%", read = percent },
  slip_penalty = { example = "20%", read = percent },
  due = { example = "2027-02-15 23:59 +07:00", read = moment },
  seconds = { example = "1 … 60", read = whole(1, 60) },
  memory = { example = "32 … 4096", read = whole(32, 4096) },
  site_id = {
    example = "stats101-2027",
    read = function(text)
      return text:match("^[%w_.-]+$")
    end,
  },
  private = {
    example = "private",
    read = function(text)
      return text ~= "" and text or nil
    end,
  },
}

---@param path string
---@param line integer
---@param id string
---@param values table
local function refuse(path, line, id, values)
  failure.raise("grade.at_line", { path = path, line = line, problem = messages.say(id, values) })
end

---@param path string
---@return table<string, any> settings, { word: string, points: number?, line: integer }[] assigned
local function parse(path)
  local bytes = decode.bytes(path, 1)
  -- Comments may be in any encoding, since the settings themselves need none.
  local text = bytes:find("^[\xEF\xFE\xFF]") and decode.text(path, bytes) or bytes
  local settings, assigned, in_exercises, number = { lines = {} }, {}, false, 0
  for line in text:gsub("\r\n?", "\n"):gmatch("[^\n]*") do
    number = number + 1
    line = (" " .. line:sub(1, 1000)):gsub("\u{A0}", " "):gsub("%s[#;].*", ""):match("^%s*(.-)%s*$")
    local name, value = line:match("^([^=].-)%s*=%s*(.*)$")
    name, value = (name or line):lower(), value and (value:match('^"(.*)"$') or value)
    if name == "[exercises]" then
      in_exercises = true
    elseif SETTINGS[name] then
      if settings.lines[name] then
        refuse(path, number, "grade.set_twice", { name = name, line = settings.lines[name] })
      end
      settings[name], settings.lines[name] = SETTINGS[name].read(value or ""), number
      if not settings[name] then
        refuse(path, number, "grade.bad_value", { name = name, example = SETTINGS[name].example })
      end
    elseif name ~= "" and in_exercises then
      local points = value and number_within(value, 0, 1000)
      if value and not points then
        refuse(path, number, "grade.bad_value", { name = name, example = "3" })
      end
      assigned[#assigned + 1] = { word = name, points = points, line = number }
    elseif name ~= "" then
      local nearest =
        spelling.nearest(name, lists.extend(lists.sorted_keys(SETTINGS), { "[exercises]" }))
      refuse(path, number, "grade.unknown_setting", { name = name, nearest = nearest })
    end
  end
  if in_exercises and not assigned[1] or not settings.seed then
    failure.raise(settings.seed and "grade.nothing_assigned" or "grade.no_seed", { path = path })
  end
  return settings, assigned
end

---@param path string
---@param settings table
---@return string?
local function find_private(path, settings)
  if not settings.private then
    return nil
  end
  local folder = settings.private:find("^/") and settings.private
    or fs.parent(path) .. "/" .. settings.private
  if fs.kind(folder .. "/solutions") ~= "folder" then
    refuse(path, settings.lines.private, "grade.no_private", { path = folder .. "/solutions" })
  end
  return files.resolve(folder)
end

---@param path string
---@param loaded Catalogue
---@param assigned table[]
---@return Exercise[]
local function assign(path, loaded, assigned)
  local chosen = {}
  for _, item in ipairs(assigned) do
    local exercises, problem = loaded:select({ item.word })
    if problem then
      refuse(path, item.line, problem.id, problem.values)
    end
    -- A later line overrides an earlier one, so one exercise can differ from its chapter.
    for _, exercise in ipairs(exercises or {}) do
      chosen[exercise], exercise.points = true, item.points or exercise.points
    end
  end
  return lists.filter(loaded.exercises, function(exercise)
    return chosen[exercise] or #assigned == 0
  end)
end

---@return string
function course.new_seed()
  return hash({ failure.check(fs.read("/dev/urandom", 32)) }):sub(1, 32)
end

--- Reads the course, and builds the keys of the teacher's own exercises in `built`. From here on
--- messages are in the course's language, unless the user chose one.
---@param path? string
---@param built string
---@return Course
function course.load(path, built)
  local settings, assigned = {}, {}
  if path then
    settings, assigned = parse(path)
  end
  messages.wishes.course = settings.language
  local loaded, private = keys.catalogue(), path and find_private(path, settings)
  if private then
    loaded = build.public(private, built, loaded)
  end
  local read = {
    language = settings.language or messages.language(),
    seed = settings.seed or course.new_seed(),
    hints = settings.hints or 3,
    late_penalty = settings.late_penalty or 0,
    slip_penalty = settings.slip_penalty,
    due = settings.due,
    limits = { seconds = settings.seconds, memory = settings.memory },
  }
  local exercises = assign(path or "", loaded, assigned)
  local digest = hash({
    literal.encode({
      settings.seed or "",
      read.limits,
      read.due or 0,
      lists.pluck(exercises, "name"),
      lists.pluck(exercises, "points"),
    }),
    loaded.digest,
    fs.must_read(paths.build .. "/stamp"),
  })
  return lists.merge(read, {
    path = path,
    catalogue = loaded,
    exercises = exercises,
    private_folder = private,
    site_id = settings.site_id,
    digest = digest,
  })
end

return course
