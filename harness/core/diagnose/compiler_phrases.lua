-- What gcc and clang say, by finding. The first pattern that matches names the finding, and its
-- capture becomes {name}.
local ERRORS = {
  {
    "header_not_found",
    "^(.*): No such file",
    "^(.*): Permission denied",
    "^'(.*)' file not found",
    "^cannot open file '(.-)'",
  },
  {
    "conflicting_types",
    "^conflicting types for '(.-)'",
    "^static declaration of '(.-)' follows",
    "^'(.-)' redeclared as different kind",
  },
  {
    "type_redefined",
    "^redefinition of '(struct confusion)'",
    "^re%a+ of '(enum outcome)'",
    "^redefinition of '(confusion)'",
    "^nested redefinition of '(.-)'",
  },
  { "defined_twice", "^redefinition of '(.-)'", "^redeclaration of '(.-)'" },
  {
    "struct_keyword",
    "^unknown type name '(.-)'; use '",
    "^must use '%a+' tag to refer to type '(.-)'",
  },
  {
    "bool_header",
    "^unknown type name '(bool)'",
    "^'(true)' undeclared",
    "^'(false)' undeclared",
    "undeclared identifier '(bool)'",
    "undeclared identifier '(true)'",
    "undeclared identifier '(false)'",
  },
  {
    "undeclared",
    "^'(.-)' undeclared",
    "^use of undeclared identifier '(.-)'",
    "^unknown type name '(.-)'",
  },
  { "no_such_member", "has no member named '(.-)'", "^no member named '(.-)'" },
  {
    "arrow_for_dot",
    "^invalid type argument of '%->'",
    "is not a pointer; did you mean to use '%.'",
  },
  {
    "writes_const",
    "^assignment of read%-only",
    "^read%-only variable is not assignable",
    "^increment of read%-only",
  },
  { "not_an_array", "^subscripted value is n" },
  { "caret_for_power", "^invalid operands to binary ^" },
  { "name_hides_function", "^called object '(.-)' is not a function" },
  { "argument_count", "^too %a+ arguments to function '(.-)'" },
  { "nested_function", "^function definition is not allowed here" },
  { "missing_brace", "at end of input", "^expected '}'$" },
  { "missing_semicolon", "^expected ';'", "^expected ',' or ';'" },
}

local WARNINGS = {
  { "warn_assignment", "assignment used as truth value", "result of an assignment as a condition" },
  {
    "warn_no_return",
    "control reaches end of non%-void",
    "does not return a value",
    "^no return statement",
    "^'return' with no value",
    "should return a value",
  },
  {
    "warn_uninitialised",
    "^'(.-)' [%a ]+ used uninitialized",
    "^variable '(.-)' [%a ]*uninitialized",
  },
  {
    "warn_undeclared",
    "^implicit declaration of function '(.-)'",
    "^implicitly declaring library function '(.-)'",
    "^call to undeclared [%a ]*function '(.-)'",
  },
  { "warn_unused", "^unused variable '(.-)'", "^variable '(.-)' set but not used" },
  { "warn_indentation", "does not guard", "misleading indentation" },
  { "warn_sizeof_pointer", "%[%-Wsizeof%-pointer%-", "%[%-Wsizeof%-array%-argument" },
  {
    "warn_chained",
    "parentheses around comparison in operand of '[=!]='",
    "do not have their mathematical meaning",
  },
  {
    "warn_size_format",
    "^format '(%%d)' expects [^,]*, but argument %d+ has type 'size_t'",
    "^format specifies type 'int' but the argument has type 'size_t'",
  },
  { "warn_empty_body", "empty body" },
  { "warn_no_effect", "statement with no effect", "comparison result unused" },
}

local NOTES = {
  { "declared", "^'(.-)' [%a ]*declared here", "^initialize the variable '(.-)'" },
}

return { errors = ERRORS, warnings = WARNINGS, notes = NOTES }
