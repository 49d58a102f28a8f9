-- A place in a list of tokens, and the making of nodes there: what every part of the parser uses.
local tokens = require("core.syntax.tokens")

---@class Span from one token to another
---@field first integer
---@field last integer

---@class Node: Span its children are its items, in order
---@field [integer] Node
---@field kind string
---@field parent Node
---@field at integer the token of its operator, or of the name that it declares or selects
---@field word string that token's text
---@field condition Node
---@field body Node
---@field otherwise Node
---@field start Node of a `for`
---@field step Node
---@field value Node what is returned, or a variable's first value
---@field size Node of an array
---@field parameters Node[]
---@field type string without qualifiers or spaces before a star; an array's is a pointer's
---@field words Span the tokens that name a declaration's type
---@field qualifiers table<string, integer> each with its token
---@field wanted string what its place needs: a type, or "number"
---@field scope Symbol
---@field symbol Symbol what a name means

---@class Cursor
---@field tokens Token[]
---@field position integer
---@field typedefs table<string, string>
---@field fields table<string, Node[]> by struct
---@field constants Node[] of enumerations
local Cursor = {}
Cursor.__index = Cursor

---@param ahead? integer
---@return Token
function Cursor:peek(ahead)
  return self.tokens[self.position + (ahead or 0)] or self.tokens[#self.tokens]
end

---@return Token
function Cursor:take()
  self.position = self.position + 1
  return self:peek(-1)
end

---@param text string
---@return boolean
function Cursor:accept(text)
  return self:peek().text == text and self:take() ~= nil
end

function Cursor:fail()
  error({ stuck_at = math.min(self.position, #self.tokens) }, 0)
end

---@param text string
function Cursor:expect(text)
  if not self:accept(text) then
    self:fail()
  end
end

--- Finishes a node at the token that was taken last.
---@param kind string
---@param first integer
---@param node table its children and its fields
---@return Node
function Cursor:node(kind, first, node)
  node.kind, node.first, node.last = kind, first, self.position - 1
  node.word = node.at and self.tokens[node.at].text
  for _, child in ipairs(node) do
    child.parent = node
  end
  return node
end

---@param ahead? integer
---@return boolean
function Cursor:sees_type(ahead)
  local text = self:peek(ahead).text
  local is_keyword = tokens.TYPE_WORDS[text] or tokens.QUALIFIERS[text] or tokens.TAGGED[text]
  return is_keyword or self.typedefs[text] ~= nil or text:find("^u?int%d+_t$") ~= nil
end

--- Reads items with commas between them, up to and with the sign that closes them.
---@param closer string
---@param read fun(cursor: Cursor): Node
---@param into table
---@return table into
function Cursor:list(closer, read, into)
  while not self:accept(closer) do
    into[#into + 1] = read(self)
    if self:peek().text ~= closer then
      self:expect(",")
      if closer == ")" and self:peek().text == closer then
        self:fail()
      end
    end
  end
  return into
end

return Cursor
