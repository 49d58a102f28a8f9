-- Explains a call that did not finish.
local c_reader = require("core.c_reader")
local lists = require("base.lists")
local source = require("core.source")

local stop = {}

-- Any other kind of stop is a crash.
local STATUSES = {
  todo_reached = "wrong",
  cannot_load = "compile_error",
  endless_loop = "limit",
  out_of_time = "limit",
  out_of_memory = "limit",
  too_much_output = "limit",
  waits_for_input = "limit",
}

---@param stopped Stop
---@return Status
function stop.status(stopped)
  return STATUSES[stopped.kind] or "crash"
end

--- Whether it is at a limit that takes a while to reach.
---@param stopped Stop
---@return boolean
function stop.was_slow(stopped)
  return stop.status(stopped) == "limit" and stopped.kind ~= "endless_loop"
end

---@param loaded Source
---@param trace Trace
---@return Place[] innermost first
local function places_of(loaded, trace)
  return lists.map(trace.frames, function(frame)
    return source.place(loaded, frame.file, frame.line)
  end)
end

--- The innermost of the learner's lines.
---@param loaded Source
---@param trace Trace
---@return Place?
function stop.place(loaded, trace)
  return places_of(loaded, trace)[1]
end

--- The line on which the steps run out differs by compiler. The loops around it do not.
---@param loaded Source
---@param place Place
---@param outermost boolean
---@return Place?
local function loop_around(loaded, place, outermost)
  local file = loaded.files[place.file]
  local loops = c_reader.loops_around(file.text, place.line)
  return source.place(loaded, file.name, loops[outermost and 1 or #loops])
end

--- Where the time runs out is chance, even in which function. The outermost loop is not.
---@param loaded Source
---@param trace Trace
---@return Place?
local function outermost_loop(loaded, trace)
  local loops = lists.map(places_of(loaded, trace), function(place)
    return loop_around(loaded, place, true)
  end)
  return loops[#loops]
end

---@param loaded Source
---@param outcome Outcome
---@param trace Trace
---@return Verdict
function stop.verdict(loaded, outcome, trace)
  local stopped, limits, place = outcome.run.stop, outcome.call.limits, stop.place(loaded, trace)
  local values = { detail = stopped.detail, seconds = limits.seconds, memory = limits.memory }
  local finding = { id = stopped.kind, place = place, values = values }
  if finding.id == "todo_reached" and outcome.group.name == "ordinary" and outcome.failed == 1 then
    return { status = "todo", share = 0, finding = lists.merge(finding, { vague = true }) }
  elseif finding.id == "undefined_behaviour" then
    finding.vague = true
  elseif finding.id == "endless_loop" then
    local is_slow = outcome.group.name == "large"
    finding.id = is_slow and "too_slow" or finding.id
    finding.place = place and loop_around(loaded, place, is_slow) or place
  elseif finding.id == "out_of_time" then
    finding.place = outermost_loop(loaded, trace)
  end
  return { status = stop.status(stopped), share = 0, finding = finding, raw = trace.raw }
end

return stop
