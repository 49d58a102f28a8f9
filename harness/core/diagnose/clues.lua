-- Checks a possible cause against the learner's file, so that none is named on a guess.
local causes = require("core.diagnose.causes")
local lists = require("base.lists")
local remarks = require("core.diagnose.remarks")
local scene = require("core.diagnose.scene")

local clues = {}

--- It fits if each part of the scene that it names matches that pattern, or one of those patterns.
--- In a pattern, NAME stands for the name that the finding is about.
---@class Clue
---@field id? string the finding that this one turns out to be
---@field remark? string a further sentence
---@field of string the findings that it bears on
---@field gives? string names for the captures
---@field values? table
---@field holds? fun(seen: Scene): table|boolean|nil what no pattern can tell; a table gives values
---@field last? boolean it explains the finding, so no later remark is needed
---@field [string] string|string[]

---@class Remark
---@field id string of a message
---@field values table

local PARTS = lists.words("name said also prototype token before after line loops body file")

---@param text string
---@param patterns string|string[]
---@param name string
---@return string[]?
local function captures(text, patterns, name)
  local as_word = "%f[%w_]" .. name:gsub("%p", "%%%0") .. "%f[^%w_]"
  if type(patterns) == "string" then
    patterns = { patterns }
  end
  for _, pattern in ipairs(patterns) do
    local found = { text:match((pattern:gsub("NAME", { NAME = as_word }))) }
    if found[1] then
      return found
    end
  end
end

---@param clue Clue
---@param seen Scene
---@return table? values if it fits; the last part that is matched gives the captures
local function values_of(clue, seen)
  local found = {} ---@type string[]?
  for _, part in ipairs(PARTS) do
    if found and clue[part] then
      found = captures(seen[part], clue[part], seen.name)
    end
  end
  local held = found and (not clue.holds or clue.holds(seen))
  if not found or not held then
    return nil
  end
  local values = lists.merge(clue.values or {}, type(held) == "table" and held or {})
  for index, key in ipairs(lists.words(clue.gives or "")) do
    values[key] = found[index]
  end
  return values
end

---@param all Clue[]
---@param finding Finding
---@return Clue[]
local function bearing_on(all, finding)
  return lists.filter(all, function(clue)
    return (" " .. clue.of .. " "):find("%s" .. finding.id .. "%s")
  end)
end

---@param finding Finding
---@param seen Scene
---@return Finding
local function with_cause(finding, seen)
  for _, clue in ipairs(bearing_on(causes, finding)) do
    local values = values_of(clue, seen)
    if values then
      return { id = clue.id, place = finding.place, values = lists.merge(finding.values, values) }
    end
  end
  return finding
end

---@param finding Finding
---@param seen Scene
---@return Remark[]?
local function remarks_on(finding, seen)
  local made, told = {}, {}
  for _, clue in ipairs(bearing_on(remarks, finding)) do
    local values = not told[clue.remark] and values_of(clue, seen)
    if values then
      made[#made + 1], told[clue.remark] = { id = clue.remark, values = values }, true
      if clue.last then
        break
      end
    end
  end
  return made[1] and made
end

--- The finding as exactly as the file allows, with the remarks that are true of the file.
---@param task Task
---@param finding Finding
---@param heard? Heard
---@return Finding
function clues.follow(task, finding, heard)
  if finding.known or not heard and not bearing_on(remarks, finding)[1] then
    return finding
  end
  local seen = scene.of(task, finding, heard)
  if heard then
    finding = with_cause(finding, seen)
    finding.values.token, seen.name = seen.token, finding.values.name or ""
  end
  return lists.merge(finding, { remarks = remarks_on(finding, seen) })
end

return clues
