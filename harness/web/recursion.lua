-- An engine's stack holds only a few thousand calls, and a right answer may recurse deeper. So in
-- clang's assembly a function that calls itself becomes a loop, with its calls on C's own stack.
--
-- Its code is cut into segments, at each target of a branch and after each such call. They follow
-- the ends of nested blocks, so a branch forwards stays a branch. One backwards goes by a table.
local adapters = require("web.adapters")
local lists = require("base.lists")

local recursion = {}

local SLOT_BYTES, FRAME_ALIGNMENT = 8, 16
local VALUE_TYPES = { "i32", "i64", "f32", "f64" }

local COMPARISONS = lists.set(lists.words("eq ne lt gt le ge eqz"))
local BINARY = lists.set(lists.words([[
  add sub mul div rem and or xor shl shr rotl rotr min max copysign eq ne lt gt le ge store
]]))
local ENDS_FLOW = lists.set(lists.words("br br_table return unreachable"))

---@class Segment
---@field number? integer from 0, once it has been reached

---@class Jump it is written once every segment has its number
---@field word string
---@field from integer
---@field targets Segment[]

---@class Flattening
---@field name string
---@field types table<string, FunctionType>
---@field parameters string[]
---@field result? string
---@field locals string[] the parameters first
---@field added table<string, integer> the indexes of the new locals
---@field out (string|Jump)[]
---@field count integer of segments
---@field enclosing Segment[] the targets of the blocks and loops that are open
---@field operands string[] the types on the engine's stack
---@field start Segment
---@field returning Segment

---@param self Flattening
---@param form string
---@param ... any
local function emit(self, form, ...)
  for line in form:format(...):gmatch("[^;]+") do
    self.out[#self.out + 1] = "\t" .. line
  end
end

---@param self Flattening
---@param segment Segment
local function begin(self, segment)
  segment.number, self.count = self.count, self.count + 1
  lists.extend(self.out, { "\tend_block", (".LBB%s_%d:"):format(self.name, segment.number) })
end

---@param self Flattening
---@param word string
---@param targets Segment[]
local function jump(self, word, targets)
  self.out[#self.out + 1] = { word = word, from = self.count - 1, targets = targets }
end

--- How many values an instruction takes, and the type of the one that it gives.
---@param self Flattening
---@param word string
---@param operand string
---@return integer, string?
local function effect_of(self, word, operand)
  local prefix, action = word:match("^(%w+)%.(%a+)")
  if word == "call" or word == "call_indirect" then
    local parameters, result = adapters.parse(self.types[operand] or operand:match("%(.*"))
    return #parameters + (word == "call" and 0 or 1), result
  elseif prefix == "local" or prefix == "global" then
    local its_type = prefix == "global" and "i64" or self.locals[tonumber(operand) + 1]
    return action == "get" and 0 or 1, action ~= "set" and its_type or nil
  elseif not prefix then
    return (word == "drop" or word == "br_if") and 1 or 0
  end
  local taken = ({ const = 0, select = 3 })[action] or BINARY[action] and 2 or 1
  if action == "store" then
    return taken
  end
  return taken, COMPARISONS[action] and "i32" or prefix
end

--- Saves all that is live, starts the function again, and has it all back once that returns.
---@param self Flattening
local function call_self(self)
  local added, resumed = self.added, {}
  for index = #self.parameters, 1, -1 do
    table.remove(self.operands)
    emit(self, "local.set %d", added.arguments + index - 1)
  end
  local saved = lists.extend(lists.slice(self.locals, 1), self.operands)
  local size = ((#saved + 1) * SLOT_BYTES + FRAME_ALIGNMENT - 1)
    // FRAME_ALIGNMENT
    * FRAME_ALIGNMENT
  local move = "global.get __stack_pointer;i64.const %d;i64.%s;global.set __stack_pointer"
  emit(self, move, size, "sub")
  for slot = #saved, 1, -1 do
    local holder = slot - 1
    if slot > #self.locals then
      holder = added[saved[slot]]
      emit(self, "local.set %d", holder)
    end
    local save = "global.get __stack_pointer;local.get %d;%s.store %d"
    emit(self, save, holder, saved[slot], slot * SLOT_BYTES)
  end
  emit(self, "global.get __stack_pointer;i32.const %d;i32.store 0", self.count)
  for index = 0, #self.parameters - 1 do
    emit(self, "local.get %d;local.set %d", added.arguments + index, index)
  end
  emit(self, "local.get %d;i32.const 1;i32.add;local.set %d", added.depth, added.depth)
  jump(self, "br", { self.start })

  begin(self, resumed)
  for slot, its_type in ipairs(saved) do
    emit(self, "global.get __stack_pointer;%s.load %d", its_type, slot * SLOT_BYTES)
    if slot <= #self.locals then
      emit(self, "local.set %d", slot - 1)
    end
  end
  emit(self, move, size, "add")
  if self.result then
    emit(self, "local.get %d", added.result)
    table.insert(self.operands, self.result)
  end
end

---@param self Flattening
---@param line string
local function follow(self, line)
  local word, operand = line:match("^\t(%a%S*)%s*(.*)")
  if word == "block" or word == "loop" then
    table.insert(self.enclosing, {})
    if word == "loop" then
      begin(self, self.enclosing[#self.enclosing])
    end
  elseif word == "end_block" then
    begin(self, table.remove(self.enclosing))
  elseif word == "end_loop" then
    table.remove(self.enclosing)
  elseif word == "br" or word == "br_if" or word == "br_table" then
    local targets = {}
    for depth in operand:gmatch("%d+") do
      targets[#targets + 1] = self.enclosing[#self.enclosing - tonumber(depth)]
    end
    jump(self, word, targets)
  elseif word == "return" then
    emit(self, self.result and "local.set %d" or "", self.added.result)
    jump(self, "br", { self.returning })
  elseif word == "call" and operand == self.name then
    return call_self(self)
  else
    self.out[#self.out + 1] = line
  end
  if ENDS_FLOW[word] then
    self.operands = {}
  elseif word then
    local taken, given = effect_of(self, word, operand)
    self.operands = lists.extend(lists.slice(self.operands, 1, #self.operands - taken), { given })
  end
end

---@param self Flattening
---@param item Jump
---@return string? lines nil for a table with two targets behind it
local function written(self, item)
  local behind, depths = nil, {}
  for index, target in ipairs(item.targets) do
    depths[index] = target.number - item.from - 1
    if target.number <= item.from then
      if behind and behind ~= target then
        return nil
      end
      behind, depths[index] = target, self.count - 1 - item.from
    end
  end
  local form = item.word == "br_table" and "\t%s {%s}" or "\t%s %s"
  local choice = behind
    and ("\ti32.const %d\n\tlocal.set %d\n"):format(behind.number, self.added.next)
  return (choice or "") .. form:format(item.word, table.concat(depths, ", "))
end

---@param self Flattening
---@return string[] types of the locals that are no parameters
local function add_locals(self)
  local all = lists.slice(self.locals, 1)
  local function add(name, types)
    self.added[name] = #all
    lists.extend(all, types)
  end
  add("next", { "i32" })
  add("depth", { "i32" })
  add("result", { self.result })
  add("arguments", self.parameters)
  for _, value_type in ipairs(VALUE_TYPES) do
    add(value_type, { value_type })
  end
  return lists.slice(all, #self.parameters + 1)
end

---@param name string
---@param body string from after its .functype to before its end_function
---@param types table<string, FunctionType>
---@return string?
local function flatten(name, body, types)
  local self = { name = name, types = types, added = {}, out = {}, count = 0 }
  self.enclosing, self.operands, self.start, self.returning = {}, {}, {}, {}
  self.parameters, self.result = adapters.parse(types[name])
  local declared, code = body:match("^\t%.local([^\n]*)(.*)")
  self.locals = lists.extend(
    adapters.parse(types[name]),
    (adapters.parse(("(%s) -> ()"):format(declared or "")))
  )
  local locals, added = add_locals(self), self.added
  begin(self, self.start)
  for line in (code or body):gmatch("[^\n]+") do
    follow(self, line)
  end
  emit(self, "unreachable")
  begin(self, self.returning)
  emit(self, "block;local.get %d;br_if 0", added.depth)
  emit(self, self.result and "local.get %d" or "", added.result)
  emit(
    self,
    "return;end_block;local.get %d;i32.const 1;i32.sub;local.set %d",
    added.depth,
    added.depth
  )
  emit(
    self,
    "global.get __stack_pointer;i32.load 0;local.set %d;br 0;end_loop;unreachable",
    added.next
  )

  local numbers = lists.build(self.count, function(number)
    return number - 1
  end)
  local lines = {
    "\t.local " .. table.concat(locals, ", "),
    "\tloop" .. ("\n\tblock"):rep(self.count),
    ("\tlocal.get %d\n\tbr_table {%s}"):format(added.next, table.concat(numbers, ", ")),
  }
  for _, item in ipairs(self.out) do
    local line = type(item) == "string" and item or written(self, item --[[@as Jump]])
    if not line then
      return nil
    end
    lines[#lines + 1] = line
  end
  return table.concat(lines, "\n") .. "\n"
end

---@param assembly string for wasm64, in which every function ends by `return`
---@return string
function recursion.to_loops(assembly)
  local types, pieces, position = {}, {}, 1
  for name, function_type in assembly:gmatch("\n\t%.functype\t(%S+) ([^\n]*)") do
    types[name] = function_type
  end
  for name, label in assembly:gmatch("\n\t%.type\t([%w_]+),@function\n()") do
    local start = assembly:match("\t%.functype[^\n]*\n()", label)
    local stop = assert(assembly:find("\tend_function", start, true))
    local body = assembly:sub(start, stop - 1)
    local loop = body:find("\tcall\t" .. name .. "\n", 1, true) and flatten(name, body, types)
    if loop then
      lists.extend(pieces, { assembly:sub(position, start - 1), loop })
      position = stop
    end
  end
  return table.concat(pieces) .. assembly:sub(position)
end

return recursion
