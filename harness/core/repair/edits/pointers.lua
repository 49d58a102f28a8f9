-- Edits between a pointer and what it points to, and between bytes and elements.
local lists = require("base.lists")
local typing = require("core.syntax.typing")
local values = require("core.repair.edits.values")

-- Which argument of each counts bytes.
local BYTE_COUNTS = { malloc = 1, memcpy = 3, memmove = 3, memset = 3, realloc = 2 }

--- A pointer where a value is wanted, or the other way round.
---@param draft Draft
---@param node Node
local function any(draft, node)
  if typing.fits(node.type, node.wanted) then
    return
  end
  local text, element = draft:operand(node), typing.element(node.type)
  if node.kind == "prefix" and (node.word == "&" or node.word == "*") then
    draft:replace(
      node.word == "&" and "extra_address" or "value_for_address",
      1,
      node,
      draft:text(node[1])
    )
  elseif element and typing.fits(element, node.wanted) then
    -- What is only read is more likely an array.
    local is_read_only = node.symbol
      and node.symbol.declarator
      and node.symbol.declarator.qualifiers.const
    draft.alike(
      "*",
      draft:replace("address_for_value", is_read_only and 1.1 or 1, node, "*" .. text)
    )
    for _, counter in ipairs(draft:counters(node)) do
      draft.alike(
        "[" .. counter,
        draft:replace("array_for_element", 1, node, ("%s[%s]"):format(text, counter))
      )
    end
  elseif typing.fits(node.type .. "*", node.wanted) and node.wanted ~= "*" then
    draft.alike("&", draft:replace("value_for_address", 1, node, "&" .. text))
    if node.kind == "index" then
      draft.alike("[]", draft:replace("value_for_address", 1.5, node, draft:text(node[1])))
    end
  end
  if node.parent.kind == "declarator" and node.parent.value == node and element then
    local at = draft.token(node.parent.at)
    draft:replace("cannot_hold_address", 1.25, at, "*" .. node.parent.word)
  end
end

---@type table<string, fun(draft: Draft, node: Node)>
local RULES = { any = any }

function RULES.prefix(draft, node)
  for _, counter in
    ipairs(node.word == "*" and node[1].kind == "name" and draft:counters(node) or {})
  do
    local text = ("%s[%s]"):format(node[1].word, counter)
    draft.alike("[" .. counter, draft:replace("first_element_only", 1.25, node, text))
  end
end

function RULES.member(draft, node)
  local sign, base = draft.token(node.at - 1), node[1]
  local has_arrow, is_pointer = draft:text(sign) == "->", typing.element(base.type)
  if base.type and has_arrow ~= (is_pointer ~= nil) then
    draft:replace(
      has_arrow and "arrow_for_dot" or "dot_for_arrow",
      1,
      sign,
      has_arrow and "." or "->",
      node
    )
  end
  if not is_pointer then
    return
  elseif node.parent.kind == "index" and node.parent[1] == node then
    local text = ("%s[%s].%s"):format(draft:text(base), draft:text(node.parent[2]), node.word)
    draft.alike("field", draft:replace("index_after_field", 1, node.parent, text))
  end
  for _, counter in ipairs(draft:counters(node)) do
    local kind = has_arrow and "first_element_only" or "array_for_element"
    draft.alike("[" .. counter, draft:replace(kind, 1.25, sign, ("[%s]."):format(counter), node))
  end
end

--- `x[i][j]` and `x[i, j]` on a flat array.
function RULES.index(draft, node)
  local base, row, column = node[1], node[2][1], node[2][2]
  if base.kind == "index" and typing.is_number(base.type) then
    base, row, column = base[1], base[2], node[2]
  elseif node[2].word ~= "," then
    return
  end
  for _, width in ipairs(draft:names(node, typing.is_whole)) do
    local text = ("%s[%s * %s + %s]"):format(
      draft:text(base),
      draft:operand(row),
      width,
      draft:text(column)
    )
    local is_given = typing.find(node.scope, width).declarator.parent == nil
    draft.alike("flat" .. width, is_given and draft:replace("flat_array", 1.25, node, text) or nil)
  end
end

--- An array is passed whole, where one of its rows was meant.
function RULES.name(draft, node)
  if node.type == "double*" and node.parent.kind == "call" then
    for _, offset in ipairs(values.offsets(draft, node)) do
      if not offset:find("+") then
        draft:replace("first_row_only", 3, node, ("&%s[%s]"):format(node.word, offset))
      end
    end
  end
end

function RULES.call(draft, node)
  local bytes = node[(BYTE_COUNTS[node[1].word] or #node) + 1]
  if not bytes then
    return
  end
  local holder = node.parent.kind == "cast" and node.parent or node
  local pointer = #node > 2 and node[2].type or holder.wanted or holder.type
  local element = typing.element(pointer)
  if not element or element == "void" then
    return
  end
  local size = ("sizeof(%s)"):format(element)
  local sizes = lists.filter({ bytes, bytes[1], bytes[2] }, function(part)
    return part.kind == "sizeof"
  end)
  if not draft:text(bytes):find("sizeof") then
    draft.alike(
      "bytes",
      draft:replace("counts_bytes", 1, bytes, draft:operand(bytes) .. " * " .. size, node)
    )
  elseif sizes[1] and sizes[1].words then
    draft.alike("size", draft:replace("wrong_size", 1.5, sizes[1], size))
  end
  for _, name in ipairs(draft:names(node, typing.is_whole)) do
    draft:replace("too_small", 4, bytes, name .. " * " .. draft:operand(bytes), node)
  end
end

return { RULES = RULES }
