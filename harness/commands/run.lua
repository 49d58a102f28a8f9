-- workbook run: one of the chapters' experiments, on the learner's own functions.
local backend = require("linux.backend")
local child = require("linux.child")
local console = require("terminal.console")
local decode = require("linux.decode")
local experiment = require("workspace.experiment")
local failure = require("base.failure")
local folder = require("workspace.folder")
local fs = require("linux.fs")
local layout = require("terminal.layout")
local lists = require("base.lists")
local messages = require("core.messages")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]
local runner = require("linux.runner")
local sandbox = require("linux.sandbox")
local screen = require("terminal.screen")
local spelling = require("base.spelling")

local say = messages.say

local SOURCES = experiment.sources()
local MAX_FILE_MEBIBYTES = 256
local MAX_DATA_BYTES = 8 * 1024 * 1024
local LIMITS = { seconds = 60, steps = 0, memory = 2048, output = 0 }

---@param style Style
local function list_experiments(style)
  local rows = lists.map(lists.sorted_keys(SOURCES), function(name)
    local text = fs.must_read(SOURCES[name])
    return { name, text:match(" %* " .. messages.language() .. ": ([^\n]*)") or "" }
  end)
  console.print({ layout.hang(style, "", say("run.list")), layout.columns(style, "  ", rows) })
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
  local bytes = decode.bytes(path, MAX_FILE_MEBIBYTES)
  fs.write(scratch .. "/input", decode.text(path, bytes, options.encoding))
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
  local name, style = options.words[1], console.style()
  if not name then
    list_experiments(style)
    return 0
  elseif not SOURCES[name] then
    local nearest = spelling.nearest(name, lists.sorted_keys(SOURCES))
    failure.raise("error.unknown_experiment", { name = name, nearest = nearest })
  end

  local opened, program =
    folder.open(options.dir), ("%s/experiments/%s.so"):format(paths.build, name)
  local machine <close> = backend.open(opened.catalogue.headers)
  local arguments, input = arguments_and_input(options, machine.folder)
  local parts = experiment.gather(opened, machine, program)
  if parts.lacking[1] then
    local heading = say("run.lacking", { name = name, count = #parts.lacking })
    console.print({ layout.hang(style, "", heading), screen.exercises(style, parts.lacking) })
    return 1
  end

  local drawn, errors = failure.check(process.memory_file()), failure.check(process.memory_file())
  local copy, data = bring_in(machine.folder, program)
  local libraries = lists.extend(parts.libraries, { copy })
  local request = { name = "main", programs = libraries, limits = LIMITS }
  local confinement = sandbox.for_experiment(machine.sandbox)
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
    machine:prove_working()
  end
  local notes = { crashed and say("run.crashed") or said:match("^.*[^\n]") }
  if parts.failing[1] then
    notes[#notes + 1] = say("run.failing", { names = names_of(parts.failing) })
  end
  notes[#notes + 1] = keep_figures(opened, failure.check(process.take(drawn, MAX_DATA_BYTES)))
  if notes[1] then
    console.complain(table.concat(notes, "\n"))
  end
  if crashed or ending.code == 0 and parts.failing[1] then
    return 1
  end
  return ending.code
end
