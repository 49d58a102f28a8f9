-- Right answers in C that some compiler, or some system, would refuse if left to itself.
local workbook = require("tests.support.workbook")

---@param before string what precedes the function
---@param statement string what starts its body
---@return string
local function count_positives(before, statement)
  local body = statement .. "\nsize_t count = 0;\nwhile (n--) count += labels[n];\nreturn count;"
  return before .. "\n" .. workbook.attempt("count_positives", body)
end

local SAME = "size_t same(size_t x) { return x; }"

return {
  ["headers that lead to the kernel's"] = count_positives(
    "#include <errno.h>\n#include <signal.h>\n#include <sys/ioctl.h>\n#include <sys/types.h>",
    "errno = EDOM;"
  ),
  ["a value returned from a void function"] = count_positives("void f(void) { return 0; }", "f();"),
  ["a bare return that is never reached"] = count_positives("", "if (n + 1 == 0) return;"),
  ["an undeclared function"] = count_positives("", "n += abs(0);"),
  ["a type left out"] = count_positives("static same(x) { return x; }", "n += same(0);"),
  ["a pointer kept in an integer"] = count_positives("", "long address = labels;"),
  ["a pointer of another type"] = count_positives("", "const long *wide = labels;"),
  ["a comparison for qsort that takes ints"] = count_positives(
    "#include <stdlib.h>\nint order(const int *a, const int *b) { return *a - *b; }",
    "int pair[] = {2, 1};\nqsort(pair, 2, sizeof *pair, order);"
  ),
  ["a bool of its own"] = count_positives("typedef enum { false, true } bool;", "n += false;"),
  ["an array of const length"] = count_positives("", "const int two = 2;\nint pair[two];"),
  ["a double too large for its int"] = count_positives("", "double far = 1e30;\nint cut = far;"),
  ["an inline helper"] = count_positives("inline " .. SAME, "n = same(n);"),
  ["an extern inline helper"] = count_positives("extern inline " .. SAME, "n = same(n);"),
  ["a static inline helper"] = count_positives("static inline " .. SAME, "n = same(n);"),
  ["constants that look like the fill"] = count_positives(
    "",
    "unsigned a = 0xFEFEFEFE, b = 0xAAAAAAAA;\nif (a >> 24 != 0xFE || b >> 24 != 0xAA) return -1;"
  ),
  ["a fraction whose bits look like the fill"] = count_positives(
    "",
    "double share = 5.0 / 6;\nif (share * 6 != 5) return -1;"
  ),
  ["a memset that looks like the fill"] = count_positives(
    "#include <string.h>",
    "unsigned char a[99], b[99];\nmemset(a, 0xFE, 99);\nmemset(b, 0xAA, 99);\nn += a[9] + b[9] - 424;"
  ),
}
