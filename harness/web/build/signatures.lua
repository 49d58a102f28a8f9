-- Reads from a linked module what it exports, and the type of each function.
local signatures = {}

local VALUE_TYPES = { [0x7F] = "i32", [0x7E] = "i64", [0x7D] = "f32", [0x7C] = "f64" }
local TYPES, IMPORTS, FUNCTIONS, EXPORTS = 1, 2, 3, 7
local FUNCTION = 0
local FIRST_SECTION = 9

---@param module string it must import only functions
---@return table<string, FunctionType|true> by name; true for a variable
function signatures.of(module)
  local position, types, functions, exported = FIRST_SECTION, {}, {}, {}

  local function number()
    local value, shift = 0, 0
    repeat
      local byte = module:byte(position)
      value, shift, position = value | (byte & 0x7F) << shift, shift + 7, position + 1
    until byte < 0x80
    return value
  end
  local function counted()
    local size = number()
    position = position + size
    return module:sub(position - size, position - 1)
  end
  local function value_types()
    return counted()
      :gsub(".", function(byte)
        return ", " .. VALUE_TYPES[byte:byte()]
      end)
      :sub(3)
  end
  local function add_function()
    functions[#functions + 1] = types[number() + 1]
  end

  local read_entry = {
    [TYPES] = function()
      number()
      types[#types + 1] = ("(%s) -> (%s)"):format(value_types(), value_types())
    end,
    [IMPORTS] = function()
      local _, name = counted(), counted()
      assert(number() == FUNCTION, name)
      add_function()
    end,
    [FUNCTIONS] = add_function,
    [EXPORTS] = function()
      local name, kind, index = counted(), number(), number()
      exported[name] = kind ~= FUNCTION or functions[index + 1]
    end,
  }
  while position <= #module do
    local section, size = number(), number()
    local after = position + size
    for _ = 1, read_entry[section] and number() or 0 do
      read_entry[section]()
    end
    position = after
  end
  return exported
end

return signatures
