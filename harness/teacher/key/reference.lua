-- What a reference's C source says about its exercise: the signature, the stub, and its edits.
local c_reader = require("core.c_reader")
local lists = require("base.lists")
local types = require("core.types")

local reference = {}

local PROXY = [[
void proxy_call(const char *name, void *result, void **arguments);
%s
{
    union { %s value; struct confusion largest; } result;
    proxy_call(__func__, &result, (void *[]){%s});
    return %s;
}
]]

--- Where the definition of `name` starts, and where its body opens and closes.
---@param text string
---@param name string
---@return integer start, integer open, integer close
local function find_definition(text, name)
  local found = c_reader.functions(c_reader.items(text))[name]
  assert(found, "the reference does not define " .. name)
  return found.start, found.open, found.stop
end

--- The prototype on one line, without the semicolon.
---@param text string
---@param name string
---@return string
function reference.prototype(text, name)
  local start, open = find_definition(text, name)
  return (text:sub(start, open - 1):gsub("%s+", " "):gsub(" $", ""))
end

--- The lesson and the includes stay; the helpers go, and the body becomes TODO().
---@param text string
---@param name string
---@return string
function reference.stub(text, name)
  local start, open = find_definition(text, name)
  local head = reference.split(text:sub(1, start))
  return head .. "\n" .. text:sub(start, open) .. "\n    TODO();\n}\n"
end

---@param prototype string
---@param spec Spec
---@return Signature
function reference.signature(prototype, spec)
  local result, list = prototype:match("^(.-) [%w_]+%((.*)%)$")
  assert(result == "void" or types.BY_NAME[result], "the runner cannot return " .. result)
  local parameters = {}
  for declaration in list:gmatch("[^,]+") do
    local type_name, pointer, name = declaration:match("^%s*(.-)%s*(%*?)%s*([%w_]+)%s*$")
    local plain, constant = type_name:gsub("^const ", "")
    assert(types.BY_NAME[plain], "the runner cannot pass " .. declaration)
    local mode = spec.outputs and spec.outputs[name] and "w" or "b"
    if pointer == "" then
      mode = "v"
    elseif constant > 0 then
      mode = "r"
    end
    parameters[#parameters + 1] = {
      name = name,
      type = plain,
      mode = mode,
      counted = spec.counted == name or nil,
    }
  end
  return { result = result, parameters = parameters }
end

--- A function of this prototype that has the runner call the real one in another process.
---@param prototype string
---@param signature Signature
---@return string
function reference.proxy(prototype, signature)
  local addresses = lists.map(signature.parameters, function(parameter)
    return "&" .. parameter.name
  end)
  return PROXY:format(
    prototype,
    signature.result == "void" and "int" or signature.result,
    table.concat(addresses, ", "),
    signature.result == "void" and "" or "result.value"
  )
end

--- The text down to its last #include, and the code below that.
---@param text string
---@return string head, string code
function reference.split(text)
  local head, code = text:match("^(.*#include[^\n]*\n)(.*)$")
  assert(head, 'the reference lacks #include "metrics.h"')
  return head, code
end

---@alias Rewrite string|string[] a new body; or old text, new text, old text, new text, …

--- Old text must stand exactly once below the includes; its spacing does not matter.
---@param text string
---@param name string
---@param edit Rewrite
---@return string
function reference.edit(text, name, edit)
  if type(edit) == "string" then
    local _, open, close = find_definition(text, name)
    return text:sub(1, open) .. "\n" .. edit .. "\n" .. text:sub(close)
  end
  local head, code = reference.split(text)
  for index = 1, #edit, 2 do
    local count
    local pattern = edit[index]:gsub("%p", "%%%0"):gsub("%s+", "%%s+")
    code, count = code:gsub(pattern, (edit[index + 1]:gsub("%%", "%%%%")))
    assert(count == 1, ("%q stands %d times in the reference, not once"):format(edit[index], count))
  end
  return head .. code
end

return reference
