-- Edits that put one value for another: a name, a field, a constant, an index or a function.
local lists = require("base.lists")
local spelling = require("base.spelling")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")

local values = {}

local FUNCTION_FAMILIES = {
  lists.words("exp log log1p log10 sqrt"),
  lists.words("fmax fmin"),
}

---@class Value something that can be named at a place
---@field text string
---@field type string
---@field is_variable? boolean
---@field is_given? boolean it is a parameter
---@field is_const? boolean

--- The variables, their fields, and their elements at the loops' counters.
---@param draft Draft
---@param node Node
---@return Value[]
function values.within_reach(draft, node)
  local found, counters = {}, draft:counters(node)
  local function add(symbol, text, type)
    local is_const = symbol.declarator.qualifiers.const ~= nil
    found[#found + 1] = {
      text = text,
      type = type,
      is_variable = text == symbol.name,
      is_given = text == symbol.name and not symbol.declarator.parent,
      is_const = is_const,
    }
    for _, field in ipairs(draft.tree.fields[type] or {}) do
      found[#found + 1] =
        { text = text .. "." .. field.word, type = field.type, is_const = is_const }
    end
  end
  local index = node.kind == "index" and node[2].kind == "name" and node[2].word or counters[1]
  for _, symbol in ipairs(draft:variables(node)) do
    add(symbol, symbol.name, symbol.type)
    if typing.element(symbol.type) and index then
      add(symbol, ("%s[%s]"):format(symbol.name, index), typing.element(symbol.type))
    end
  end
  return found
end

---@param node Node
---@return boolean
local function is_read(node)
  local parent = node.parent
  return parent.kind ~= "member" and (parent.word ~= "&" or parent.kind ~= "prefix")
end

--- Any other value of the same sort in the place of a name, an element, a field or a number.
---@param draft Draft
---@param node Node
local function other_values(draft, node)
  local is_target = draft.target(node.parent) == node
  for _, value in ipairs(values.within_reach(draft, node)) do
    local same_sort = typing.is_real(value.type) == typing.is_real(node.type)
    local is_constant = node.kind == "number" or node.symbol and node.symbol.is_constant
    local suits = typing.fits(value.type, node.type) and typing.fits(value.type, node.wanted)
    suits = suits and not (is_target and value.is_given)
    suits = suits and not (typing.is_real(value.type) and draft.needs_whole(node))
    if
      suits
      and not (value.is_const and draft.is_written(node))
      and not (is_target and node.kind ~= "index" and value.text:find("%["))
    then
      local is_plain = value.is_variable and (node.kind == "name" or is_constant)
      local cost = (is_plain and 2 or 4) + ((is_constant or not same_sort) and 1 or 0)
      if node.kind == "index" and value.text:match("%]%.(.*)") == (node[1].word or "") then
        cost = 2.5
      end
      local kind = is_constant and "fixed_value" or "wrong_variable"
      draft:replace(kind, cost + (is_target and 0.5 or 0), node, value.text)
    end
  end
  if typing.class(node.type) == "number" and node.kind ~= "number" and not is_target then
    for _, constant in ipairs(is_read(node) and { "0", "1" } or {}) do
      draft:replace("wrong_variable", 4, node, constant)
    end
  end
end

---@param draft Draft
---@param node Node a name that is called
local function other_functions(draft, node)
  local call = node.parent
  for _, symbol in ipairs(draft:functions(node)) do
    local parameters = symbol.declarator.parameters
    local suits = #parameters == #call - 1 and typing.fits(symbol.type, call.type or call.wanted)
    for index, parameter in ipairs(suits and parameters or {}) do
      suits = suits and typing.fits(call[index + 1].type, parameter.type)
    end
    if suits then
      local is_close = select(2, spelling.nearest(node.word, { symbol.name }))
      draft:replace("wrong_function", is_close and 1.5 or 1.75, node, symbol.name)
    end
  end
  for _, family in ipairs(FUNCTION_FAMILIES) do
    local is_kin = lists.set(family)[node.word] or not node.symbol
    for _, name in ipairs(is_kin and family or {}) do
      draft:replace("wrong_function", 2.5, node, name)
    end
  end
  if node.word == "abs" then
    draft:replace("integer_abs", 1, node, "fabs", call)
  elseif node.word == "malloc" and #call == 2 then
    draft:replace("never_set", 2, call, ("calloc(%s, 1)"):format(draft:text(call[2])))
  end
end

---@param draft Draft
---@param node Node
local function other_constants(draft, node)
  for _, constant in ipairs(draft.constants(node)) do
    if constant.type == node.type then
      draft:replace("wrong_outcome", 2, node, constant.name)
    end
  end
end

--- Each takes a node of its kind.
---@type table<string, fun(draft: Draft, node: Node)>
local RULES = {}
values.RULES = RULES

function RULES.name(draft, node)
  if node.parent.kind == "call" and node.parent[1] == node then
    other_functions(draft, node)
  elseif node.parent.kind == "case" then
    return
  elseif node.symbol and node.symbol.is_constant and node.type:find("^enum") then
    other_constants(draft, node)
  elseif node.symbol and node.type ~= "function" then
    other_values(draft, node)
  end
  if node.word == "DBL_MIN" or node.word == "INT_MIN" or node.word == "INT_MAX" then
    draft:replace("wrong_start", 2, node, node.word == "INT_MAX" and "1e308" or "-1e308")
  end
end

function RULES.member(draft, node)
  local base = node[1].type
  for _, field in ipairs(draft.tree.fields[typing.element(base) or base] or {}) do
    local name = draft.token(node.at)
    if field.word == node.word:lower() then
      draft.alike("capitals", draft:replace("field_in_capitals", 1, name, field.word, node))
    else
      draft:replace("wrong_field", 2, name, field.word, node)
    end
  end
  if node[1].kind == "name" and node.parent.kind ~= "member" then
    for _, name in ipairs(draft:names(node, typing.is_number)) do
      draft:replace("wrong_variable", 4.5, node, name)
    end
  end
end

function RULES.number(draft, node)
  local value = tonumber((node.word:gsub("[fFuUlL]+$", ""))) or 0
  local whole = math.tointeger(value)
  local others = whole and { whole - 1, whole + 1, 0, 1, 2 } or { 0, 1, 0.5, 2 }
  local point = typing.is_real(node.type) and ".0" or ""
  local parent = node.parent
  for index, other in ipairs(others) do
    local text = math.type(other) == "integer" and other .. point or tostring(other)
    if other ~= value and (other >= 0 or parent.kind ~= "index" and parent.word ~= "-") then
      local is_near = index <= 2 and other >= 0 or other == 0
      draft:replace(
        "wrong_constant",
        is_near and 2 or 3,
        node,
        text,
        parent.word and parent or node
      )
    end
  end
  if whole and whole > 0 and parent.kind ~= "index" and not draft.needs_whole(node) then
    draft:replace("wrong_constant", 3, node, "0.5", parent.word and parent or node)
  end
  local start = parent.word == "-" and parent.kind == "prefix" and parent or node
  if start.parent.kind == "declarator" and typing.is_real(start.parent.type) then
    draft:replace("wrong_start", 2, start, "1e308", start.parent)
    draft:replace("wrong_start", 2, start, "-1e308", start.parent)
  end
  other_values(draft, node)
end

--- A loop that gives up after a fixed number of rounds.
function RULES.any(draft, node)
  local bound = draft.LOOPS[node.kind] and node.condition and node.condition[2]
  local declarator = bound and bound.symbol and bound.symbol.declarator
  local is_named = bound
    and bound.symbol
    and (not declarator or (declarator.value or {}).kind == "number")
  if
    bound
    and (node.condition.word or ""):find("^<=?$")
    and (bound.kind == "number" or is_named)
  then
    draft:replace("too_few_rounds", 3.25, bound, "100", node.condition)
  end
end

function RULES.character(draft, node)
  local digit = node.word:match("^'(%d)'$")
  draft.alike("digit", digit and draft:replace("quoted_digit", 1, node, digit))
end

function RULES.string(draft, node)
  local name = node.word:match('^"([%w_]+)"$')
  if name and (typing.find(node.scope, name) or tonumber(name)) then
    draft.alike("quotes", draft:replace("quoted_name", 1, node, name))
  end
end

--- The ways to find a row or a cell of a table that is one flat array.
---@param draft Draft
---@param node Node
---@return string[]
function values.offsets(draft, node)
  local counters, offsets = draft:counters(node), {}
  local is_counter = lists.set(counters)
  for _, symbol in ipairs(draft:variables(node)) do
    local is_given = symbol.declarator.parent == nil
    if is_given and typing.is_whole(symbol.type) and not is_counter[symbol.name] then
      for _, row in ipairs(counters) do
        offsets[#offsets + 1] = ("%s * %s"):format(row, symbol.name)
        for _, column in ipairs(counters) do
          offsets[#offsets + 1] = column ~= row
              and ("%s * %s + %s"):format(row, symbol.name, column)
            or nil
        end
      end
    end
  end
  return offsets
end

function RULES.index(draft, node)
  local is_last = draft:text(node[2]) == "-1"
  for _, length in ipairs(is_last and draft:names(node, typing.is_whole) or {}) do
    draft:replace("negative_index", 1, node[2], length, node)
    draft:replace("negative_index", 1, node[2], length .. " - 1", node)
  end
  for _, offset in ipairs(typing.is_real(node.type) and values.offsets(draft, node) or {}) do
    draft:replace("wrong_index", 3, node[2], offset, node)
  end
  for _, counter in ipairs(node[2].kind == "binary" and draft:counters(node) or {}) do
    draft:replace("wrong_index", 3.5, node[2], counter, node)
  end
  if is_read(node) then
    other_values(draft, node)
  end
end

--- `sizeof` gives the size of a pointer, where the length of its array was meant.
function RULES.sizeof(draft, node)
  local inner = node[1] and tree.bare(node[1])
  if inner and inner.kind == "name" and typing.element(inner.type) then
    if inner.symbol.declarator and inner.symbol.declarator.size then
      return
    end
    local whole = node.parent.word == "/" and node.parent or node
    draft:replace("size_of_pointer", 1, inner, "*" .. inner.word, node)
    for _, name in ipairs(draft:names(node, typing.is_whole)) do
      draft:replace("size_of_pointer", 1.5, whole, name, node)
    end
  end
end

return values
