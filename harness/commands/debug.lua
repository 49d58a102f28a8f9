-- workbook debug: opens the failing case in gdb, stopped at the learner's function.
local catalogue = require("engine.catalogue")
local child = require("base.child")
local failure = require("base.failure")
local folder = require("engine.folder")
local fs = require("base.fs")
local judge = require("engine.judge")
local layout = require("report.layout")
local lists = require("base.lists")
local paths = require("base.paths")
local runner = require("engine.runner")
local screen = require("report.screen")
local trial = require("engine.trial")
local workshop = require("engine.workshop")
local say = require("messages").say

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
  local opened, style = folder.open(options.dir), layout.screen()
  local current, job = opened:current(options.words[1])
  local example = current and current.verdict.example
  if not current or not example then
    local shown = current
      and screen.verdict({ style = style, catalogue = opened.catalogue }, current, options)
    layout.print(lists.extend(shown or {}, { layout.hang(style, "", say("debug.nothing")) }))
    return current and screen.is_open(current) and 1 or 0
  end
  if not child.capture({ "gdb", "--version" }) then
    failure.raise("error.missing_program", { program = "gdb" })
  end

  local exercise = current.exercise
  local bench <close> = workshop.open(opened.catalogue.headers)
  local task = judge.readings(opened.checker:task(assert(job), bench))[current.verdict.reading or 1]
  local subject = assert(judge.prepare(task))
  local request =
    trial.request(subject, { catalogue.path(exercise, example.group) }, example.number)
  request.limits = nil
  local script = bench.folder .. "/debug.gdb"
  fs.write(script, (SCRIPT:gsub("NAME", exercise.name)))
  local argv = { "gdb", "-q", "-iex", "set debuginfod enabled off", "-iex", "set auto-load off" }
  lists.extend(argv, { "-x", script, "--args", paths.runner })
  lists.extend(lists.extend(argv, bench.sandbox.running), runner.options(request))

  layout.print({
    layout.hang(style, "", say("debug.guide", { inputs = table.concat(example.inputs, ", ") })),
    "",
  })
  io.stdout:flush()
  -- system() leaves Ctrl-C to gdb.
  os.execute(table.concat(lists.map(argv, child.quote), " "))
  return 0
end
