-- The entry of ./workbook.
return require("entry").run(function()
  local name, options = require("command_line").parse(arg)
  return require("commands." .. name)(options)
end)
