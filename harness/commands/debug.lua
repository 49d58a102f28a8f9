-- workbook debug: opens the failing case in gdb, stopped at the learner's function.
local backend = require("linux.backend")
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

-- Every fault ends in guards_stop, the sanitizers' by way of abort. gdb goes up from there to
-- the learner's line. Their function is not loaded yet when its breakpoint is set, and the pipe
-- keeps gdb from saying that it is not defined.
local SCRIPT = [[
set breakpoint pending on
unset environment
set confirm off
set environment ASAN_OPTIONS abort_on_error=1:symbolize=1
set environment UBSAN_OPTIONS abort_on_error=1
pipe break NAME | cat >/dev/null
break guards_stop
commands
  silent
  frame function NAME
end
run
]]

---@param options Options
---@return integer
return function(options)
  local opened, style = folder.open(options.dir), console.style()
  local current, job = opened:current(options.words[1])
  local example = current and current.verdict.example
  if not current or not example then
    local shown = current and screen.verdict(console.view(opened.catalogue), current, options)
    console.print(lists.extend(shown or {}, { layout.hang(style, "", say("debug.nothing")) }))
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
  fs.write(script, (SCRIPT:gsub("NAME", exercise.name)))
  local argv = { "gdb", "-q", "-iex", "set debuginfod enabled off", "-iex", "set auto-load off" }
  lists.extend(argv, { "-x", script, "--args", paths.runner })
  lists.extend(lists.extend(argv, machine.sandbox.running), runner.options(call, example.number))

  console.print({
    layout.hang(style, "", say("debug.guide", { inputs = table.concat(example.inputs, ", ") })),
    "",
  })
  io.stdout:flush()
  -- system() leaves Ctrl-C to gdb, which passes the cases on as the runner expects them.
  os.execute(
    table.concat(lists.map(argv, child.quote), " ")
      .. " 5<"
      .. child.quote(machine.folder .. "/cases")
  )
  return 0
end
