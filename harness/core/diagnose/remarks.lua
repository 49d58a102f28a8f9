-- Further sentences, each added to a finding only if its clue fits this file. They also carry
-- the compiler's useful notes into the learner's language.
local FIELDS = require("core.types").FIELDS
local c_reader = require("core.c_reader")
local lists = require("base.lists")
local names = require("core.diagnose.names")

local MISMATCHES = "wrong_type warn_pointer_as_number warn_number_as_pointer warn_pointer_type "
  .. "warn_drops_const"
local OVERRUNS = "read_past_end write_past_end own_array_overrun own_block_overrun"
local EMPTY_LOOP = { "^%s*while%s*%b()%s*;", "^%s*for%s*%b()%s*;" }
local REDECLARED = "conflicting_types defined_twice duplicate_case"

---@param seen Scene
---@return table?
local function field_of_variable(seen)
  local variable = seen.body:match("struct%s+confusion%s+([%w_]+)%s*[,;=)]")
  local field = seen.name:lower()
  return variable and lists.set(FIELDS)[field] and { field = variable .. "." .. field } or nil
end

---@param seen Scene
---@return table?
local function earlier_line(seen)
  local earlier = seen.earlier
  return earlier and earlier.file == seen.at and { line = earlier.line } or nil
end

---@param seen Scene
---@return table?
local function called_prototype(seen)
  local is_call = seen.said:find("argument") or seen.said:find("passing")
  local exercise = is_call and seen.task.catalogue.by_name[names.callee(seen)]
  return exercise and { prototype = exercise.prototype }
end

---@param seen Scene
---@return table?
local function unsigned_countdown(seen)
  local counter = seen.loops:match("([%w_]+)%s*>=%s*0%s*[;)]")
  local declared = counter and names.declaration(seen.body, counter)
  local is_unsigned = declared and (declared.type == "size_t" or declared.type == "unsigned")
  return is_unsigned and { counter = counter } or nil
end

--- An array that the line uses, and whose size is a number.
---@param seen Scene
---@return table?
local function fixed_array(seen)
  for array in seen.line:gmatch("%f[%w_]([%w_]+)%s*%[") do
    local declared = names.declaration(seen.body, array) or names.declaration(seen.file, array)
    local size = declared and declared.rest:match("^%s*%[%s*(%d+)%s*%]")
    if size then
      return { array = array, size = size }
    end
  end
end

---@param seen Scene
---@return boolean
local function has_nested_loops(seen)
  return lists.find({ "for", "while" }, function(keyword)
    for offset in seen.body:gmatch("()%f[%w_]" .. keyword .. "%s*%(") do
      local line = c_reader.line_at(seen.body, offset --[[@as integer]])
      if c_reader.loops_around(seen.body, line)[2] then
        return true
      end
    end
  end) ~= nil
end

---@param seen Scene
---@return table?
local function calls_itself(seen)
  local name, inside = seen.body:match("^[^(]-([%w_]+)%s*%b()(.*)")
  return name and c_reader.calls(inside)[name] and { caller = name } or nil
end

---@param seen Scene
---@return table?
local function called_array(seen)
  for name in seen.line:gmatch("%f[%w_]([%a_][%w_]*)%s*%(") do
    if seen.body:find("^[^{]*%*%s*" .. name .. "%s*[,)]") then
      return { array = name }
    end
  end
end

---@param seen Scene
---@return table?
local function uncalled_function(seen)
  for name in seen.line:gmatch("%f[%w_]([%w_]+)%s*[=!<>)]") do
    if seen.task.catalogue.by_name[name] and not names.is_variable(seen, name) then
      return { uncalled = name }
    end
  end
end

--- Whether some expression divides, and holds nothing that is a real number before it does.
---@param seen Scene
---@return boolean
local function divides_integers(seen)
  for expression in seen.file:gmatch("[^;={}?:\n]+") do
    local is_real = expression:find("%d%.")
      or expression:find("%(double%)%s*[%w_]")
      or expression:find("/%s*%(double%)")
      or expression:find("%(double%)%s*%b()%s*/")
    if expression:find("/") and not is_real and not names.has_real(seen.file, expression) then
      return true
    end
  end
  return false
end

--- After a `do`, a `while` rightly ends in a semicolon.
---@param seen Scene
---@return boolean
local function has_no_do(seen)
  return not c_reader.words(seen.body)["do"]
end

---@param seen Scene
---@return table?
local function inclusive_bound(seen)
  local condition, counter = seen.loops:match("[;(]%s*(([%w_]+)%s*<=%s*[%w_]+)%s*[;)]")
  return counter and seen.line:find("%[%s*" .. counter .. "%s*%]") and { condition = condition }
end

--- The line uses a block whose size was worked out with no `sizeof`.
---@param seen Scene
---@return table?
local function malloc_of_count(seen)
  for block, call in seen.body:gmatch("%f[%w_]([%w_]+)%s*=[^;=]-(malloc%s*%b())") do
    if not call:find("sizeof") and c_reader.words(seen.line)[block] then
      return { call = call }
    end
  end
end

--- An exercise that only writes into an array is used as if it returned one.
---@param seen Scene
---@return table?
local function assigns_void(seen)
  local called = seen.task.catalogue.by_name[seen.line:match("=%s*([%w_]+)%s*%(")]
  return called and called.prototype:find("^void ") and { callee = called.name } or nil
end

--- A call in a loop is given all `n` samples.
---@param seen Scene
---@return table?
local function passes_in_loop(seen)
  for body in seen.body:gmatch("%f[%w_]for%s*%b()%s*(%b{})") do
    for name, arguments in body:gmatch("([%w_]+)%s*(%b())") do
      if seen.task.catalogue.by_name[name] and arguments:find("[,(]%s*n%s*[,)]") then
        return { callee = name }
      end
    end
  end
end

---@type Clue[]
return {
  -- Of what the compiler said.
  {
    remark = "remark.macro_text",
    of = "bad_macro",
    file = { "#%s*define%s+NAME%s*=", "#%s*define%s+NAME[^\n]*;" },
  },
  {
    remark = "remark.empty_loop",
    of = "undeclared",
    before = "for%s*%(%s*[%w_ ]+ NAME%s*=[^()]*%)%s*;",
    last = true,
  },
  {
    remark = "remark.out_of_scope",
    of = "undeclared",
    holds = names.declared_elsewhere,
    last = true,
  },
  { remark = "remark.field", of = "undeclared", holds = field_of_variable, last = true },
  {
    remark = "remark.truth_values",
    of = "undeclared",
    name = { "^True$", "^False$", "^TRUE$", "^FALSE$" },
    last = true,
  },
  {
    remark = "remark.cplusplus",
    of = "undeclared",
    name = { "^using$", "^std$", "^cout$", "^cin$", "^new$", "^string$", "^vector$" },
    last = true,
  },
  {
    remark = "remark.include",
    of = "undeclared warn_undeclared",
    said = { "#include <(.-)>", "include '<(.-)>'", "include the header <(.-)>" },
    gives = "header",
    last = true,
  },
  {
    remark = "remark.include",
    of = "undeclared warn_undeclared",
    holds = names.header,
    last = true,
  },
  {
    remark = "remark.defined_below",
    of = "warn_undeclared",
    holds = names.declared_elsewhere,
    last = true,
  },
  { remark = "remark.did_you_mean", of = "undeclared", holds = names.other_case },
  { remark = "remark.fields", of = "no_such_member", said = "'[%a ]*struct confusion'" },
  {
    remark = "remark.did_you_mean",
    of = "undeclared warn_undeclared no_such_member bad_directive",
    said = "did you mean '?([#%w_]+)",
    gives = "nearest",
  },
  { remark = "remark.did_you_mean", of = "header_not_found", holds = names.nearest_header },
  {
    remark = "remark.called_first",
    of = "conflicting_types warn_conflicting_types",
    said = "previous implicit declaration",
    holds = earlier_line,
    last = true,
  },
  { remark = "remark.earlier_line", of = REDECLARED, holds = earlier_line },
  { remark = "remark.stub_left", of = "defined_twice", file = "NAME%s*%b()%s*{%s*TODO%s*%(" },
  {
    remark = "remark.types",
    of = MISMATCHES .. " warn_format",
    said = {
      "expected '(.-)'.- but argument is of type '(.-)'",
      "assigning to[%a ]* '(.-)'.- from[%a ]* '(.-)'",
      "assignment to '(.-)'.- from[%a ]* '(.-)'",
      "initializing[%a ]* '(.-)'.- type '(.-)'",
      "initialization of '(.-)'.- from[%a ]* '(.-)'",
      "argument of type '(.-)'.- has type '(.-)'",
      "specifies type '(.-)'.- has type '(.-)'",
    },
    gives = "wanted given",
  },
  {
    remark = "remark.types",
    of = MISMATCHES,
    said = {
      "returning type '(.-)'.- but '(.-)'",
      "returning '(.-)'.- type '(.-)'",
      "passing '(.-)'.- type '(.-)'",
    },
    gives = "given wanted",
  },
  {
    remark = "remark.operands",
    of = "bad_operands warn_pointer_compared",
    said = "'([^']*)'[^\n]- and '([^']*)'",
    gives = "left right",
  },
  {
    remark = "remark.not_called",
    of = "wrong_type bad_operands warn_pointer_as_number",
    said = { "'[%w_ ]+ %(%*%)%(", "'[%w_ ]+ %([%w_]" },
    last = true,
  },
  {
    remark = "remark.prototype",
    of = MISMATCHES .. " argument_count",
    holds = called_prototype,
    last = true,
  },
  { remark = "remark.callee", of = "argument_count", name = "^[%w_]+$" },
  {
    remark = "remark.whole_struct",
    of = "bad_operands",
    said = { "'struct [%w_]+'", "used struct", "aggregate" },
  },
  {
    remark = "remark.remainder",
    of = "bad_operands",
    said = { "'double'", "'float'" },
    token = "^%%",
  },
  {
    remark = "remark.element",
    of = "dot_for_arrow",
    line = "([%w_]+)%.([%w_]+)%s*%[([%w_]+)%]",
    gives = "array field index",
  },
  { remark = "remark.index_brackets", of = "not_a_function", holds = called_array, last = true },
  { remark = "remark.product", of = "not_a_function" },
  {
    remark = "remark.product",
    of = "bad_number",
    line = { "[=+*/(-]%s*[%d.]+[%a_]", "return%s+[%d.]+[%a_]" },
    said = "suffix",
  },
  { remark = "remark.octal", of = "bad_number", said = "octal" },
  {
    remark = "remark.single_equals",
    of = "writes_const not_assignable",
    line = {
      "%f[%w_]if%s*%([^;{]-[^=!<>+*/-]=[^=][^;{]*%)",
      "%f[%w_]while%s*%([^;{]-[^=!<>+*/-]=[^=][^;{]*%)",
    },
  },
  {
    remark = "remark.flat_table",
    of = "not_an_array",
    prototype = "%*x,.* d[,)]",
    line = "%f[%w_]x%s*%b[]%s*%[",
  },
  {
    remark = "remark.empty_if",
    of = "else_without_if",
    before = { "%f[%w_]if%s*%b()%s*;%s*%b{}%s*$", "%f[%w_]if%s*%b()%s*;[^;{}]*;%s*$" },
  },
  {
    remark = "remark.braces_as_value",
    of = "expected_value",
    token = "^{",
    before = { "=%s*$", "return%s*$" },
  },
  {
    remark = "remark.whole_array",
    of = "expected_value",
    token = "^%]",
    before = "[(,]%s*([%w_]+)%s*%[%s*$",
    gives = "array",
  },
  { remark = "remark.square_brackets", of = "expected_value", token = "^%[" },
  { remark = "remark.double_equals", of = "warn_no_effect", line = "^%s*[%w_.*%[%]]+%s*==[^=;]*;" },
  { remark = "remark.comma", of = "warn_no_effect", said = "comma" },
  { remark = "remark.unsigned", of = "warn_always_same", said = "unsigned expression" },
  { remark = "remark.only_set", of = "warn_unused", said = "set but not used" },

  { remark = "remark.empty_loop", of = "warn_indentation", line = EMPTY_LOOP },
  {
    remark = "remark.function_name",
    of = "warn_always_same warn_pointer_compared",
    holds = uncalled_function,
  },

  -- Of a run.
  {
    remark = "remark.empty_loop",
    of = "endless_loop",
    line = EMPTY_LOOP,
    holds = has_no_do,
  },
  {
    remark = "remark.never_negative",
    of = "endless_loop before_array wild_address " .. OVERRUNS,
    holds = unsigned_countdown,
    last = true,
  },
  { remark = "remark.fixed_size", of = "own_array_overrun", holds = fixed_array },
  { remark = "remark.up_to_and_including", of = OVERRUNS, holds = inclusive_bound },
  { remark = "remark.bytes", of = "own_block_overrun", holds = malloc_of_count },
  {
    remark = "remark.one_before",
    of = "before_array",
    line = "%[%s*(([%a_][%w_]*)%s*%-%s*1)%s*%]",
    gives = "index counter",
  },
  { remark = "remark.nested_loops", of = "too_slow", holds = has_nested_loops },
  { remark = "remark.sort_once", of = "too_slow", prototype = "%*score", holds = has_nested_loops },
  {
    remark = "remark.returns_nothing",
    of = "array_assigned argument_count void_value",
    holds = assigns_void,
  },
  { remark = "remark.passes_in_loop", of = "too_slow", holds = passes_in_loop },
  { remark = "remark.sort_once", of = "too_slow", prototype = "%*score", holds = passes_in_loop },
  {
    remark = "remark.bare_pointer",
    of = "uninitialised",
    file = { "[{;]%s*[%w_]+%s*%*%s*([%w_]+)%s*;", "[{;]%s*struct%s+[%w_]+%s*%*%s*([%w_]+)%s*;" },
    gives = "pointer",
  },
  { remark = "remark.recursion", of = "endless_recursion", holds = calls_itself },
  {
    remark = "remark.printing",
    of = "missing_return",
    body = { "%f[%w_]printf%s*%(", "%f[%w_]puts%s*%(" },
  },
  { remark = "remark.freed", of = "use_after_free", said = "after%-free" },
  { remark = "remark.local_gone", of = "use_after_free", said = "stack%-use" },
  { remark = "remark.integer_division", of = "truncated", holds = divides_integers },
  {
    remark = "remark.tiny_number",
    of = "slightly_off",
    file = { "%+%s*([%d.]+[eE]%-%d+)", "%+%s*(0?%.000%d*)" },
    gives = "number",
  },
  { remark = "remark.typed_e", of = "slightly_off", file = "%f[%d.]2%.7[12]%d*", gives = "number" },
  { remark = "remark.log", of = "infinite not_a_number", file = "%f[%w_]log%s*%(" },
  { remark = "remark.exp", of = "infinite", file = "%f[%w_]exp%s*%(" },
  {
    remark = "remark.adds_in_place",
    of = "adds_to_rubbish never_written",
    file = { "%]%s*[+-]=", "%]%s*%+%+" },
  },
  { remark = "remark.malloc_unset", of = "adds_to_rubbish", file = "%f[%w_]malloc%s*%(" },
}
