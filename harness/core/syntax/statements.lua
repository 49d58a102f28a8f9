-- Parses C's declarations and statements, as far as a beginner's answer uses them.
local expressions = require("core.syntax.expressions")
local lists = require("base.lists")

local statements = {}

local declaration, statement

---@param cursor Cursor
---@param type string
---@return Node
local function enumerator(cursor, type)
  local at = cursor.position
  cursor:take()
  if cursor:accept("=") then
    expressions.single(cursor)
  end
  return cursor:node("declarator", at, { at = at, type = type })
end

--- Notes the fields of a struct or the constants of an enumeration, if they follow.
---@param cursor Cursor
---@param type string
local function definition(cursor, type)
  if not (type:find("^struct") or type:find("^enum")) or not cursor:accept("{") then
    return
  elseif type:find("^enum") then
    cursor:list("}", function()
      return enumerator(cursor, type)
    end, cursor.constants)
    return
  end
  cursor.fields[type] = {}
  while not cursor:accept("}") do
    lists.extend(cursor.fields[type], declaration(cursor))
  end
end

---@param cursor Cursor
---@param specifiers Node
---@return Node
local function declarator(cursor, specifiers)
  local first = cursor.position
  local node = { type = specifiers.type .. expressions.stars(cursor), words = specifiers.words }
  node.qualifiers = specifiers.qualifiers
  if cursor:peek().kind == "word" then
    node.at = cursor.position
    cursor:take()
  end
  while cursor:accept("[") do
    node.type = node.type .. "*"
    if not cursor:accept("]") then
      node.size = expressions.whole(cursor)
      node[#node + 1] = node.size
      cursor:expect("]")
    end
  end
  if node.at and cursor:accept("(") then
    node.parameters = cursor:list(")", function()
      if cursor:accept("...") then
        return cursor:node("more", cursor.position - 1, {})
      end
      return declarator(cursor, expressions.specifiers(cursor))
    end, {})
    node.parameters = lists.filter(node.parameters, function(parameter)
      return parameter.type ~= "void"
    end)
  elseif node.at and cursor:accept("=") then
    node.value = expressions.initialiser(cursor)
    node[#node + 1] = node.value
  end
  return cursor:node("declarator", first, node)
end

---@param cursor Cursor
---@return Node
local function block(cursor)
  local first, node = cursor.position, {}
  cursor:expect("{")
  while not cursor:accept("}") do
    node[#node + 1] = cursor:sees_type() and declaration(cursor) or statement(cursor)
  end
  return cursor:node("block", first, node)
end

---@param cursor Cursor
---@param may_define? boolean a function
---@return Node
function declaration(cursor, may_define)
  local specifiers = expressions.specifiers(cursor)
  local node = { type = specifiers.type, words = specifiers.words }
  node.qualifiers = specifiers.qualifiers
  definition(cursor, node.type)
  while not cursor:accept(";") do
    if node[1] then
      cursor:expect(",")
    end
    local declared = declarator(cursor, specifiers)
    if not declared.at then
      cursor:fail()
    elseif may_define and declared.parameters and cursor:peek().text == "{" then
      local body = block(cursor)
      return cursor:node("function", specifiers.first, { declared, body, body = body })
    elseif node.qualifiers.typedef then
      cursor.typedefs[declared.word] = declared.type
    end
    node[#node + 1] = declared
  end
  return cursor:node("declaration", specifiers.first, node)
end

--- Adds a child under a name, unless there is none.
---@param node table
---@param name string
---@param child Node?
local function put(node, name, child)
  node[name], node[#node + 1] = child, child
end

---@param cursor Cursor
---@param closer string
---@return Node?
local function expression_before(cursor, closer)
  local found = cursor:peek().text ~= closer and expressions.whole(cursor) or nil
  cursor:expect(closer)
  return found
end

---@param cursor Cursor
---@param node table
local function condition(cursor, node)
  cursor:expect("(")
  put(node, "condition", expressions.whole(cursor))
  cursor:expect(")")
end

---@param cursor Cursor
---@param node table
local function guarded(cursor, node)
  condition(cursor, node)
  put(node, "body", statement(cursor))
end

---@param cursor Cursor
local function jump(cursor)
  cursor:expect(";")
end

--- Each reads what follows its keyword.
---@type table<string, fun(cursor: Cursor, node: table)>
local AFTER = { ["while"] = guarded, switch = guarded, ["break"] = jump, continue = jump }

AFTER["if"] = function(cursor, node)
  guarded(cursor, node)
  put(node, "otherwise", cursor:accept("else") and statement(cursor) or nil)
end

AFTER["for"] = function(cursor, node)
  cursor:expect("(")
  put(node, "start", cursor:sees_type() and declaration(cursor) or expression_before(cursor, ";"))
  put(node, "condition", expression_before(cursor, ";"))
  put(node, "step", expression_before(cursor, ")"))
  put(node, "body", statement(cursor))
end

AFTER["do"] = function(cursor, node)
  put(node, "body", statement(cursor))
  cursor:expect("while")
  condition(cursor, node)
  cursor:expect(";")
end

AFTER["return"] = function(cursor, node)
  put(node, "value", expression_before(cursor, ";"))
end

AFTER["goto"] = function(cursor)
  cursor:take()
  cursor:expect(";")
end

AFTER.case = function(cursor, node)
  node[1] = expressions.single(cursor)
  cursor:expect(":")
end

AFTER.default = function(cursor)
  cursor:expect(":")
end

---@param cursor Cursor
---@return Node
function statement(cursor)
  local first, token, node = cursor.position, cursor:peek(), {}
  if token.text == "{" then
    return block(cursor)
  elseif AFTER[token.text] then
    cursor:take()
    AFTER[token.text](cursor, node)
    return cursor:node(token.text, first, node)
  elseif token.kind == "word" and cursor:peek(1).text == ":" then
    cursor.position = first + 2
    return cursor:node("label", first, node)
  end
  node[1] = expression_before(cursor, ";")
  return cursor:node(node[1] and "expression" or "empty", first, node)
end

--- Raises where it cannot go on.
---@param cursor Cursor
---@return Node
function statements.file(cursor)
  local node = {}
  while cursor:peek().kind ~= "end" do
    node[#node + 1] = not cursor:accept(";") and declaration(cursor, true) or nil
  end
  return cursor:node("file", 1, node)
end

return statements
