-- What a text of C defines and what it uses. It needs no valid program, since it also reads files
-- that do not compile, and code with prose around it. syntax/ reads inside the functions.
local lists = require("base.lists")

local c_reader = {}

local MAX_LOOPS = 200

---@param text string
---@return table<string, true>
local function set_of(text)
  local set = {}
  for word in text:gmatch("[%a_][%w_]*") do
    set[word] = true
  end
  return set
end

local STATEMENTS = set_of("if else for while do switch return sizeof case")
local DIRECTIVES = set_of("include define undef if ifdef ifndef elif else endif pragma error line")
local DECLARING = set_of(
  "static extern const typedef struct union enum void char int long unsigned float double size_t "
    .. "bool _Noreturn"
)

--- Spaces in place of the text, with its lines kept.
---@param text string
---@return string
function c_reader.blank(text)
  return (text:gsub("[^\n]", " "))
end

--- Where the comment or the literal that starts here ends, if one does.
---@param text string
---@param start integer
---@return integer?
function c_reader.quoted_end(text, start)
  local opener = text:match("^/[/*]", start) or text:match("^[\"']", start)
  if opener == "/*" then
    return select(2, text:find("*/", start + 2, true)) or #text
  elseif opener == "//" then
    return (text:find("\n", start, true) or #text + 1) - 1
  elseif opener then
    local stop = start
    repeat
      local skip = text:sub(stop, stop) == "\\" and 2 or 1
      stop = text:find("[\\\n" .. opener .. "]", stop + skip) or #text
    until stop >= #text or text:sub(stop, stop) ~= "\\"
    return stop
  end
end

--- Comments and literals become spaces, and every other byte stays in its place.
---@param text string
---@return string
function c_reader.mask(text)
  local pieces, position = {}, 1
  while true do
    local start = text:find("[/\"']", position)
    if not start then
      break
    end
    local stop = c_reader.quoted_end(text, start)
    pieces[#pieces + 1] = text:sub(position, stop and start - 1 or start)
    if stop then
      pieces[#pieces + 1] = c_reader.blank(text:sub(start, stop))
    end
    position = (stop or start) + 1
  end
  pieces[#pieces + 1] = text:sub(position)
  return table.concat(pieces)
end

--- The identifiers and keywords outside comments and literals.
---@param text string
---@return table<string, true>
function c_reader.words(text)
  return set_of(c_reader.mask(text))
end

---@class Item something that stands outside every function
---@field kind "function"|"declaration"|"directive"
---@field name? string of the function that it defines or declares
---@field start integer
---@field open? integer the brace of a function's body
---@field stop integer
---@field code string its text, masked

--- Takes the preprocessor's lines out of masked code.
---@param code string
---@return string rest, Item[] directives
function c_reader.split_directives(code)
  local directives, continues = {}, false
  local rest = code:gsub("()([^\n]+)", function(start, line)
    if continues or DIRECTIVES[line:match("^%s*#%s*(%l+)")] then
      continues = line:sub(-1) == "\\"
      directives[#directives + 1] =
        { kind = "directive", start = start, stop = start + #line - 1, code = line }
      return c_reader.blank(line)
    end
  end)
  return rest, directives
end

--- The function whose name and parameters end this text. It is read backwards, in linear time.
---@param text string
---@return string? name, integer length of the function's head, type and all
---@return boolean? typed
local function function_ending(text)
  local backwards = text:reverse()
  local name, after = backwards:match("^%s*%b)(%s*([%w_]+)()")
  if not name or STATEMENTS[name:reverse()] then
    return nil, 0
  end
  local result = backwards:match("^[%s*]*[%w_][%w_ \t*]*", after) or ""
  local typed = result ~= "" and not STATEMENTS[result:match("[%w_]+"):reverse()]
  return name:reverse(), after - 1 + #(result:match("^.*%S") or ""), typed
end

---@param text string
---@return integer? offset of its first line that starts as a declaration does
local function declaration_start(text)
  for offset, word in ("\n" .. text):gmatch("\n[ \t]*()([%w_]+)") do
    if DECLARING[word] then
      return offset - 1
    end
  end
end

--- The functions, declarations and directives of a text, in order. A function that is never
--- closed ends where the next one starts at the margin.
---@param text string
---@return Item[]
function c_reader.items(text)
  local code, items = c_reader.split_directives(c_reader.mask(text))
  ---@type table?
  local current
  local depth, since, pending = 0, 1, 1
  local function finish(item, stop)
    item.stop, item.code = stop, code:sub(item.start, stop)
    items[#items + 1], current, pending = item, nil, stop + 1
  end

  for position, sign in code:gmatch("()([{};])") do
    if sign == "{" then
      local name, length, typed = function_ending(code:sub(since, position - 1))
      local start = position - length
      if name and (depth == 0 or typed and code:sub(start - 1, start - 1) == "\n") then
        if current then
          finish(current, start - 1)
        end
        current, depth = { kind = "function", name = name, start = start, open = position }, 0
      end
      depth = depth + 1
    elseif sign == "}" then
      depth = math.max(0, depth - 1)
      if current and depth == 0 then
        finish(current, position)
      end
    elseif depth == 0 then
      local statement = code:sub(pending, position - 1)
      local offset = declaration_start(statement)
      if offset then
        local name = not statement:find("=") and function_ending(statement) or nil
        finish({ kind = "declaration", name = name, start = pending + offset - 1 }, position)
      end
      pending = position + 1
    end
    since = position + 1
  end
  if current then
    finish(current, #code)
  end
  table.sort(items, function(a, b)
    return a.start < b.start
  end)
  return items
end

--- The functions that are defined, in order and also by name.
---@param items Item[]
---@return table<integer|string, Item>
function c_reader.functions(items)
  local functions = lists.filter(items, function(item)
    return item.kind == "function"
  end)
  for _, item in ipairs(functions) do
    functions[item.name] = item
  end
  return functions
end

---@param item Item a function
---@return string[] names of its parameters, as its author calls them
function c_reader.parameters(item)
  local list = item.code:sub(1, item.open - item.start):match("(%b())%s*$") or ""
  local names = {}
  for declaration in list:gsub("%b[]", ""):gmatch("[^,]+") do
    names[#names + 1] = declaration:match("([%a_][%w_]*)[%s)]*$")
  end
  return names
end

---@param item Item a function
---@return boolean
function c_reader.is_stub(item)
  return item.code:find("^{%s*TODO%s*%(%s*%)%s*;%s*}$", item.open - item.start + 1) ~= nil
end

---@param text string
---@param offset integer
---@return integer
function c_reader.line_at(text, offset)
  return select(2, text:sub(1, offset - 1):gsub("\n", "")) + 1
end

--- The names that are called, and not defined.
---@param text string
---@return table<string, true>
function c_reader.calls(text)
  local called, defined = {}, c_reader.functions(c_reader.items(text))
  for name in c_reader.mask(text):gmatch("%f[%w_]([%a_][%w_]*)%s*%(") do
    called[name] = not defined[name] or nil
  end
  return called
end

--- The names of the functions and of the enumerations' constants.
---@param text string
---@return string[]
function c_reader.defined_names(text)
  local names = {}
  for _, item in ipairs(c_reader.items(text)) do
    if item.kind == "function" then
      names[item.name] = true
    end
    for name in (item.code:match("^enum%s*(%b{})") or ""):gmatch("[{,]%s*([%a_][%w_]*)") do
      names[name] = true
    end
  end
  return lists.sorted_keys(names)
end

--- Where the statement that starts here ends, near enough: at its first `;` or block.
---@param code string
---@param position integer
---@return integer
local function statement_end(code, position)
  local stop = code:find("[(;{]", position)
  while stop and code:sub(stop, stop) == "(" do
    stop = code:find("[(;{]", code:match("^%b()()", stop) or #code + 1)
  end
  if not stop then
    return #code
  end
  return select(2, code:find("^%b{}", stop)) or stop
end

---@param text string
---@param line integer
---@return integer[] lines of the loops that hold this one, outermost first
function c_reader.loops_around(text, line)
  local code, loops, seen = c_reader.mask(text), {}, 0
  for start, word in code:gmatch("()([%w_]+)") do
    ---@cast start -string, +integer
    if word == "for" or word == "while" or word == "do" then
      seen = seen + 1
      if c_reader.line_at(code, start) > line or seen > MAX_LOOPS then
        break
      elseif c_reader.line_at(code, statement_end(code, start)) >= line then
        loops[#loops + 1] = c_reader.line_at(code, start)
      end
    end
  end
  return loops
end

return c_reader
