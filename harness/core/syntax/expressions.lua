-- Parses C's expressions, and the names of types that stand in them.
local lists = require("base.lists")
local tokens = require("core.syntax.tokens")

local expressions = {}

local COMMA, ASSIGNMENT, CONDITIONAL = 1, 2, 3

--- How tightly each operator binds.
---@type table<string, integer>
expressions.LEVELS = {}
for level, signs in ipairs({
  ",",
  "= += -= *= /= %= &= |= ^= <<= >>=",
  "?",
  "||",
  "&&",
  "|",
  "^",
  "&",
  "== !=",
  "< > <= >=",
  "<< >>",
  "+ -",
  "* / %",
}) do
  for _, sign in ipairs(lists.words(signs)) do
    expressions.LEVELS[sign] = level
  end
end

local PREFIXES = lists.set(lists.words("- + ! ~ * & ++ --"))
local LEAVES = { word = "name", number = "number", character = "character", string = "string" }

---@param text string
---@return boolean
local function is_number(text)
  local digits = text:gsub("[uUlL]*$", "")
  return tonumber(digits) ~= nil or tonumber(digits:match("^(.*[.eE].*)[fF]$") or "") ~= nil
end

--- The qualifiers and the words of a type, up to any star or definition.
---@param cursor Cursor
---@return Node
function expressions.specifiers(cursor)
  local first, words, node = cursor.position, {}, { qualifiers = {} }
  while cursor:sees_type() and not (words[1] and cursor:peek().kind == "word") do
    local at, text = cursor.position, cursor:take().text
    if tokens.QUALIFIERS[text] then
      node.qualifiers[text] = at
    else
      words[#words + 1] = cursor.typedefs[text] or text
      if tokens.TAGGED[text] then
        words[#words + 1] = cursor:peek().kind == "word" and cursor:take().text or tostring(at)
      end
      node.words = { first = node.words and node.words.first or at, last = cursor.position - 1 }
    end
  end
  if not words[1] then
    cursor:fail()
  end
  node.type = table.concat(words, " ")
  return cursor:node("specifiers", first, node)
end

---@param cursor Cursor
---@return string
function expressions.stars(cursor)
  local stars = ""
  while cursor:peek().text == "*" or tokens.QUALIFIERS[cursor:peek().text] do
    stars = stars .. (cursor:take().text == "*" and "*" or "")
  end
  return stars
end

--- A type in brackets.
---@param cursor Cursor
---@return table fields
local function type_name(cursor)
  cursor:expect("(")
  local specifiers = expressions.specifiers(cursor)
  local type = specifiers.type .. expressions.stars(cursor)
  if cursor:accept("[") then
    type = type .. "*"
    if not cursor:accept("]") then
      expressions.whole(cursor)
      cursor:expect("]")
    end
  end
  cursor:expect(")")
  return { type = type, words = specifiers.words }
end

--- An expression without a comma, or a list in braces.
---@param cursor Cursor
---@return Node
function expressions.initialiser(cursor)
  local first = cursor.position
  if cursor:accept("{") then
    return cursor:node("list", first, cursor:list("}", expressions.initialiser, {}))
  elseif cursor:accept(".") then
    cursor:take()
    cursor:expect("=")
    return cursor:node("designated", first, { expressions.initialiser(cursor), at = first + 1 })
  end
  return expressions.single(cursor)
end

---@param cursor Cursor
---@return Node
local function primary(cursor)
  local first, token = cursor.position, cursor:peek()
  if cursor:accept("(") then
    local inner = expressions.whole(cursor)
    cursor:expect(")")
    return cursor:node("brackets", first, { inner })
  elseif not LEAVES[token.kind] or token.kind == "number" and not is_number(token.text) then
    cursor:fail()
  end
  repeat
    cursor:take()
  until token.kind ~= "string" or cursor:peek().kind ~= "string"
  return cursor:node(LEAVES[token.kind], first, { at = first })
end

---@param cursor Cursor
---@param node Node
---@return Node
local function suffixed(cursor, node)
  while true do
    local at = cursor.position
    if cursor:accept("(") then
      node = cursor:node("call", node.first, cursor:list(")", expressions.single, { node }))
    elseif cursor:accept("[") then
      local index = expressions.whole(cursor)
      cursor:expect("]")
      node = cursor:node("index", node.first, { node, index })
    elseif cursor:accept(".") or cursor:accept("->") then
      if cursor:peek().kind ~= "word" then
        cursor:fail()
      end
      cursor:take()
      node = cursor:node("member", node.first, { node, at = at + 1 })
    elseif cursor:accept("++") or cursor:accept("--") then
      node = cursor:node("postfix", node.first, { node, at = at })
    else
      return node
    end
  end
end

---@param cursor Cursor
---@return Node
local function unary(cursor)
  local first = cursor.position
  local is_size = cursor:accept("sizeof")
  if cursor:peek().text == "(" and cursor:sees_type(1) then
    local named = type_name(cursor)
    if is_size then
      return cursor:node("sizeof", first, { words = named.words })
    end
    named[1] = cursor:peek().text == "{" and expressions.initialiser(cursor) or unary(cursor)
    return cursor:node("cast", first, named)
  elseif is_size then
    return cursor:node("sizeof", first, { unary(cursor) })
  elseif PREFIXES[cursor:peek().text] then
    cursor:take()
    return cursor:node("prefix", first, { unary(cursor), at = first })
  end
  return suffixed(cursor, primary(cursor))
end

---@param cursor Cursor
---@param least integer the level of the loosest operator to take
---@return Node
local function binary(cursor, least)
  local left = unary(cursor)
  while true do
    local at, level = cursor.position, expressions.LEVELS[cursor:peek().text]
    if not level or level < least then
      return left
    end
    cursor:take()
    if level == CONDITIONAL then
      local chosen = expressions.whole(cursor)
      cursor:expect(":")
      local parts = { left, chosen, binary(cursor, level), condition = left }
      left = cursor:node("conditional", left.first, parts)
    elseif level == ASSIGNMENT then
      left = cursor:node("assignment", left.first, { left, binary(cursor, level), at = at })
    else
      left = cursor:node("binary", left.first, { left, binary(cursor, level + 1), at = at })
    end
  end
end

---@param cursor Cursor
---@return Node
function expressions.whole(cursor)
  return binary(cursor, COMMA)
end

--- One with no comma outside brackets.
---@param cursor Cursor
---@return Node
function expressions.single(cursor)
  return binary(cursor, ASSIGNMENT)
end

return expressions
