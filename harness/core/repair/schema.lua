-- Writes many edits into one file, with a switch for each, so that they share one compile.
--
-- A region is a condition, a first value or a statement. Each edit is a variant of the smallest
-- regions that hold its changes. A call says which variants to take, so edits of different
-- regions can be tried together with no further compile.
local candidates = require("core.repair.candidates")
local lists = require("base.lists")
local tree = require("core.syntax.tree")

local schema = {}

-- Each variant has its own range of line numbers, which tells whose an error is.
local LINES_PER_VARIANT = 200

local STATEMENTS =
  lists.set(lists.words("block if for while do switch expression return break continue empty"))

-- What stands before a region's variants, around each of them, and after them.
local FORMS = {
  statement = { "{", "{%s}", "}" },
  condition = { "({ int workbook_value;", "workbook_value = !!(%s);", "workbook_value; })" },
  value = {
    "({ __typeof__((void)0, NAME) workbook_value;",
    "workbook_value = (%s);",
    "workbook_value; })",
  },
  step = { "({", "%s;", "})" },
}

---@param node Node
---@return boolean
local function is_label(node)
  return node.kind == "label"
end

---@param node Node
---@return string[]? form if it is a region
local function form_of(node)
  local parent = node.parent
  if not tree.enclosing(parent, tree.FUNCTIONS) or parent.kind == "switch" then
    return nil
  elseif STATEMENTS[node.kind] then
    -- A label cannot be there twice.
    return not tree.collect(node, is_label)[1] and FORMS.statement or nil
  elseif parent.condition == node and STATEMENTS[parent.kind] then
    return FORMS.condition
  elseif parent.kind == "for" and node.kind ~= "declaration" then
    return FORMS.step
  end
  if parent.kind == "declarator" and parent.value == node then
    local is_constant = parent.qualifiers.static or node.kind == "string"
    return not is_constant and node.kind ~= "list" and FORMS.value or nil
  end
end

---@class Alternative
---@field region Node
---@field text string
---@field number integer
---@field is_refused? boolean by the compiler

---@class Schema
---@field tree Tree
---@field owners Node[] by token, the smallest region that holds it
---@field regions table<Node, integer>
---@field variants Alternative[]
---@field by_text table<string, Alternative>
---@field count integer of regions
---@field size integer of all the variants, in tokens
local Schema = {}
Schema.__index = Schema

---@param first integer
---@param last integer
---@return Node?
function Schema:region(first, last)
  local node = self.owners[first]
  while node and not (self.regions[node] and node.last >= last) do
    node = node.parent
  end
  return node
end

--- The regions that an edit changes, none of which is in another.
---@param edit Edit
---@return Node[]?
function Schema:regions_of(edit)
  local changes, regions = edit.changes, {}
  if edit.moves then
    -- A block that it changes between its braces goes as a whole.
    local around = self:region(changes[1].first - 1, changes[#changes].last + 1)
    local block = tree.enclosing(around, { block = true })
    return block and { self:region(block.first, block.last) }
  end
  for _, change in ipairs(changes) do
    local region = self:region(change.first, change.last)
    if not region then
      return nil
    end
    regions = lists.filter(regions, function(other)
      return not tree.holds(region, other)
    end)
    if not regions[1] or not tree.holds(regions[#regions], region) then
      regions[#regions + 1] = region
    end
  end
  return regions
end

--- Gives nothing for an edit outside every function's body.
---@param edit Edit
---@return Alternative[]?
function Schema:add(edit)
  local regions = self:regions_of(edit)
  return regions
    and lists.map(regions, function(region)
      local changes = lists.filter(edit.changes, function(change)
        return tree.holds(region, change)
      end)
      local text = candidates.apply(self.tree, changes, region)
      local key = self.regions[region] .. " " .. text
      if not self.by_text[key] then
        self.by_text[key] = { region = region, text = text, number = #self.variants + 1 }
        table.insert(self.variants, self.by_text[key])
        self.size = self.size + region.last - region.first + 4
      end
      return self.by_text[key]
    end)
end

--- The first argument of a call that takes these variants.
---@param variants Alternative[]
---@return string
function Schema:argument(variants)
  local picks = ""
  for _, variant in ipairs(variants) do
    picks = picks .. ("i4i4"):pack(self.regions[variant.region], variant.number)
  end
  return ("c1s4"):pack("r", picks .. ("i4"):pack(0))
end

--- Marks those that the compiler refused.
---@param diagnostics Diagnostic[]
---@return boolean found
function Schema:refuse(diagnostics)
  local found = false
  for _, diagnostic in ipairs(diagnostics) do
    local variant = diagnostic.kind == "error"
      and self.variants[diagnostic.line // LINES_PER_VARIANT]
    if variant then
      variant.is_refused, found = true, true
    end
  end
  return found
end

---@param region Node
---@param variants Alternative[]
---@param original string
---@param number integer of the region
---@return string
local function switched(region, variants, original, number)
  local form = form_of(region) --[[@as string[] ]]
  local pick = ("workbook_picks[%d]"):format(number)
  -- In a switch, a `break` of the learner's would leave that and not their loop.
  local may_break = lists.find(variants, function(variant)
    return variant.text:find("break")
  end) or tree.collect(region, function(node)
    return node.kind == "break"
  end)[1]
  local arm = may_break and "if (" .. pick .. " == %d) {%s} else" or "case %d: {%s} break;"
  local pieces = { (form[1]:gsub("NAME", region.parent.word or "")) }
  pieces[2] = may_break and "" or ("switch (%s) {"):format(pick)
  for _, variant in ipairs(variants) do
    local line = ("\n#line %d\n"):format(variant.number * LINES_PER_VARIANT)
    pieces[#pieces + 1] = line .. arm:format(variant.number, form[2]:format(variant.text .. "\n"))
  end
  pieces[#pieces + 1] = ("\n#line 1\n%s"):format(may_break and "" or "default:")
  pieces[#pieces + 1] = "{" .. form[2]:format(original) .. (may_break and "}" or "}}") .. form[3]
  return table.concat(pieces)
end

--- The file, with a switch for every variant that has not been refused.
---@return string
function Schema:text()
  local by_region = {}
  for _, variant in ipairs(self.variants) do
    by_region[variant.region] = by_region[variant.region] or {}
    table.insert(variant.is_refused and {} or by_region[variant.region], variant)
  end
  local function changes_in(node)
    local changes = {}
    for _, child in ipairs(node) do
      lists.extend(changes, changes_in(child))
    end
    if node.kind == "function" and node[1].type ~= "void" then
      -- Running off the end must stop, and not give whatever a register holds.
      local body = candidates.apply(self.tree, changes, node.body)
      return { { first = node.body.first, last = node.last, text = "{" .. body .. "TODO();}" } }
    elseif not by_region[node] then
      return changes
    end
    local original = candidates.apply(self.tree, changes, node)
    local text = switched(node, by_region[node], original, self.regions[node])
    return { { first = node.first, last = node.last, text = text } }
  end
  local text = candidates.apply(self.tree, changes_in(self.tree.root))
  return ("static int workbook_picks[%d];\n%s"):format(self.count + 1, text)
end

---@param signature Signature the exercise's
---@return Signature
function schema.signature(signature)
  local picks = { name = "picks", type = "int", mode = "r" }
  return lists.merge(signature, { parameters = lists.extend({ picks }, signature.parameters) })
end

--- The function that the screening calls in place of the exercise's.
---@param entry string its own name
---@param name string
---@param signature Signature
---@return string
function schema.entry(entry, name, signature)
  local parameters, names = { "const int *picks" }, {}
  for index, parameter in ipairs(signature.parameters) do
    names[index] = "argument" .. index
    parameters[index + 1] = (parameter.mode == "v" and parameter.type or "void *")
      .. " "
      .. names[index]
  end
  return ([=[

#line 1
%s %s(%s) {
  __builtin_memset(workbook_picks, 0, sizeof workbook_picks);
  for (; *picks != 0; picks += 2) workbook_picks[picks[0]] = picks[1];
  %s %s(%s);
}
]=]):format(
    signature.result,
    entry,
    table.concat(parameters, ", "),
    signature.result == "void" and "" or "return",
    name,
    table.concat(names, ", ")
  )
end

---@param read Tree
---@return Schema
function schema.of(read)
  local self =
    { tree = read, owners = {}, regions = {}, count = 0, variants = {}, by_text = {}, size = 0 }
  tree.walk(read.root, function(node)
    if node.parent and form_of(node) then
      self.count = self.count + 1
      self.regions[node] = self.count
      for at = node.first, node.last do
        self.owners[at] = node
      end
    end
  end)
  return setmetatable(self, Schema)
end

return schema
