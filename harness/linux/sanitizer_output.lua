-- Reads what the sanitizers and the runner's guards report.
local match = require("base.match")

local sanitizer_output = {}

local MAX_FRAMES = 12
local LEAK = "workbook leak:\n(.-)workbook leak ends\n"
local FRAME = "%([^\n(]*/([%w_.]+)%.so%+(0x%x+)%)"

-- The runner's own reasons, with their findings.
local GUARDS = {
  todo = "todo_reached",
  no_return = "missing_return",
  exit = "left_by_exit",
  abort = "left_by_exit",
  assert = "assertion_failed",
  load = "cannot_load",
  steps = "endless_loop",
  time = "out_of_time",
  memory = "out_of_memory",
  output = "too_much_output",
  input = "waits_for_input",
  waiting = "waits_for_input",
}

-- The first pattern that matches the report names the finding.
local SANITIZERS = {
  { "division_by_zero", "division by zero", "Sanitizer: FPE" },
  { "integer_overflow", "signed integer overflow", "negation of" },
  { "empty_array", "variable length array bound evaluates to non%-positive value 0" },
  { "null_pointer", "null pointer", "address points to the zero page" },
  {
    "uninitialised",
    "not a valid value for type '_?[Bb]ool'",
    "address 0x[fa][ea][fa][ea][fa][ea][fa][ea]",
  },
  {
    "own_array_overrun",
    "out of bounds for type",
    "insufficient space for an object",
    "stack%-buffer%-%a+flow",
    "global%-buffer%-overflow",
  },
  { "endless_recursion", "stack%-overflow" },
  { "use_after_free", "heap%-use%-after%-free", "stack%-use%-after" },
  { "bad_free", "double%-free", "not malloc%(%)%-ed" },
  {
    "out_of_memory",
    "allocation%-size%-too%-big",
    "exceeds maximum supported size",
    "out of memory",
    "calloc%-overflow",
  },
  { "heap_overrun", "heap%-buffer%-overflow", "use%-after%-poison" },
  {
    "wild_address",
    "Sanitizer: SEGV",
    "Sanitizer: BUS",
    "pointer index expression",
    "unsigned offset",
    "unknown%-crash",
  },
}

--- A refilled or zeroed library is named after the function too.
---@param library string
---@param name string
---@return boolean
local function is_own(library, name)
  return library:match("^[%w_]*") == name
end

--- Tells a step outside an array that was given from one outside the learner's own block.
---@param report string
---@param name string
---@return string
local function heap_finding(report, name)
  for library in (report:match("allocated by thread.-\n\n") or ""):gmatch(FRAME) do
    if is_own(library, name) then
      return "own_block_overrun"
    end
  end
  if report:find("bytes to the left of") or report:find("bytes before") then
    return "before_array"
  end
  return report:find("\nWRITE of size") and "write_past_end" or "read_past_end"
end

--- The part of a report that tells of a leak, or all the rest.
---@param report string
---@param of "stop"|"leak"
---@return string
function sanitizer_output.part(report, of)
  return of == "leak" and (report:match(LEAK) or "") or (report:gsub(LEAK, ""))
end

---@param ending Ending
---@param name string of the function
---@return Stop
function sanitizer_output.stop(ending, name)
  local report = sanitizer_output.part(ending.report, "stop")
  local kind = GUARDS[ending.excess or report:match("workbook stopped: ([%a_]+)")]
    or match(SANITIZERS, report)
  if kind == "cannot_load" then
    local symbol = report:match("undefined symbol: ([%w_]+)")
    return { kind = kind, symbol = symbol, detail = report:match("^[^\n]*%.so: ([^\n]*)") or "" }
  elseif kind == "heap_overrun" then
    kind = heap_finding(report, name)
  elseif not kind then
    kind = report == "" and ending.signal == 0 and "left_by_exit" or "undefined_behaviour"
  end
  local detail = report:match("runtime error: ([^\n]*)") or report:match("Sanitizer: ([%w-]+)")
  return { kind = kind, detail = (detail or ("signal " .. ending.signal)):sub(1, 200) }
end

--- Puts source lines in place of the learner's frames.
---@param report string
---@param name string of the function
---@param locate fun(addresses: string[]): string what addr2line says of them
---@return Trace
function sanitizer_output.trace(report, name, locate)
  local addresses, frames, count = {}, {}, 0
  for library, address in report:gmatch(FRAME) do
    if is_own(library, name) and #addresses < MAX_FRAMES then
      addresses[#addresses + 1] = address
    end
  end
  local places = addresses[1] and locate(addresses) or ""
  for file, line in places:gmatch("([^\n/]*):([%d?]+)[^\n]*\n") do
    frames[#frames + 1] = { file = file, line = math.tointeger(line) }
  end
  local raw = report:gsub(FRAME, function(library)
    count = count + (is_own(library, name) and 1 or 0)
    local frame = is_own(library, name) and frames[count]
    return frame and frame.line and ("%s:%d"):format(frame.file, frame.line) or "in " .. library
  end)
  return { frames = frames, raw = raw }
end

return sanitizer_output
