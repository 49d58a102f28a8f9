-- Gives a known mistake a line where no small edit mends it. It claims only what the text shows:
-- that a name is used there, or that the whole answer is worked out there.
local Draft = require("core.repair.draft")
local lists = require("base.lists")
local tree = require("core.syntax.tree")
local typing = require("core.syntax.typing")

local pointer = {}

local MAX_LINES = 3

---@class Pointer
---@field id string of a message
---@field name? string
---@field places Place[]

---@param written Version
---@param nodes Node[]
---@return Place[]? places none if they are too many to help
local function places_of(written, nodes)
  local lines = written:own_lines(lists.pluck(nodes, "first"))
  return lines[1]
      and #lines <= MAX_LINES
      and lists.map(lines, function(line)
        return written:place(line)
      end)
    or nil
end

---@param variable Node
---@return boolean
local function is_returned(variable)
  return tree.collect(tree.enclosing(variable, tree.FUNCTIONS) or variable, function(use)
    return use.symbol
      and use.symbol == variable.symbol
      and tree.enclosing(use, { ["return"] = true })
  end)[1] ~= nil
end

--- Where the work is done in loops, the uses outside them only prepare or hand on.
---@param written Version
---@param name string or the keyword of a statement of the exercise's own function
---@return Node[]
local function uses(written, name)
  local all = tree.collect(written.tree.root, function(node)
    if node.kind == name then
      local is_own = tree.enclosing(node, tree.FUNCTIONS)[1].word == written.task.exercise.name
      return is_own and (node.value or {}).kind ~= "number"
    end
    local is_a_step_before = node.kind == "assignment" and not is_returned(node[1])
    return node.word == name and node.kind ~= "declarator" and not is_a_step_before
  end)
  local in_loops = lists.filter(all, function(node)
    return tree.enclosing(node, Draft.LOOPS)
  end)
  return in_loops[1] and in_loops or all
end

--- Whether it is a value that is stored or returned, other than a constant or a result handed on.
---@param node Node
---@return boolean
local function is_step(node)
  local parent = node.parent or {}
  local is_value = parent.value == node or parent.kind == "assignment" and parent[2] == node
  return is_value
    and node.kind ~= "number"
    and not (parent.kind == "return" and node.kind == "name")
end

--- The steps of a function that is one formula, from its result backwards. Of many, it is the one
--- that does any arithmetic.
---@param root Node
---@return Node[]
local function formula(root)
  local has_loop = tree.collect(root, function(node)
    return Draft.LOOPS[node.kind]
  end)[1]
  local steps, working = {}, {}
  for _, node in ipairs(has_loop and {} or tree.collect(root, is_step)) do
    local works = tree.collect(node, function(inner)
      return inner.kind == "binary" and typing.is_number(inner.type) or inner.kind == "call"
    end)
    table.insert(steps, 1, node)
    table.insert(works[1] and working or {}, node)
  end
  return working[2] and steps or working
end

--- A mistake that needs no outputs to be known: the file uses one name, and not the other.
---@param written Version
---@return Finding?
function pointer.evident_mistake(written)
  local mistakes = written.task.catalogue:teaching(written.task.exercise).mistakes
  local id = lists.find(lists.sorted_keys(mistakes), function(name)
    local mistake = mistakes[name]
    return mistake.without
      and uses(written, mistake.near)[1]
      and not uses(written, mistake.without)[1]
  end)
  return id and { id = id, known = true }
end

---@param written Version
---@param finding Finding?
---@return Pointer?
function pointer.of(written, finding)
  if not finding or finding.place then
    return nil
  end
  local task, example = written.task, assert(written.verdict).example
  local mistake = finding.known and task.catalogue:teaching(task.exercise).mistakes[finding.id]
  local near = mistake and mistake.near or finding.id == "format_mismatch" and "snprintf sprintf"
  for _, name in ipairs(lists.words(near or "")) do
    local found = uses(written, name)
    if found[1] then
      local places = places_of(written, found)
      return places and { id = "repair.uses", name = name, places = places }
    end
  end
  local is_main_idea = mistake and example and example.group == "ordinary"
  local places = is_main_idea and places_of(written, formula(written.tree.root))
  return places and { id = "repair.formula", places = places } or nil
end

return pointer
