-- workbook solution: the reference, once the exercise passes or the learner insists.
local catalogue = require("engine.catalogue")
local failure = require("base.failure")
local folder = require("engine.folder")
local fs = require("base.fs")
local layout = require("report.layout")
local screen = require("report.screen")
local say = require("messages").say

---@param options Options
---@return integer
return function(options)
  local opened, style = folder.open(options.dir), layout.screen()
  if opened.catalogue.handout then
    failure.raise("error.no_solutions")
  end
  local current = opened:current(options.words[1]) --[[@as Result]]
  local name = current.exercise.name
  if not (options.anyway or screen.passes(current)) then
    layout.print({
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
  local path = catalogue.solution(current.exercise)
  local code = fs.must_read(path):match("#include.*[^\n]")
  layout.print({ layout.paint(style, "dim", "/* " .. fs.shorten(path) .. " */"), code })
  return 0
end
