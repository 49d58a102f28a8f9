-- workbook hint: the hints of an exercise, up to a level, or else one more than last time.
local console = require("terminal.console")
local failure = require("base.failure")
local folder = require("workspace.folder")
local hints_seen = require("workspace.hints_seen")
local layout = require("terminal.layout")
local say = require("core.messages").say
local screen = require("terminal.screen")

---@param options Options
---@return integer
return function(options)
  local opened, style = folder.open(options.dir), console.style()
  local asked = math.tointeger(options.words[2] or 0)
  if options.words[2] and (asked or 0) < 1 then
    failure.raise("error.usage", { usage = "hint [NAME] [1|2|3]" })
  end
  local current, job = opened:current(options.words[1])
  if not current then
    console.print({ say("status.all_pass") })
    return 0
  end
  opened:search({ current }, { job })
  local exercise, name = current.exercise, current.exercise.name
  local level = options.words[2] and asked or hints_seen.recall(opened, exercise) + 1
  hints_seen.remember(opened, exercise, level)
  local blocks, more = screen.hints(console.view(opened.catalogue), current, level)
  table.insert(blocks, 1, layout.paint(style, "bold", name))
  if more then
    local command = screen.command(options, ("hint %s %d"):format(name, level + 1))
    blocks[#blocks + 1] = layout.hang(style, "  ", say("hint.more", { command = command }))
  end
  console.print(blocks)
  return 0
end
