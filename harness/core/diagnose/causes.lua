-- What an error turns out to be, once its line is read. The compilers word these differently, or
-- only say that they expected something else. The first clue that fits names the finding.
local lists = require("base.lists")
local names = require("core.diagnose.names")

local SYNTAX =
  "missing_semicolon expected_sign expected_value expected_name bad_syntax compiler_error"
local ANY_START = SYNTAX .. " undeclared"

---@param code string
---@param sign string a pattern
---@return integer
local function count(code, sign)
  return select(2, code:gsub(sign, ""))
end

--- A phone's keyboard starts a line with a capital.
---@param seen Scene
---@return table?
local function capitalised_keyword(seen)
  local word = seen.line:match("^[}%s]*(%u%l+)%f[^%w_]") or ""
  local keyword = word:lower()
  local is_keyword = names.KEYWORDS[keyword] or names.TYPES[keyword]
  -- `Long = 1;` is a variable.
  local is_name = seen.line:find(word .. "%s*[=[.]")
  return is_keyword and not is_name and { name = word, keyword = keyword } or nil
end

---@param seen Scene
---@return boolean?
local function has_odd_for(seen)
  local head = (seen.before:match("[^\n]*$") .. seen.after):match("^[^\n]-%f[%w_]for%s*(%b())")
  return head and count(head, ";") ~= 2
end

---@param seen Scene
---@return table?
local function changed_signature(seen)
  return seen.name == seen.task.exercise.name and { prototype = seen.prototype } or nil
end

---@param seen Scene
---@return table?
local function called_function(seen)
  local name = names.callee(seen)
  return name and { name = name }
end

---@param seen Scene
---@return boolean
local function has_open_brace(seen)
  return count(seen.file, "{") > count(seen.file, "}")
end

---@param seen Scene
---@return boolean
local function closes_nothing(seen)
  local statement = seen.before:gsub("%b()", ""):gsub("%b[]", ""):match("[^;{}]*$")
  return not statement:find(seen.token == ")" and "%(" or "%[")
end

---@param seen Scene
---@return boolean
local function starts_type(seen)
  return names.TYPES[seen.token] or seen.token == "struct" or seen.token == "const"
end

---@param seen Scene
---@return boolean?
local function is_first_in_header(seen)
  return seen.earlier and seen.earlier.file:find("metrics%.h$") ~= nil
end

---@param id string
---@param pattern string
---@param name string
---@param instead string how C writes it
---@return Clue
local function foreign(id, pattern, name, instead)
  local of = ANY_START .. " not_a_pointer"
  return { id = id, of = of, line = pattern, values = { name = name, instead = instead } }
end

---@type Clue[]
return {
  { id = "unclosed_quote", of = SYNTAX, also = "missing terminating '?[\"']'? char" },
  {
    id = "bad_macro",
    of = SYNTAX,
    said = { "in expansion of macro '(.-)'", "expanded from macro '(.-)'" },
    gives = "name",
  },
  { id = "capital_keyword", of = ANY_START, holds = capitalised_keyword },
  -- Longer Thai may be a name, which is allowed.
  {
    id = "thai_character",
    of = ANY_START .. " bad_number stray_character no_such_member",
    line = "^[^\xE0]*(\xE0[\xB8\xB9].)[^\xE0]*$",
    gives = "name",
  },
  { id = "stray_character", of = SYNTAX, token = "^[@#\\`]", gives = "name" },
  { id = "bad_directive", of = ANY_START, line = "^%s*include%s*<" },
  foreign("python_syntax", "%f[%w_]elif%s*[(%w]", "elif", "else if"),
  foreign("python_syntax", "[%w_)%]] and [%w_(!]", "and", "&&"),
  foreign("python_syntax", "[%w_)%]] or [%w_(!]", "or", "||"),
  foreign("python_syntax", "[(&|]%s*not [%w_(]", "not", "!"),
  foreign("python_syntax", "[%w)%]] ?%*%* ?[%d(]", "x ** 2", "x * x"),
  foreign("foreign_syntax", "%f[%w_]elseif%s*%(", "elseif", "else if"),
  foreign("foreign_syntax", "=>", "=>", ">="),
  foreign("foreign_syntax", "=<", "=<", "<="),
  foreign("foreign_syntax", "<>", "<>", "!="),
  foreign("foreign_syntax", "===", "===", "=="),
  { id = "caret_for_power", of = "undeclared", name = "^e$", line = "NAME%s*%^" },
  { id = "caret_for_power", of = "bad_operands", token = "^%^" },
  { id = "for_parts", of = SYNTAX .. " defined_twice", holds = has_odd_for },
  { id = "else_without_if", of = "expected_value", token = "^else$", before = "[;}]%s*$" },
  { id = "else_condition", of = "missing_semicolon", line = "%f[%w_]else%s*%b()" },
  {
    id = "condition_brackets",
    of = SYNTAX,
    line = { "%f[%w_](if)%s*%b()%s*[&|][&|]", "%f[%w_](while)%s*%b()%s*[&|][&|]" },
    gives = "name",
  },
  {
    id = "condition_brackets",
    of = SYNTAX,
    line = { "%f[%w_](if)%s+[%w_!]", "%f[%w_](while)%s+[%w_!]", "%f[%w_](for)%s+[%w_]" },
    gives = "name",
  },
  {
    id = "type_as_value",
    of = "expected_value",
    before = { "[%w_]%s*%([^()]*$", "[=+*/-]%s*$", "return%s*$" },
    holds = starts_type,
  },
  { id = "body_after_semicolon", of = SYNTAX, token = "^{", before = "%)%s*;%s*$", body = "^$" },
  { id = "extra_brace", of = SYNTAX, token = "^}", before = "[;}]%s*$", body = "^$" },
  {
    id = "outside_function",
    of = ANY_START,
    body = "^$",
    line = lists.extend(
      lists.map(lists.words("if else for while do switch return printf"), function(word)
        return "^[}%s]*" .. word .. "%f[^%w_]"
      end),
      { "^[}%s]*[%w_.]+%s*[+*/-][+=-]" }
    ),
  },
  { id = "missing_brace", of = "expected_sign", name = "^}", after = "^%s*}?%s*$" },
  { id = "missing_brace", of = "unfinished", holds = has_open_brace },
  {
    id = "unfinished",
    of = "missing_body expected_sign expected_value expected_name bad_syntax",
    token = "^$",
  },
  {
    id = "missing_statement",
    of = "expected_value bad_syntax",
    token = "^}",
    before = { "%)%s*$", "else%s*$" },
  },
  { id = "bad_number", of = "expected_name", token = "^%d+[%a_]" },
  {
    id = "extra_bracket",
    of = "missing_semicolon bad_syntax",
    token = "^[)%]]",
    holds = closes_nothing,
  },
  { id = "not_joined", of = "missing_semicolon", after = "^[ \t]*[^%s}]" },
  {
    id = "changed_signature",
    of = "conflicting_types",
    line = "NAME%s*%(",
    holds = changed_signature,
  },
  { id = "name_taken", of = "conflicting_types defined_twice", holds = is_first_in_header },
  { id = "defined_twice", of = "conflicting_types", line = "NAME%s*[=;,[]" },
  { id = "name_hides_function", of = "not_a_function", holds = names.hidden_function },
  {
    id = "argument_count",
    of = "wrong_type argument_count",
    also = "too %a+ arguments to function",
    holds = called_function,
  },
}
