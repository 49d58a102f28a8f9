-- Edits that take a statement away, move it, or change what an `if` or a loop holds.
local lists = require("base.lists")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")

local MOVABLE = lists.set({ "expression", "return", "declaration", "if", "for", "break" })
local REMOVABLE = lists.set({ "expression", "return", "break", "continue" })
local ENDS_CASE = lists.set({ "break", "return", "continue", "case" })
local HOLDS = lists.set({ "if", "for", "while", "do" })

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
    local is_moved = tree.holds(node, use)
    if declarator and declarator.parent == node then
      return not is_moved and (use.first < from or use.first > to)
    elseif not declarator or not is_moved or side == "after" and declarator.parent == neighbour then
      return false
    end
    local is_its_own = not typing.find(node.scope, use.word)
    return not is_its_own
      and typing.find(neighbour.scope, use.word) ~= typing.find(node.scope, use.word)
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
  local arrival = draft:after(neighbour.last, newline .. text)
  if side == "before" then
    arrival = draft:before(neighbour.first, text .. newline)
  end
  if tree.holds(node, arrival) or not keeps_names(node, neighbour, side) then
    return
  end
  local changes = { removal(draft, node), arrival }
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
    -- To empty a branch undoes a decision that the learner wrote on purpose.
    local extra = holder.kind == "if" and #block == 1 and 1.25 or 0
    move(draft, node, kind, (index == #block and 2 or 3) + extra, holder, "after")
    move(draft, node, kind, (index == 1 and 2.5 or 3.5) + extra, holder, "before")
  end
  for other = math.max(1, index - 3), math.min(#block, index + 3) do
    local neighbour, distance = block[other], math.abs(other - index)
    -- Next to another statement it is that one which is too early, unless that cannot move.
    local is_behind = other < index - 1 or other < index and neighbour.kind == "declaration"
    local body = HOLDS[neighbour.kind] and other ~= index and neighbour.body
    if body and body.kind == "block" and body[1] and node.kind ~= "return" then
      local kind = neighbour.kind == "if" and "outside_if" or "not_repeated"
      if other > index then
        move(draft, node, kind, 2 + distance / 2, body[1], "before")
      end
      if node.kind ~= "declaration" then
        move(draft, node, kind, 2.5 + distance / 2, body[#body], "after")
      end
    end
    if other > index and node.kind ~= "declaration" and neighbour.kind ~= "return" then
      move(draft, node, "too_early", 2.5 + distance / 2, neighbour, "after")
    elseif is_behind and node.kind ~= "return" then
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
    local changes = { draft.change(body, ""), draft:after(after.last, "") }
    local edit =
      draft:offer("stray_semicolon", 1, { first = node.first, last = body.last }, changes)
    edit.moves, edit.key = true, "semicolon"
    return
  end
  for last = index + 1, body.kind ~= "block" and math.min(#block, index + 4) or 0 do
    local taken_in = block[last]
    local is_indented = (tokens[taken_in.first].indent or math.huge) > draft:margin(node.first)
    if not is_indented and (taken_in.kind == "declaration" or taken_in.kind == "return") then
      break
    end
    local closing = draft:after(taken_in.last, draft:newline(node.first) .. "}")
    local changes = { draft:after(body.first - 1, " {"), closing }
    local edit = draft:offer("missing_braces", is_indented and 1 or 3, head(node), changes)
    edit.moves, edit.key = true, is_indented and "braces" or nil
  end
  if node.kind == "if" and body.parent.otherwise ~= body and after.kind ~= "declaration" then
    local edit = draft:offer("missing_else", 2, head(after), { draft:before(after.first, "else ") })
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
    local is_label = statement.kind == "case" or statement.kind == "default"
    if is_label and before and not ENDS_CASE[before.kind] then
      local change = draft:after(before.last, draft:newline(before.first) .. "break;")
      draft:offer("falls_through", 1, before, { change }).key = "break"
    end
  end
end

--- If a statement is not needed at all, to take it away is more natural than to move or blunt it.
function RULES.any(draft, node)
  local frees = node.kind == "expression" and node[1].kind == "call" and node[1][1].word == "free"
  local is_result = node.kind == "return" and node.parent.parent.kind == "function"
  if node.kind == "if" and not node.otherwise then
    draft:offer("extra_statement", 1.45, head(node), { removal(draft, node) })
  elseif REMOVABLE[node.kind] and not frees and not is_result then
    draft:offer("extra_statement", 1.95, node, { removal(draft, node) })
  end
end

--- An inner loop goes, and the outer one's counter takes the place of its own.
RULES["for"] = function(draft, node)
  local own, outer = node.start and node.start[1], draft:counters(node)[1]
  if own and own.kind == "declarator" and outer then
    local changes = lists.map(tree.uses(own), function(use)
      return tree.holds(node.body, use) and draft.change(use, outer) or nil
    end)
    table.insert(changes, draft.change(head(node), ""))
    draft:offer("extra_loop", 2.5, head(node), changes, node.first).moves = true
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
    draft:offer("extra_else", 3.25, keyword, { draft.change(keyword, "") }).moves = true
  end
  local tail = { first = keyword.first, last = otherwise.last }
  draft:offer("extra_statement", 3.5, keyword, { draft.change(tail, "") })
end

return { RULES = RULES }
