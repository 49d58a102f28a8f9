-- Explains a library that compiled but would not load: a function that is not there.
local LIBRARY_FUNCTIONS = require("core.diagnose.names").LIBRARY_FUNCTIONS
local lists = require("base.lists")
local pasted = require("core.diagnose.pasted")
local c_reader = require("core.c_reader")
local source = require("core.source")
local spelling = require("base.spelling")

local linking = {}

local MAX_NAMES = 200

---@param loaded Source
---@param name string
---@return Place?
local function first_mention(loaded, name)
  for _, file in ipairs(loaded.files) do
    local offset = c_reader.mask(file.text):find("%f[%w_]" .. name .. "%f[^%w_]")
    if offset then
      return source.place(loaded, file.name, c_reader.line_at(file.text, offset))
    end
  end
end

---@param task Task
---@param symbol string
---@return Finding
local function explain_missing(task, symbol)
  local functions = c_reader.functions(c_reader.items(source.code(task.source)))
  local defined = lists.filter(
    lists.pluck(lists.slice(functions, 1, MAX_NAMES), "name"),
    function(name)
      return name ~= symbol
    end
  )
  if symbol == task.exercise.name then
    local nearest, close = spelling.nearest(symbol, defined)
    -- The answer to another exercise was copied, and still has its name.
    close = close or not defined[2] and task.catalogue.by_name[nearest] ~= nil
    local values = { name = symbol, found = nearest, prototype = task.exercise.prototype }
    local place = close and first_mention(task.source, nearest) or nil
    return { id = close and "misspelt_definition" or "not_defined", values = values, place = place }
  end
  local earlier =
    lists.pluck(lists.slice(task.catalogue.exercises, 1, task.exercise.position - 1), "name")
  local nearest, close =
    spelling.nearest(symbol, lists.extend(lists.extend(earlier, defined), LIBRARY_FUNCTIONS))
  local id = close and "misspelt_call" or "unknown_function"
  if task.catalogue.by_name[symbol] then
    id = "later_exercise"
  elseif task.catalogue.handout and c_reader.words(task.catalogue.headers["metrics.h"])[symbol] then
    id = "not_in_course"
  end
  local values = { name = symbol, nearest = nearest }
  return { id = id, values = values, place = first_mention(task.source, symbol) }
end

---@param task Task
---@param stopped Stop
---@return Finding
function linking.finding(task, stopped)
  local finding = pasted.find(task.source)
  if not finding and stopped.symbol then
    finding = explain_missing(task, stopped.symbol:sub(1, 100))
  end
  return finding or { id = "cannot_load", values = { detail = stopped.detail or "" }, vague = true }
end

return linking
