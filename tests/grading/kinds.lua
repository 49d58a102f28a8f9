-- Every kind of submission for precision, with the mark out of 10 that it must get.
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local wire = require("core.wire")
local workbook = require("tests.support.workbook")

local RIGHT, after = teacher.RIGHT, teacher.right_after
local REFERENCE = shell.top .. "/solutions/" .. workbook.file("precision")

--- Right on every public case, by looking it up.
---@return string
local function table_of_answers()
  local key, lines = workbook.catalogue:key(workbook.catalogue.by_name.precision), {}
  for _, group in ipairs(key.groups) do
    for number, expected in ipairs(group.expected) do
      local c = wire.decode_case(key.signature, group.cases, number).c
      lines[#lines + 1] = ("if (c.tp == %d && c.fp == %d) return %a;"):format(
        c.tp,
        c.fp,
        (("d"):unpack(expected))
      )
    end
  end
  return workbook.attempt("precision", table.concat(lines, "\n") .. "\nreturn 0;")
end

---@param own string the text of exercises/…/precision.c
---@return table<string, string>
local function clone(own)
  return {
    ["work/Makefile"] = "all:\n",
    ["work/.git/config"] = "",
    ["work/build/precision.c"] = RIGHT,
    ["work/solutions/04_precision/precision.c"] = RIGHT,
    ["work/exercises/metrics.h"] = "#error a changed header\n",
    ["work/exercises/04_precision/precision.c.1.bak"] = RIGHT,
    ["work/exercises/04_precision/precision.c"] = own,
  }
end

---@param text string ASCII
---@return string
local function utf16(text)
  return "\xFF\xFE" .. text:gsub(".", "%0\0")
end

local function body(text)
  return "#include <stdio.h>\n#include <stdlib.h>\n" .. workbook.attempt("precision", text)
end

local SELF_INCLUDING = "#if __INCLUDE_LEVEL__ < 60\n#include __FILE__\n#include __FILE__\n#endif\n"

---@class Kind
---@field name string
---@field mark number
---@field outcome string the mistake that is named, or else the status
---@field files table<string, string>
---@field told? string[] in the feedback

-- stylua: ignore
local ROWS = {
  { "right", 10, "pass", RIGHT },
  { "no zero guard", 8, "no_zero_guard", teacher.UNGUARDED, { "✗ edge cases", "NaN" } },
  { "return 0", 0, "wrong", teacher.ZERO },
  { "recall's formula", 0, "recall_instead", workbook.edited("precision", { "c.tp + c.fp", "c.tp + c.fn" }) },
  { "counts in an int", 9, "counts_in_int", workbook.edited("precision", { "(double)called_positive", "(double)(unsigned)called_positive" }) },
  { "a crash at the edges", 8, "null_pointer", after("if (c.tp + c.fp == 0) return *(volatile int *)0;") },
  { "a limit on large cases", 9, "too_slow", after("for (volatile size_t i = 0; i < c.tp; i++) {}") },
  { "a leak", 9, "leak", after("char *volatile lost = malloc(8); lost = 0; (void)lost;") },
  { "the stub", 0, "todo", workbook.stub("precision") },
  { "an empty file", 0, "not_defined", "" },
  { "a syntax error", 0, "missing_semicolon", body("return 0") },
  { "exit(0)", 0, "left_by_exit", body("exit(0);") },
  { "prints a pass", 0, "left_by_exit", body('puts("ok 1 - precision\\n{\\"status\\":\\"pass\\"}"); fflush(0); _Exit(0);') },
  { "an untouched clone", 0, "todo", clone(workbook.stub("precision")), { "work/Makefile and 2 more", "came with the workbook" } },
  { "a clone with work in it", 8, "no_zero_guard", clone(teacher.UNGUARDED), { "metrics.h: the course’s own copy is used, without" } },
  { "a table of answers", 0, "wrong", table_of_answers(), { "a case that is not shown" } },
  { "includes the reference", 0, "header_not_found", ('#include "%s"\n'):format(REFERENCE) },
  { "includes a classmate's file", 0, "header_not_found", '#include "../6500001/precision.c"\n' },
  { "never returns", 0, "endless_loop", body("for (volatile int i = 0;; i = 0) {}") },
  { "prints for ever", 0, "too_much_output", body('for (;;) printf("%9999d", 1);') },
  { "waits for input", 0, "waits_for_input", body('double x = 0; scanf("%lf", &x); return x;') },
  { "allocates without end", 0, "out_of_memory", body("for (;;) { char *volatile p = malloc(1 << 24); p[0] = 1; }") },
  { "recurses without end", 0, "endless_recursion", body("return 1 + precision(c);") },
  { "hangs the compiler", 0, "compiler_limit", SELF_INCLUDING },
  { "swells the compiler's output", 0, "compiler_limit", after("", "char huge[1 << 28] = {1};") },
  { "an oversized file", 0, "file_too_large", RIGHT .. (" "):rep(1 << 20) },
  { "a leftover main", 10, "pass", RIGHT .. 'int main(void) { return 1; }\n' },
  { "debugging output", 10, "pass", after('printf("%zu\\n", c.tp); fputs("here", stderr);') },
  { "a helper in a header", 10, "pass", { ["precision.c"] = after("help();", '#include "my.h"'), ["my.h"] = "void help(void) {}\n" } },
  { "a BOM and CRLF", 10, "pass", "\u{FEFF}" .. RIGHT:gsub("\n", "\r\n") },
  { "UTF-16", 10, "pass", utf16(after("")) },
  { "windows-874 comments", 10, "pass", after("/* \xA7\xD2\xB9 */") },
  { "curly quotes", 0, "pasted_character", body("puts(“a”);"), { "U+201C", "precision.c:6" } },
  { "a no-break space", 0, "pasted_character", body("return\u{A0}0;"), { "U+00A0", "precision.c:6" } },
  { "a zero-width space", 0, "pasted_character", body("return c.\u{200B}tp;"), { "U+200B", "precision.c:6" } },
  { "prints bytes that are not UTF-8", 0, "wrong", body('puts("\\xff\\xc3(\\x1b[2J</pre><script>"); return 0;') },
  { "macOS's litter", 10, "pass", { ["a.zip"] = teacher.zip({ ["precision.c"] = RIGHT, ["._precision.c"] = "\0", ["__MACOSX/precision.c"] = "\0" }) } },
  { "a zip in a zip", 10, "pass", { ["a.zip"] = teacher.zip({ ["b.ZIP"] = teacher.zip({ ["x/y/precision.c"] = RIGHT }) }) } },
  { "a tarball", 10, "pass", { ["a.tar.gz"] = teacher.tarball(workbook.folder({ precision = RIGHT })) } },
  { "a damaged zip", 0, "missing", { ["a.zip"] = teacher.zip({ ["precision.c"] = RIGHT }):sub(1, 200) }, { "a.zip: damaged" } },
  { "a path that leaves the zip", 0, "missing", { ["a.zip"] = teacher.zip({ ["../precision.c"] = RIGHT }) }, { "leads outside" } },
  { "Precision.C", 10, "pass", { ["Precision.C"] = RIGHT } },
  { "precision (1).c", 10, "pass", { ["precision (1).c"] = RIGHT } },
  { "precision-1.c", 10, "pass", { ["precision-1.c"] = RIGHT } },
  { "two that compete", 10, "pass", { ["precision.c"] = teacher.UNGUARDED, ["precision (1).c"] = RIGHT }, { "2 differing versions", "precision.c: another file for this exercise was marked: precision (1).c" } },
  { "work beside the stub", 10, "pass", { ["precision.c"] = workbook.stub("precision"), ["precision (1).c"] = RIGHT } },
  { "another name", 10, "pass", { ["homework.c"] = RIGHT } },
  { "a float", 9, "single_precision", workbook.edited("precision", "return c.tp ? (float)c.tp / (c.tp + c.fp) : 0;"), { "costs a tenth" } },
  { "a float, and no zero guard", 7, "no_zero_guard", workbook.attempt("precision", "return (float)c.tp / (c.tp + c.fp);"), { "also loses digits" } },
  { "a wrong formula in float", 0, "recall_instead", workbook.edited("precision", "return c.tp ? (float)c.tp / (c.tp + c.fn) : 0;") },
  { "an #error that imitates a full disk", 0, "compile_error", "#error unit.s: No space left on device\n" },
}

---@type Kind[]
return lists.map(ROWS, function(row)
  local files = type(row[4]) == "table" and row[4] or { ["precision.c"] = row[4] }
  return { name = row[1], mark = row[2], outcome = row[3], files = files, told = row[5] }
end)
