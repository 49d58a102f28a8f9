-- The bytes that go to a back end and come back. linux/runner/call.c is one other end.
local failure = require("base.failure")
local types = require("core.types")

local TYPES = types.BY_NAME
local wire = {}

---@class Parameter
---@field name string
---@field type string a key of types.BY_NAME
---@field mode "v"|"r"|"w"|"b" by value; or an array that is read, written, or both
---@field counted? boolean only as many elements matter as the function returns

---@class Signature
---@field result string a key of types.BY_NAME, or "void"
---@field parameters Parameter[]

---@class Record what one call gave
---@field values string
---@field printed string
---@field leaked boolean
---@field changed_input boolean

wire.MAX_PRINTED_BYTES = 1024

local LEAKED, CHANGED_INPUT = 1, 2

--- The signature as the runner takes it: a letter for the result, then one for each parameter.
---@param signature Signature
---@return string
function wire.letters(signature)
  local letters = { signature.result == "void" and "v" or TYPES[signature.result].letter }
  for index, parameter in ipairs(signature.parameters) do
    letters[index + 1] = parameter.mode == "v" and TYPES[parameter.type].letter or "p"
  end
  return table.concat(letters)
end

---@param type_name string
---@param value any
---@return string
local function pack(type_name, value)
  return TYPES[type_name].format:pack(table.unpack(types.spread(value)))
end

---@param type_name string
---@param bytes string
---@return any[]
local function unpack_all(type_name, bytes)
  local kind, items = TYPES[type_name], {}
  for position = 1, #bytes, kind.format:packsize() do
    items[#items + 1] = kind.is_struct and types.counts({ kind.format:unpack(bytes, position) })
      or kind.format:unpack(bytes, position)
  end
  return items
end

--- A case names its arguments. For an array that is only written it gives the length.
---@param signature Signature
---@param case table
---@return string
function wire.encode_case(signature, case)
  local pieces = {}
  for index, parameter in ipairs(signature.parameters) do
    local value = assert(case[parameter.name], "a case lacks " .. parameter.name)
    if parameter.mode == "w" then
      pieces[index] = ("c1I4"):pack("w", value * TYPES[parameter.type].format:packsize())
    else
      local items = {}
      for place, item in ipairs(parameter.mode == "v" and { value } or value) do
        items[place] = pack(parameter.type, item)
      end
      pieces[index] = ("c1s4"):pack(parameter.mode, table.concat(items))
    end
  end
  return ("s4"):pack(table.concat(pieces))
end

--- The given arguments of one case of a file.
---@param signature Signature
---@param cases string
---@param number integer
---@return table case, table<string, integer> lengths of every array, even one that is only written
function wire.decode_case(signature, cases, number)
  local position = 1
  for _ = 2, number do
    position = position + 4 + ("I4"):unpack(cases, position)
  end
  position = position + 4
  local case, lengths = {}, {}
  for _, parameter in ipairs(signature.parameters) do
    local size = ("xI4"):unpack(cases, position)
    position = position + 5
    if parameter.mode ~= "v" then
      lengths[parameter.name] = size // TYPES[parameter.type].format:packsize()
    end
    if parameter.mode ~= "w" then
      local items = unpack_all(parameter.type, cases:sub(position, position + size - 1))
      case[parameter.name] = parameter.mode == "v" and items[1] or items
      position = position + size
    end
  end
  return case, lengths
end

--- The whole records at the start of `bytes`, which may be cut short or forged.
---@param bytes string
---@param most integer
---@return Record[]
function wire.decode_records(bytes, most)
  local records, position = {}, 1
  failure.try(function()
    while position <= #bytes and #records < most do
      local flags, values, printed
      flags, values, printed, position = ("Bs4s4"):unpack(bytes, position)
      records[#records + 1] = {
        values = values,
        printed = printed:sub(1, wire.MAX_PRINTED_BYTES),
        leaked = flags & LEAKED ~= 0,
        changed_input = flags & CHANGED_INPUT ~= 0,
      }
    end
  end)
  return records
end

---@class Output
---@field name? string the parameter; nil for the result
---@field type string
---@field items any[] text is one item

---@param bytes string
---@return string
local function c_string(bytes)
  if bytes == "" then
    return ""
  end
  return bytes:match("^([^\0]*)\0") or bytes .. types.RUBBISH
end

--- Raises on bytes that do not fit the signature.
---@param signature Signature
---@param values string
---@return Output[]
function wire.decode_values(signature, values)
  local outputs, position = {}, 1
  if signature.result ~= "void" then
    position = TYPES[signature.result].format:packsize() + 1
    local items = unpack_all(signature.result, values:sub(1, position - 1))
    outputs[1] = { type = signature.result, items = items }
  end
  for _, parameter in ipairs(signature.parameters) do
    if parameter.mode == "w" or parameter.mode == "b" then
      local bytes
      bytes, position = ("s4"):unpack(values, position)
      if parameter.counted then
        local count = math.max(0, math.min(outputs[1].items[1], #bytes))
        bytes = bytes:sub(1, count * TYPES[parameter.type].format:packsize())
      end
      local items = parameter.type == "char" and { c_string(bytes) }
        or unpack_all(parameter.type, bytes)
      outputs[#outputs + 1] = { name = parameter.name, type = parameter.type, items = items }
    end
  end
  return outputs
end

return wire
