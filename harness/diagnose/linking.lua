-- Explains a library that compiled but would not load: a function that is not there.
local lists = require("base.lists")
local pasted = require("diagnose.pasted")
local c_reader = require("engine.c_reader")
local source = require("engine.source")
local spelling = require("base.spelling")

local linking = {}

local MAX_NAMES = 200

local LIBRARY_FUNCTIONS = {
  "calloc",
  "exp",
  "fabs",
  "fmax",
  "fmin",
  "free",
  "log",
  "log1p",
  "malloc",
  "memcpy",
  "memset",
  "newton_step",
  "pow",
  "printf",
  "qsort",
  "rank_by_score",
  "snprintf",
  "sqrt",
}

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
  local defined = {}
  for name in source.code(task.source):gmatch("%f[%w_]([%a_][%w_]*)%s*%([^(){};]*%)%s*{") do
    defined[#defined + 1] = #defined < MAX_NAMES and name ~= symbol and name or nil
  end
  if symbol == task.exercise.name then
    local nearest, close = spelling.nearest(symbol, defined)
    local values = { name = symbol, found = nearest, prototype = task.exercise.prototype }
    local place = close and first_mention(task.source, nearest) or nil
    return { id = close and "misspelt_definition" or "not_defined", values = values, place = place }
  end
  local earlier =
    lists.pluck(lists.slice(task.catalogue.exercises, 1, task.exercise.position - 1), "name")
  local nearest, close =
    spelling.nearest(symbol, lists.extend(lists.extend(earlier, defined), LIBRARY_FUNCTIONS))
  return {
    id = task.catalogue.by_name[symbol] and "later_exercise"
      or close and "misspelt_call"
      or "unknown_function",
    values = { name = symbol, nearest = nearest },
    place = first_mention(task.source, symbol),
  }
end

---@param task Task
---@param report string
---@return Finding
function linking.finding(task, report)
  local symbol = report:match("undefined symbol: ([%w_]+)")
  if not symbol then
    task.workshop:prove_working()
  end
  return pasted.find(task.source)
    or symbol and explain_missing(task, symbol:sub(1, 100))
    or {
      id = "cannot_load",
      values = { detail = report:match("^[^\n]*%.so: ([^\n]*)") or "" },
      vague = true,
    }
end

return linking
