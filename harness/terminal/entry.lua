-- Starts a program in the user's language, and turns whatever ends it into a message and a status.
local console = require("terminal.console")
local failure = require("base.failure")
local lists = require("base.lists")
local messages = require("core.messages")

local entry = {}

local EXIT_FAULT, EXIT_INTERRUPTED = 2, 130

---@param name string
---@return string?
local function setting(name)
  return (os.getenv(name) or ""):match(".+")
end

---@param program fun(): integer?
---@return integer
function entry.run(program)
  lists.extend(messages.FOLDERS, { "terminal.messages", "teacher.messages" })
  messages.wishes.setting = setting("WORKBOOK_LANG")
  messages.wishes.system = setting("LC_ALL") or setting("LC_MESSAGES") or setting("LANG")
  function messages.plural(language, count)
    return require("native.plural")(language, count)
  end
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
  console.complain("workbook: " .. messages.say(problem.id, problem.values))
  return EXIT_FAULT
end

return entry
