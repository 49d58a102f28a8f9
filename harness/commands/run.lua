-- workbook run: one of the chapters' experiments, on the learner's own functions.
local child = require("base.child")
local experiment = require("engine.experiment")
local failure = require("base.failure")
local folder = require("engine.folder")
local fs = require("base.fs")
local layout = require("report.layout")
local lists = require("base.lists")
local messages = require("messages")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]
local runner = require("engine.runner")
local sandbox = require("engine.sandbox")
local screen = require("report.screen")
local workshop = require("engine.workshop")

local say = messages.say

local SOURCES = paths.chapters .. "/experiments"
local MAX_FILE_MEBIBYTES = 256
local MAX_DATA_BYTES = 8 * 1024 * 1024
local LIMITS = { seconds = 60, steps = 0, memory = 2048, output = 0 }

---@return string[]
local function experiment_names()
  return lists.map(fs.list(SOURCES), function(file)
    return file:match("^(.*)%.c$")
  end)
end

---@param style Style
local function list_experiments(style)
  local rows = lists.map(experiment_names(), function(name)
    local text = fs.must_read(("%s/%s.c"):format(SOURCES, name))
    return { name, text:match(" %* " .. messages.language() .. ": ([^\n]*)") or "" }
  end)
  layout.print({ layout.hang(style, "", say("run.list")), layout.columns(style, "  ", rows) })
end

--- The experiment's arguments, and its standard input: the user's file, as UTF-8.
---@param options Options
---@param scratch string
---@return string[], integer
local function arguments_and_input(options, scratch)
  local arguments, path = lists.slice(options.words, 1), options.words[2]
  for _, name in ipairs({ "positive", "truth", "predicted" }) do
    lists.extend(arguments, options[name] and { "--" .. name, options[name] } or {})
  end
  lists.extend(arguments, options["no-header"] and { "--no-header" } or {})
  if not path then
    return arguments, child.no_input()
  end
  local decode = require("base.decode")
  fs.write(
    scratch .. "/input",
    decode.text(path, decode.bytes(path, MAX_FILE_MEBIBYTES), options.encoding)
  )
  return arguments, failure.check(process.open(scratch .. "/input"))
end

--- Puts the figures where the learner can open them.
---@param opened Folder
---@param drawn string each one's name and text, with a NUL after both
---@return string? note
local function keep_figures(opened, drawn)
  local beside = fs.base(opened.root) == "exercises" and fs.parent(opened.root) .. "/" or ""
  local target, names = fs.shorten(beside .. "build/figures/" .. messages.language()), {}
  for name, text in drawn:gmatch("([%w_]+)\0([^\0]*)\0") do
    names[#names + 1] = name .. ".svg"
    fs.replace(target .. "/" .. name .. ".svg", text)
  end
  table.sort(names)
  return names[1] and say("run.figures", { folder = target, names = table.concat(names, ", ") })
end

--- Copies what an experiment reads into the scratch folder. Landlock's rules do not hold on every
--- file system that a workbook may be kept on.
---@param scratch string
---@param program string
---@return string program, string data
local function bring_in(scratch, program)
  local data = paths.exercises .. "/data"
  for _, name in ipairs(fs.list(data)) do
    fs.replace(scratch .. "/data/" .. name, fs.read(data .. "/" .. name, MAX_DATA_BYTES) or "")
  end
  fs.write(scratch .. "/experiment", fs.must_read(program))
  return scratch .. "/experiment", scratch .. "/data"
end

---@param results Result[]
---@return string
local function names_of(results)
  return table.concat(lists.pluck(lists.pluck(results, "exercise"), "name"), ", ")
end

---@param options Options
---@return integer
return function(options)
  local name, style = options.words[1], layout.screen()
  if not name then
    list_experiments(style)
    return 0
  elseif not lists.set(experiment_names())[name] then
    local nearest = require("base.spelling").nearest(name, experiment_names())
    failure.raise("error.unknown_experiment", { name = name, nearest = nearest })
  end

  local opened, program =
    folder.open(options.dir), ("%s/experiments/%s.so"):format(paths.build, name)
  local bench <close> = workshop.open(opened.catalogue.headers)
  local arguments, input = arguments_and_input(options, bench.folder)
  local parts = experiment.gather(opened, bench, program)
  if parts.lacking[1] then
    local heading = say("run.lacking", { name = name, count = #parts.lacking })
    layout.print({ layout.hang(style, "", heading), screen.exercises(style, parts.lacking) })
    return 1
  end

  local drawn, errors = failure.check(process.memory_file()), failure.check(process.memory_file())
  local copy, data = bring_in(bench.folder, program)
  local libraries = lists.extend(parts.libraries, { copy })
  local request =
    { name = "main", trusted = { paths.support }, libraries = libraries, limits = LIMITS }
  local confinement = sandbox.for_experiment(bench.sandbox)
  local running <close> = failure.check(child.start({
    argv = lists.extend(
      lists.extend(lists.extend({ paths.runner }, confinement), runner.options(request)),
      lists.extend({ "--" }, arguments)
    ),
    environment = {
      "WORKBOOK_LANG=" .. messages.language(),
      "WORKBOOK_DATA=" .. data,
      "WORKBOOK_FIGURES=-",
    },
    descriptors = { input, 1, errors, drawn },
    fixed_addresses = true,
  }))
  local ending = running:wait() --[[@as table]]
  local said = failure.check(process.take(errors, 64 * 1024))
  local absent = said:match("undefined symbol: ([%w_]+)")
  if absent then
    failure.raise("error.not_in_course", { name = name, exercise = absent })
  end
  local crashed = ending.signal ~= 0
    or said:find("workbook stopped")
    or said:find("Sanitizer")
    or said:find("runtime error:")
  if crashed then
    bench:prove_working()
  end
  local notes = { crashed and say("run.crashed") or said:match("^.*[^\n]") }
  notes[#notes + 1] = parts.failing[1] and say("run.failing", { names = names_of(parts.failing) })
  notes[#notes + 1] = keep_figures(opened, failure.check(process.take(drawn, MAX_DATA_BYTES)))
  io.stderr:write(notes[1] and layout.harmless(table.concat(notes, "\n")) .. "\n" or "")
  return (crashed or ending.code == 0 and parts.failing[1]) and 1 or ending.code
end
