-- Reads the parts of an edition, which core/work/editions.lua lists.
local fs = require("linux.fs")
local paths = require("base.paths")

local edition_files = {}

--- The files of these parts, where they exist, without editors' litter.
---@param parts string[]
---@param root? string by default, the workbook's folder
---@param prefix? string for their paths
---@return table<string, string> by path
function edition_files.read(parts, root, prefix)
  local files = {}
  local function add(path, kind)
    if kind == "file" and not (path:find("%.bak$") or path:find("~$") or path:find("%.sw%l$")) then
      files[(prefix or "") .. path] = fs.must_read((root or paths.home) .. "/" .. path)
    end
    return fs.base(path) ~= "node_modules"
  end
  for _, part in ipairs(parts) do
    local whole = (root or paths.home) .. "/" .. part
    if add(part, fs.kind(whole)) and fs.kind(whole) == "folder" then
      fs.walk(whole, add, part .. "/")
    end
  end
  return files
end

return edition_files
