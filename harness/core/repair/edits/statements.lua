-- Edits that take a statement away, move it, or change what an `if` or a loop holds.
local lists = require("base.lists")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")

local MOVABLE = lists.set({ "expression", "return", "declaration", "if", "for", "break" })
local HOLDS = lists.set({ "if", "for", "while", "do" })

--- Takes a statement away, with the space before it.
---@param draft Draft
---@param node Node
---@return Change
local function removal(draft, node)
  return draft.change(node, node.parent.kind == "block" and "" or ";")
end

--- The first line of a statement that holds others, or else all of it.
---@param node Node
---@return Span
local function head(node)
  return {
    first = node.first,
    last = node.body and node.kind ~= "do" and node.body.first - 1 or node.last,
  }
end

--- Whether each name would still mean the same, if the statement stood beside another.
---@param node Node
---@param neighbour Node
---@param side "before"|"after"
---@return boolean
local function keeps_names(node, neighbour, side)
  local from, to = side == "before" and neighbour.first or neighbour.last, neighbour.parent.last
  return not tree.collect(tree.enclosing(node, tree.FUNCTIONS) or node, function(use)
    local declarator = use.symbol and use.symbol.declarator
    local is_moved = use.first >= node.first and use.last <= node.last
    if declarator and declarator.parent == node then
      return not is_moved and (use.first < from or use.first > to)
    elseif not declarator or not is_moved or side == "after" and declarator.parent == neighbour then
      return false
    end
    local is_inside = declarator.parent
      and tree.enclosing(declarator, { file = true }) == tree.enclosing(node, { file = true })
      and declarator.first >= node.first
      and declarator.last <= node.last
    return not is_inside and typing.find(neighbour.scope, use.word) ~= use.symbol
  end)[1]
end

---@param draft Draft
---@param node Node
---@param kind string
---@param cost number
---@param neighbour Node
---@param side "before"|"after"
local function move(draft, node, kind, cost, neighbour, side)
  local text, newline = draft:text(node), draft:newline(neighbour.first)
  local at = side == "before" and neighbour.first or neighbour.last
  local token = draft:between(at, at)
  local moved = side == "before" and text .. newline .. token or token .. newline .. text
  local changes = { removal(draft, node), draft.change(draft.token(at), moved) }
  if at >= node.first and at <= node.last or not keeps_names(node, neighbour, side) then
    return
  end
  local edit = draft:offer(kind, cost, head(node), changes, node.first)
  edit.moves, edit.verb = true, "move"
end

---@param draft Draft
---@param node Node in a block
---@param index integer its place there
local function moves(draft, node, index)
  local block, holder = node.parent, node.parent.parent
  if HOLDS[holder.kind] and holder.parent.kind == "block" then
    local kind = holder.kind == "if" and "inside_if" or "inside_loop"
    move(draft, node, kind, index == #block and 2 or 3, holder, "after")
    move(draft, node, kind, index == 1 and 2.5 or 3.5, holder, "before")
  end
  for other = math.max(1, index - 3), math.min(#block, index + 3) do
    local neighbour, distance = block[other], math.abs(other - index)
    local body = HOLDS[neighbour.kind] and other ~= index and neighbour.body
    if body and body.kind == "block" and body[1] and node.kind ~= "return" then
      local kind = neighbour.kind == "if" and "outside_if" or "outside_loop"
      if other > index then
        move(draft, node, kind, 2 + distance / 2, body[1], "before")
      end
      if node.kind ~= "declaration" then
        move(draft, node, kind, 2.5 + distance / 2, body[#body], "after")
      end
    end
    if other > index and node.kind ~= "declaration" and neighbour.kind ~= "return" then
      move(draft, node, "too_early", 2.5 + distance / 2, neighbour, "after")
    elseif other < index - 1 and node.kind ~= "return" then
      move(draft, node, "too_late", 2.5 + distance / 2, neighbour, "before")
    end
  end
end

--- The statement that ends an `if` or a loop, through every `else` and nested one.
---@param node Node
---@return Node
local function last_body(node)
  local body = node.otherwise or node.body
  return body.kind == "if" and body == node.otherwise and last_body(body) or body
end

--- A `;` for a body, or a body without braces that was meant to hold what follows.
---@param draft Draft
---@param node Node an `if` or a loop in a block
---@param index integer
local function bodies(draft, node, index)
  local block, tokens = node.parent, draft.tree.tokens
  local body, after = last_body(node), block[index + 1]
  if not after or node.kind == "do" then
    return
  elseif body.kind == "empty" then
    local edit = draft:offer("stray_semicolon", 1, { first = node.first, last = body.last }, {
      draft.change(
        { first = node.first, last = after.last },
        draft:between(node.first, body.last - 1)
          .. draft.tree.text:sub(tokens[body.last].stop + 1, tokens[after.last].stop)
      ),
    }, body.first)
    edit.key = "semicolon"
    return
  end
  for last = index + 1, body.kind ~= "block" and math.min(#block, index + 4) or 0 do
    local is_indented = (tokens[block[last].first].indent or math.huge)
      > #draft:newline(node.first) - 1
    local opening = draft:between(body.first - 1, body.first - 1) .. " {"
    local closing = draft:between(block[last].last, block[last].last)
      .. draft:newline(node.first)
      .. "}"
    if block[last].kind == "declaration" and not is_indented then
      break
    elseif block[last].kind ~= "return" or is_indented then
      local edit = draft:offer("missing_braces", is_indented and 1 or 3, head(node), {
        draft.change(draft.token(body.first - 1), opening),
        draft.change(draft.token(block[last].last), closing),
      })
      edit.moves, edit.key = true, is_indented and "braces" or nil
    end
  end
  if node.kind == "if" and body.parent.otherwise ~= body and after.kind ~= "declaration" then
    local edit = draft:offer(
      "missing_else",
      2,
      head(after),
      { draft.change(draft.token(after.first), "else " .. draft:between(after.first, after.first)) }
    )
    edit.moves, edit.key = true, after.kind == "if" and "else" or nil
  end
end

---@type table<string, fun(draft: Draft, node: Node)>
local RULES = {}

function RULES.block(draft, node)
  for index, statement in ipairs(node) do
    if HOLDS[statement.kind] then
      bodies(draft, statement, index)
    end
    if MOVABLE[statement.kind] and node.parent.kind ~= "switch" then
      moves(draft, statement, index)
    end
    local before = node[index - 1]
    local ends = before and lists.set({ "break", "return", "continue", "case" })[before.kind]
    if (statement.kind == "case" or statement.kind == "default") and before and not ends then
      local text = draft:between(before.last, before.last)
        .. draft:newline(before.first)
        .. "break;"
      local edit =
        draft:offer("falls_through", 1, before, { draft.change(draft.token(before.last), text) })
      edit.key = "break"
    end
  end
end

function RULES.any(draft, node)
  local is_guard = node.kind == "if" and not node.otherwise
  local frees = node.kind == "expression" and node[1].kind == "call" and node[1][1].word == "free"
  local is_last = node.parent.parent
    and node.parent.parent.kind == "function"
    and node.kind == "return"
  if
    (is_guard or lists.set({ "expression", "return", "break", "continue" })[node.kind])
    and not is_last
    and not frees
  then
    -- To take a wrong test away is more natural than to change it into one that never holds.
    draft:offer("extra_statement", is_guard and 1.45 or 3.5, head(node), { removal(draft, node) })
  end
end

RULES["if"] = function(draft, node)
  local otherwise = node.otherwise
  if not otherwise then
    if node.parent.otherwise == node then
      draft:replace("missing_case", 3, node, draft:text(node.body), node.condition)
    end
    return
  end
  local keyword = draft.token(otherwise.first - 1)
  if node.parent.kind == "block" and otherwise.kind ~= "block" then
    draft:offer("extra_else", 2.5, keyword, { draft.change(keyword, "") }).moves = true
  end
  local tail = { first = keyword.first, last = otherwise.last }
  draft:offer("extra_statement", 3.5, keyword, { draft.change(tail, "") })
  if tree.enclosing(node, draft.LOOPS) and otherwise.kind == "empty" then
    draft:offer("stray_semicolon", 1, tail, { draft.change(otherwise, "") }).moves = true
  end
end

return { RULES = RULES }
