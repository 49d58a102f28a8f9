-- Turns whatever ends a program into a message and an exit status.
local failure = require("base.failure")

local entry = {}

local EXIT_FAULT, EXIT_INTERRUPTED = 2, 130

---@param program fun(): integer?
---@return integer
function entry.run(program)
  -- A check is over before there is much to collect.
  collectgarbage("generational")
  local ok, result = xpcall(function()
    local status = program()
    local flushed, cause = io.stdout:flush()
    failure.check(flushed or cause == "Broken pipe", cause)
    return status
  end, failure.with_traceback)
  if ok then
    return result or 0
  elseif result == "interrupted" then
    return EXIT_INTERRUPTED
  end
  local problem = type(result) == "table" and result
    or { id = "error.internal", values = { cause = result } }
  local text = require("messages").say(problem.id, problem.values)
  io.stderr:write("workbook: ", require("report.layout").harmless(text), "\n")
  return EXIT_FAULT
end

return entry
