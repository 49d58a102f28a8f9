-- Every edit that is worth trying on a tree, the most natural first.
local Draft = require("core.repair.draft")
local lists = require("base.lists")
local signs = require("core.repair.edits.signs")
local tree = require("core.syntax.tree")

local candidates = {}

local MAKERS = {
  require("core.repair.edits.calls").RULES,
  require("core.repair.edits.declarations").RULES,
  require("core.repair.edits.names").RULES,
  require("core.repair.edits.omissions").RULES,
  require("core.repair.edits.operators").RULES,
  require("core.repair.edits.pointers").RULES,
  require("core.repair.edits.statements").RULES,
  require("core.repair.edits.terms").RULES,
  require("core.repair.edits.values").RULES,
}

--- Up to this cost, an edit mends something that is wrong in any C program.
candidates.SLIP_COST = 1.35
-- These, and those of a file that cannot be parsed, change how a thing is written and not what.
local OF_FORM = lists.set(lists.words([[
  address_for_value array_for_element names_a_function not_declared out_of_scope undeclared
  value_for_address
]]))
local FORM_COST = 2.1
-- Several times what the longest answer offers.
local MAX_EDITS = 12000
-- What each further statement adds to the cost of an edit that is repeated.
local FURTHER, MOST_FURTHER = 0.25, 0.75
-- Two of these are more often mixed up with each other than one is wrong.
local OFTEN_EXCHANGED = lists.set({ "wrong_outcome", "wrong_field" })
local STATEMENTS = lists.set({ "expression", "declaration", "return", "if", "for", "while" })

---@param node Node
---@return Node?
local function statement_of(node)
  return tree.enclosing(node, STATEMENTS)
end

--- What some of the places of an edit may have in common: a statement, a loop, or a role.
---@type (fun(node: Node): any)[]
local LIKENESSES = {
  statement_of,
  function(node)
    return tree.enclosing(node, Draft.LOOPS)
  end,
  function(node)
    return node.parent.kind
  end,
}

--- Several edits as one. There is none if their changes overlap.
---@param edits Edit[]
---@param cost number
---@return Edit?
function candidates.joined(edits, cost)
  local joined =
    { kind = edits[1].kind, shown = edits[1].shown, cost = cost, changes = {}, spots = {} }
  for _, edit in ipairs(edits) do
    lists.extend(joined.changes, edit.changes)
    lists.extend(joined.spots, edit.spots)
    joined.moves = joined.moves or edit.moves
  end
  joined.changes = lists.sorted_by(joined.changes, "first") --[[@as Change[] ]]
  if edits[2] and edits[1].kind == edits[#edits].kind then
    table.sort(joined.spots)
  end
  for index = 2, #joined.changes do
    if joined.changes[index].first <= joined.changes[index - 1].last then
      return nil
    end
  end
  return joined
end

---@param list table[]
---@param key_of fun(item: table): any
---@return table[][] groups in the order in which they first appear
---@return table<any, table[]> by_key
local function grouped(list, key_of)
  local groups, by_key = {}, {}
  for _, item in ipairs(list) do
    local key = key_of(item)
    if key and not by_key[key] then
      by_key[key] = {}
      groups[#groups + 1] = by_key[key]
    end
    table.insert(by_key[key] or {}, item)
  end
  return groups, by_key
end

--- The sum of which a node is a term, or else the node itself.
---@param node Node?
---@return Node?
local function sum_of(node)
  while node and node.parent.kind == "binary" and node.parent.word == "+" do
    node = node.parent
  end
  return node
end

--- Two things that change places within one sum change nothing, so those places are left out.
---@param edits Edit[]
---@param twins Edit[] that do the opposite
---@param node_of table<Edit, Node>
---@return Edit[]?
local function in_different_sums(edits, twins, node_of)
  local function without(these, those)
    return lists.filter(these, function(edit)
      return not lists.find(those, function(other)
        return node_of[edit] and sum_of(node_of[edit]) == sum_of(node_of[other])
      end)
    end)
  end
  local one_way, other_way = without(edits, twins), without(twins, edits)
  return one_way[1] and other_way[1] and lists.extend(one_way, other_way)
end

--- The same edit in several places: in the whole file, in one statement or in one loop. And two
--- things that have changed places, wherever they stand.
---@param edits Edit[]
---@param node_of table<Edit, Node>
---@return Edit[]
local function repeated(edits, node_of)
  local found = {}
  local function add(group, extra, fields)
    local cost, statements =
      0, grouped(group, function(edit)
        return statement_of(node_of[edit])
      end)
    for _, edit in ipairs(group) do
      cost = math.max(cost, edit.cost)
    end
    cost = cost + extra + (cost > 1 and math.min(MOST_FURTHER, FURTHER * (#statements - 1)) or 0)
    local joined = group[2] and candidates.joined(group, cost)
    found[#found + 1] = joined and lists.merge(joined, { members = group }, fields or {}) or nil
  end
  local function parts(group)
    local all = {}
    for _, likeness in ipairs(group[3] and LIKENESSES or {}) do
      lists.extend(all, (grouped(group, function(edit)
        return node_of[edit] and likeness(node_of[edit])
      end)))
    end
    return all
  end
  local groups, by_key = grouped(edits, function(edit)
    return edit.key
  end)
  for _, group in ipairs(groups) do
    add(group, 0.05)
    for _, part in ipairs(parts(group)) do
      add(part, 0.1)
    end
    local twins = group[1].twin and group[1].key < group[1].twin and by_key[group[1].twin]
    local both = twins and in_different_sums(group, twins, node_of)
    for _, part in ipairs(both and lists.extend({ both }, parts(both)) or {}) do
      local is_stepped = node_of[part[1]] and Draft.is_written(node_of[part[1]])
      if part[1].key ~= part[#part].key then
        local lesson = { kind = "exchanged", names = { part[1].key:match("^(.*)\0(.*)$") } }
        add(part, (OFTEN_EXCHANGED[part[1].kind] or is_stepped) and -0.5 or 0.3, lesson)
      end
    end
  end
  return found
end

--- Without those that change nothing more than an earlier one.
---@param edits Edit[]
---@return Edit[]
local function cheapest_first(edits)
  local seen = {}
  return lists.filter(lists.sorted_by(edits, "cost"), function(edit)
    local key = table.concat(
      lists.map(edit.changes, function(change)
        return change.first .. " " .. change.last .. " " .. change.text
      end),
      "\0"
    )
    local is_new = not seen[key]
    seen[key] = true
    return is_new
  end)
end

---@param read Tree
---@param name string of the exercise
---@param callable table<string, true>
---@return Edit[]
function candidates.of(read, name, callable)
  local draft = setmetatable({ tree = read, edits = {}, name = name, callable = callable }, Draft)
  local node_of = {}
  if read.stuck_at and read.stuck_at > 2 then
    signs.offer(draft)
  end
  for _, item in ipairs(read.root or {}) do
    tree.walk(item, function(node)
      local before = #draft.edits
      for _, rules in ipairs(before < MAX_EDITS and MAKERS or {}) do
        for _, rule in ipairs(lists.extend({ rules.any }, { rules[node.kind] })) do
          rule(draft, node)
        end
      end
      for index = before + 1, #draft.edits do
        node_of[draft.edits[index]] = node
      end
    end)
  end
  local singles = cheapest_first(draft.edits)
  local all = cheapest_first(lists.extend(repeated(singles, node_of), singles))
  for _, edit in ipairs(all) do
    local mends_form = read.stuck_at or OF_FORM[edit.kind]
    edit.is_evident = edit.cost <= candidates.SLIP_COST or mends_form and edit.cost <= FORM_COST
  end
  return all
end

--- A part of the text, with the changes that lie in it.
---@param read Tree
---@param changes Change[]
---@param span? Span by default, all of it
---@return string
function candidates.apply(read, changes, span)
  local tokens, pieces = read.tokens, {}
  local position = span and tokens[span.first].start or 1
  for _, change in ipairs(changes) do
    pieces[#pieces + 1] = read.text:sub(position, tokens[change.first].start - 1) .. change.text
    position = tokens[change.last].stop + 1
  end
  return table.concat(pieces) .. read.text:sub(position, span and tokens[span.last].stop)
end

return candidates
