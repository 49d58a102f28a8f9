-- Reads what a site or a package publishes: all of its text, and where its pages lead.
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")

local published = {}

-- Too large to search in Lua, so it is left to grep.
published.COMPILER = "runtime/compiler/llvm.gzipped"

---@param path string
---@param bytes string
---@return string? folder with its contents, if it is an archive of any name
local function unpacked(path, bytes)
  local command = bytes:find("^PK\3\4") and "python3 -m zipfile -e %s %s"
    or bytes:find("^\x1f\x8b") and "gzip -dc < %s > %s/contents"
    or bytes:sub(258, 262) == "ustar" and "tar -xf %s -C %s"
  local folder = command and shell.temporary_folder()
  if folder then
    shell.must(command, path, folder)
  end
  return folder or nil
end

--- Every file below a folder, and in every archive there.
---@param root string
---@param prefix? string
---@return table<string, string> by path
function published.files(root, prefix)
  local files = {}
  fs.walk(root, function(relative, kind)
    if kind == "file" and not relative:find(published.COMPILER .. "$") then
      local name, bytes = (prefix or "") .. relative, shell.read(root .. "/" .. relative)
      local inside = unpacked(root .. "/" .. relative, bytes)
      for path, found in
        pairs(inside and published.files(inside, name .. "/") or { [name] = bytes })
      do
        files[path] = found
      end
    end
  end)
  return files
end

local ENTITIES = { lt = "<", gt = ">", amp = "&", quot = '"' }

--- Code reads the same after this, whether it stood in HTML, JSON or Lua, however it was spaced.
---@param text string
---@return string
function published.plain(text)
  return (text:gsub("&(%l+);", ENTITIES):gsub("\\n", ""):gsub("[%s\\]+", ""))
end

---@param files table<string, string>
---@param text string
---@return string[] paths
function published.holders(files, text)
  return lists.filter(lists.sorted_keys(files), function(path)
    return files[path]:find(text, 1, true)
  end)
end

---@param page string
---@param address string
---@return string path, string anchor
local function target_of(page, address)
  local file, anchor = address
    :gsub("%%(%x%x)", function(hex)
      return string.char(tonumber(hex, 16))
    end)
    :match("^([^#?]*)[^#]*#?(.*)$")
  local path = file == "" and page or page:gsub("[^/]*$", "") .. file
  return (path:gsub("[^/]+/%.%./", "")), anchor
end

--- Links that lead nowhere or from the host's top, and whatever a page would load from elsewhere.
---@param files table<string, string>
---@return string[] faults, integer addresses
function published.bad_addresses(files)
  local faults, count = {}, 0
  for page, text in pairs(files) do
    local html = page:find("%.html$") and text or ""
    for tag, address in html:gmatch('<(%a+)[^<>]- [hs]re?[fc]="([^"]*)"') do
      local path, anchor = target_of(page, address)
      local is_elsewhere = tag == "a" and address:find("^https?://") or address:find("^data:")
      local is_here = files[path]
        and (anchor == "" or files[path]:find(('id="%s"'):format(anchor), 1, true))
      count = count + 1
      faults[#faults + 1] = not (is_elsewhere or is_here) and page .. ": " .. address or nil
    end
    local styles = page:find("%.css$") and text or ""
    faults[#faults + 1] = styles:match("url%(['\"]?/[^)]*") or styles:match("url%([^)]*://[^)]*")
  end
  return faults, count
end

return published
