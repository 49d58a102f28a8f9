-- Files and folders. A write that fails raises, and never leaves half a file in place.
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local literal = require("base.literal")
local process = require("native.process") --[[@as native.process]]

local fs = {}

---@param path string
---@return string? kind "file", "folder" or "other"
function fs.kind(path)
  return (files.stat(path))
end

---@param path string
---@param most? integer
---@return string?, string?
function fs.read(path, most)
  local file <close>, cause = io.open(path, "rb")
  if not file then
    return nil, cause
  end
  local bytes, read_cause = file:read(most or "a")
  if read_cause then
    return nil, path .. ": " .. read_cause
  end
  return bytes or ""
end

---@param path string
---@return string
function fs.must_read(path)
  return failure.check(fs.read(path))
end

---@param path string
---@return string
function fs.parent(path)
  return path:match("^(.+)/[^/]*$") or (path:find("^/") and "/" or ".")
end

fs.base = require("base.text").base_name

---@param path string
function fs.make_folders(path)
  if fs.kind(path) ~= "folder" then
    fs.make_folders(fs.parent(path))
    local made, cause = files.make_folder(path)
    failure.check(made or fs.kind(path) == "folder", cause)
  end
end

--- For scratch files, which nobody reads while they are being written.
---@param path string
---@param bytes string
function fs.write(path, bytes)
  local file = failure.check(io.open(path, "wb"))
  local written, cause = file:write(bytes)
  local closed, close_cause = file:close()
  if not (written and closed) then
    os.remove(path)
    failure.raise("error.system", { cause = path .. ": " .. (cause or close_cause) })
  end
end

---@param path string
---@param bytes string
function fs.replace(path, bytes)
  fs.make_folders(fs.parent(path))
  local draft = ("%s/.draft-%d"):format(fs.parent(path), process.id())
  fs.write(draft, bytes)
  failure.check(os.rename(draft, path))
end

---@param path string
---@return any data nil if the file is missing or damaged
function fs.load(path)
  return literal.decode((fs.read(path)))
end

---@param path string
---@param data any
function fs.save(path, data)
  fs.replace(path, literal.encode(data))
end

---@param path string
---@return string[] names sorted; none if it cannot be listed
function fs.list(path)
  local names = files.list(path) or {}
  table.sort(names)
  return names
end

--- Visits everything below `root` in order, following no link. A folder is entered unless
--- `visit` returns false for it.
---@param root string
---@param visit fun(relative: string, kind: string, size: integer): boolean?
---@param prefix? string
function fs.walk(root, visit, prefix)
  local names = failure.check(files.list(root))
  table.sort(names)
  for _, name in ipairs(names) do
    local path, relative = root .. "/" .. name, (prefix or "") .. name
    local kind, size = files.stat(path, true)
    if kind and visit(relative, kind, size) ~= false and kind == "folder" then
      fs.walk(path, visit, relative .. "/")
    end
  end
end

---@param path string
function fs.remove_tree(path)
  if not os.remove(path) and files.stat(path, true) == "folder" then
    for _, name in ipairs(fs.list(path)) do
      fs.remove_tree(path .. "/" .. name)
    end
    os.remove(path)
  end
end

--- A new private folder, which goes when its to-be-closed variable does.
---@return { path: string }
function fs.temporary_folder()
  local parent = failure.check(files.resolve((os.getenv("TMPDIR") or ""):match(".+") or "/tmp"))
  local path = failure.check(files.make_temporary_folder(parent .. "/workbook-"))
  return setmetatable({ path = path }, {
    __close = function()
      fs.remove_tree(path)
    end,
  })
end

--- The path as the user would type it from where they stand.
---@param path string
---@return string
function fs.shorten(path)
  local here = (files.resolve(".") or "") .. "/"
  return path:sub(1, #here) == here and path:sub(#here + 1) or path
end

return fs
