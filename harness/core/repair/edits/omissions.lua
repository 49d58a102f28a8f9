-- Edits that add a statement which beginners leave out: a guard, a reset, an update or a `return`.
local lists = require("base.lists")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")

--- Offers an edit that only adds to the file.
---@param draft Draft
---@param kind string
---@param cost number
---@param shown Span|Node
---@param change Change
---@param spot integer
---@return Edit
local function add(draft, kind, cost, shown, change, spot)
  local edit = draft:offer(kind, cost, shown, { change }, spot)
  edit.verb = "add"
  return edit
end

--- The statement of a block that holds the node.
---@param node Node
---@return Node
local function statement_of(node)
  while node.parent.kind ~= "block" do
    node = node.parent
  end
  return node
end

---@param draft Draft
---@param statement Node in a block
---@param text string
---@return Change
local function before(draft, statement, text)
  local at = statement.first
  return draft.change(draft.token(at), text .. draft:newline(at) .. draft:between(at, at))
end

---@param draft Draft
---@param statement Node
---@param text string
---@return Change
local function after(draft, statement, text)
  local whole = draft:text(statement)
  if statement.parent.kind ~= "block" then
    return draft.change(statement, ("{ %s %s }"):format(whole, text))
  end
  local at = statement.last
  return draft.change(
    draft.token(at),
    draft:between(at, at) .. draft:newline(statement.first) .. text
  )
end

--- What the function gives when there is nothing to work on.
---@param node Node
---@return string
local function empty_return(node)
  local type = tree.enclosing(node, tree.FUNCTIONS)[1].type
  if type == "void" then
    return "return;"
  end
  return typing.is_number(type) and "return 0;" or ("return (%s){0};"):format(type)
end

---@param draft Draft
---@param node Node a division
local function guard(draft, node)
  local divisor = tree.bare(node[2])
  if divisor.kind == "number" or not tree.enclosing(node, tree.FUNCTIONS) then
    return
  end
  local test = draft:text(divisor.kind == "cast" and tree.bare(divisor[1]) or divisor) .. " == 0"
  local statement = statement_of(node)
  if not tree.enclosing(node, draft.LOOPS) then
    local change = before(draft, statement, ("if (%s) %s"):format(test, empty_return(node)))
    for _, earlier in ipairs(statement.parent) do
      local is_guard = earlier.kind == "if" and earlier.first <= statement.first
      local is_known = not tree.collect(divisor, function(name)
        return name.symbol and typing.find(earlier.scope, name.word) ~= name.symbol
      end)[1]
      if is_guard and is_known then
        local sign = earlier.body.last < node.first and " == 0" or " != 0"
        draft:replace("wrong_guard", 2.25, earlier.condition, test:gsub(" == 0$", sign) .. "")
      end
    end
    add(draft, "divides_by_zero", 2.75, node[2], change, node.at).key = "guard"
  end
  for _, instead in ipairs(node.kind == "binary" and { "0", draft:operand(node[1]) } or {}) do
    local text = ("(%s ? %s : %s)"):format(test, instead, draft:text(node))
    draft.alike("guard" .. #instead, draft:replace("divides_by_zero", 3.25, node, text, node[2]))
  end
end

--- The variables from outside a statement, each with whether it is changed there.
---@param draft Draft
---@param node Node
---@return Symbol[] symbols, table<Symbol, Node> changed where first
local function outer_variables(draft, node)
  local changed = {}
  tree.walk(node, function(inner)
    local target = draft.target(inner)
    while target and (target.kind == "member" or target.kind == "index") do
      target = target[1]
    end
    if target and target.symbol then
      changed[target.symbol] = changed[target.symbol] or inner
    end
  end)
  return draft:variables(node), changed
end

--- Sums that go on from one round of a loop to the next, and arrays that are only added to.
---@param draft Draft
---@param loop Node
local function resets(draft, loop)
  local symbols, changed = outer_variables(draft, loop)
  local counters, first =
    lists.set(draft:counters(loop.body)), loop.body.kind == "block" and loop.body[1]
  local texts, spot = {}, nil
  for _, symbol in ipairs(symbols) do
    local declarator, where = symbol.declarator, changed[symbol]
    local element = typing.element(symbol.type)
    if
      where
      and element
      and where.word ~= "="
      and loop.parent.kind == "block"
      and not tree.enclosing(loop.parent, draft.LOOPS)
    then
      for _, length in ipairs(draft:names(loop, typing.is_whole)) do
        for _, bound in ipairs({ "<", "<=" }) do
          local text = ("for (size_t z = 0; z %s %s; z++) %s[z] = 0;"):format(
            bound,
            length,
            symbol.name
          )
          add(draft, "never_set", 3.5, where[1], before(draft, loop, text), where.first)
        end
      end
    elseif where and first and not element and not counters[symbol.name] and declarator.value then
      local value = draft:text(declarator.value)
      local cast = declarator.value.kind == "list" and "(" .. symbol.type .. ")" or ""
      local text = ("%s = %s%s;"):format(symbol.name, cast, value)
      add(
        draft,
        "not_reset",
        2.5,
        draft.token(declarator.at),
        before(draft, first, text),
        declarator.at
      )
      if value:find("^{?0[.,%s0}]*$") and tree.enclosing(where, draft.LOOPS) ~= loop then
        texts[#texts + 1], spot = text, declarator.at
      end
    end
  end
  if #texts > 1 then
    add(
      draft,
      "not_reset",
      3,
      draft.token(spot),
      before(draft, first, table.concat(texts, " ")),
      spot
    )
  end
end

--- A variable that a loop reads, and that nothing changes there.
---@param draft Draft
---@param loop Node
local function updates(draft, loop)
  local symbols, changed = outer_variables(draft, loop)
  for _, symbol in ipairs(symbols) do
    local use = symbol.declarator.parent
      and not changed[symbol]
      and not typing.element(symbol.type)
      and tree.collect(loop, function(inner)
        return inner.symbol == symbol
      end)[1]
    if use and use.first < loop.body.first then
      local last = loop.body.kind == "block" and loop.body[#loop.body] or loop.body
      add(draft, "never_updated", 2, use, after(draft, last, symbol.name .. "++;"), use.first)
    elseif use then
      local holder = statement_of(use)
      local body = holder.kind == "if" and use.last < holder.body.first and holder.body
        or holder.parent
      local last = body.kind == "block" and body[#body] or body
      local beyond = { scope = last.scope, first = last.last, parent = last.parent }
      for _, name in
        ipairs(draft:names(beyond, function(type)
          return typing.fits(type, symbol.type)
        end))
      do
        local text = ("%s = %s;"):format(symbol.name, name)
        add(draft, "never_updated", 3.5, use, after(draft, last, text), use.first)
      end
    end
  end
end

---@type table<string, fun(draft: Draft, node: Node)>
local RULES = {}

function RULES.any(draft, node)
  if node.word == "/" or node.word == "/=" then
    guard(draft, node)
  elseif draft.LOOPS[node.kind] then
    resets(draft, node)
    updates(draft, node)
  end
end

--- `a = b; b = a;` is no swap.
function RULES.block(draft, node)
  for index = 2, #node do
    local one, other = node[index - 1][1] or {}, node[index][1] or {}
    local are_assignments = one.kind == "assignment" and other.kind == "assignment" and one[1].type
    if
      are_assignments
      and draft:text(one[1]) == draft:text(other[2])
      and draft:text(one[2]) == draft:text(other[1])
    then
      local keeping =
        before(draft, node[index - 1], ("%s kept = %s;"):format(one[1].type, draft:text(one[1])))
      draft:offer("lost_in_swap", 1, one, { keeping, draft.change(other[2], "kept") }).moves = true
    end
  end
end

--- An `if` that sets something, with nothing for the other case.
RULES["if"] = function(draft, node)
  local body = node.body.kind == "block" and node.body[1] or node.body
  local assignment = body.kind == "expression" and body[1]
  if
    not node.otherwise
    and assignment
    and assignment.word == "="
    and assignment[2].kind == "number"
  then
    local other = tonumber(assignment[2].word) == 0 and 1 or 0
    local text = ("%s else %s = %d;"):format(draft:text(node), draft:text(assignment[1]), other)
    add(draft, "missing_case", 2.5, node.condition, draft.change(node, text), node.first)
  end
end

RULES["function"] = function(draft, node)
  local body, result = node.body, node[1].type
  local first, last = body[1], body[#body]
  if not first then
    return
  end
  local beyond = { scope = last.scope, first = last.last, parent = body }
  if result ~= "void" and last.kind ~= "return" then
    for _, symbol in ipairs(draft:variables(beyond)) do
      if typing.fits(symbol.type, result) and symbol.declarator.parent then
        local change = after(draft, last, ("return %s;"):format(symbol.name))
        add(draft, "missing_return", 2, draft.token(body.last), change, body.last)
      end
    end
  end
  for _, parameter in ipairs(node[1].parameters) do
    local use = tree.collect(body, function(inner)
      return inner.symbol and inner.symbol.declarator == parameter
    end)[1]
    if use and typing.is_number(parameter.type) then
      local text = ("if (%s == 0) %s"):format(parameter.word, empty_return(body))
      add(draft, "unguarded", 4, use, before(draft, first, text), use.first)
    end
  end
end

return { RULES = RULES }
