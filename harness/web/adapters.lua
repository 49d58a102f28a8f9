-- Joins a call from 64-bit code to a function of the 32-bit library.
local lists = require("base.lists")

local adapters = {}

---@alias FunctionType string as the assembler writes it: "(i64, f64) -> (i32)"

local ARGUMENTS = { ["i64 i32"] = "i32.wrap_i64", ["i32 i64"] = "i64.extend_i32_s" }
-- A size or a pointer. The functions that give a long have their own wrappers.
local RESULTS = { ["i32 i64"] = "i64.extend_i32_u" }

-- Only a call without a declaration needs any other conversion. On Linux it would get rubbish.
local RUBBISH = "-16843010"

---@param function_type FunctionType
---@return string[] parameters, string? result
function adapters.parse(function_type)
  local listed, result = function_type:match("^%((.-)%) %-> %((.-)%)")
  local parameters = {}
  for parameter in listed:gmatch("%w+") do
    parameters[#parameters + 1] = parameter
  end
  return parameters, result:match("%w+")
end

---@param from string?
---@param to string?
---@param conversions table<string, string>
---@return string[] instructions
local function convert(from, to, conversions)
  if from == to then
    return {}
  elseif not to then
    return { "drop" }
  elseif not from then
    return { to .. ".const 0" }
  end
  return { conversions[from .. " " .. to] or ("drop\n%s.const %s"):format(to, RUBBISH) }
end

--- The assembly of a whole function.
---@param name string
---@param function_type FunctionType
---@param body string[]
---@return string
function adapters.define(name, function_type, body)
  return table.concat({
    ('.section .text.%s,"",@'):format(name),
    (".type %s,@function"):format(name),
    name .. ":",
    (".functype %s %s"):format(name, function_type),
    table.concat(body, "\n"),
    "end_function",
  }, "\n")
end

--- A function of the declared type that calls `target`.
---@param name string
---@param declared FunctionType
---@param target string
---@param actual FunctionType
---@return string
function adapters.between(name, declared, target, actual)
  local given, wanted = adapters.parse(declared)
  local parameters, result = adapters.parse(actual)
  local body = {}
  for index, parameter in ipairs(parameters) do
    if given[index] then
      body[#body + 1] = "local.get " .. index - 1
    end
    lists.extend(body, convert(given[index], parameter, ARGUMENTS))
  end
  body[#body + 1] = "call " .. target
  return adapters.define(name, declared, lists.extend(body, convert(result, wanted, RESULTS)))
end

--- What runtime/invoke.c calls. Every object has one, and the linker takes the first.
---@param name string
---@param function_type FunctionType
---@param place string the variable that holds the line reached
---@return string
function adapters.entry(name, function_type, place)
  local parameters, result = adapters.parse(function_type)
  local body = { "i32.const 0", "i32.const " .. place, "i32.store __place_of_function" }
  body[#body + 1] = result and "local.get 0"
  for index, parameter in ipairs(parameters) do
    body[#body + 1] = ("local.get 0\n%s.load %d"):format(parameter, 8 * index)
  end
  body[#body + 1] = "call " .. name
  body[#body + 1] = result and result .. ".store 0"
  return ".weak __enter_function\n" .. adapters.define("__enter_function", "(i32) -> ()", body)
end

return adapters
