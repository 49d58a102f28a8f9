-- What a file makes of a name: the questions that clues ask, and that no one pattern can answer.
local c_reader = require("core.c_reader")
local lists = require("base.lists")
local spelling = require("base.spelling")

local names = {}

names.TYPES = lists.set(lists.words("void bool char short int long unsigned float double size_t"))
names.KEYWORDS = lists.set(lists.words([[
  if else for while do return switch case break continue struct enum const static sizeof
]]))
names.LIBRARY_FUNCTIONS = lists.words([[
  calloc exp fabs fmax fmin free log log1p malloc memcpy memset newton_step pow printf qsort
  rank_by_score snprintf sqrt
]])

local MAX_NAMES, MAX_STATEMENT_BYTES = 200, 300

-- Of these the compilers do not always say where they are declared.
local HEADERS = {
  ["float.h"] = "DBL_EPSILON DBL_MAX DBL_MIN FLT_MAX",
  ["limits.h"] = "INT_MAX INT_MIN LONG_MAX UINT_MAX",
  ["math.h"] = "HUGE_VAL INFINITY M_E M_PI NAN exp fabs log pow sqrt",
  ["stdint.h"] = "SIZE_MAX int32_t int64_t uint32_t uint64_t",
  ["stdio.h"] = "EOF FILE stderr stdin stdout getchar putchar puts",
  ["stdlib.h"] = "EXIT_FAILURE EXIT_SUCCESS RAND_MAX atoi qsort rand",
}
local OTHER_HEADERS = lists.words("assert.h ctype.h metrics.h stdbool.h stddef.h string.h time.h")

---@class Declaration
---@field type string its last word
---@field offset integer
---@field rest string the code that follows the name

--- The first declaration of a variable or function, among those with a plain type.
---@param code string masked
---@param name string
---@return Declaration?
function names.declaration(code, name)
  for word, start in code:gmatch("%f[%w_]([%w_]+)()") do
    if names.TYPES[word] or word == "confusion" then
      -- Initial values and parameters hold names that are not declared by this type.
      local statement = code:match("^[^;{]*", start --[[@as integer]]):sub(1, MAX_STATEMENT_BYTES)
      local list = statement:gsub("%b()", c_reader.blank)
      -- Among parameters, each name has a type of its own.
      list = list:find("%)") and list:match("^[^,)]*") or list
      for before, found, after in ("," .. list):gmatch(",[%s*]*()([%w_]+)()") do
        if found == name then
          return { type = word, offset = start + before - 2, rest = statement:sub(after - 1) }
        end
      end
    end
  end
end

---@param seen Scene
---@return { line: integer }?
function names.declared_elsewhere(seen)
  local from = seen.file:find(seen.body, 1, true) or 1
  local inside = names.declaration(seen.body, seen.name)
  local found = inside or names.declaration(seen.file, seen.name)
  return found and { line = c_reader.line_at(seen.file, found.offset + (inside and from - 1 or 0)) }
end

--- Whether the function around the place has a variable or a parameter of this name.
---@param seen Scene
---@param name string
---@return boolean
function names.is_variable(seen, name)
  return names.declaration(seen.body:match("%(.*") or "", name) ~= nil
end

--- Whether an expression names something that the code declares as a real number.
---@param code string
---@param expression string
---@return boolean
function names.has_real(code, expression)
  local words = lists.sorted_keys(c_reader.words((expression:gsub("%.[%w_]+", ""))))
  return lists.find(lists.slice(words, 1, MAX_NAMES), function(word)
    local declared = names.declaration(code, word)
    return declared and (declared.type == "double" or declared.type == "float")
  end) ~= nil
end

--- A function that the line calls, and whose name a variable has taken.
---@param seen Scene
---@return { name: string }?
function names.hidden_function(seen)
  local library = lists.set(names.LIBRARY_FUNCTIONS)
  local own = c_reader.functions(c_reader.items(seen.file))
  for name in seen.line:gmatch("%f[%w_]([%w_]+)%s*%(") do
    local is_function = seen.task.catalogue.by_name[name] or library[name] or own[name]
    if is_function and names.is_variable(seen, name) then
      return { name = name }
    end
  end
end

--- The function that a message is about. clang points at an argument, and seldom gives the name.
---@param seen Scene
---@return string?
function names.callee(seen)
  return seen.said:match("argument %d+ of '(.-)'")
    or seen.also:match("arguments to function '(.-)'")
    or seen.before:gsub("%b()", ""):match("([%w_]+)%s*%([^(]*$")
end

---@param seen Scene
---@return { header: string }?
function names.header(seen)
  for header, declared in pairs(HEADERS) do
    if lists.set(lists.words(declared))[seen.name] then
      return { header = header }
    end
  end
end

---@param seen Scene
---@return { nearest: string }?
function names.nearest_header(seen)
  local known = lists.extend(lists.sorted_keys(HEADERS), OTHER_HEADERS)
  local nearest, close = spelling.nearest(seen.name, known)
  return close and nearest ~= seen.name and { nearest = nearest } or nil
end

--- A name that is there, and differs only in its capitals.
---@param seen Scene
---@return { nearest: string }?
function names.other_case(seen)
  local words = lists.sorted_keys(c_reader.words(seen.body))
  local nearest = lists.find(lists.slice(words, 1, MAX_NAMES), function(word)
    return word ~= seen.name
      and word:lower() == seen.name:lower()
      and names.declaration(seen.body, word)
  end)
  return nearest and { nearest = nearest }
end

return names
