-- Edits for a name that is not declared where it is used, is declared twice, or hides a function.
local lists = require("base.lists")
local spelling = require("base.spelling")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")
local values = require("core.repair.edits.values")

--- Makes an assignment of a declaration.
---@param draft Draft
---@param node Node
---@return Change
local function without_type(draft, node)
  return draft.change(node, node[1].value and draft:between(node[1].at, node.last) or "")
end

---@param draft Draft
---@param own Node a function
---@param needing Node the first in it that needs the variable
---@param declaration string
---@return Change
local function declared_before(draft, own, needing, declaration)
  local statement = assert(lists.find(own.body, function(one)
    return tree.holds(one, needing)
  end))
  return draft:before(statement.first, declaration .. draft:newline(statement.first))
end

--- The declarations of this name in blocks that have ended become one, further out.
---@param draft Draft
---@param node Node
---@param own Node its function
local function widen_scope(draft, node, own)
  local ended = tree.collect(own, function(other)
    local is_single = other.kind == "declaration" and #other == 1 and not other[1].size
    return is_single and other[1].word == node.word and other.first < node.first
  end)
  if ended[1] then
    local changes = lists.map(ended, function(declaration)
      return without_type(draft, declaration)
    end)
    table.insert(
      changes,
      declared_before(draft, own, ended[1], ("%s %s;"):format(ended[1][1].type, node.word))
    )
    draft:offer("out_of_scope", 2, node, changes, ended[1].first)
  end
end

---@param draft Draft
---@param node Node
---@param own Node its function
local function declare(draft, node, own)
  local assignment = node.parent
  local is_set = assignment.word == "=" and assignment[1] == node
  local type = is_set and (assignment[2].type or "double") or "size_t"
  local is_counter = assignment.parent.start == assignment
  if is_set and (is_counter or assignment.parent.kind == "expression") then
    local types = typing.is_whole(type) and not is_counter and { "size_t", "double" } or { type }
    for index, declared in ipairs(types) do
      local text = declared .. " " .. node.word
      draft.alike("declare", draft:replace("not_declared", 1 + index / 10, node, text))
    end
  end
  local change = declared_before(draft, own, node, ("%s %s = 0;"):format(type, node.word))
  draft:offer("not_declared", is_set and 2 or 3, node, { change }, node.first)
end

---@param node Node
---@param name string
---@return boolean
local function is_like(node, name)
  local is_close = #node.word > 2 and select(2, spelling.nearest(node.word, { name }))
  return is_close or name:lower() == node.word:lower()
end

--- A field, a variable or a constant that may have been meant.
---@param draft Draft
---@param node Node
local function respell(draft, node)
  for _, value in ipairs(values.within_reach(draft, node)) do
    local base, field = value.text:match("^(.*%.)([%w_]+)$")
    if field == node.word:lower() then
      draft.alike(base, draft:replace("field_alone", 1, node, value.text))
    elseif value.is_variable and typing.fits(value.type, node.wanted) then
      local kind = node.symbol and "names_a_function" or "undeclared"
      draft:replace(kind, is_like(node, value.text) and 1.5 or 3, node, value.text)
    end
  end
  for _, constant in ipairs(draft.constants(node)) do
    if is_like(node, constant.name) then
      draft:replace("undeclared", 1.5, node, constant.name)
    end
  end
end

--- A helper that is defined further down gets a prototype.
---@param draft Draft
---@param node Node its name, in a call
---@param own Node the calling function
local function announce(draft, node, own)
  local helper = lists.find(draft.tree.root, function(item)
    return item.kind == "function" and item[1].word == node.word
  end)
  if helper then
    local prototype = draft:between(helper.first, helper.body.first - 1)
    local change = draft:before(own.first, prototype .. ";\n")
    draft:offer("defined_below", 1, node, { change }, node.first).verb = "above"
  end
end

---@type table<string, fun(draft: Draft, node: Node)>
local RULES = {}

function RULES.name(draft, node)
  local own = tree.enclosing(node, { block = true }) and tree.enclosing(node, tree.FUNCTIONS)
  if own and node.type == "function" and node.wanted == "*" then
    respell(draft, node)
  elseif own and not node.symbol and node.wanted == "function" then
    announce(draft, node, own)
  elseif own and not node.symbol then
    respell(draft, node)
    declare(draft, node, own)
    widen_scope(draft, node, own)
  end
end

--- One that hides a function gets another name, wherever it is not called.
function RULES.declarator(draft, node)
  local outer = typing.find(node.scope, node.word)
  local hidden, statement = outer and outer.declarator, node.parent
  if not hidden or node.parameters then
    return
  elseif hidden.parameters then
    local uses = lists.filter(tree.uses(node), function(use)
      return use.wanted ~= "function"
    end)
    local changes = lists.map(lists.extend(uses, { draft.token(node.at) }), function(use)
      return draft.change(use, "my_" .. node.word)
    end)
    draft:offer("name_hides_function", 1, draft.token(node.at), changes, node.at).key = "rename"
  elseif #statement == 1 and statement.parent.kind == "block" then
    draft:offer("declared_again", 1, statement, { without_type(draft, statement) }).key = "again"
  end
end

return { RULES = RULES }
