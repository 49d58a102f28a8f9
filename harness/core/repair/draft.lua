-- Collects the edits that are offered for one tree, and helps to write them.
local lists = require("base.lists")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")

local BINDS_LOOSELY = lists.set({ "binary", "conditional", "assignment" })
local TAKES_OPERANDS = lists.set({ "binary", "prefix", "postfix", "cast", "sizeof" })

---@class Span from one token to another, as a Node is
---@field first integer
---@field last integer

---@class Change: Span
---@field text string what takes their place

---@class Edit
---@field kind string which lesson it teaches
---@field cost number from 1, for the commonest slips, to 5
---@field changes Change[] in order, and apart
---@field spots integer[] the tokens whose lines are at fault
---@field code string the faulty part, as it was written
---@field moves? boolean it changes which statement belongs to which
---@field verb? "add"|"move" what the learner has to do, if not to change something
---@field members? Edit[] if it is the same edit in several places
---@field parts? Edit[] if it is two different edits
---@field key? string the same for edits that do the same in different places
---@field twin? string the key of the edit that does the opposite

---@class Draft
---@field tree Tree
---@field edits Edit[]
---@field name string of the exercise
---@field callable table<string, true> the course's functions that this answer may call
local Draft = {}
Draft.__index = Draft

Draft.LOOPS = lists.set({ "for", "while", "do" })

---@param at integer
---@return Span
function Draft.token(at)
  return { first = at, last = at }
end

---@param first integer
---@param last integer
---@return string
function Draft:between(first, last)
  local tokens = self.tree.tokens
  return first > last and "" or self.tree.text:sub(tokens[first].start, tokens[last].stop)
end

---@param span Span|Node
---@return string
function Draft:text(span)
  return self:between(span.first, span.last)
end

--- Its text, fit to stand beside any operator.
---@param node Node
---@return string
function Draft:operand(node)
  return BINDS_LOOSELY[node.kind] and "(" .. self:text(node) .. ")" or self:text(node)
end

--- A text with an operator in it, fit to take the node's place.
---@param node Node
---@param text string
---@return string
function Draft.grouped(node, text)
  local parent = node.parent
  local is_base = parent[1] == node and (parent.kind == "index" or parent.kind == "member")
  return (TAKES_OPERANDS[parent.kind] or is_base) and "(" .. text .. ")" or text
end

--- A new line, as far in as the one on which the token stands.
---@param at integer
---@return string
function Draft:newline(at)
  while at > 1 and not self.tree.tokens[at].indent do
    at = at - 1
  end
  return "\n" .. (" "):rep(self.tree.tokens[at].indent or 0)
end

---@param span Span|Node
---@param text string
---@return Change
function Draft.change(span, text)
  return { first = span.first, last = span.last, text = text }
end

---@param kind string
---@param cost number
---@param shown Span|Node the faulty part
---@param changes Change[]
---@param spot? integer by default, where the first change starts
---@return Edit
function Draft:offer(kind, cost, shown, changes, spot)
  local edit = { kind = kind, cost = cost, changes = changes, code = self:text(shown) }
  edit.spots = { spot or changes[1].first }
  edit.changes = lists.sorted_by(changes, "first")
  self.edits[#self.edits + 1] = edit
  return edit
end

--- The commonest edit: one part for another.
---@param kind string
---@param cost number
---@param span Span|Node
---@param text string
---@param shown? Span|Node by default, that part
---@return Edit?
function Draft:replace(kind, cost, span, text, shown)
  local old = self:text(span)
  if old == text then
    return nil
  end
  local edit = self:offer(kind, cost, shown or span, { self.change(span, text) })
  edit.key, edit.twin = old .. "\0" .. text, text .. "\0" .. old
  return edit
end

--- An edit that counts as the same as others, although its text differs.
---@param key string
---@param edit Edit?
function Draft.alike(key, edit)
  if edit then
    edit.key, edit.twin = key, nil
  end
end

--- The function's own variables that a node can see, the latest first.
---@param node Node
---@return Symbol[]
function Draft:variables(node)
  local found, hidden, symbol = {}, {}, node.scope
  while symbol and symbol ~= self.tree.setting.scope do
    local declarator = symbol.declarator
    local is_ready = declarator and not declarator.parameters and declarator.last < node.first
    found[#found + 1] = is_ready and not hidden[symbol.name] and symbol or nil
    hidden[symbol.name], symbol = true, symbol.outer
  end
  return found
end

---@param node Node
---@param wanted fun(type: string): any
---@return string[]
function Draft:names(node, wanted)
  return lists.map(self:variables(node), function(symbol)
    return wanted(symbol.type) and symbol.name or nil
  end)
end

--- The file's own functions, and those of the course that it may call.
---@param node Node
---@return Symbol[]
function Draft:functions(node)
  local own = tree.enclosing(node, tree.FUNCTIONS)
  local found, seen = {}, { [own and own[1].word or ""] = true }
  local symbol, is_own = node.scope, true
  while symbol do
    is_own = is_own and symbol ~= self.tree.setting.scope
    local is_function = symbol.declarator and symbol.declarator.parameters
    if is_function and not seen[symbol.name] and (is_own or self.callable[symbol.name]) then
      found[#found + 1], seen[symbol.name] = symbol, true
    end
    symbol = symbol.outer
  end
  return found
end

--- Whether only an integer will do in a node's place, however deep in the arithmetic it is.
---@param node Node
---@return boolean
function Draft.needs_whole(node)
  local parent = node.parent
  local is_operand = parent.kind == "binary" and parent.word:find("^[-+*/]$")
    or parent.kind == "brackets"
  local is_offset = is_operand and typing.element(parent.type) ~= nil
  return node.wanted == "whole"
    or parent.size == node
    or is_offset
    or is_operand ~= nil and is_operand ~= false and Draft.needs_whole(parent)
end

--- Whether a node is, or leads to, something that is assigned to.
---@param node Node
---@return boolean
function Draft.is_written(node)
  local parent = node.parent
  local leads = parent[1] == node
    and (parent.kind == "index" or parent.kind == "member" or parent.kind == "prefix")
  return Draft.target(parent) == node or leads and Draft.is_written(parent)
end

--- What a node assigns to or steps, if it does.
---@param node Node
---@return Node?
function Draft.target(node)
  local steps = node.word == "++" or node.word == "--"
  return (node.kind == "assignment" or steps) and node[1] or nil
end

--- The names that the loops around a node count with, the innermost first.
---@param node Node
---@return string[]
function Draft:counters(node)
  local counters, seen = {}, {}
  local loop = tree.enclosing(node.parent, self.LOOPS)
  while loop do
    for _, name in ipairs(loop.condition and tree.collect(loop.condition, typing.is_name) or {}) do
      local changes = tree.collect(loop, function(inner)
        local target = self.target(inner)
        return target and target.kind == "name" and target.word == name.word
      end)
      if changes[1] and typing.is_whole(name.type) and not seen[name.word] then
        counters[#counters + 1], seen[name.word] = name.word, true
      end
    end
    loop = tree.enclosing(loop.parent, self.LOOPS)
  end
  return counters
end

return Draft
