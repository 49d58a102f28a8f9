-- Edits that add to a formula or a condition what it lacks.
local lists = require("base.lists")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")
local values = require("core.repair.edits.values")

local ARITHMETIC = lists.set(lists.words("+ - * /"))
local ORDERING = lists.set(lists.words("< > <= >="))
local WRAPPERS = lists.words("sqrt fabs exp log")

--- Whether it is a whole formula: not an operand of arithmetic, an index, a target or a test.
---@param draft Draft
---@param node Node
---@return boolean
local function is_formula(draft, node)
  local parent = node.parent
  if parent.kind == "binary" then
    return not ARITHMETIC[parent.word]
      and node.kind ~= "number"
      and parent.word ~= "&&"
      and parent.word ~= "||"
  elseif parent.kind == "assignment" then
    return draft.target(parent) ~= node
  end
  return parent.value == node
    or parent.kind == "brackets"
    or parent.kind == "call" and parent[1] ~= node
end

---@param node Node
---@return boolean
local function is_test(node)
  return node.kind == "binary" and not ARITHMETIC[node.word] and node.word ~= "%"
end

---@param node Node
---@return boolean
local function is_compared(node)
  local parent = node.parent
  return is_test(parent)
    or parent.type ~= nil and parent.kind ~= "declarator" and is_compared(parent)
end

--- A variable's own formula is mended where it is worked out. One that only keeps a field or the
--- result of a call is right as it is, and is mended where it is used.
---@param node Node
---@return boolean
local function is_best_place(node)
  local declarator = node.symbol and node.symbol.declarator
  local value = declarator and declarator.value
  if value then
    return value.kind == "member" or value.kind == "call"
  end
  return node.parent.kind ~= "declarator" or node.kind ~= "call"
end

--- One more or less, where it is a bound, an index, a size or a result.
---@param draft Draft
---@param node Node
local function one_off(draft, node)
  local parent = node.parent
  local is_bound = ORDERING[parent.word] and parent.kind == "binary" and parent[2] == node
  local is_size = parent.size == node
    or parent.word == "*"
      and parent.kind == "binary"
      and (parent[2].kind == "sizeof" or parent[1].kind == "sizeof")
  local is_place = parent.kind == "index" and parent[2] == node
  if node.kind ~= "number" and node.kind ~= "sizeof" and (is_bound or is_size or is_place) then
    for _, ending in ipairs(is_size and { " + 1", " * 2" } or { " + 1", " - 1" }) do
      local text = draft:text(node) .. ending
      local edit = draft:replace(
        is_size and "too_small" or "one_off",
        is_place and 3.5 or 2.5,
        node,
        parent.word == "*" and "(" .. text .. ")" or text,
        parent
      )
      draft.alike(ending, edit)
    end
  end
end

--- Another sign, a function of it, or its inverse.
---@param draft Draft
---@param node Node
local function transformed(draft, node)
  local text, operand = draft:text(node), draft:operand(node)
  if is_compared(node) then
    -- Any other function would only bend the test until it happens to hold.
    draft:replace("missing_step", 4, node, ("fabs(%s)"):format(text))
    if node.kind == "name" and typing.is_real(node.type) then
      draft:replace("wrong_sign", 3, node, "-" .. text)
    end
    return
  end
  local aside = is_best_place(node) and 0 or 0.75
  if node.word ~= "-" or node.kind ~= "prefix" then
    draft.alike("sign", draft:replace("wrong_sign", 3 + aside, node, "-" .. operand))
  end
  local names = lists.slice(WRAPPERS, 1)
  for _, symbol in ipairs(draft:functions(node)) do
    local parameters = symbol.declarator.parameters
    names[#names + 1] = #parameters == 1 and typing.is_real(parameters[1].type) and symbol.name
      or nil
  end
  for _, name in ipairs(names) do
    draft.alike(name, draft:replace("missing_step", 4 + aside, node, ("%s(%s)"):format(name, text)))
  end
  for _, form in ipairs({ "1 - %s", "1.0 / %s", "2 * %s", "%s / 2.0" }) do
    local changed = draft.grouped(node, form:format(operand))
    draft.alike(form, draft:replace("missing_step", 4 + aside, node, changed))
  end
  if node.kind == "name" and node.parent.kind == "return" then
    -- As natural as turning its fraction over, and only the writer knows which was meant.
    draft:replace("missing_step", 2, node, "1.0 / " .. text)
  end
  if node.kind == "name" or node.kind == "index" or node.kind == "brackets" then
    local square = draft.grouped(node, text .. " * " .. text)
    draft:replace("missing_step", 3.5 + aside, node, square)
  end
end

---@param draft Draft
---@param node Node
---@param signs string[]
---@param cost number
local function with_term(draft, node, signs, cost)
  local loop = tree.enclosing(node, draft.LOOPS)
  local bound = loop and loop.condition and loop.condition[2] and loop.condition[2].word
  for _, value in ipairs(values.within_reach(draft, node)) do
    -- To divide by the number of rounds only makes up for a statement that is in the wrong loop.
    for _, sign in ipairs(typing.is_number(value.type) and value.text ~= bound and signs or {}) do
      local left = (sign == "*" or sign == "/") and draft:operand(node) or draft:text(node)
      local text = ("%s %s %s"):format(left, sign, value.text)
      local is_likely = sign == "+" and value.text:find("%.") and draft:text(node):find("%.%a")
      text = sign == "*" and node.parent.word == "+" and text or draft.grouped(node, text)
      local edit = draft:replace("missing_term", is_likely and 3.5 or cost, node, text)
      draft.alike(sign .. value.text, edit)
    end
    if
      value.is_variable
      and typing.is_real(value.type)
      and node.kind == "number"
      and node.parent.value == node
    then
      draft:replace("missing_term", 4, node, value.text .. " * " .. value.text, node.parent)
    end
  end
end

--- A second test like one that is there, or a test of two values in place of all of it.
---@param draft Draft
---@param node Node
local function other_tests(draft, node)
  local compared = tree.collect(node, function(inner)
    return is_test(inner) and inner.word ~= "&&" and inner.word ~= "||"
  end)
  local text = draft:text(node)
  for _, one in ipairs(lists.slice(compared, 1, 2)) do
    local left, right = draft:text(one[1]), draft:text(one[2])
    for _, value in ipairs(values.within_reach(draft, node)) do
      if
        typing.is_number(value.type)
        and typing.is_real(value.type) == typing.is_real(one[1].type)
        and value.text ~= left
        and value.text ~= right
      then
        draft:replace("wrong_comparison", 4, node, ("%s == %s"):format(left, value.text))
        for _, test in ipairs({
          value.text .. " " .. one.word .. " " .. right,
          left .. " " .. one.word .. " " .. value.text,
        }) do
          draft:replace(
            "missing_condition",
            4.5,
            node,
            ("%s && %s"):format(node.word == "||" and "(" .. text .. ")" or text, test)
          )
          draft:replace("missing_condition", 4.5, node, ("%s || %s"):format(text, test))
        end
      end
    end
  end
end

---@param draft Draft
---@param node Node
local function any(draft, node)
  local parent = node.parent
  if parent.condition == node and parent.kind ~= "for" then
    return other_tests(draft, node)
  elseif not typing.is_number(node.type) or node.kind == "declarator" or is_test(node) then
    return
  elseif typing.is_whole(node.type) then
    one_off(draft, node)
  end
  local loop = tree.enclosing(node, draft.LOOPS)
  local counts = loop and loop.kind == "for" and node.first < loop.body.first
    or draft.needs_whole(node)
  if node.word == "/" and node.kind == "binary" then
    local part = tree.bare(node[1].kind == "cast" and node[1][1] or node[1])
    local whole = ("(%s + %s)"):format(draft:text(part), draft:text(node[2]))
    draft:replace("missing_term", 2.75, node[2], whole)
  end
  if
    counts
    or node.kind == "sizeof"
    or (node.type or ""):find("^enum")
    or node.kind == "declaration"
  then
    return
  elseif is_formula(draft, node) then
    if node.kind ~= "number" then
      transformed(draft, node)
    end
    with_term(draft, node, node.kind == "number" and {} or { "+", "/", "-", "*" }, 4.5)
  elseif ARITHMETIC[parent.word] and parent.kind == "binary" and node.kind ~= "number" then
    transformed(draft, node)
    if parent.word == "+" or parent.word == "-" then
      with_term(draft, node, { "*" }, 5)
    elseif parent.word == "/" and node.kind ~= "brackets" then
      with_term(draft, node, { "+" }, 4.5)
    end
  end
end

return { RULES = { any = any } }
