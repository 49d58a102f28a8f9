-- The entry of build/lua: runs a Lua file with the harness's modules at hand.
return require("terminal.entry").run(function()
  local path = table.remove(arg, 1)
  arg[0] = path
  return assert(loadfile(path))(table.unpack(arg))
end)
