-- Work is found by what it defines, and only the part that answers the exercise is judged.
local expect = require("tests.support.expect")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local PRECISION = [[
double precision(struct confusion c)
{
    return c.tp ? c.tp / (double)(c.tp + c.fp) : 0;
}
]]
local RECALL = PRECISION:gsub("precision", "recall"):gsub("fp", "fn")
local WRONG = PRECISION:gsub("fp", "tn")
local F1 = [[
double f1_score(struct confusion c)
{
    return c.tp ? 2 / (1 / precision(c) + 1 / recall(c)) : 0;
}
]]
local WINDOWS_MAIN = [[
static void colour(void) { HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE); }
void main()
{
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
#endif
    colour(); getch(); system("pause");
}
]]
local SHARE = "double share(size_t a, size_t b) { return a ? a / (double)(a + b) : 0; }\n"
local SHARING = "double precision(struct confusion c) { return share(c.tp, c.fp); }\n"
local PAGE = "<html><head><title>x</title></head><body>%s</body></html>"

local function check(name, files)
  return workbook.check({ name, "--dir", workbook.folder(files) })[1]
end

describe("precision passes", function()
  local header = workbook.catalogue.headers["metrics.h"]
  -- stylua: ignore
  for how, files in pairs({
    ["in main.c"] = { ["main.c"] = RECALL .. PRECISION },
    ["in a file named for another exercise"] = { recall = RECALL .. PRECISION, precision = workbook.stub("precision") },
    ["in C++'s clothes"] = { ["a.cpp"] = "#include <iostream>\n#include <cmath>\nusing namespace std;\n" .. PRECISION .. "int main() { cout << 1; }" },
    ["in a letter"] = { ["a.txt"] = "Dear teacher, here's my work; thanks!\n\n" .. PRECISION .. "\nSent from my phone :)" },
    ["in Markdown"] = { ["a.md"] = "# Lab 1\n```c\n" .. PRECISION .. "```\n" },
    ["in a file with no ending"] = { ["lab1"] = PRECISION },
    ["in an editor's online text"] = { ["onlinetext.html"] = PAGE:format("<h1>include &lt;stdio.h&gt;</h1><p>// note</p><p>" .. PRECISION:gsub("\n", "</p><p>"):gsub(" ", "&nbsp;") .. "</p>") },
    ["in plain online text"] = { ["onlinetext.html"] = PAGE:format("#include <stdio.h>\n" .. PRECISION:gsub("c.tp %?", "0<c.tp && c.tp>0 ?")) },
    ["written into metrics.h"] = { ["metrics.h"] = header:gsub("#endif%s*$", PRECISION .. "%0") },
    ["beside a function that does not compile"] = { ["a.c"] = RECALL:gsub(";", "") .. PRECISION },
    ["after a function that is never closed"] = { ["a.c"] = RECALL:gsub("}", "") .. PRECISION },
    ["with a main for Windows"] = { precision = "#include <conio.h>\n#include <Windows.h>\n" .. PRECISION .. WINDOWS_MAIN },
    ["with a Ctrl-Z at its end"] = { precision = PRECISION .. "\26" },
    ["with an own struct"] = { precision = "struct confusion {\n size_t tp, fp;\n unsigned long fn; size_t tn;\n};\n" .. PRECISION },
    ["with an own typedef"] = { precision = "typedef struct { size_t tp, fp, fn, tn; } counts;\n" .. PRECISION:gsub("struct confusion", "counts") },
    ["with a helper that a project links"] = { ["a.c"] = '#include "util.h"\n' .. SHARING, ["util.h"] = "double share(size_t, size_t);\n", ["util.c"] = '#include "util.h"\n' .. SHARE },
    ["with a helper that was moved and renamed"] = { ["a.c"] = '#include "..\\lib\\Util.h"\n' .. SHARING, ["6501_util (1).h"] = SHARE },
    ["as the best of its versions"] = { ["precision.c"] = WRONG, ["old/precision.c"] = PRECISION, ["z.c"] = "double precision(oops) {" },
  }) do
    it(how, function()
      local result = check("precision", files)
      assert.equal("pass", result.status, result.message)
      expect.lacks(result.message, "Warning")
    end)
  end
end)

describe("an earlier exercise", function()
  it("is the reference where the learner's copy is wrong, so that the slip costs once", function()
    local results =
      workbook.check({ "--dir", workbook.folder({ ["a.c"] = WRONG .. RECALL .. F1 }) })
    assert.same({ "wrong", "pass" }, { results.precision.status, results.f1_score.status })
  end)

  it("is the learner's own copy where the answer relies on it", function()
    local percent = PRECISION:gsub("%? c.tp", "? 100 * c.tp")
      .. F1:gsub("1 / precision", "100 / precision")
    assert.equal("pass", check("f1_score", { f1_score = percent }).status)
  end)

  it("may be included, wherever its file has gone", function()
    local including = '#include "../04_precision/precision.c"\n' .. F1
    assert.equal("pass", check("f1_score", { ["f1_score.c"] = including }).status)
    local flat = { ["f1_score.c"] = including, ["precision-1.c"] = PRECISION }
    assert.equal("pass", check("f1_score", flat).status)
  end)
end)

describe("what is wrong stays wrong:", function()
  it("a struct that differs", function()
    for _, fields in ipairs({ "double tp, fp, fn, tn;", "size_t tp, tn, fp, fn;" }) do
      local text = "struct confusion { " .. fields .. " };\n" .. PRECISION
      assert.equal("type_redefined", check("precision", { precision = text }).mistake)
    end
  end)

  it("a slip in the answer, told on its own line and not on the main's", function()
    local text = WINDOWS_MAIN .. PRECISION:gsub(";", "")
    local result = check("precision", { precision = text })
    assert.same({ "missing_semicolon", 11 }, { result.mistake, result.line })
  end)

  it("a definition in a comment", function()
    assert.equal("missing", check("precision", { ["a.c"] = "/* " .. PRECISION .. " */" }).status)
  end)

  it("a result of type float, which costs a tenth", function()
    local result = check("precision", { precision = PRECISION:gsub("^double", "float") })
    assert.same({ "single_precision", 2.7 }, { result.mistake, result.score })
  end)
end)

describe("in a learner's own folder", function()
  local home = shell.temporary_folder()
  expect.status(0, workbook.run({ "init", home }))
  workbook.folder({ precision = WRONG, ["main.c"] = PRECISION .. RECALL }, home .. "/exercises")

  it("the exercise's own file is the one that counts, once it is worked on", function()
    local results = workbook.check({ "precision", "recall" }, { folder = home })
    assert.same({ "wrong", "pass" }, { results.precision.status, results.recall.status })
  end)

  it("reset touches no file of another name", function()
    expect.status(0, workbook.run({ "reset", "recall" }, { folder = home }))
    assert.equal(PRECISION .. RECALL, shell.read(home .. "/exercises/main.c"))
  end)
end)
