-- Beginners' slips, each with the finding and the remarks that it must get, and no others.
local workbook = require("tests.support.workbook")

---@class Slip
---@field label string
---@field name string the exercise
---@field text string
---@field told string the finding's id, then each remark's
---@field says string[]

---@type Slip[]
local slips = {}

local HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n"

--- In the code, | separates what stands above the function from its body.
---@param name string
---@param ending string of the body
---@return fun(told: string, code: string, ...: string)
local function within(name, ending)
  return function(told, code, ...)
    local above, body = code:match("^(.*)\n|(.*)")
    local text = HEADERS
      .. (above or "")
      .. "\n"
      .. workbook.attempt(name, (body or code) .. ending)
    local label = code:gsub("\n", " ")
    slips[#slips + 1] = { label = label, name = name, text = text, told = told, says = { ... } }
  end
end

local counting, scoring =
  within("count_positives", "\nreturn 0;"), within("f1_score", "\nreturn 0;")
local whole_count, sigmoid = within("count_positives", ""), within("sigmoid", "")

counting("undeclared", "return total;")
counting("undeclared did_you_mean", "int total = 0;\nreturn totl + total;", "`total`?")
counting("undeclared did_you_mean", "return N;", "`n`?")
counting("undeclared empty_loop", "for (int i = 0; i < n; i++);\nreturn labels[i];")
counting("undeclared out_of_scope", "if (n) {\nint sum = 1;\n}\nreturn sum;", "line 8")
counting("undeclared include", "return INT_MAX;", "<limits.h>")
counting("undeclared truth_values", "return True;")
counting("undeclared", "return tp;")
scoring("undeclared field", "return tp;", "`c.tp`")
scoring("no_such_member fields", "return c.total;")
counting("no_such_member", "struct { int a; } pair = { 0 };\nreturn pair.total;")
counting("header_not_found did_you_mean", "#include <studio.h>\n|", "`stdio.h`?")
counting("header_not_found", "#include <graphics.h>\n|")
counting("defined_twice earlier_line", "int k = 0;\ndouble k = 1;", "line 7")
counting("defined_twice earlier_line", "int n = 0;")
scoring("defined_twice earlier_line", "int recall = 0;\ndouble recall = 1;")
counting("name_taken", "double recall;\n|")

scoring("not_a_function product", "return (c.tp + 1)(c.fp + 1);")
scoring("not_a_function product", "double p = 1;\nreturn p(p + 1);")
scoring("name_hides_function", "double p = 0, recall = recall(c);")
counting("not_a_function index_brackets", "return labels(0);", "`labels`")
counting("bad_number product", "return 2n;")
counting("bad_number", "int 2nd = 0;")
counting("writes_const single_equals", "if (labels[0] = 1) n++;")
counting("writes_const", "if (n == 1) labels[0] = 1;")
counting("not_an_array", "return n[0];")
within("predict", "")("not_an_array flat_table", "predicted[0] = x[0][0];")
within("cheapest_device", "")("dot_for_arrow element", "return devices.fp[0];", "devices[0].fp")
counting("not_a_struct", "return labels.length;")
counting("not_assignable", "n + 1 = 2;")
sigmoid("bad_operands operands remainder", "return z % 2;", "`double` and `int`")
sigmoid("caret_for_power", "return 1 / (1 + e^-z);")
scoring("bad_operands operands whole_struct", "c += c;")
scoring("wrong_type types", "return c;", "needs `double`, and is given `struct confusion`")
scoring("wrong_type types prototype", "return recall(c.tp);", "double recall(struct confusion c)")
scoring("wrong_type types not_called", "return harmonic_mean(precision, recall);")
scoring("argument_count prototype", "return recall(c.tp, c.fn);")
counting("argument_count callee", "return abs(1, 2);", "`abs`")
counting("variable_array_values", "int seen[n] = { 0 };")

counting("for_parts", "for (int i = 0, i < n, i++) n--;")
counting("for_parts", "for (int i = 0; i < n) n--;")
counting("foreign_syntax", "if (n => 1) n--;", "`>=`")
counting("python_syntax", "if (n and labels) n--;", "`&&`")
counting("condition_brackets", "if n > 1 { n--; }")
counting("else_condition", "if (n) n--;\nelse (n == 0) { n++; }")
counting("else_without_if empty_if", "if (n);\n{ n--; }\nelse n++;")
counting("else_without_if", "if (n) n--;\nn--;\nelse n++;")
scoring("type_as_value", "return recall(struct confusion c);")
counting("expected_sign", "if (n > 1 { n--; }", "expected `)` here, and found `{`")
counting("extra_bracket", "n = n + 1);")
counting("not_joined", "n = 2 n;")
counting("unclosed_quote", 'puts("hello);')
counting("stray_character", "n = 1 @ 2;")
counting("outside_function", "}\nif (n) {")
counting("outside_loop", "break;")
counting("bad_macro macro_text", "#define MOST = 5\n|return MOST;", "`MOST`")
counting("body_after_semicolon", "int one(void);\n{ return 1; }\n|")

whole_count("read_past_end", "return labels[n];")
whole_count(
  "read_past_end up_to_and_including",
  "int k = 0;\nfor (int at = 0; at <= n; at++)\nk += labels[at];\nreturn k;",
  "`at <= n`"
)
whole_count("endless_loop", "int k = 0;\nwhile (n > 0) k = !k;\nreturn k;")
whole_count(
  "endless_loop never_negative",
  "int k = 0;\nfor (size_t i = n; i >= 0; i--) k = !k;\nreturn k;"
)
whole_count("missing_return", "if (n > 99) return 0;")
whole_count("missing_return printing", 'printf("%zu", n);')
whole_count("own_array_overrun fixed_size", "int seen[1] = { 0 };\nreturn seen[n];", "room for 1")
whole_count("own_array_overrun", "int seen[n];\nreturn seen[n];")
whole_count("own_block_overrun bytes", "int *own = malloc(n);\nreturn own[0] = 0;", "`malloc(n)`")
whole_count("own_block_overrun", "int *own = malloc(n * sizeof *own);\nreturn own[n] = 0;")
sigmoid(
  "slightly_off tiny_number",
  "#include <math.h>\n|return 1 / (1 + exp(-z) + 1e-4);",
  "`1e-4`"
)
sigmoid("slightly_off", "#include <math.h>\n|return 1.0001 / (1 + exp(-z));")
local precision = within("precision", "")
precision("truncated integer_division", "return c.tp ? (double)(c.tp / (c.tp + c.fp)) : 0;")
precision("truncated", "double tp = c.tp;\nint share = tp ? tp / (tp + c.fp) : 0;\nreturn share;")

counting("warn_format types", 'printf("%d", 0.5);', "needs `int`, and is given `double`")
counting("warn_format_count", 'printf("%d %d", 1);')
counting("warn_undeclared include", "n = sqrt(4.0);", "<math.h>")
counting("warn_no_effect double_equals", "n == 1;")
counting("warn_no_effect comma", "if (n > 1, n > 2) n--;")
counting("warn_pointer_as_number types", "n = labels;")
counting("warn_pointer_compared", "if (labels == 1) n--;")
counting("warn_integer_abs", "n = abs(0.5 * n);")

return slips
