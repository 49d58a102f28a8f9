-- workbook hint: the hints of an exercise, up to a level.
local failure = require("base.failure")
local folder = require("engine.folder")
local layout = require("report.layout")
local screen = require("report.screen")
local say = require("messages").say

---@param options Options
---@return integer
return function(options)
  local opened, style = folder.open(options.dir), layout.screen()
  local level = math.tointeger(options.words[2] or 1)
  if not level or level < 1 then
    failure.raise("error.usage", { usage = "hint [NAME] [1|2|3]" })
  end
  local current = opened:current(options.words[1])
  if not current then
    layout.print({ say("status.all_pass") })
    return 0
  end
  local name = current.exercise.name
  local blocks, more = screen.hints(style, current.exercise, level --[[@as integer]])
  table.insert(blocks, 1, layout.paint(style, "bold", name))
  if more then
    local command = screen.command(options, ("hint %s %d"):format(name, level + 1))
    blocks[#blocks + 1] = layout.hang(style, "  ", say("hint.more", { command = command }))
  end
  layout.print(blocks)
  return 0
end
