-- workbook debug: opens the failing case in gdb, stopped at the learner's function.
local backend = require("linux.backend")
local c_reader = require("core.c_reader")
local child = require("linux.child")
local console = require("terminal.console")
local failure = require("base.failure")
local folder = require("workspace.folder")
local fs = require("linux.fs")
local judge = require("core.judge")
local layout = require("terminal.layout")
local lists = require("base.lists")
local paths = require("base.paths")
local runner = require("linux.runner")
local say = require("core.messages").say
local screen = require("terminal.screen")
local source = require("core.source")
local wire = require("core.wire")

-- gdb shows each array after every step, and the line of code must stay in view.
local MAX_NUMBERS, MAX_CHARACTERS = 16, 160

local REASONS = {
  compile_error = "debug.not_compiled",
  todo = "debug.not_written",
  missing = "debug.not_written",
}

-- Every fault ends in guards_stop, the sanitizers' by way of abort. gdb goes up from there to
-- the learner's line. Their function is not loaded yet when its breakpoint is set, and the pipe
-- keeps gdb from saying that it is not defined.
local SCRIPT = [[
set breakpoint pending on
unset environment
set confirm off
set print frame-arguments all
set environment ASAN_OPTIONS abort_on_error=1:symbolize=1
set environment UBSAN_OPTIONS abort_on_error=1
pipe break NAME | cat >/dev/null
break guards_stop
commands
  silent
  frame function NAME
  display
end
run
]]

--- gdb sees only pointers, so it is told each array's length in this case. That is a number, since
--- the function may count its own `n` down.
---@param task Task
---@param signature Signature
---@param lengths table<string, integer>
---@return string[] commands for gdb
---@return string[] notes for the learner
local function show_arrays(task, signature, lengths)
  local defined = c_reader.functions(c_reader.items(source.code(task.source)))[task.exercise.name]
  local own_names, commands, notes = defined and c_reader.parameters(defined) or {}, {}, {}
  for index, parameter in ipairs(signature.parameters) do
    local name, length = own_names[index] or parameter.name, lengths[parameter.name]
    local count = math.min(length or 0, parameter.type == "char" and MAX_CHARACTERS or MAX_NUMBERS)
    local values = { name = name, length = length, count = count }
    if count > 0 then
      commands[#commands + 1] = ("display *%s@%d\n"):format(name, count)
    end
    if length == 0 then
      notes[#notes + 1] = say("debug.empty_array", values)
    elseif length and length > count then
      notes[#notes + 1] = say("debug.long_array", values)
    end
    if count > 0 and parameter.mode == "w" then
      notes[#notes + 1] = say("debug.output_array", values)
    end
  end
  return commands, lists.extend({ commands[1] and say("debug.arrays") }, notes)
end

---@param options Options
---@return integer
return function(options)
  local opened, style = folder.open(options.dir), console.style()
  local current, job = opened:current(options.words[1])
  local example = current and current.verdict.example
  if not current or not example then
    local shown = current and screen.verdict(console.view(opened.catalogue), current, options)
    local reason = current and REASONS[current.verdict.status] or "debug.nothing"
    console.print(lists.extend(shown or {}, { layout.hang(style, "", say(reason)) }))
    return current and screen.is_open(current) and 1 or 0
  end
  if not child.capture({ "gdb", "--version" }) then
    failure.raise("error.missing_program", { program = "gdb" })
  end

  local exercise = current.exercise
  local machine <close> = backend.open(opened.catalogue.headers)
  local task =
    judge.readings(opened.checker:task(assert(job), machine))[current.verdict.reading or 1]
  local call = assert(judge.prepare(task))
  local group = lists.find(opened.catalogue:key(exercise).groups, function(candidate)
    return candidate.name == example.group
  end) --[[@as Group]]
  fs.write(machine.folder .. "/cases", group.cases)
  call.limits = nil
  local script = machine.folder .. "/debug.gdb"
  local _, lengths = wire.decode_case(call.signature, group.cases, example.number)
  local displays, notes = show_arrays(task, call.signature, lengths)
  fs.write(script, SCRIPT:gsub("NAME", exercise.name) .. table.concat(displays) .. "display\n")
  local argv = { "gdb", "-q", "-iex", "set debuginfod enabled off", "-iex", "set auto-load off" }
  lists.extend(argv, { "-x", script, "--args", paths.runner })
  lists.extend(lists.extend(argv, machine.sandbox.running), runner.options(call, example.number))

  table.insert(notes, 1, say("debug.guide", { inputs = table.concat(example.inputs, ", ") }))
  for _, note in ipairs(notes) do
    console.print({ layout.hang(style, "", note) })
  end
  console.print({ "" })
  io.stdout:flush()
  -- system() leaves Ctrl-C to gdb, which passes the cases on as the runner expects them.
  os.execute(
    table.concat(lists.map(argv, child.quote), " ")
      .. " 5<"
      .. child.quote(machine.folder .. "/cases")
  )
  return 0
end
