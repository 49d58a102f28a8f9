-- A learner's file with the files of their own that it includes, ready to be compiled anywhere.
local base_name = require("base.text").base_name
local c_reader = require("core.c_reader")
local lists = require("base.lists")
local shortened = require("base.text").shortened

local source = {}

source.MAX_BYTES = 1024 * 1024
local MAX_FILES = 16
local FLOAT_WORDS =
  { "float", "expf", "logf", "log1pf", "powf", "sqrtf", "fabsf", "fmaxf", "fminf", "tanhf" }
local INCLUDE = "%f[^\n\0]([ \t]*#[ \t]*include[ \t]*)([^\n]*)"

---@class SourceFile
---@field name string what it is called in the scratch folder
---@field path string where it came from
---@field text string
---@field is_prose? boolean it is no C file, so other text may stand around the code

---@class Source
---@field files SourceFile[] the exercise's own file first
---@field digest? string of its files, once a cache has needed it
---@field size integer
---@field defines? boolean one of its files has the exercise's function
---@field late? boolean one of its files was handed in late
---@field too_large? boolean
---@field open_ended? boolean it includes something that the digest does not cover

---@param bytes string in any encoding that has ASCII in it
---@return string
function source.plain_text(bytes)
  -- Joined files keep a BOM each. Old editors for DOS end one with Ctrl-Z, where compilers stop.
  local text = bytes:gsub("\u{FEFF}", ""):gsub("\r\n?", "\n")
  return text:sub(-1) == "\26" and text:sub(1, -2) or text
end

--- The course's header, however the learner reaches for it.
---@param headers table<string, string>
---@param written string
---@return string?
local function course_header(headers, written)
  local name = written:sub(written:match("^.*[/\\]()") or 1):lower():gsub("%.c$", ".h")
  return (lists.find({ name, "support/" .. name }, function(path)
    return headers[path]
  end))
end

---@class Readable a file of someone's
---@field path string
---@field text string at least MAX_BYTES + 1 bytes of a longer one
---@field is_prose? boolean

---@param first Readable
---@param headers table<string, string>
---@param find fun(from: Readable, written: string): Readable? the file that an #include means
---@param linked? Readable[] other files of the same program, which go in at the end
---@return Source, Readable[] used
function source.load(first, headers, find, linked)
  local loaded, staged, used = { files = {}, size = 0 }, {}, {}

  ---@param wanted Readable?
  ---@return string? name
  local function add(wanted)
    if not wanted or staged[wanted] or #used == MAX_FILES then
      return staged[wanted]
    end
    local file = { path = wanted.path, text = "", is_prose = wanted.is_prose }
    file.name = #used == 0 and "unit.c" or ("own_%d.h"):format(#used)
    staged[wanted], loaded.size = file.name, loaded.size + #wanted.text
    table.insert(loaded.files, file)
    table.insert(used, wanted)
    if loaded.size > source.MAX_BYTES then
      loaded.too_large = true
      return file.name
    end
    file.text = wanted.text:gsub(INCLUDE, function(directive, rest)
      local written, after = rest:match('^"([^"]*)"(.*)')
      local name = written and (course_header(headers, written) or add(find(wanted, written)))
      if name then
        return ('%s"%s"%s'):format(directive, name, after)
      end
      loaded.open_ended = loaded.open_ended or not rest:find('^[<"]%w[%w_/]*%.h[>"]') or nil
    end)
    return file.name
  end

  add(first)
  for _, other in ipairs(linked or {}) do
    local name = not staged[other] and add(other)
    loaded.files[1].text = loaded.files[1].text
      .. (name and ('\n#include "%s"\n'):format(name) or "")
  end
  return loaded, used
end

--- A source of one file that the harness wrote or trusts.
---@param text string
---@return Source
function source.of(text)
  return (source.load({ path = "unit.c", text = source.plain_text(text) }, {}, function() end))
end

--- All of the source's code, without comments and literals.
---@param loaded Source
---@return string
function source.code(loaded)
  local masked = {}
  for index, file in ipairs(loaded.files) do
    masked[index] = c_reader.mask(file.text)
  end
  return table.concat(masked, "\n")
end

---@param loaded Source
---@return table<string, true>
function source.identifiers(loaded)
  return c_reader.words(source.code(loaded))
end

--- Whether it names the type, or has a constant or calls a function of that type.
---@param loaded Source
---@return boolean
function source.uses_float(loaded)
  local code = source.code(loaded)
  local words = c_reader.words(code)
  return code:find("%f[%w_.][%d.][%d.eE+-]*[fF]%f[^%w_]") ~= nil
    or lists.find(FLOAT_WORDS, function(word)
      return words[word]
    end) ~= nil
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
    if file.name == base_name(name) then
      local number = 0
      for text in file.text:gmatch("[^\n]*") do
        number = number + 1
        if number == line then
          return {
            file = index,
            line = number,
            text = shortened(text:sub(text:find("%S") or 1), MAX_LINE_SHOWN),
          }
        end
      end
    end
  end
end

return source
