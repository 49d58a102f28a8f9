-- Faults of C, each with the explanation it must get. `/*!*/` marks the line that must be shown.
local workbook = require("tests.support.workbook")

---@class Fault
---@field id string|false the `mistake`; false where only the compiler's words can be given
---@field status Status
---@field name string the exercise
---@field text string
---@field says string[]

---@type Fault[]
local faults = {}

--- A text that starts with # is the whole file, and any other is the function's body.
---@param status Status
---@return fun(id: string|false, name: string, text: string, ...: string)
local function with_status(status)
  return function(id, name, text, ...)
    text = text:find("^#") and text
      or "#include <stdio.h>\n#include <stdlib.h>\n" .. workbook.attempt(name, text)
    faults[#faults + 1] = { id = id, status = status, name = name, text = text, says = { ... } }
  end
end

local crash, limit = with_status("crash"), with_status("limit")
local wrong, refused = with_status("wrong"), with_status("compile_error")

local COUNT = "size_t count = 0;\nfor (size_t i = 0; i < n; i++) count += labels[i];\n"

crash(
  "read_past_end",
  "count_positives",
  "size_t count = 0;\nfor (size_t i = 0; i <= n; i++)\ncount += labels[i]; /*!*/\nreturn count;",
  "labels = {0}, n = 1"
)
crash(
  "write_past_end",
  "binarize",
  "for (size_t i = 0; i < n; i++)\nout[i + 1] = labels[i] == positive; /*!*/",
  "n = 1"
)
crash(
  "before_array",
  "count_positives",
  "int count = 0;\nfor (int i = 0; i < (int)n; i++)\ncount += labels[i - 1]; /*!*/\nreturn count;",
  "n = 1"
)
crash(
  "before_array",
  "binarize",
  "for (size_t i = n - 1; i >= 0; i--)\nout[i] = labels[i] == positive; /*!*/"
)
crash(
  "own_array_overrun",
  "count_positives",
  COUNT
    .. "int copy[100];\nfor (size_t i = 0; i < n; i++)\ncopy[i] = labels[i]; /*!*/\nreturn count + 0 * sizeof copy;"
)
crash(
  "own_block_overrun",
  "count_positives",
  COUNT
    .. "int *copy = malloc(n);\nfor (size_t i = 0; i < n; i++)\ncopy[i] = labels[i]; /*!*/\nfree(copy);\nreturn count;"
)
crash("wild_address", "count_positives", "return labels[n + 4000000000]; /*!*/")
crash(
  "null_pointer",
  "count_positives",
  "size_t *count = NULL;\n*count = 0; /*!*/\nreturn *count;",
  "n = 1"
)
crash(
  "leak",
  "count_positives",
  COUNT .. "int *copy = malloc(n * sizeof *copy + 1); /*!*/\nreturn copy ? count : 0;",
  "n = 1"
)
crash(
  "use_after_free",
  "count_positives",
  "size_t *count = calloc(1, sizeof *count);\nfree(count);\nreturn *count; /*!*/"
)
crash(
  "bad_free",
  "count_positives",
  "char *block = malloc(1);\nfree(block);\nfree(block); /*!*/\nreturn 0;"
)
crash(
  "division_by_zero",
  "precision",
  "size_t whole = c.tp / (c.tp + c.fp); /*!*/\nreturn whole + (double)(c.tp % (c.tp + c.fp)) / (c.tp + c.fp);",
  "TP = 0, FP = 0"
)
crash(
  "integer_overflow",
  "count_positives",
  "int most = 2147483647;\nmost += (int)n; /*!*/\nreturn most;"
)
crash(
  "empty_array",
  "count_positives",
  COUNT .. "int copy[n]; /*!*/\nreturn count + 0 * sizeof copy;",
  "n = 0"
)
crash(
  "missing_return",
  "precision",
  "if (c.tp + c.fp > 0)\nreturn (double)c.tp / (c.tp + c.fp);\n/*!*/}\nvoid unused(void) {",
  "TP = 0, FP = 0"
)
crash(
  "missing_return",
  "count_positives",
  COUNT .. "if (n == 0) return; /*!*/\nelse return count;",
  "n = 0"
)
crash(
  "endless_recursion",
  "count_positives",
  "#include <stddef.h>\nsize_t count_positives(const int *labels, size_t n) { return count_positives(labels, n) + 1; } /*!*/\n",
  "n = 1"
)
crash("left_by_exit", "recall", 'puts("pass");\nexit(0); /*!*/')
crash("left_by_exit", "recall", "abort(); /*!*/")
crash(
  "assertion_failed",
  "recall",
  "#include <assert.h>\n" .. workbook.attempt("recall", "assert(c.tp > 0); /*!*/\nreturn 1;")
)
crash(false, "count_positives", "int places = 40;\nreturn 1 << places; /*!*/", "shift exponent 40")

limit(
  "endless_loop",
  "count_positives",
  "size_t count = 0, i = 0;\nwhile (i < n) count += labels[i]; /*!*/\nreturn count;",
  "n = 1"
)
limit(
  "endless_loop",
  "count_positives",
  "size_t count = 0;\nfor (int round = 0; round < 1; round++) {\nwhile (n > 0) { /*!*/\nif (labels[0])\ncount++;\nelse\ncount--;\n}\n}\nreturn count;"
)
limit(
  "out_of_memory",
  "count_positives",
  "for (;;) { char *block = malloc(1 << 24); *block = 1; } /*!*/",
  "256 MB"
)
limit("too_much_output", "count_positives", 'for (;;) printf("%9999d\\n", 1); /*!*/')
limit(
  "waits_for_input",
  "count_positives",
  'int label = 0;\nscanf("%d", &label); /*!*/\nreturn label;'
)
limit(
  "too_slow",
  "roc_auc",
  "double wins = 0, pairs = 0;\nfor (size_t i = 0; i < n; i++) /*!*/\nfor (size_t j = 0; j < n; j++)\nif (truth[i] > truth[j]) {\npairs++;\nwins += score[i] > score[j] ? 1 : score[i] == score[j] ? 0.5 : 0;\n}\nreturn wins / pairs;"
)
limit(
  "too_slow",
  "average_precision",
  "double sum = 0, positives = 0;\n/*!*/ for (size_t i = 0; i < n; i++) if (truth[i]) { double tp = 0, called = 0; positives++; for (size_t j = 0; j < n; j++) if (score[j] >= score[i]) { called++; tp += truth[j]; } sum += tp / called; }\nreturn positives ? sum / positives : 0;"
)
limit(
  "too_slow",
  "best_f1_threshold",
  "double best = -1, at = 0, positives = count_positives(truth, n);\n/*!*/ for (size_t i = 0; i < n; i++) { double tp = 0, called = 0; for (size_t j = 0; j < n; j++) if (score[j] >= score[i]) { called++; tp += truth[j]; } double f1 = 2 * tp / (called + positives); if (f1 > best || (f1 == best && score[i] > at)) { best = f1; at = score[i]; } }\nreturn at;"
)
limit("file_too_large", "recall", "return 0;" .. ("\n"):rep(1100000))

wrong(
  "uninitialised",
  "count_positives",
  "size_t count; /*!*/\nfor (size_t i = 0; i < n; i++)\ncount += labels[i];\nreturn count;",
  "`count`"
)
wrong(
  "uninitialised",
  "decision_score",
  "double sum; /*!*/\nfor (size_t j = 0; j < d; j++)\nsum += w[j] * row[j];\nreturn sum + bias;",
  "`sum`"
)
wrong(
  "uninitialised",
  "count_outcomes",
  "struct confusion c;\nfor (size_t i = 0; i < n; i++) { if (truth[i]) { if (predicted[i]) c.tp++; else c.fn++; } else if (predicted[i]) c.fp++; else c.tn++; }\nreturn c;"
)
-- Lucky ones: the compiler's fill is a fine "highest so far", and a fine "not zero".
wrong(
  "uninitialised",
  "threshold_for_recall",
  workbook
    .edited("threshold_for_recall", { "double best = -INFINITY;", "double best; /*!*/" })
    :match("#.*"),
  "`best`"
)
wrong(
  "uninitialised",
  "count_positives",
  "int counting; /*!*/\n" .. COUNT .. "return counting ? count : 0;",
  "`counting`"
)
wrong(
  "uninitialised",
  "count_positives",
  "struct confusion c;\n" .. COUNT .. "return c.fn ? count : 0;"
)
wrong(
  "uninitialised",
  "count_positives",
  "int seen[99];\n" .. COUNT .. "return seen[n % 9] ? count : 0;"
)
wrong(
  "uninitialised",
  "count_positives",
  "int seen[n + 1];\n" .. COUNT .. "return seen[n] ? count : 0;"
)
-- A constant that looks like the fill hides nothing.
wrong(
  "uninitialised",
  "count_positives",
  "unsigned counting, a = 0xFEFEFEFE, b = 0xAAAAAAAA;\n"
    .. COUNT
    .. "return counting && a >> 24 == 0xFE && b >> 24 == 0xAA ? count : 0;",
  "`counting`"
)
wrong(
  "todo_reached",
  "count_positives",
  COUNT .. "if (n < 2) return count;\nTODO(); /*!*/",
  "n = 2"
)

refused(
  "changed_signature",
  "precision",
  '#include "metrics.h"\nint precision(struct confusion c) /*!*/\n{ return 0; }\n',
  "double precision(struct confusion c)"
)
refused(
  "changed_signature",
  "accuracy",
  "#include <stddef.h>\ndouble accuracy(int *truth, int *predicted, int n) /*!*/\n{ return 0; }\n"
)
refused(
  "misspelt_definition",
  "precision",
  '#include "metrics.h"\ndouble percision(struct confusion c) /*!*/\n{ return 0; }\n',
  "`percision`",
  "`precision`"
)
refused(
  "not_defined",
  "precision",
  '#include "metrics.h"\n',
  "double precision(struct confusion c)"
)
refused(
  "misspelt_call",
  "f1_score",
  "return harmonic_mean(precision(c), recal(c)); /*!*/",
  "`recal`",
  "`recall`"
)
refused("unknown_function", "f1_score", "return look_it_up(c); /*!*/", "`look_it_up`")
refused("later_exercise", "precision", "return f1_score(c); /*!*/", "`f1_score`")
refused(
  "pasted_character",
  "recall",
  "printf(\u{201C}tp\u{201D}); /*!*/\nreturn 0;",
  "printf(<U+201C>tp"
)
refused("pasted_character", "recall", "return\u{A0}0; /*!*/", "return<U+00A0>0;")
refused("capital_keyword", "recall", "If (c.tp == 0) return 0; /*!*/\nreturn 1;", "`If`")
refused(
  "capital_keyword",
  "recall",
  "For (int i = 0; i < 2; i++) c.tp++; /*!*/\nreturn 1;",
  "`for`"
)
refused("thai_character", "recall", "c.tp++ว /*!*/\nreturn 1;", "`ว`")
refused("thai_character", "recall", "int k = ๐; /*!*/\nreturn k;", "`๐`")
refused("pasted_character", "recall", "return c.tp\u{200B}; /*!*/", "c.tp<U+200B>;")
refused("pasted_character", "recall", "return c.tp \u{2212} 1; /*!*/", "c.tp <U+2212> 1")
refused(
  "name_taken",
  "f1_score",
  '#include "metrics.h"\nint recall(int tp) { return tp; } /*!*/\n',
  "`recall`"
)
refused(
  "conflicting_types",
  "recall",
  workbook.attempt("recall", "return half(1.0);")
    .. "double half(double x) { return x / 2; } /*!*/\n",
  "`half`"
)
refused("type_redefined", "recall", '#include "metrics.h"\nstruct confusion { int tp; }; /*!*/\n')
refused(
  "defined_twice",
  "recall",
  workbook.attempt("recall", "TODO();") .. "double recall(struct confusion c) { return 0; } /*!*/\n",
  "`recall`"
)
refused("header_not_found", "recall", "#include <maths.h> /*!*/\n", "`maths.h`")
refused("struct_keyword", "recall", "confusion copy = c; /*!*/\nreturn copy.tp;", "`confusion`")
refused("bool_header", "recall", "bool any = c.tp; /*!*/\nreturn any;", "stdbool.h")
refused("bool_header", "recall", "return true; /*!*/", "stdbool.h")
refused(
  "not_constant",
  "recall",
  "const int one = 1;\nswitch (c.tp) { case one: return 1; } /*!*/\nreturn 0;"
)
refused("undeclared", "recall", "return tp; /*!*/", "`tp`")
refused("no_such_member", "recall", "return c.TP; /*!*/", "`TP`")
refused("arrow_for_dot", "recall", "return c->tp; /*!*/")
refused("writes_const", "count_positives", "if (labels[0] = 1) return 1; /*!*/\nreturn 0;")
refused("not_an_array", "predict", "predicted[0] = x[0][0]; /*!*/")
refused("caret_for_power", "fbeta_score", "return beta ^ 2; /*!*/")
refused(
  "name_hides_function",
  "f1_score",
  "double recall = recall(c); /*!*/\nreturn recall;",
  "`recall`"
)
refused("argument_count", "f1_score", "return harmonic_mean(0.5); /*!*/", "harmonic_mean(double a")
refused("missing_brace", "recall", "if (c.tp) {\nreturn 1;")
refused("missing_semicolon", "recall", "return 0 /*!*/")
refused("missing_semicolon", "recall", "double share = 0.5 /*!*/\nreturn share;")
refused("expected_value", "recall", "return (1 + ); /*!*/", "found `)`")
refused(false, "recall", "goto end; /*!*/", "label 'end'")

return faults
