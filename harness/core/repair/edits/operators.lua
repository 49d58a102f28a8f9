-- Edits of operators, and of which operands they take.
local LEVELS = require("core.syntax.expressions").LEVELS
local lists = require("base.lists")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")

local MAX_REGROUPED = 6

local COMPARING = lists.set(lists.words("== != < > <= >="))
local JOINING = lists.set(lists.words("&& ||"))
local ARITHMETIC = lists.set(lists.words("+ - * /"))

-- What each may be mistaken for: the kind of edit, then the likeliest first.
local MISTAKEN = {
  ["<"] = "wrong_comparison <= > >= == !=",
  ["<="] = "wrong_comparison < >= > == !=",
  [">"] = "wrong_comparison >= < <= == !=",
  [">="] = "wrong_comparison > <= < == !=",
  ["=="] = "wrong_comparison != <= >= < >",
  ["!="] = "wrong_comparison == < >",
  ["&&"] = "needs_both ||",
  ["||"] = "needs_either &&",
  ["&"] = "wrong_operator &&",
  ["+"] = "wrong_operator - * /",
  ["-"] = "wrong_operator + * /",
  ["*"] = "wrong_operator + / -",
  ["/"] = "wrong_operator * - + %",
  ["%"] = "wrong_operator /",
  ["="] = "overwrites += -=",
  ["+="] = "wrong_operator = -= *=",
  ["-="] = "wrong_operator += =",
  ["*="] = "wrong_operator += /= =",
  ["/="] = "wrong_operator *= =",
  ["++"] = "wrong_operator --",
  ["--"] = "wrong_operator ++",
}
local AT_EQUALITY = {
  ["< <="] = "leaves_out_equal",
  ["> >="] = "leaves_out_equal",
  ["<= <"] = "takes_in_equal",
  [">= >"] = "takes_in_equal",
}

---@param draft Draft
---@param node Node
local function other_operators(draft, node)
  local others = lists.words(MISTAKEN[node.word] or "")
  for index = 2, typing.is_number(node[1].type or "int") and #others or 0 do
    local other = others[index]
    local at_equality = AT_EQUALITY[node.word .. " " .. other]
    local cost = index <= 3 and 2 or 3
    if at_equality or JOINING[node.word] then
      cost = at_equality and 1.5 or 1.8
    end
    if other ~= "%" or typing.is_whole(node.type) then
      draft:replace(at_equality or others[1], cost, draft.token(node.at), other, node)
    end
  end
end

--- Whether it is only asked if the node is true.
---@param node Node
---@return boolean
local function is_tested(node)
  local parent = node.parent
  if parent.kind == "brackets" or parent.word == "," and parent.kind == "binary" then
    return is_tested(parent)
  end
  return parent.condition == node or parent.kind == "binary" and JOINING[parent.word] ~= nil
end

---@param node Node
---@return boolean
local function is_comparison(node)
  return node.kind == "binary" and COMPARING[node.word] ~= nil
end

--- The operands and the operators of an expression, from left to right, whatever their levels.
---@param node Node
---@param among table<string, any>
---@param row? Node[]
---@return Node[] operands
local function operands(node, among, row)
  row = row or {}
  if node.kind == "binary" and among[node.word] then
    operands(node[1], among, row)
    return operands(node[2], among, row)
  end
  row[#row + 1] = node
  return row
end

--- Brackets around each run of operands that is not yet taken together.
---@param draft Draft
---@param node Node
---@param among table<string, true>
local function regroup(draft, node, among)
  local kind = among == JOINING and "order_of_conditions" or "order_of_operations"
  local is_inner = node.parent.kind == "binary" and among[node.parent.word]
  local row = not is_inner and among[node.word] and operands(node, among) or {}
  local function bracket(from, to)
    local span = { first = row[from].first, last = row[to].last }
    return draft.change(span, "(" .. draft:text(span) .. ")")
  end
  for from = 1, #row <= 2 * MAX_REGROUPED and #row or 0 do
    for to = from + 1, from == 1 and #row - 1 or #row do
      local is_taken = tree.collect(node, function(inner)
        return inner.first == row[from].first and inner.last == row[to].last
      end)[1]
      if not is_taken and (#row <= MAX_REGROUPED or from == 1 or to == #row) then
        draft:offer(kind, 2, node, { bracket(from, to) })
      end
      if
        from == 1
        and to + 2 <= #row
        and draft:between(row[to].last + 1, row[to].last + 1) == "/"
      then
        draft:offer(kind, 2.5, node, { bracket(1, to), bracket(to + 1, #row) })
      end
    end
  end
end

--- `a || b == 0` and `a == 0 || 1` compare only one of the two.
---@param draft Draft
---@param node Node
local function share_comparison(draft, node)
  local row = not JOINING[node.parent.word] and operands(node, JOINING) or {}
  local compared = lists.filter(row, is_comparison)
  if #compared ~= 1 then
    return
  end
  local one, changes = compared[1], {}
  for _, operand in ipairs(row) do
    local left, right = draft:text(operand), draft:text(one[2])
    if operand.first > one.first then
      left, right = draft:text(one[1]), left
    end
    changes[#changes + 1] = operand ~= one
        and draft.change(operand, left .. " " .. one.word .. " " .. right)
      or nil
  end
  draft:offer("shared_comparison", 1, node, changes).key = "shared"
end

--- `a == b == 1` compares the first comparison's 0 or 1.
---@param draft Draft
---@param node Node
local function unchain(draft, node)
  local inner = node[1]
  local a, b, c = draft:text(inner[1]), draft:text(inner[2]), draft:text(node[2])
  local text = ("%s %s %s && %s %s %s"):format(a, inner.word, b, b, node.word, c)
  draft.alike("chain", draft:replace("chained_comparison", 1, node, text))
end

--- A power binds tighter than anything else, so it takes only its nearest operands.
---@param draft Draft
---@param node Node
local function power(draft, node)
  local left, right = operands(node[1], LEVELS), operands(node[2], LEVELS)[1]
  local span = { first = left[#left].first, last = right.last }
  local base, exponent = draft:text(left[#left]), draft:text(tree.bare(right))
  local text = ("pow(%s, %s)"):format(base, exponent)
  if base == "e" or base == "M_E" then
    text = ("exp(%s)"):format(exponent)
  end
  draft.alike("power", draft:replace("caret_for_power", 1, span, text))
end

--- One of two values, in place of their mean.
---@param draft Draft
---@param node Node
local function without_mean(draft, node)
  local row = node.word == "/" and node[2].kind == "number" and operands(node[1], ARITHMETIC) or {}
  local sum = row[1] and tree.bare(row[#row])
  for _, kept in ipairs(sum and sum.word == "+" and sum or {}) do
    draft:replace(
      "wrong_formula",
      2.5,
      { first = row[#row].first, last = node.last },
      draft:operand(kept)
    )
  end
end

--- An operation on integers, done in `double` instead.
---@param draft Draft
---@param node Node
local function in_double(draft, node)
  local left = node[1]
  if
    typing.is_whole(left.type)
    and typing.is_whole(node[2].type)
    and not draft.needs_whole(node)
  then
    local first, cast = operands(left, ARITHMETIC)[1], node.parent.parent
    if node.word == "/" and cast.kind == "cast" and cast.type == "double" then
      draft.alike(
        "integer_division",
        draft:replace("integer_division", 1.5, cast[1], draft:text(node), node)
      )
      return
    end
    local text = first.kind == "number" and first.word .. ".0" or "(double)" .. draft:text(first)
    local kind = node.word == "/" and "integer_division" or "integer_arithmetic"
    draft.alike(kind, draft:replace(kind, node.word == "/" and 1.5 or 2.5, first, text, node))
  end
end

---@type table<string, fun(draft: Draft, node: Node)>
local RULES = {}

function RULES.binary(draft, node)
  local left, right, sign = node[1], node[2], draft.token(node.at)
  local is_statement = node.parent.kind == "expression" or node.parent.step == node
  other_operators(draft, node)
  regroup(draft, node, ARITHMETIC)
  without_mean(draft, node)
  regroup(draft, node, JOINING)
  if is_statement and (node.word == "==" or ARITHMETIC[node.word]) then
    draft:replace("no_effect", 1, sign, node.word == "==" and "=" or node.word .. "=", node)
  elseif node.word == "," and is_tested(node) then
    draft:replace("comma_in_condition", 1, sign, " &&", node)
  elseif node.word == "^" then
    power(draft, node)
  elseif JOINING[node.word] then
    share_comparison(draft, node)
  elseif is_comparison(node) and is_comparison(left) then
    unchain(draft, node)
  elseif ARITHMETIC[node.word] and node.word ~= "+" then
    in_double(draft, node)
  end
  if
    node.word == "-"
    and node.parent.kind == "return"
    and tree.is_comparator(tree.enclosing(node, tree.FUNCTIONS))
  then
    local a, b = draft:text(left), draft:text(right)
    draft:replace(
      "compares_by_subtracting",
      1.25,
      node,
      ("(%s > %s) - (%s < %s)"):format(a, b, a, b)
    )
  end
  if node.word == "-" or node.word == "/" or JOINING[node.word] then
    local swapped = ("%s %s %s"):format(draft:operand(right), node.word, draft:operand(left))
    local kind = JOINING[node.word] and "order_of_tests" or "swapped_operands"
    draft:replace(kind, 2, node, swapped)
  end
  if ARITHMETIC[node.word] or JOINING[node.word] then
    for index, kept in ipairs(node) do
      local kind = JOINING[node.word] and "extra_condition" or "extra_term"
      if typing.fits(kept.type, node.type) then
        local dropped = node[3 - index]
        local with_sign =
          { first = math.min(node.at, dropped.first), last = math.max(node.at, dropped.last) }
        local cost = JOINING[node.word] and 1.9 or dropped.kind == "number" and 1.45 or 3
        local edit = draft:replace(
          kind,
          cost,
          node,
          draft:text(kept),
          JOINING[node.word] and dropped or with_sign
        )
        draft.alike(node.word .. draft:text(dropped), edit)
      end
    end
    if node.word == "+" and left.word == "+" and left.kind == "binary" then
      local two = { first = left[2].first, last = node.last }
      draft.alike(
        "-" .. draft:text(two),
        draft:replace("extra_term", 3.5, node, draft:text(left[1]), two)
      )
    end
  end
end

function RULES.assignment(draft, node)
  local value = node[2]
  local is_touching = draft.tree.tokens[node.at].stop + 1 == draft.tree.tokens[value.first].start
  local after = draft.tree.tokens[value.first].text
  if node.word == "=" and is_touching and (after == "+" or after == "-" or after == "!") then
    local span = { first = node.at, last = value.first }
    draft:replace("reversed_sign", 1, span, after .. "=")
  end
  if node.word == "=" and is_tested(node) then
    draft:replace("assigns_in_condition", 1, draft.token(node.at), "==", node)
  elseif node.word == "=" and value.kind == "postfix" and value[1].word == node[1].word then
    draft:replace("no_effect", 1, node, draft:text(value))
  else
    other_operators(draft, node)
  end
end

function RULES.postfix(draft, node)
  other_operators(draft, node)
  if node.parent.kind == "prefix" and node.parent.word == "*" then
    draft:replace(
      "steps_pointer",
      1,
      node.parent,
      ("(*%s)%s"):format(draft:text(node[1]), node.word)
    )
  elseif node.parent.kind ~= "expression" and node.parent.step ~= node then
    draft:replace("steps_at_other_time", 2.5, node, node.word .. draft:text(node[1]))
  end
end

function RULES.prefix(draft, node)
  if node.word == "-" or node.word == "!" then
    draft.alike(
      "sign",
      draft:replace(
        node.word == "!" and "wrong_negation" or "wrong_sign",
        2,
        node,
        draft:text(node[1])
      )
    )
  elseif node.word == "++" or node.word == "--" then
    draft:replace("steps_at_other_time", 2.5, node, draft:text(node[1]) .. node.word)
  end
end

function RULES.brackets(draft, node)
  if node[1].kind == "binary" and (node.parent.kind == "binary" or node.parent.word == "-") then
    local kind = JOINING[node[1].word] and "order_of_conditions" or "order_of_operations"
    draft:replace(kind, 3, node, draft:text(node[1]), node.parent)
  end
end

function RULES.conditional(draft, node)
  local changes =
    { draft.change(node[2], draft:text(node[3])), draft.change(node[3], draft:text(node[2])) }
  draft:offer("wrong_comparison", 2.5, node.condition, changes)
end

function RULES.cast(draft, node)
  if typing.is_number(node.type) and node.type ~= "double" then
    local kind = node.type == "float" and "single_precision" or "narrow_type"
    draft:replace(kind, 2, node.words, "double", node)
  end
end

return { RULES = RULES }
