-- Rewrites clang's assembly for wasm64 as wasm32, which is all that WebKit runs. So size_t, long
-- and every struct are as on Linux, and an address loses its upper half only where it is used.
-- On the way it notes each line before a call, and hands the stack and the fill to the runtime.
local adapters = require("web.adapters")
local lists = require("base.lists")

local narrow = {}

narrow.LINES_PER_FILE = 1 << 20

local PLACE = ".Lplace"
local SPARE_LOCALS = { "i32", "i64", "f32", "f64" }
local SPARE_OFFSETS = { i32 = 0, i64 = 1, f32 = 2, f64 = 3 }

local PROLOGUE = [[
.globaltype __stack_pointer, i32
.functype __stack_move (i64, i32) -> (i32)]]
local EPILOGUE = [[
.type .Lplace,@object
.section .bss.place,"",@
.p2align 2
.Lplace:
.int32 0
.size .Lplace, 4
]]
local SET_STACK = "global.get __stack_pointer\ncall __stack_move\nglobal.set __stack_pointer"

-- How clang writes the pattern for a variable that is not initialised.
local REAL_PATTERNS = { ["-nan:0xfffffffffffff"] = true, ["-nan:0x7fffff"] = true }
local INTEGER_PATTERNS = lists.set({ "2863311530", "-1431655766", "-6148914691236517206" })
local DATA_PATTERNS = lists.merge(INTEGER_PATTERNS, lists.set({ "0xffffffffffffffff" }))

local DROPPED = lists.set({ ".globaltype", ".hidden", ".ident", ".no_dead_strip", ".tabletype" })

---@class Narrowing
---@field library table<string, FunctionType|true> what the runtime and the C library define
---@field only? string the one name to export; by default, all that the source does
---@field files? table<string, true> those whose lines are noted

---@class Narrowed
---@field assembly string
---@field files table<integer, string> by their numbers in a place
---@field imports Import[] what it leaves to other objects
---@field has_entry boolean
---@field has_pattern boolean an integer has the pattern's value

---@class Rewriter: Narrowing
---@field out string[]
---@field declared table<string, FunctionType>
---@field defined table<string, true>
---@field patterned table<string, true> the constants from which variables are filled
---@field names table<string, string> what each symbol from outside has become
---@field declarations string[]
---@field additions string[]
---@field result Narrowed
---@field section string
---@field locals integer of the function that is being read
---@field place? integer
---@field noted? integer the place that the code is known to have stored

---@param self Rewriter
---@param symbol string
---@return string
local function import(self, symbol)
  local target = self.library["__checked_" .. symbol] and "__checked_" .. symbol or symbol
  local declared, actual = self.declared[symbol], self.library[target]
  if not actual then
    table.insert(self.result.imports, { name = symbol })
  end
  if not declared then
    return target
  elseif type(actual) ~= "string" or actual == declared then
    table.insert(self.declarations, (".functype %s %s"):format(target, declared))
    return target
  end
  local adapter = symbol .. ".adapted"
  table.insert(self.declarations, (".functype %s %s"):format(target, actual))
  table.insert(self.declarations, (".functype %s %s"):format(adapter, declared))
  table.insert(self.additions, adapters.between(adapter, declared, target, actual))
  return adapter
end

--- An operand, with the symbol that it may start with resolved.
---@param self Rewriter
---@param operand string
---@return string? resolved nil for a number
local function resolve(self, operand)
  local symbol, rest = operand:match('^([%a_.$"][^%s+:-]*)(.*)')
  if not symbol then
    return nil
  elseif self.defined[symbol] then
    return operand
  end
  self.names[symbol] = self.names[symbol] or import(self, symbol)
  return self.names[symbol] .. rest
end

---@param self Rewriter
---@param call string
---@return string
local function with_place(self, call)
  if not self.place or self.place == self.noted then
    return call
  end
  self.noted = self.place
  return ("i32.const 0\ni32.const %d\ni32.store %s\n%s"):format(self.place, PLACE, call)
end

--- Each takes the operands and the first word, and gives what replaces the line.
---@type table<string, fun(self: Rewriter, operands: string, word: string): string?>
local RULES = {}

RULES[".file"] = function(self, operands)
  local number, name = operands:match('^(%d+).*"([^"]*)"')
  name = name and name:gsub("^%./", "")
  if self.files and self.files[name] then
    self.result.files[tonumber(number)] = name
  end
end

RULES[".loc"] = function(self, operands)
  local file, line = operands:match("^(%d+) (%d+)")
  if line ~= "0" and self.result.files[tonumber(file)] then
    self.place = tonumber(file) * narrow.LINES_PER_FILE + tonumber(line) % narrow.LINES_PER_FILE
  end
end

RULES[".section"] = function(self, operands)
  self.section = operands
  if self.patterned[operands:match("^%.rodata%.([^,]*)")] then
    return '.section patterns,"",@'
  end
  return ".section " .. operands
end

RULES[".globl"] = function(self, symbol, word)
  if self.only == symbol then
    self.result.has_entry = self.defined[symbol] and self.declared[symbol] ~= nil
  elseif self.only and self.defined[symbol] then
    return nil
  end
  return word .. " " .. symbol
end
RULES[".weak"] = RULES[".globl"]

--- The one that follows a function's label starts its body.
RULES[".functype"] = function(self, operands)
  local name, function_type = operands:match("^(%S+) (.*)")
  if self.out[#self.out] == name .. ":" then
    self.locals, self.noted = #adapters.parse(function_type), nil
    self.out[#self.out + 1] = ".functype " .. operands
    return ".local " .. table.concat(SPARE_LOCALS, ", ")
  end
  return self.defined[name] and ".functype " .. operands or nil
end

RULES[".local"] = function(self, types)
  self.locals = self.locals + select(2, types:gsub("%w+", ""))
  return (".local %s, %s"):format(types, table.remove(self.out):match(" (.*)"))
end

RULES[".p2align"] = function(self, operands)
  return ".p2align " .. (self.section:find("^%.init_array") and "2" or operands)
end

RULES[".int64"] = function(self, operand)
  local symbol = resolve(self, operand)
  if not symbol then
    return ".int64 " .. operand
  end
  return ".int32 " .. symbol .. (self.section:find("^%.init_array") and "" or "\n.int32 0")
end

RULES["global.get"] = function(_, name)
  return ("global.get %s\ni64.extend_i32_u"):format(name)
end

RULES["global.set"] = function(self)
  return with_place(self, SET_STACK)
end

RULES["call"] = function(self, name)
  local call = with_place(self, "call " .. resolve(self, name))
  if not name:find("^__") then
    self.noted = nil
  end
  return call
end

RULES["call_indirect"] = function(self, function_type)
  local call = with_place(self, "i32.wrap_i64\ncall_indirect " .. function_type)
  self.noted = nil
  return call
end

---@param self Rewriter
---@param operand string
---@param word string
---@return string
local function constant(self, operand, word)
  if REAL_PATTERNS[operand] then
    return ("i32.const 0\n%s.load __real_filler"):format(word:sub(1, 3))
  elseif INTEGER_PATTERNS[operand] and (word == "i32.const") == (#operand < 20) then
    self.result.has_pattern = true
    return ("i32.const 0\n%s.load __integer_filler"):format(word:sub(1, 3))
  end
  local symbol = word == "i64.const" and resolve(self, operand)
  if symbol then
    return ("i32.const %s\ni64.extend_i32_u"):format(symbol)
  end
  return word .. " " .. operand
end

---@param self Rewriter
---@param offset string
---@param word string
---@return string
local function load(self, offset, word)
  return ("i32.wrap_i64\n%s %s"):format(word, resolve(self, offset) or offset)
end

--- The address lies under the value, which waits in a spare local.
---@param self Rewriter
---@param offset string
---@param word string
---@return string
local function store(self, offset, word)
  local spare = self.locals + SPARE_OFFSETS[word:sub(1, 3)]
  local form = "local.set %d\ni32.wrap_i64\nlocal.get %d\n%s %s"
  return form:format(spare, spare, word, resolve(self, offset) or offset)
end

for _, value_type in ipairs(SPARE_LOCALS) do
  RULES[value_type .. ".const"] = constant
  for _, width in ipairs({ "", "8", "16", "32" }) do
    RULES[value_type .. ".store" .. width] = store
    for _, sign in ipairs({ "", "_s", "_u" }) do
      RULES[value_type .. ".load" .. width .. sign] = load
    end
  end
end

--- What the rules must know of the text ahead of them.
---@param self Rewriter
---@param assembly string
local function survey(self, assembly)
  for name, function_type in assembly:gmatch("\n\t%.functype\t(%S+) ([^\n]*)") do
    self.declared[name] = function_type
  end
  for name in assembly:gmatch("\n([^%s]+):%f[\n]") do
    self.defined[name] = true
  end
  for name, first in assembly:gmatch("\n(%S*__const%.%S+):\n\t%.int%d+\t(%S+)") do
    self.patterned[name] = DATA_PATTERNS[first]
    self.result.has_pattern = self.result.has_pattern or INTEGER_PATTERNS[first] ~= nil
  end
end

---@param self Rewriter
---@param line string
---@return string?
local function rewrite_line(self, line)
  local word, operands = line:match("^\t(%S+)%s*(.*)")
  if not word then
    -- Code may jump to a block's label, with another line noted.
    if line:find("^%.LBB") then
      self.noted = nil
    end
    return not line:find("^%.Ltmp") and not line:find("^%.Lfunc_") and line or nil
  elseif RULES[word] then
    return RULES[word](self, operands, word)
  end
  return not DROPPED[word] and line or nil
end

---@param assembly string
---@param narrowing Narrowing
---@return Narrowed
function narrow.rewrite(assembly, narrowing)
  local result = { files = {}, imports = {}, has_entry = false, has_pattern = false }
  local self = lists.merge(narrowing, { result = result, section = "", locals = 0 })
  for _, field in ipairs({ "out", "declared", "defined", "patterned", "names" }) do
    self[field] = {}
  end
  self.declarations, self.additions = { PROLOGUE }, {}
  assembly = assembly:sub(1, assembly:find("\n\t.section\t.custom_section", 1, true))
  survey(self, assembly)
  for line in assembly:gmatch("[^\n]+") do
    local rewritten = rewrite_line(self, line)
    self.out[#self.out + 1] = rewritten
  end
  if result.has_entry then
    table.insert(self.additions, adapters.entry(self.only, self.declared[self.only], PLACE))
  end
  local lines = lists.extend(lists.extend(self.declarations, self.out), self.additions)
  result.assembly = table.concat(lines, "\n") .. "\n" .. EPILOGUE
  return result
end

return narrow
