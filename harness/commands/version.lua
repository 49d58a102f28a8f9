-- workbook version
local fs = require("linux.fs")
local paths = require("base.paths")

---@return integer
return function()
  io.stdout:write("workbook ", fs.must_read(paths.build .. "/version"))
  return 0
end
