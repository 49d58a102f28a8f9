-- Reads why a call did not finish, from what the sanitizers and the runner's guards reported.
local c_reader = require("engine.c_reader")
local lists = require("base.lists")
local match = require("diagnose.match")
local source = require("engine.source")
local toolchain = require("engine.toolchain")

local crash = {}

local MAX_FRAMES = 12
local MAX_LOOPS = 200

-- The runner's own reasons, as finding and status.
local STOPS = {
  todo = { "todo_reached", "wrong" },
  no_return = { "missing_return", "crash" },
  exit = { "left_by_exit", "crash" },
  abort = { "left_by_exit", "crash" },
  assert = { "assertion_failed", "crash" },
  load = { "cannot_load", "compile_error" },
  steps = { "endless_loop", "limit" },
  time = { "out_of_time", "limit" },
  memory = { "out_of_memory", "limit" },
  output = { "too_much_output", "limit" },
  input = { "waits_for_input", "limit" },
  waiting = { "waits_for_input", "limit" },
}

-- The first pattern that matches the report names the finding.
local REPORTS = {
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

local LEAK = "workbook leak:\n(.-)workbook leak ends\n"

--- Source lines for addresses in the learner's library.
---@param subject Subject
---@param addresses string[]
---@return { file: string, line: integer? }[]
local function locate(subject, addresses)
  local argv = { toolchain.addr2line, "-e", subject.libraries[#subject.libraries] }
  local _, output = subject.workshop:run_tool(lists.extend(argv, addresses))
  local lines = {}
  for file, line in output:gmatch("([^\n/]*):([%d?]+)[^\n]*\n") do
    lines[#lines + 1] = { file = file, line = math.tointeger(line) }
  end
  return lines
end

--- Puts source lines in place of the learner's frames, and gives the innermost one.
---@param task Task
---@param subject Subject
---@param report string
---@return string report, Place?
local function symbolise(task, subject, report)
  local function is_own(library)
    return library == subject.name or library == "refilled"
  end
  local frame, addresses = "%([^\n(]*/([%w_]+)%.so%+(0x%x+)%)", {}
  for library, address in report:gmatch(frame) do
    addresses[#addresses + 1] = is_own(library) and #addresses < MAX_FRAMES and address or nil
  end
  local lines, count, innermost = addresses[1] and locate(subject, addresses) or {}, 0, nil
  report = report:gsub(frame, function(library)
    count = count + (is_own(library) and 1 or 0)
    local line = is_own(library) and lines[count]
    local place = line and source.place(task.source, line.file, line.line)
    innermost = innermost or place or nil
    return line and place and ("%s:%d"):format(line.file, line.line) or "in " .. library
  end)
  return report, innermost
end

--- Tells a step outside an array that was given from one outside the learner's own block.
---@param subject Subject
---@param report string
---@return string
local function heap_finding(subject, report)
  local allocation = report:match("allocated by thread.-\n\n") or ""
  if allocation:find("/" .. subject.name .. ".so", 1, true) then
    return "own_block_overrun"
  elseif report:find("bytes to the left of") or report:find("bytes before") then
    return "before_array"
  end
  return report:find("\nWRITE of size") and "write_past_end" or "read_past_end"
end

--- Where the statement that starts here ends, near enough: at its first `;` or block.
---@param code string
---@param position integer
---@return integer
local function statement_end(code, position)
  local stop = code:find("[(;{]", position)
  while stop and code:sub(stop, stop) == "(" do
    stop = code:find("[(;{]", code:match("^%b()()", stop) or #code + 1)
  end
  return stop and (select(2, code:find("^%b{}", stop)) or stop) or #code
end

--- The line on which the steps run out differs by compiler. The loops around it do not.
---@param loaded Source
---@param place Place
---@return Place[] outermost first
local function loops_around(loaded, place)
  local file = loaded.files[place.file]
  local code, loops, seen = c_reader.mask(file.text), {}, 0
  for start, word in code:gmatch("()([%w_]+)") do
    ---@cast start -string, +integer
    if word == "for" or word == "while" or word == "do" then
      local line = c_reader.line_at(code, start)
      seen = seen + 1
      if line > place.line or seen > MAX_LOOPS then
        break
      elseif c_reader.line_at(code, statement_end(code, start)) >= place.line then
        loops[#loops + 1] = source.place(loaded, file.name, line)
      end
    end
  end
  return loops
end

--- What went wrong, without looking at the source.
---@param run Run
---@return string id, Status status, string report
function crash.classify(run)
  local report = run.report:gsub(LEAK, "")
  local stop = STOPS[run.excess or report:match("workbook stopped: ([%a_]+)")]
  if stop then
    return stop[1], stop[2], report
  end
  local id = match(REPORTS, report)
  if id then
    return id, id == "out_of_memory" and "limit" or "crash", report
  end
  local silent = report == "" and run.signal == 0
  return silent and "left_by_exit" or "undefined_behaviour", "crash", report
end

--- Whether the run ended at a limit that takes a while to reach.
---@param run Run
---@return boolean
function crash.was_slow(run)
  local id, status = crash.classify(run)
  return status == "limit" and id ~= "endless_loop"
end

---@param task Task
---@param subject Subject
---@param outcome Outcome
---@return Verdict
function crash.verdict(task, subject, outcome)
  local id, status, report = crash.classify(outcome.run)
  if id == "heap_overrun" then
    id = heap_finding(subject, report)
  elseif id == "endless_loop" and outcome.group.name == "large" then
    id = "too_slow"
  end
  local raw, place = symbolise(task, subject, report)
  if place and id == "too_slow" then
    place = loops_around(task.source, place)[1] or place
  elseif place and id == "endless_loop" then
    place = table.remove(loops_around(task.source, place)) or place
  end
  local detail = report:match("runtime error: ([^\n]*)") or report:match("Sanitizer: ([%w-]+)")
  local values = {
    detail = (detail or ("signal " .. outcome.run.signal)):sub(1, 200),
    seconds = subject.limits.seconds,
    memory = subject.limits.memory,
  }
  local finding =
    { id = id, place = place, values = values, vague = id == "undefined_behaviour" or nil }
  return { status = status, share = 0, finding = finding, raw = raw }
end

---@param task Task
---@param subject Subject
---@param outcome Outcome
---@return Verdict
function crash.leak_verdict(task, subject, outcome)
  local raw, place = symbolise(task, subject, outcome.run.report:match(LEAK) or "")
  return { status = "crash", share = 0, finding = { id = "leak", place = place }, raw = raw }
end

return crash
