-- workbook solution: the reference, once the exercise passes or the learner insists.
local console = require("terminal.console")
local failure = require("base.failure")
local folder = require("workspace.folder")
local fs = require("linux.fs")
local keys = require("linux.keys")
local layout = require("terminal.layout")
local say = require("core.messages").say
local screen = require("terminal.screen")

---@param options Options
---@return integer
return function(options)
  local opened, style = folder.open(options.dir), console.style()
  if opened.catalogue.handout then
    failure.raise("error.no_solutions")
  end
  local current = opened:current(options.words[1]) --[[@as Result]]
  local name = current.exercise.name
  if not (options.anyway or screen.passes(current)) then
    console.print({
      layout.hang(
        style,
        "",
        say("solution.not_yet", {
          name = name,
          hint = screen.command(options, "hint " .. name),
          anyway = screen.command(options, "solution " .. name .. " --anyway"),
        })
      ),
    })
    return 1
  end
  local path = keys.solution(current.exercise)
  local code = fs.must_read(path):match("#include.*[^\n]")
  console.print({ layout.paint(style, "dim", "/* " .. fs.shorten(path) .. " */"), code })
  return 0
end
