-- Writes down a failing case as a C programmer would read it.
local compare = require("core.compare")
local failure = require("base.failure")
local lists = require("base.lists")
local TYPES = require("core.types").BY_NAME
local wire = require("core.wire")

local example = {}

local MAX_ITEMS = 12

---@class Example
---@field group string
---@field number integer
---@field inputs string[]
---@field expected? string
---@field actual? string
---@field working? string[]
---@field printed? string

---@param type_name string
---@param items any[]
---@param digits integer
---@param focus? integer an item that must be in view
---@return string
local function show_array(type_name, items, digits, focus)
  local first = focus and focus > MAX_ITEMS and focus or 1
  local shown = lists.map(lists.slice(items, first, first + MAX_ITEMS - 1), function(item)
    local text = TYPES[type_name].show(item, digits)
    return TYPES[type_name].is_struct and "{" .. text .. "}" or text
  end)
  local before = first > 1 and ("…, [%d] = "):format(first - 1) or ""
  return "{"
    .. before
    .. table.concat(shown, ", ")
    .. (first + MAX_ITEMS <= #items and ", …}" or "}")
end

---@param outputs Output[]
---@param others Output[]
---@param digits integer
---@return string
local function show_outputs(outputs, others, digits)
  return table.concat(
    lists.map(outputs, function(output, index)
      if not output.name or output.type == "char" then
        return (output.name and output.name .. " = " or "")
          .. TYPES[output.type].show(output.items[1], digits)
      end
      local focus = 1
      while
        output.items[focus] and compare.close(output.items[focus], others[index].items[focus])
      do
        focus = focus + 1
      end
      return output.name
        .. " = "
        .. show_array(output.type, output.items, digits, output.items[focus] and focus)
    end),
    ", "
  )
end

---@param outcome Outcome
---@param number integer
---@param record? Record nil if the call did not finish
---@return Example
function example.of(outcome, number, record)
  local signature, group = outcome.call.signature, outcome.group
  local case = wire.decode_case(signature, group.cases, number)
  local inputs = lists.map(signature.parameters, function(parameter)
    local value = case[parameter.name]
    if parameter.mode == "v" then
      local name = TYPES[parameter.type].is_struct and "" or parameter.name .. " = "
      return name .. TYPES[parameter.type].show(value, 15)
    end
    return value and parameter.name .. " = " .. show_array(parameter.type, value, 15)
  end)
  local shown = { group = group.name, number = number, inputs = inputs }

  local fits, actual = failure.try(wire.decode_values, signature, record and record.values)
  if record and fits and #record.values == #group.expected[number] then
    local expected = wire.decode_values(signature, group.expected[number])
    for _, digits in ipairs({ 6, 12 }) do
      if shown.expected == shown.actual then
        shown.expected = show_outputs(expected, actual, digits)
        shown.actual = show_outputs(actual, expected, digits)
      end
    end
  end
  return shown
end

return example
