-- The entry of ./workbook.
return require("terminal.entry").run(function()
  local command, options = require("terminal.command_line").parse(arg)
  local module = (command.teacher and "teacher.commands." or "commands.") .. command.name
  if not package.searchpath(module, package.path) then
    require("base.failure").raise("error.teachers_only", { command = command.name })
  end
  return require(module)(options)
end)
