-- Writes the whole workbook's keys and references into the site (the argument).
local fs = require("linux.fs")
local keys = require("linux.keys")
local site_keys = require("teacher.bundles.site_keys")

local loaded = keys.catalogue()
local files = site_keys.files(loaded, loaded.exercises, { id = "workbook", references = true })
for path, bytes in pairs(files) do
  if fs.read(arg[1] .. "/" .. path) ~= bytes then
    fs.replace(arg[1] .. "/" .. path, bytes)
  end
end
