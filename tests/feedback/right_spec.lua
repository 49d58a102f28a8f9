-- Right is right: a correct function passes, however its file is written and saved.
local expect = require("tests.support.expect")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local NAME = "count_positives"
local RIGHT = workbook.reference(NAME)
local STDIO = "#include <stdio.h>\n"

---@param text string
---@param encoding string
---@return string
local function encoded(text, encoding)
  local argv = { "iconv", "-c", "-f", "UTF-8", "-t", encoding }
  return shell.execute(argv, { input = text }).stdout
end

---@param statement string
---@return string
local function starting_with(statement)
  return STDIO .. workbook.edited(NAME, { "size_t count = 0;", statement .. "\nsize_t count = 0;" })
end

---@param files table<string, string>
---@return table
local function check(files)
  return workbook.check({ NAME, "--dir", workbook.folder(files) })[1]
end

describe("a right answer passes", function()
  local crlf = RIGHT:gsub("\n", "\r\n")
  local legacy = encoded(RIGHT, "WINDOWS-874")
  assert(not utf8.len(legacy))

  for how, text in pairs({
    ["with a leftover main"] = STDIO
      .. RIGHT
      .. 'int main(void) { int n; scanf("%d", &n); return 1; }\n',
    ["with a main that calls a later exercise"] = RIGHT
      .. "int main(void) { return sigmoid(0); }\n",
    ["with debugging output"] = starting_with('printf("not ok %zu\\n", n);'),
    ["with output on stderr"] = starting_with('fprintf(stderr, "AddressSanitizer: SEGV\\n");'),
    ["with output that is not UTF-8"] = starting_with('puts("\\xff\\xfe");'),
    ["with recursion"] = workbook.attempt(
      NAME,
      "return n ? *labels + count_positives(labels + 1, n - 1) : 0;"
    ),
    ["with a helper named like a function of libc"] = "int advance(int x) { return x; }\n"
      .. workbook.attempt(NAME, "size_t k = 0;\nwhile (n--) k += advance(labels[n]);\nreturn k;"),
    ["with int counters"] = workbook.attempt(
      NAME,
      "int k = 0;\nfor (int i = 0; i < n; i++) k += labels[i];\nreturn k;"
    ),
    ["without the include"] = RIGHT:gsub('#include "metrics.h"', ""),
    ["with a relative include"] = RIGHT:gsub('"metrics.h"', '"../metrics.h"'),
    ["with curly quotes in a comment and a string"] = starting_with(
      'puts("\u{201C}a\u{201D}"); // \u{201C}b\u{A0}'
    ),
    ["with no last newline"] = RIGHT:gsub("\n$", ""),
    ["joined to another, each with a BOM"] = "\u{FEFF}/* first */\n\u{FEFF}" .. RIGHT,
    ["with a BOM"] = "\u{FEFF}" .. RIGHT,
    ["with CRLF"] = crlf,
    ["with CR alone"] = "// a comment\r" .. RIGHT:gsub("\n", "\r"),
    ["as UTF-16LE"] = encoded("\u{FEFF}" .. crlf, "UTF-16LE"),
    ["as UTF-16BE"] = encoded("\u{FEFF}" .. crlf, "UTF-16BE"),
    ["with comments in windows-874"] = legacy,
  }) do
    it(how, function()
      local result = check({ [NAME] = text })
      assert.equal("pass", result.status, result.message)
      assert.equal(result.max_score, result.score)
    end)
  end

  it("with a header of its own", function()
    local result = check({
      [NAME] = '#include "../mine/help.h"\n' .. workbook.attempt(NAME, "return sum(labels, n);"),
      ["mine/help.h"] = "static int sum(const int *x, int n) { return n ? *x + sum(x + 1, n - 1) : 0; }\n",
    })
    assert.equal("pass", result.status, result.message)
  end)

  it("with a comparison for qsort that never says equal, as it does outside the sandbox", function()
    local text = workbook.edited("distinct_labels", { "return 0;", "return -1;" })
    local folder = workbook.folder({ distinct_labels = text })
    assert.equal("pass", workbook.check({ "distinct_labels", "--dir", folder })[1].status)
  end)

  it("beside a spoilt metrics.h", function()
    assert.equal(
      "pass",
      check({ [NAME] = RIGHT, ["00_getting_started/metrics.h"] = "#error" }).status
    )
  end)

  it("anywhere below the folder", function()
    assert.equal("pass", check({ ["week 1/งาน/count_positives.c"] = RIGHT }).status)
  end)
end)

describe("what an editor does to a file", function()
  it("leaves a stub todo", function()
    local stub = encoded("\u{FEFF}" .. workbook.stub(NAME):gsub("\n", "\r\n"), "UTF-16LE")
    assert.equal("todo", check({ [NAME] = stub }).status)
  end)

  it("leaves the line numbers as they are", function()
    local text = workbook.attempt(NAME, "return labels[n];"):gsub("\n", "\r\n")
    local result = check({ [NAME] = encoded("\u{FEFF}" .. text, "UTF-16LE") })
    expect.has(result.message, "count_positives.c:4 │ return labels[n];")
  end)
end)
