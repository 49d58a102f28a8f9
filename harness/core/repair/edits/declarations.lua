-- Edits of declarations: types, first values, and names that are not declared where they are used.
local lists = require("base.lists")
local spelling = require("base.spelling")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")
local values = require("core.repair.edits.values")

---@param draft Draft
---@param node Node a declaration, or the declarator of a function or a parameter
local function other_types(draft, node)
  local written = draft:text(node.words)
  local name = node.word or node[1].word
  local shown = { first = node.words.first, last = node.at or node[1].at }
  if not typing.is_number(node.type) or node.type:find("^enum") or node.type == "double" then
    return
  elseif node.type == "float" then
    draft:replace("single_precision", 1.5, node.words, "double", shown)
    return
  end
  local is_index = tree.collect(node.parent or draft.tree.root, function(inner)
    return inner.kind == "name" and inner.word == name and draft.needs_whole(inner)
  end)[1]
  if not is_index and not (node.parent and node.parent.start == node) then
    draft:replace("narrow_type", 2, node.words, "double", shown)
  end
  local is_unsigned = written:find("size_t") or written:find("unsigned")
  draft:replace(is_unsigned and "never_negative" or "small_type", 2.5, node.words, "long", shown)
end

--- Makes an assignment of a declaration.
---@param draft Draft
---@param node Node
---@return Change
local function undeclared(draft, node)
  local keep = node[1].value and draft:between(node[1].at, node.last) or ""
  return draft.change(node, keep)
end

--- The declarations of this name in blocks that have ended become one, further out.
---@param draft Draft
---@param node Node a name
local function widen_scope(draft, node)
  local own = tree.enclosing(node, tree.FUNCTIONS)
  local inner = tree.collect(own or node, function(other)
    return other.kind == "declaration"
      and #other == 1
      and other[1].word == node.word
      and other.first < node.first
  end)
  if not own or not inner[1] or inner[1][1].size then
    return
  end
  local changes = lists.map(inner, function(declaration)
    return undeclared(draft, declaration)
  end)
  local first = own.body[1]
  local declared = ("%s %s;"):format(inner[1][1].type, node.word)
  table.insert(
    changes,
    draft.change(draft.token(own.body.first), "{" .. draft:newline(first.first) .. declared)
  )
  draft:offer("out_of_scope", 2, node, changes, inner[1].first)
end

--- A prototype in a function's body becomes a call. Any value may stand for a name that is unknown.
---@param draft Draft
---@param node Node
local function as_call(draft, node)
  local names = lists.pluck(node[1].parameters, "word")
  local unknown, index = lists.find(node[1].parameters, function(parameter)
    return not typing.find(node.scope, parameter.word)
  end)
  for _, value in ipairs(unknown and values.within_reach(draft, node) or { {} }) do
    if not unknown or value.type == unknown.type then
      names[index or 0] = value.text
      draft:replace(
        "types_in_call",
        1,
        node,
        ("%s(%s);"):format(node[1].word, table.concat(names, ", "))
      )
    end
  end
end

---@type table<string, fun(draft: Draft, node: Node)>
local RULES = {}

function RULES.name(draft, node)
  if node.symbol or node.wanted == "function" then
    return
  end
  local reachable = values.within_reach(draft, node)
  local symbol = node.scope
  while symbol do
    reachable[#reachable + 1] = symbol.is_constant
        and { text = symbol.name, type = symbol.type, is_variable = true }
      or nil
    symbol = symbol.outer
  end
  for _, value in ipairs(reachable) do
    local base, field = value.text:match("^(.*%.)([%w_]+)$")
    if field == node.word:lower() then
      draft.alike(base, draft:replace("field_alone", 1, node, value.text))
    elseif value.is_variable and typing.fits(value.type, node.wanted) then
      local is_close = #node.word > 2 and select(2, spelling.nearest(node.word, { value.text }))
      is_close = is_close or value.text:lower() == node.word:lower()
      if is_close or value.text:find("^%l") and not value.type:find("^enum") then
        draft:replace("undeclared", is_close and 1.5 or 3, node, value.text)
      end
    end
  end
  local assignment, own = node.parent, tree.enclosing(node, tree.FUNCTIONS)
  local is_set = assignment.word == "=" and assignment[1] == node
  local type = is_set and assignment[2].type or "double"
  if
    is_set and (assignment.parent.kind == "expression" or assignment.parent.start == assignment)
  then
    local is_counter = assignment.parent.start == assignment
    for index, declared in
      ipairs(typing.is_whole(type) and not is_counter and { "size_t", "double" } or { type })
    do
      draft.alike(
        "declare",
        draft:replace("not_declared", 1 + index / 10, node, declared .. " " .. node.word)
      )
    end
  end
  for _, declared in ipairs(own and own.body[1] and { is_set and type or "size_t" } or {}) do
    local text = ("{%s%s %s = 0;"):format(draft:newline(own.body[1].first), declared, node.word)
    draft:offer(
      "not_declared",
      is_set and 2 or 3,
      node,
      { draft.change(draft.token(own.body.first), text) },
      node.first
    )
  end
  widen_scope(draft, node)
end

function RULES.declaration(draft, node)
  if not node[1] then
    return
  elseif node[1].parameters then
    return node.parent.kind == "block" and as_call(draft, node) or nil
  end
  other_types(draft, node)
  if node.qualifiers.static and not node.qualifiers.const and node.parent.kind == "block" then
    draft:replace(
      "remembers",
      1.5,
      { first = node.qualifiers.static, last = node.words.last },
      draft:text(node.words),
      node
    )
  end
  local outer = typing.find(node.scope, node[1].word)
  if
    outer
    and #node == 1
    and outer.declarator
    and not outer.declarator.parameters
    and node.parent.kind == "block"
  then
    draft:offer("declared_again", 1, node, { undeclared(draft, node) }).key = "again"
  end
end

--- A variable that hides a function gets another name, wherever it is not called.
---@param draft Draft
---@param node Node
local function rename(draft, node)
  local uses = tree.collect(node.parent.parent, function(use)
    return use.symbol and use.symbol.declarator == node and use.wanted ~= "function"
  end)
  local changes = lists.map(lists.extend(uses, { draft.token(node.at) }), function(use)
    return draft.change(use, "my_" .. node.word)
  end)
  draft:offer("name_hides_function", 1, draft.token(node.at), changes, node.at).key = "rename"
end

--- A pointer that is never set becomes an array, or gets a block if it is freed.
---@param draft Draft
---@param node Node
local function give_room(draft, node)
  local uses = tree.collect(node.parent.parent, function(use)
    return use.symbol and use.symbol.declarator == node
  end)
  local function is_used_by(name)
    return lists.find(uses, function(use)
      return use.parent.word == name and use.parent[1] == use or use.parent[1].word == name
    end)
  end
  local form = is_used_by("free") and "*NAME = malloc((%s + 1) * sizeof *NAME)" or "NAME[%s + 1]"
  for _, length in ipairs(is_used_by("=") and {} or draft:names(node, typing.is_whole)) do
    for _, factor in ipairs({ "", "2 * " }) do
      local text = form:format(factor .. length):gsub("NAME", node.word)
      draft:replace(
        "points_nowhere",
        1.25,
        node,
        text,
        { first = node.parent.first, last = node.last }
      )
    end
  end
end

function RULES.declarator(draft, node)
  if node.parameters then
    if
      node.parent.kind == "function"
      and not draft.callable[node.word]
      and node.word ~= draft.name
    then
      other_types(draft, node)
      for _, parameter in ipairs(node.parameters) do
        if parameter.word then
          other_types(draft, parameter)
        end
      end
    end
    return
  end
  local outer = typing.find(node.scope, node.word)
  if outer and outer.declarator and outer.declarator.parameters then
    rename(draft, node)
  end
  if not node.value and not typing.element(node.type) then
    local zero = typing.is_number(node.type) and "0" or "{0}"
    draft.alike("zero", draft:replace("never_set", 1.5, node, draft:text(node) .. " = " .. zero))
  end
  local is_null = node.value and (node.value.word == "NULL" or node.value.word == "0")
  if typing.element(node.type) and not node.size and (is_null or not node.value) then
    give_room(draft, node)
  end
  if node.size and not node.value then
    for _, name in ipairs(draft:names(node, typing.is_whole)) do
      for _, form in ipairs(node.size.kind == "binary" and {} or { "%s + 1", "2 * %s + 1" }) do
        local kind = node.size.symbol and node.size.symbol.declarator and "too_small"
          or "fixed_size"
        draft:replace(kind, #form > 6 and 3 or 2.5, node.size, form:format(name), node)
      end
    end
  end
end

--- A comparison function that was copied from one for another type.
RULES["function"] = function(draft, node)
  if tree.is_comparator(node) then
    local changes = {}
    tree.walk(node.body, function(inner)
      local written = inner.kind ~= "declarator" and inner.words and draft:text(inner.words)
      local other = written == "double" and "int" or written == "int" and "double"
      changes[#changes + 1] = other and draft.change(inner.words, other) or nil
    end)
    if changes[1] then
      draft:offer("reads_as_other_type", 2, changes[1], changes)
    end
  end
end

return { RULES = RULES }
