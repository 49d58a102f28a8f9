-- workbook help: all the commands, or one with its options.
local command_line = require("terminal.command_line")
local console = require("terminal.console")
local layout = require("terminal.layout")
local lists = require("base.lists")
local say = require("core.messages").say

---@param style Style
---@param names string[]
---@return string
local function show_options(style, names)
  return layout.columns(
    style,
    "  ",
    lists.map(names, function(name)
      return { command_line.option_usage(name), say("option." .. name) }
    end)
  )
end

---@param style Style
---@param teacher boolean?
---@return string
local function show_commands(style, teacher)
  local rows = lists.map(command_line.COMMANDS, function(command)
    return command.teacher == teacher
        and { command_line.usage(command), say("command." .. command.name) }
      or nil
  end)
  return layout.paint(style, "bold", say(teacher and "help.teachers" or "help.learners"))
    .. "\n"
    .. layout.columns(style, "  ", rows)
end

---@param options Options
---@return integer
return function(options)
  local style = console.style()
  local command = options.words[1] and command_line.find(options.words[1])
  if command then
    console.print({
      layout.paint(style, "bold", "workbook " .. command_line.usage(command)),
      layout.hang(style, "  ", say("command." .. command.name)),
      show_options(style, lists.extend(lists.slice(command.options, 1), { "lang" })),
    })
  else
    console.print({
      layout.hang(style, "", say("help.about")),
      show_commands(style),
      show_commands(style, true),
      show_options(style, { "lang", "help" }),
      layout.hang(style, "", say("help.exit")),
    })
  end
  return 0
end
