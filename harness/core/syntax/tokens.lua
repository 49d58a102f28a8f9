-- Cuts C into tokens, without its comments and the preprocessor's lines.
local c_reader = require("core.c_reader")
local lists = require("base.lists")

local tokens = {}

local LONG_SIGNS =
  lists.set(lists.words("<<= >>= ... -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^="))

tokens.TYPE_WORDS =
  lists.set(lists.words("void char short int long signed unsigned float double _Bool"))
tokens.QUALIFIERS = lists.set(
  lists.words("const static extern inline register volatile restrict auto typedef _Noreturn")
)
tokens.TAGGED = lists.set(lists.words("struct union enum"))
tokens.KEYWORDS = lists.merge(
  tokens.TYPE_WORDS,
  tokens.QUALIFIERS,
  tokens.TAGGED,
  lists.set(
    lists.words("if else for while do switch case default return break continue goto sizeof")
  )
)

---@class Token
---@field kind "word"|"keyword"|"number"|"string"|"character"|"sign"|"end"
---@field text string
---@field start integer
---@field stop integer
---@field line integer
---@field indent? integer the width of the space before it, if it is the first on its line

---@param text string
---@param start integer
---@return string? kind nil for a comment
---@return integer stop
local function scan(text, start)
  local _, stop = text:find("^[%a_][%w_]*", start)
  if stop then
    return tokens.KEYWORDS[text:sub(start, stop)] and "keyword" or "word", stop
  elseif text:find("^%.?%d", start) then
    _, stop = text:find("^[%d.]+[eE][-+]%w+", start)
    return "number", stop or select(2, text:find("^[%w_.]+", start))
  end
  stop = c_reader.quoted_end(text, start)
  if stop then
    return ({ ['"'] = "string", ["'"] = "character" })[text:sub(start, start)], stop
  end
  for length = 3, 2, -1 do
    if LONG_SIGNS[text:sub(start, start + length - 1)] then
      return "sign", math.min(#text, start + length - 1)
    end
  end
  return "sign", select(2, text:find("^.[\x80-\xBF]*", start))
end

--- The last token is of the kind "end".
---@param text string
---@return Token[] tokens, string[] macros the names of those that stand for a number
function tokens.of(text)
  local directives, macros = {}, {}
  for _, item in ipairs(select(2, c_reader.split_directives(c_reader.mask(text)))) do
    directives[item.start + item.code:find("%S") - 1] = item.stop
    macros[#macros + 1] = item.code:match("define%s+([%w_]+)%s+[-(]*%d")
  end
  local found, line, counted, after = {}, 1, 1, 1
  while true do
    local start = text:find("%S", after)
    if not start then
      break
    end
    local kind, stop = nil, directives[start]
    if not stop then
      kind, stop = scan(text, start)
    end
    if kind then
      local gap = text:sub(counted, start - 1)
      local margin = gap:match(".*\n([ \t]*)")
      line, counted = line + select(2, gap:gsub("\n", "")), start
      local indent = margin and #margin:gsub("\t", "    ")
      found[#found + 1] =
        { kind = kind, text = text:sub(start, stop), start = start, stop = stop, line = line }
      found[#found].indent = indent
    end
    after = stop + 1
  end
  found[#found + 1] = { kind = "end", text = "", start = #text + 1, stop = #text, line = line }
  return found, macros
end

local DEPTHS = { ["("] = 1, ["["] = 1, ["{"] = 1, [")"] = -1, ["]"] = -1, ["}"] = -1 }

--- The bracket that closes or opens the one at this token.
---@param cut Token[]
---@param at integer
---@return integer?
function tokens.partner(cut, at)
  local direction, depth = DEPTHS[cut[at].text], 0
  for index = at, direction == 1 and #cut or 1, direction or -1 do
    depth = depth + (DEPTHS[cut[index].text] or 0)
    if depth == 0 then
      return direction and index
    end
  end
end

return tokens
