-- Edits of calls: their arguments, and whether there is a call at all.
local lists = require("base.lists")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")

local MAX_WAYS = 6

--- The ways to fill parameters with variables, those of the same names first.
---@param draft Draft
---@param node Node
---@param parameters { type: string, word: string? }[]
---@return string[]
local function argument_lists(draft, node, parameters)
  local ways = { {} }
  for _, parameter in ipairs(parameters) do
    local names = draft:names(node, function(type)
      return typing.fits(type, parameter.type)
        and typing.is_real(type) == typing.is_real(parameter.type)
    end)
    local namesake, counter = typing.find(node.scope, parameter.word), draft:counters(node)[1]
    if lists.set(names)[parameter.word] then
      names = { parameter.word }
    elseif namesake and counter and typing.element(namesake.type) == parameter.type then
      names = { ("%s[%s]"):format(parameter.word, counter) }
    end
    local longer = {}
    for _, way in ipairs(ways) do
      for _, name in ipairs(names) do
        longer[#longer + 1] = not lists.set(way)[name]
            and lists.extend(lists.slice(way, 1), { name })
          or nil
      end
    end
    ways = lists.slice(longer, 1, MAX_WAYS)
  end
  return lists.map(ways, function(way)
    return table.concat(way, ", ")
  end)
end

--- Each two items that could change places. Their names often tell whether they should.
---@param draft Draft
---@param node Node
---@param from integer
---@param places? Node[] the parameters or the fields that they go to
local function swaps(draft, node, from, places)
  local function is_named_for(index, place)
    local name = places and (places[place - from + 1] or {}).word
    local text = draft:text(node[index]):lower()
    return name and (text:find("%f[%w]" .. name:sub(1, 4)) or text == name:sub(1, 1)) and 1 or 0
  end
  for one = from, #node do
    for other = one + 1, #node do
      local a, b = draft:text(node[one]), draft:text(node[other])
      local suit = typing.fits(node[one].type, node[other].wanted)
        and typing.fits(node[other].type, node[one].wanted)
      if suit and a ~= b then
        local gain = is_named_for(one, other)
          + is_named_for(other, one)
          - is_named_for(one, one)
          - is_named_for(other, other)
        local changes = { draft.change(node[one], b), draft.change(node[other], a) }
        local cost = gain > 0 and 1.4 or gain < 0 and 3.5 or 1.85
        draft:offer("wrong_order", cost, node, changes).key = a .. "\0\0" .. b
      end
    end
  end
end

--- An array and the length after it, for another array that was given, with its own.
---@param draft Draft
---@param node Node
local function other_arrays(draft, node)
  local own = tree.enclosing(node, tree.FUNCTIONS)
  local given = own and own[1].parameters or {}
  for place = 2, #node - 1 do
    local array, length = node[place], node[place + 1]
    for index = 1, typing.element(array.type) and #given - 1 or 0 do
      local has_length = typing.is_whole(length.type) and typing.is_whole(given[index + 1].type)
      if has_length and given[index].type == array.type then
        local text = ("%s, %s"):format(given[index].word, given[index + 1].word)
        draft:replace("wrong_variable", 3, { first = array.first, last = length.last }, text)
      end
    end
  end
end

---@param draft Draft
---@param node Node
---@param parameters Node[]
local function other_counts(draft, node, parameters)
  local given = lists.map(lists.slice(node, 2), function(argument)
    return draft:text(argument)
  end)
  local function offer(arguments, cost)
    local text = ("%s(%s)"):format(node[1].word, arguments)
    draft:replace("argument_count", cost, node, text)
  end
  for index = 1, #given == #parameters + 1 and #given or 0 do
    offer(
      table.concat(
        lists.extend(lists.slice(given, 1, index - 1), lists.slice(given, index + 1)),
        ", "
      ),
      2
    )
  end
  for index, parameter in ipairs(#given == #parameters - 1 and parameters or {}) do
    for _, name in ipairs(argument_lists(draft, node, { parameter })) do
      local more = lists.slice(given, 1)
      table.insert(more, index, name)
      offer(table.concat(more, ", "), 2)
    end
  end
  for _, arguments in ipairs(argument_lists(draft, node, parameters)) do
    offer(arguments, 2.5)
  end
end

---@type table<string, fun(draft: Draft, node: Node)>
local RULES = {}

function RULES.call(draft, node)
  local callee = node[1]
  local parameters = callee.type == "function"
    and callee.symbol
    and callee.symbol.declarator.parameters
  if typing.is_number(callee.type) and #node == 2 then
    local opening = draft.token(callee.last + 1)
    draft.alike("times", draft:replace("missing_times", 1, opening, " * (", node))
  elseif callee.kind == "call" and #node == 2 then
    draft.alike(
      "times",
      draft:replace("missing_times", 1, draft.token(callee.last + 1), " * (", node)
    )
  elseif typing.element(callee.type) and #node == 2 then
    local text = ("%s[%s]"):format(draft:text(callee), draft:text(node[2]))
    draft.alike("index", draft:replace("round_brackets", 1, node, text))
  elseif
    parameters
    and #node - 1 ~= #parameters
    and (parameters[#parameters] or {}).kind ~= "more"
  then
    other_counts(draft, node, parameters)
    if #node == 1 and node.parent.kind == "call" then
      draft:replace("called_too_soon", 1, node, callee.word)
    end
  end
  swaps(draft, node, 2, parameters or nil)
  other_arrays(draft, node)
  if #node == 2 and typing.is_number(node.type) and typing.is_number(node[2].type) then
    draft:replace("extra_step", 3, node, draft:operand(node[2]), callee)
  end
  if callee.word == "printf" and node[2] then
    local statement, block = node.parent, node.parent.parent
    local ending = block.kind == "block" and block[#block - 1] == statement and block[#block].value
    if ending and ending.kind == "number" and node[3] then
      draft:offer("prints", 2, callee, { draft.change(ending, draft:text(node[#node])) })
    elseif statement.kind == "expression" and node[3] then
      draft:replace("prints", 2, node, "return " .. draft:text(node[#node]), callee)
    end
    for _, arguments in
      ipairs(argument_lists(draft, node, { { type = "char*" }, { type = "size_t" } }))
    do
      draft:replace(
        "prints",
        2,
        { first = node.first, last = node.first + 1 },
        ("snprintf(%s, "):format(arguments),
        callee
      )
    end
  elseif callee.word == "sprintf" and node[2] then
    for _, size in ipairs(draft:names(node, typing.is_whole)) do
      local span = { first = node.first, last = node[2].last }
      draft:replace(
        "no_size",
        2,
        span,
        ("snprintf(%s, %s"):format(draft:text(node[2]), size),
        callee
      )
    end
  elseif node.parent.kind == "expression" and node.type and node.type ~= "void" then
    local text = draft:text(node)
    if typing.fits(node.type, tree.enclosing(node, tree.FUNCTIONS)[1].type) then
      draft:replace("result_unused", 2, node, "return " .. text)
    end
    for _, name in
      ipairs(draft:names(node, function(type)
        return type == node.type
      end))
    do
      draft:replace("result_unused", 2.5, node, name .. " = " .. text)
    end
  end
end

function RULES.list(draft, node)
  swaps(draft, node, 1, draft.tree.fields[node.parent.type])
  if #node == 4 then
    for _, order in ipairs({ { 1, 3, 4, 2 }, { 1, 4, 2, 3 } }) do
      local items = lists.map(order, function(index)
        return draft:text(node[index])
      end)
      draft:replace("wrong_order", 2.5, node, "{" .. table.concat(items, ", ") .. "}")
    end
  end
end

function RULES.name(draft, node)
  if node.type == "function" and not typing.fits(node.type, node.wanted) then
    for way, arguments in ipairs(argument_lists(draft, node, node.symbol.declarator.parameters)) do
      draft.alike(
        "call" .. way,
        draft:replace("not_called", 1, node, ("%s(%s)"):format(node.word, arguments))
      )
    end
  end
end

--- A formula of one's own, where a function that is there does the job.
function RULES.binary(draft, node)
  local is_whole = node.parent.value == node or node.parent.kind == "assignment"
  for _, symbol in ipairs(is_whole and typing.is_real(node.type) and draft:functions(node) or {}) do
    for _, arguments in
      ipairs(
        symbol.type == "double" and argument_lists(draft, node, symbol.declarator.parameters) or {}
      )
    do
      draft:replace("wrong_formula", 5, node, ("%s(%s)"):format(symbol.name, arguments))
    end
  end
end

return { RULES = RULES }
