-- Compiles many edits of one reference at once, which is several times quicker than one by one.
local lists = require("base.lists")
local reference = require("key.reference")
local c_reader = require("engine.c_reader")

local variants = {}

--- The names that C code defines outside its functions.
---@param code string
---@return string[]
local function defined_names(code)
  local masked, names = c_reader.mask(code), {}
  for constants in masked:gmatch("%f[%w_]enum%s*(%b{})") do
    for name in constants:gmatch("[{,]%s*([%a_][%w_]*)") do
      names[name] = true
    end
  end
  for name in masked:gsub("%b{}", "{}"):gsub("%b()", ""):gmatch("([%a_][%w_]*)%s*{}") do
    names[name] = name ~= "enum" or nil
  end
  return lists.sorted_keys(names)
end

--- One C file, in which text number k defines NAME_k where it defined NAME.
---@param texts string[]
---@return string
function variants.joined(texts)
  return table.concat(lists.map(texts, function(text, number)
    local head, code = reference.split(text)
    local defines, undefines = {}, {}
    for index, name in ipairs(defined_names(code)) do
      defines[index] = ("#define %s %s_%d\n"):format(name, name, number)
      undefines[index] = ("#undef %s\n"):format(name)
    end
    return head .. table.concat(defines) .. code .. "\n" .. table.concat(undefines)
  end))
end

return variants
