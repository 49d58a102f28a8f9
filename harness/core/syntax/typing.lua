-- Gives each expression its type, the type that its place wants, and the names in scope there.
-- It is rough: it only chooses among edits, and the compiler has the last word on each.
local lists = require("base.lists")

local typing = {}

local COMPARING = lists.set(lists.words("== != < > <= >="))
local LOGICAL = lists.set(lists.words("&& || !"))
local WHOLE_ONLY = lists.set(lists.words("% ^ & | << >> ~"))

---@class Symbol a link in the chain of the names in scope
---@field name string
---@field type string a function's is that of its result
---@field declarator Node none for a constant
---@field is_constant? boolean
---@field outer? Symbol

--- What a value of this type is good for. An unknown type has no class.
---@param type string?
---@return string? class "number", "function", "void", or the type of a struct or a pointer
function typing.class(type)
  if not type or type:find("%*$") or type:find("^struct") or type == "function" then
    return type
  end
  return type == "void" and type or "number"
end

---@param type string?
---@return boolean
function typing.is_number(type)
  return typing.class(type) == "number"
end

---@param node Node
---@return boolean
function typing.is_name(node)
  return node.kind == "name"
end

---@param type string?
---@return boolean
function typing.is_real(type)
  return type == "double" or type == "float" or type == "long double"
end

---@param type string?
---@return boolean
function typing.is_whole(type)
  return typing.is_number(type) and not typing.is_real(type)
end

--- What a pointer points to.
---@param type string?
---@return string?
function typing.element(type)
  return type and type:match("^(.*)%*$")
end

---@param type string?
---@param wanted string? a type, "number", "whole", or "*" for any pointer
---@return boolean
function typing.fits(type, wanted)
  if not type or not wanted then
    return true
  elseif wanted == "whole" then
    return typing.is_whole(type)
  elseif typing.element(wanted) and typing.element(type) then
    return wanted == "*" or wanted == "void*" or type == "void*" or type == wanted
  end
  return typing.class(type) == typing.class(wanted)
end

---@param scope Symbol?
---@param name string
---@return Symbol?
function typing.find(scope, name)
  while scope and scope.name ~= name do
    scope = scope.outer
  end
  return scope
end

---@param left string?
---@param right string?
---@return string?
local function arithmetic(left, right)
  if typing.is_real(left) or typing.is_real(right) then
    return "double"
  end
  return left and right and (left == "int" and right or left)
end

---@class Typer
---@field fields table<string, Node[]>
---@field tokens Token[]
---@field result? string of the function that is being read
---@field faults Node[] what a compiler would refuse, or warn of

--- Each gives a node's type, once its children have theirs.
---@type table<string, fun(node: Node, typer: Typer): string?>
local RULES = {}

function RULES.number(node)
  return node.word:find("^%d*[.eE]") and "double" or "int"
end

function RULES.character()
  return "int"
end

function RULES.string()
  return "char*"
end

function RULES.sizeof()
  return "size_t"
end

function RULES.brackets(node)
  return node[1].type
end

function RULES.cast(node)
  if typing.class(node.type) == "number" then
    node[1].wanted = "number"
  end
  return node.type
end

function RULES.name(node, typer)
  node.symbol = typing.find(node.scope, node.word) --[[@as Symbol]]
  if not node.symbol then
    table.insert(typer.faults, node)
    return nil
  end
  local declarator = node.symbol.declarator
  return declarator and declarator.parameters and "function" or node.symbol.type
end

function RULES.index(node)
  node[1].wanted, node[2].wanted = "*", "whole"
  return typing.element(node[1].type)
end

function RULES.member(node, typer)
  local base, has_arrow = node[1].type, typer.tokens[node.at - 1].text == "->"
  local field = lists.find(typer.fields[typing.element(base) or base] or {}, function(one)
    return one.word == node.word
  end)
  if base and (not field or has_arrow ~= (typing.element(base) ~= nil)) then
    table.insert(typer.faults, node)
  end
  return field and field.type
end

function RULES.call(node, typer)
  node[1].wanted = "function"
  local declarator = node[1].symbol and node[1].symbol.declarator
  local parameters = declarator and declarator.parameters
  if not parameters then
    return nil
  end
  local takes_more = parameters[1] and parameters[#parameters].kind == "more"
  if #node - 1 ~= #parameters and not (takes_more and #node >= #parameters) then
    table.insert(typer.faults, node)
  else
    for index = 2, #node do
      node[index].wanted = parameters[index - 1] and parameters[index - 1].type
    end
  end
  return node[1].symbol.type
end

---@param target Node
---@return boolean
local function is_writable(target)
  if target.kind == "brackets" or target.kind == "member" then
    return is_writable(target[1])
  end
  local base = target.kind == "name" and target or target[1]
  if not base or not (base == target or target.kind == "index" or target.word == "*") then
    return false
  end
  local declarator = base.symbol and base.symbol.declarator
  local is_const = declarator and declarator.qualifiers and declarator.qualifiers.const
  return target.kind ~= "binary" and not (is_const and not typing.element(target.type))
end

function RULES.postfix(node, typer)
  if not is_writable(node[1]) then
    table.insert(typer.faults, node)
  end
  return node[1].type
end

function RULES.prefix(node, typer)
  local operand = node[1]
  if node.word == "&" then
    return operand.type and operand.type .. "*"
  elseif node.word == "*" then
    operand.wanted = "*"
    return typing.element(operand.type)
  elseif node.word == "++" or node.word == "--" then
    return RULES.postfix(node, typer)
  elseif node.word ~= "!" then
    operand.wanted = "number"
  end
  return node.word == "!" and "int" or operand.type
end

function RULES.binary(node)
  local left, right = node[1], node[2]
  local pointer = typing.element(left.type) and left or typing.element(right.type) and right
  local other = pointer == left and right or left
  local is_offset = (node.word == "+" or node.word == "-") and typing.is_whole(other.type)
  if node.word == "," then
    return right.type
  elseif pointer and is_offset then
    return pointer.type
  elseif not LOGICAL[node.word] and other.word ~= "NULL" then
    left.wanted = WHOLE_ONLY[node.word] and "whole" or "number"
    right.wanted = left.wanted
  end
  return (COMPARING[node.word] or LOGICAL[node.word]) and "int" or arithmetic(left.type, right.type)
end

function RULES.assignment(node, typer)
  local target, value = node[1], node[2]
  if node.word ~= "=" or typing.element(target.type) and typing.class(value.type) == "number" then
    target.wanted, value.wanted = "number", "number"
  else
    value.wanted = target.type
  end
  return RULES.postfix(node, typer)
end

function RULES.conditional(node)
  return typing.class(node[2].type) == "number" and arithmetic(node[2].type, node[3].type)
    or node[2].type
end

function RULES.declarator(node)
  if node.value and node.value.kind ~= "list" then
    node.value.wanted = node.type
  end
  return node.type
end

RULES["return"] = function(node, typer)
  if node.value then
    node.value.wanted = typer.result
  end
end

local OPENS_SCOPE = lists.set({ "block", "for", "function" })

---@param scope Symbol?
---@param declarator Node
---@return Symbol
function typing.declare(scope, declarator)
  return { name = declarator.word, type = declarator.type, declarator = declarator, outer = scope }
end

---@param typer Typer
---@param node Node
---@param scope Symbol
---@return Symbol scope after it
local function visit(typer, node, scope)
  node.scope = scope
  if node.kind == "declarator" and node.word then
    local before = typing.find(scope, node.word)
    local rival = before and before.declarator and before.declarator.parent
    if rival and not node.parameters and rival.parent == node.parent.parent then
      table.insert(typer.faults, node)
    end
    scope = typing.declare(scope, node)
  end
  local inner = scope
  for index, child in ipairs(node) do
    inner = visit(typer, child, inner)
    if node.kind == "function" and index == 1 then
      scope, typer.result = inner, child.type
      for _, parameter in ipairs(child.parameters) do
        inner = parameter.word and typing.declare(inner, parameter) or inner
      end
    end
  end
  node.type = RULES[node.kind] and RULES[node.kind](node, typer) or node.type
  for _, child in ipairs(node) do
    if not typing.fits(child.type, child.wanted) then
      table.insert(typer.faults, child)
    end
  end
  return OPENS_SCOPE[node.kind] and scope or inner
end

---@param root Node
---@param scope Symbol? what the headers declare
---@param cursor Cursor that parsed it
---@return Node[] faults, Symbol scope at its end
function typing.annotate(root, scope, cursor)
  local typer = { fields = cursor.fields, tokens = cursor.tokens, faults = {} }
  return typer.faults, visit(typer, root, scope --[[@as Symbol]])
end

return typing
