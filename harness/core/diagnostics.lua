-- Reads the lines in which gcc and clang tell of errors and warnings, for any back end.
local diagnostics = {}

diagnostics.MAX_MESSAGE_BYTES = 300

---@class Diagnostic
---@field file string
---@field line integer
---@field column integer
---@field kind "error"|"warning"|"note"
---@field message string

---@param output string
---@return Diagnostic[]
function diagnostics.parse(output)
  local found = {}
  for text in output:gmatch("[^\n]+") do
    local file, line, column, kind, message = text:match("^([^:]+):(%d+):(%d*):? ([%a ]+): (.*)")
    if file then
      found[#found + 1] = {
        file = file,
        line = math.tointeger(line) or 0,
        column = math.tointeger(column) or 1,
        kind = kind == "fatal error" and "error" or kind,
        message = message:sub(1, diagnostics.MAX_MESSAGE_BYTES),
      }
    end
  end
  return found
end

return diagnostics
