-- What beginners write, where a browser could easily come to another verdict than Linux.
local workbook = require("tests.support.workbook")

local habits = {}

local HEADERS = "#include <limits.h>\n#include <math.h>\n#include <stdio.h>\n"
  .. "#include <stdlib.h>\n#include <string.h>\n"
local COUNT = "size_t count = 0;\nfor (size_t i = 0; i < n; i++) count += labels[i];\n"

---@param is_right boolean
---@return fun(what: string, body: string, before?: string, name?: string)
local function adding(is_right)
  return function(what, body, before, name)
    name = name or "count_positives"
    local text = HEADERS .. (before or "") .. "\n" .. workbook.attempt(name, body)
    habits[#habits + 1] = { what = what, name = name, text = text, is_right = is_right }
  end
end
local right, wrong = adding(true), adding(false)

right(
  "printf of a size_t as an int",
  COUNT .. 'printf("%d of %d, %s\\n", count, n, "ok");\nreturn count;'
)
right("printf of an int as a long", COUNT .. 'printf("%ld %zu %s\\n", 1, 2, "ok");\nreturn count;')
right("printf of an integer as a double", COUNT .. 'printf("%f\\n", count);\nreturn count;')
right("printf of a double as an integer", COUNT .. 'printf("%d %d\\n", 0.5, 1);\nreturn count;')
right("printf with too few values", COUNT .. 'printf("%d %d\\n");\nreturn count;')
right(
  "printf for every sample",
  'size_t k = 0;\nfor (int i = 0; i < n; i++) {\nprintf("i=%d k=%zu %.2f\\n", i, k, 1.0 * k / n);\nk += labels[i];\n}\nreturn k;'
)
right(
  "Thai in comments and strings",
  '// นับจำนวน "บวก"\n'
    .. COUNT
    .. 'puts("ได้แล้ว"); /* จบ */\nreturn count;'
)
right(
  "Thai in a name",
  "size_t นับ = 0;\nwhile (n--) นับ += labels[n];\nreturn นับ;"
)
right(
  "Thai in a helper's name",
  "return รวม(labels, n);",
  "size_t รวม(const int *x, size_t n) { return n ? *x + รวม(x + 1, n - 1) : 0; }"
)
right(
  "a leftover main that reads",
  COUNT .. "return count;",
  'int main() { int n; scanf("%d", &n); int a[n]; printf("%d", count_positives(a, n)); system("pause"); }'
)
right("a void main", COUNT .. "return count;", "void main() { getch(); }")
right(
  "a long of 64 bits",
  "long big = 3000000000L * 4;\n"
    .. COUNT
    .. "return big / 4 == 3000000000 && sizeof(long) == 8 && LONG_MAX > big ? count : 0;"
)
right(
  "long for large counts",
  "long called = c.tp + c.fp;\nreturn called ? (double)c.tp / called : 0;",
  "",
  "precision"
)
right(
  "long double",
  "long double called = c.tp + c.fp;\nreturn called > 0 ? (double)(c.tp / called) : 0;",
  "",
  "precision"
)
right(
  "functions of long double",
  "return z < 0 ? expl(z) / (1 + expl(z)) : 1 / (1 + expl(-z));",
  "",
  "sigmoid"
)
right(
  "a large global array",
  "memcpy(copy, labels, n * sizeof *labels + 0);\nsize_t k = 0;\nwhile (n--) k += copy[n];\nreturn k;",
  "int copy[20000000];"
)
right(
  "a large local array",
  "int copy[1000000];\nsize_t k = 0;\nfor (size_t i = 0; i < n; i++) k += copy[i] = labels[i];\nreturn k;"
)
right(
  "a large block",
  "char *block = malloc(200 << 20);\nfree(block);\n" .. COUNT .. "return count;"
)
right(
  "recursion for each sample",
  "if (n == 0) return 0;\nreturn (labels[0] == 1) + count_positives(labels + 1, n - 1);"
)
right(
  "recursion by halves",
  "if (n < 2) return n && *labels;\nreturn count_positives(labels, n / 2) + count_positives(labels + n / 2, n - n / 2);"
)
right(
  "recursion with a switch and a local array",
  "int one[1];\nswitch (n % 4) {\ncase 0: if (!n) return 0;\ncase 1: one[0] = *labels; break;\ncase 2: one[0] = labels[0]; break;\ndefault: for (int i = 0; i < 1; i++) one[i] = labels[i];\n}\nreturn one[0] + count_positives(labels + 1, n - 1) * 1.0;"
)
right(
  "two functions that call each other",
  "return n ? *labels + rest(labels, n) : 0;",
  "size_t rest(const int *x, size_t n) { return count_positives(x + 1, n - 1); }"
)
right(
  "goto",
  "size_t k = 0;\nif (n % 2) goto middle;\ntop: if (!n) return k;\nk += labels[--n];\nmiddle: k += labels[--n];\ngoto top;"
)
right(
  "a table of functions",
  "size_t k = 0;\nwhile (n--) k += table[labels[n]]();\nreturn k;",
  "int no(void) { return 0; }\nint yes(void) { return 1; }\nint (*table[])(void) = {no, yes};"
)
right(
  "a pointer to a function of the library",
  "double (*size)(double) = fabs;\nint (*same)(const char *, const char *) = strcmp;\n"
    .. COUNT
    .. 'return size(count) + same("a", "a");'
)
right(
  "rand and time",
  "srand(time(NULL));\n" .. COUNT .. "return count + (rand() < 0) + (clock() < 0);",
  "#include <time.h>"
)
right(
  "a log file",
  'FILE *log = fopen("log.txt", "w");\nif (log) fclose(log);\n' .. COUNT .. "return count;"
)
right(
  "strtok and ctype",
  'char text[] = "a,b";\nstrtok(text, ",");\n'
    .. COUNT
    .. "return count + (toupper(*strtok(NULL, \",\")) != 'B');",
  "#include <ctype.h>"
)
right(
  "malloc.h",
  COUNT .. "return count;",
  "#include <malloc.h>\n#include <memory.h>\n#include <unistd.h>\n#include <float.h>"
)
right(
  "inttypes.h",
  'uint64_t k = 0;\nwhile (n--) k += labels[n];\nprintf("%" PRIu64 "\\n", k);\nreturn k;',
  "#include <inttypes.h>"
)
right(
  "a switch of many cases",
  "size_t k = 0;\nwhile (n--) switch (labels[n]) { case 0: break; case 1: k++; break; case 2: k += 9; case 3: k--; case 4: k *= 2; }\nreturn k;"
)
right(
  "a helper of any number of values",
  COUNT .. "return sum(2, count, (size_t)0);",
  "#include <stdarg.h>\nsize_t sum(int n, ...) { va_list all; va_start(all, n); size_t s = 0; while (n--) s += va_arg(all, size_t); va_end(all); return s; }"
)
right(
  "helpers named like the library's",
  COUNT .. "return index(write(count));",
  "#define index mine\nsize_t index(size_t x) { return x; }\nsize_t write(size_t x) { return x; }"
)
right(
  "a declaration after a label",
  "size_t k = 0;\nwhile (n--) switch (labels[n]) { case 1: int one = 1; k += one; }\nreturn k;"
)
right("an undeclared function of math.h", "return 1 / (1 + exp(-z));", "", "sigmoid")

right(
  "Thai in a global's name",
  COUNT .. "static int ค่า = 1;\nreturn count * ค่า * หนึ่ง;",
  "int หนึ่ง = 1;"
)
right(
  "a pause by sleep",
  COUNT .. "sleep(1);\nusleep(500000);\nreturn count;",
  "#include <unistd.h>"
)
wrong("commas in a for", "for (size_t i = 0, i < n, i++) n--;\nreturn n;")
wrong("conio.h", COUNT .. "getch();\nreturn count;", "#include <conio.h>")
right("windows.h", COUNT .. "return count;", "#include <windows.h>")
wrong("iostream", COUNT .. "return count;", "#include <iostream>\nusing namespace std;")
wrong("getch", COUNT .. "getch();\nreturn count;")
wrong("getchar", COUNT .. "getchar();\nreturn count;")
wrong("gets", COUNT .. "char line[9];\ngets(line);\nreturn count;")
wrong("fgets", COUNT .. "char line[9];\nfgets(line, 9, stdin);\nreturn count;")
right("a pause by system", COUNT .. 'system("pause");\nreturn count;')
wrong("printing in place of returning", COUNT .. 'printf("%zu", count);')
wrong("printf of a number as a string", COUNT .. 'printf("%s", 5);\nreturn count;')
wrong("an enormous local array", "int copy[100000000];\ncopy[n] = 0;\nreturn copy[n];")
wrong("an enormous global array", "return copy[n];", "int copy[2000000000];")
wrong(
  "an array of n by n",
  "int pairs[n + 1][n + 1];\npairs[n][n] = 0;\n" .. COUNT .. "return count + pairs[n][n];"
)
wrong("a semicolon after while", "size_t i = 0;\nwhile (i < n);\ni++;\nreturn i;")
wrong("a helper that is never closed", "return one();", "int one(void) {\nreturn 1;")
wrong(
  "an endless loop in a recursive function",
  "if (n) return count_positives(labels, n - 1);\nwhile (1);"
)
wrong("an endless goto", "again: goto again;")
wrong("an empty endless loop", "for (;;) {}")
wrong("an endless loop that prints", 'size_t i = 0;\nwhile (i < n) printf("%zu\\n", i);\nreturn i;')
wrong("an endless loop that allocates", "while (n) malloc(4);\nreturn 0;")
wrong(
  "recursion that forgets to shrink",
  "if (n == 0) return 0;\nreturn labels[0] + count_positives(labels, n--);"
)
wrong(
  "two functions that call each other for ever",
  "return again(labels, n);",
  "size_t again(const int *x, size_t n) { return count_positives(x, n); }"
)
wrong(
  "an int for large counts",
  "int called = c.tp + c.fp;\nreturn called ? (double)c.tp / called : 0;",
  "",
  "precision"
)
wrong(
  "sizeof for a length",
  "size_t k = 0;\nfor (int i = 0; i < sizeof labels / sizeof *labels; i++) k += labels[i];\nreturn k;"
)
wrong("a static counter", "static size_t k;\nwhile (n--) k += labels[n];\nreturn k;")
wrong("a pointer that was never set", "size_t *k;\n*k = 0;\nreturn *k;")
wrong("a write to a literal", 'char *text = "no";\ntext[0] = 1;\n' .. COUNT .. "return count;")
wrong("freeing the input", COUNT .. "free((void *)labels);\nreturn count;")
wrong("a null constant", "return *(size_t *)NULL;")
wrong("a null struct", "struct confusion *c = NULL;\nreturn c->tn;")
wrong(
  "a helper without a return",
  COUNT .. "return same(count);",
  "size_t same(size_t x) { x + 0; }"
)
wrong(
  "a helper used above its definition",
  "return half(c.tp * 2.0 / (c.tp + c.fp));\n}\ndouble half(double x) { return x / 2;",
  "",
  "precision"
)
wrong(
  "an index just past a table's row",
  "int table[2][2] = {0};\n" .. COUNT .. "count += table[0][n > 0 ? 2 : 0];\nreturn count;"
)
wrong(
  "an index just past a struct's array",
  "struct { int seen[2]; int more; } s = {0};\n"
    .. COUNT
    .. "count += s.seen[n > 0 ? 2 : 0];\nreturn count;"
)
wrong(
  "a short buffer for sprintf",
  "char text[2];\n" .. COUNT .. 'sprintf(text, "%zu", count);\nreturn count;'
)

return habits
