-- A learner's file with the files of their own that it includes, ready to be compiled anywhere.
local fs = require("base.fs")
local hash = require("native.hash")

local source = {}

source.MAX_BYTES = 1024 * 1024
local MAX_FILES = 16

---@class SourceFile
---@field name string what it is called in the scratch folder
---@field path string where it came from
---@field text string

---@class Source
---@field files SourceFile[] the exercise's own file first
---@field digest string
---@field too_large? boolean
---@field open_ended? boolean it includes something that the digest does not cover

--- Comments and literals become spaces, and every other byte stays in its place.
---@param text string
---@return string
function source.mask(text)
  local pieces, position = {}, 1
  while true do
    local start = text:find("[/\"']", position)
    if not start then
      break
    end
    local opener, stop = text:match("^/[/*]", start) or text:sub(start, start), nil
    if opener == "/*" then
      stop = select(2, text:find("*/", start + 2, true)) or #text
    elseif opener == "//" then
      stop = (text:find("\n", start, true) or #text + 1) - 1
    elseif opener ~= "/" then
      stop = start
      repeat
        local skip = text:sub(stop, stop) == "\\" and 2 or 1
        stop = text:find("[\\\n" .. opener .. "]", stop + skip) or #text
      until stop >= #text or text:sub(stop, stop) ~= "\\"
    end
    pieces[#pieces + 1] = text:sub(position, stop and start - 1 or start)
    if stop then
      pieces[#pieces + 1] = text:sub(start, stop):gsub("[^\n]", " ")
    end
    position = (stop or start) + 1
  end
  pieces[#pieces + 1] = text:sub(position)
  return table.concat(pieces)
end

--- Only UTF-16 needs decoding: the compiler takes comments in any other encoding as they are.
---@param bytes string
---@return string
local function plain_text(bytes)
  if bytes:find("^\xFF\xFE") or bytes:find("^\xFE\xFF") then
    bytes = require("native.text").decode(bytes) or bytes
  end
  return (bytes:gsub("^\xEF\xBB\xBF", ""):gsub("\r\n?", "\n"))
end

---@param from string the including file
---@param written string
---@return string? path nil if it leaves the tree
local function resolve(from, written)
  local parts = {}
  for part in (fs.parent(from) .. "/" .. written):gmatch("[^/\\]+") do
    if part == ".." then
      if not table.remove(parts) then
        return nil
      end
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

--- The course's header, however the learner reaches for it.
---@param headers table<string, string>
---@param written string
---@return string?
local function course_header(headers, written)
  local name = written:match("([^/\\]*)$"):lower():gsub("%.c$", ".h")
  return headers[name] and name or headers["support/" .. name] and "support/" .. name or nil
end

---@param read fun(path: string): string? gives at least MAX_BYTES + 1 bytes of a longer file
---@param path string
---@param headers table<string, string>
---@return Source
function source.load(read, path, headers)
  local loaded, staged, size = { files = {} }, {}, 0

  ---@param wanted string?
  ---@return string? name
  local function add(wanted)
    local bytes = wanted and not staged[wanted] and #loaded.files < MAX_FILES and read(wanted)
    if not wanted or not bytes then
      return staged[wanted]
    end
    local file = { path = wanted, text = "" }
    file.name = #loaded.files == 0 and "unit.c" or ("own_%d.h"):format(#loaded.files)
    staged[wanted] = file.name
    table.insert(loaded.files, file)
    size = size + #bytes
    if size > source.MAX_BYTES then
      loaded.too_large = true
      return file.name
    end
    file.text = plain_text(bytes):gsub("(#[ \t]*include[ \t]*)([^\n]*)", function(directive, rest)
      local written, after = rest:match('^"([^"]*)"(.*)')
      local name = written and (course_header(headers, written) or add(resolve(wanted, written)))
      if name then
        return ('%s"%s"%s'):format(directive, name, after)
      end
      loaded.open_ended = loaded.open_ended or not rest:find('^[<"]%w[%w_/]*%.h[>"]') or nil
    end)
    return file.name
  end

  add(path)
  local texts = { tostring(loaded.too_large) }
  for index, file in ipairs(loaded.files) do
    texts[index + 1] = file.text
  end
  loaded.digest = hash(texts)
  return loaded
end

--- A source of one file that the harness wrote or trusts.
---@param text string
---@return Source
function source.of(text)
  return source.load(function(path)
    return path == "unit.c" and text or nil
  end, "unit.c", {})
end

--- All of the source's code, without comments and literals.
---@param loaded Source
---@return string
function source.code(loaded)
  local masked = {}
  for index, file in ipairs(loaded.files) do
    masked[index] = source.mask(file.text)
  end
  return table.concat(masked, "\n")
end

---@param loaded Source
---@return table<string, true>
function source.identifiers(loaded)
  local found = {}
  for word in source.code(loaded):gmatch("[%a_][%w_]*") do
    found[word] = true
  end
  return found
end

---@class Place
---@field file integer an index into Source.files
---@field line integer
---@field text string

local MAX_LINE_SHOWN = 200

---@param loaded Source
---@param name string as the compiler or addr2line gives it
---@param line integer?
---@return Place?
function source.place(loaded, name, line)
  for index, file in ipairs(loaded.files) do
    if file.name == fs.base(name) then
      local number = 0
      for text in file.text:gmatch("[^\n]*") do
        number = number + 1
        if number == line then
          text = text:sub(text:find("%S") or 1):sub(1, MAX_LINE_SHOWN)
          return { file = index, line = number, text = text }
        end
      end
    end
  end
end

---@param text string
---@param offset integer
---@return integer
function source.line_at(text, offset)
  return select(2, text:sub(1, offset - 1):gsub("\n", "")) + 1
end

return source
