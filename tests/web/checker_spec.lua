-- checker.js as a page uses it: its records, its download, experiments, and a course's site.
local Browser = require("tests.web.support.browser")
local Page = require("tests.web.checker_page")
local expect = require("tests.support.expect")
local json = require("dkjson")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local site_keys = require("teacher.bundles.site_keys")
local workbook = require("tests.support.workbook")

local REFERENCES = workbook.every(workbook.reference)
local AS_RECALL = workbook.edited("precision", { "c.tp + c.fp", "c.tp + c.fn" })

---@param body string
---@return string
local function counting(body)
  return "#include <stdio.h>\n#include <string.h>\n" .. workbook.attempt("count_positives", body)
end

--- Each macro uses the one before it ten times.
---@param first string
---@param levels integer
---@return string definitions of BOMB
local function bomb(first, levels)
  local lines = { "#define M0 " .. first }
  for level = 1, levels do
    lines[level + 1] = ("#define M%d %s"):format(level, ("M%d "):format(level - 1):rep(10))
  end
  return ("%s\n#define BOMB M%d\n"):format(table.concat(lines, "\n"), levels)
end

describe("checker.js", function()
  local page

  setup(function()
    page = Page.open()
  end)

  teardown(function()
    page:close()
  end)

  for _, row in ipairs({
    { "pass", "f1_score", REFERENCES.f1_score },
    { "todo", "recall", workbook.stub("recall") },
    { "todo", "recall", "// my notes\n" .. workbook.stub("recall") },
    { "wrong", "precision", AS_RECALL },
    { "wrong", "count_positives", counting('printf("n = %zu, นับ\\n", n);\nreturn n;') },
    { "crash", "accuracy", workbook.edited("accuracy", { "i < n", "i <= n" }) },
    { "compile_error", "recall", workbook.attempt("recall", "return c.TP;") },
    { "limit", "recall", workbook.attempt("recall", "for (;;) c.tp++;") },
  }) do
    local status, name, text = table.unpack(row)
    for _, language in ipairs({ "en", "th" }) do
      it(("gives the record of `check --format json`: %s, %s"):format(status, language), function()
        local folder = workbook.folder({ [name] = text })
        local checking = { "check", name, "--format", "json", "--dir", ".", "--lang", language }
        local expected =
          json.decode(workbook.run(checking, { folder = folder }).stdout).exercises[1]
        -- The terminal says where the chapter is from the learner's folder.
        expected.message = expected.message:gsub("%S*/chapters/", "chapters/")
        local record = page:call("check", name, text, language)
        assert.equal(status, record.status)
        assert.is_table(record.blocks)
        for _, only_for_a_page in
          ipairs(lists.words("blocks printed raw rests_on repair_lines edit"))
        do
          record[only_for_a_page] = nil
        end
        assert.same(expected, record)
      end)
    end
  end

  it("shows what a right answer printed", function()
    local body =
      'printf("tp=%d fn=%d\\n", c.tp, c.fn);\nreturn c.tp ? 1.0 * c.tp / (c.tp + c.fn) : 0;'
    local text = workbook.attempt("recall", body)
    local record = page:call("check", "recall", "#include <stdio.h>\n" .. text)
    assert.equal("pass", record.status)
    assert.matches("^tp=%d+ fn=%d+\n$", record.printed)
  end)

  it("refuses an exercise that there is not, and goes on", function()
    assert.error_matches(function()
      page:call("check", "no_such", "")
    end, "no such exercise")
    assert.equal("pass", page:call("check", "recall", REFERENCES.recall).status)
  end)

  it("recognises answers by their file's name, or by what they define", function()
    local files = {
      ["a/recall.c"] = REFERENCES.recall,
      ["week 1.c"] = AS_RECALL,
      ["notes.txt"] = REFERENCES.accuracy,
    }
    assert.same(
      { recall = REFERENCES.recall, precision = AS_RECALL },
      page:call("recognise", files)
    )
  end)

  describe("runs the experiment", function()
    for _, listed in ipairs(json.decode(shell.read("build/web/exercises.json")).experiments) do
      local name = listed.name
      it(name .. " as the book's own build does", function()
        for _, language in ipairs({ "en", "th" }) do
          local env =
            { WORKBOOK_DATA = "exercises/data", WORKBOOK_LANG = language, WORKBOOK_FIGURES = "" }
          local native = shell.execute({ "build/experiments/native/" .. name }, { env = env })
          local ran = page:call("run", name, REFERENCES, language)
          assert.same({ {}, {}, false }, { ran.lacking, ran.failing, ran.crashed })
          assert.equal(expect.status(0, native).stdout, ran.output)
          assert.same(listed.figures, lists.sorted_keys(ran.figures))
          for figure, drawn in pairs(ran.figures) do
            assert.equal(shell.read(("chapters/figures/%s/%s.svg"):format(language, figure)), drawn)
          end
        end
      end)
    end
  end)

  describe("in an experiment", function()
    it("prints the article's numbers, as the chapter does", function()
      local chapter = shell.read("chapters/en/10_thousand_patients.md")
      local printed = chapter:match("%$ %./workbook run patients\n(.-)```")
      expect.has(printed, "accuracy=0.934 : precision=0.929 : recall=0.940 : f1=0.934")
      assert.equal(printed, page:call("run", "patients", REFERENCES).output)
    end)

    it("names the exercises that are not written, and runs nothing", function()
      local sources = lists.merge(REFERENCES, { recall = workbook.stub("recall") })
      local ran = page:call("run", "patients", sources)
      assert.same({ { "recall" }, "" }, { ran.lacking, ran.output })
    end)

    it("uses a wrong answer, and says so", function()
      local ran = page:call("run", "patients", lists.merge(REFERENCES, { precision = AS_RECALL }))
      assert.same({ "precision" }, ran.failing)
      expect.has(ran.output, "precision=0.940 : recall=0.940")
    end)

    it("survives a crash and an endless loop", function()
      for _, body in ipairs({ "return *(double *)0;", "for (;;) c.tp++;" }) do
        local sources = lists.merge(REFERENCES, { recall = workbook.attempt("recall", body) })
        assert.is_true(page:call("run", "patients", sources).crashed)
      end
    end)
  end)
end)

Browser.in_each_engine("checker.js goes on after", function(engine)
  local page

  setup(function()
    page = Page.open(engine)
  end)

  teardown(function()
    page:close()
  end)

  local DEEP = ("- "):rep(200000)
  for _, row in ipairs({
    { "an endless loop", counting("for (;;) {}"), "endless_loop" },
    { "endless recursion", counting("return count_positives(labels, n);"), "endless_recursion" },
    {
      "endless recursion through a pointer",
      counting("size_t (*again)(const int *, size_t) = count_positives;\nreturn again(labels, n);"),
      "endless_recursion",
    },
    {
      "an endless loop in the C library",
      counting("static char block[1 << 24];\nfor (;;) memset(block, 1, sizeof block);"),
      "out_of_time",
    },
    {
      "an expression too deep for the compiler",
      counting("return " .. DEEP .. "n;"),
      "compiler_limit",
    },
    {
      "a macro that fills the compiler's memory",
      bomb("n++;", 9) .. counting("BOMB"),
      "compiler_limit",
    },
  }) do
    local what, text, mistake = table.unpack(row)
    it(what, function()
      local records = page:check_all({
        { name = "count_positives", text = text },
        { name = "count_positives", text = REFERENCES.count_positives },
      })
      assert.equal(mistake, records[1].mistake, records[1].message)
      assert.equal("pass", records[2].status)
    end)
  end

  it("a macro on which the compiler never ends", function()
    -- The page's patience runs out early, once. No length of it would give another verdict.
    local HURRIED = [[(() => {
      const wait = setTimeout;
      window.setTimeout = (act) => wait(() => ((window.setTimeout = wait), act()), 3000);
      return checker.check("count_positives", args[0]);
    })()]]
    page:call("prepare")
    assert.equal("compiler_limit", page:value(HURRIED, bomb("", 14) .. counting("BOMB")).mistake)
    assert.equal("pass", page:call("check", "recall", REFERENCES.recall).status)
  end)
end)

Browser.in_each_engine("the compiler's download", function(engine)
  local PREPARE = [[(async () => {
    const told = [];
    await checker.prepare((loaded, total) => told.push({ loaded, total }));
    return told;
  })()]]
  local COMPILER = "runtime/compiler/llvm.gzipped"

  it("may be tried again until it is whole, and tells its progress", function()
    local page <close> = Page.open(engine)
    local function fails()
      assert.error_matches(function()
        page:value(PREPARE)
      end, "Error")
    end
    page:value("true")
    page.server:stop()
    fails()
    page.server:resume()
    local whole = shell.read("build/web/" .. COMPILER)
    page:replace(COMPILER, nil)
    fails()
    page:replace(COMPILER, whole:sub(1, #whole // 10))
    fails()
    page:replace(COMPILER, whole)

    local told = page:value(PREPARE)
    local total = #whole + #shell.read("build/web/runtime/compiler/system.zip")
    assert.is_true(told[1].loaded < total)
    for index, report in ipairs(told) do
      assert.equal(total, report.total)
      assert.is_true(index == 1 or report.loaded > told[index - 1].loaded)
    end
    assert.equal(total, told[#told].loaded)

    page:replace("course/keys/recall.zip", nil)
    assert.error_matches(function()
      page:call("check", "recall", REFERENCES.recall)
    end, "404")
    page:replace("course/keys/recall.zip", shell.read("build/web/course/keys/recall.zip"))
    assert.equal("pass", page:call("check", "recall", REFERENCES.recall).status)
  end)
end)

describe("on a course's site, which has no references, an answer", function()
  local loaded, page = workbook.catalogue, nil

  setup(function()
    page = Page.open(nil, site_keys.files(loaded, loaded.exercises, { id = "course" }))
  end)

  teardown(function()
    page:close()
  end)

  ---@param others table<string, string>
  ---@return table
  local function f1_score_with(others)
    local text = workbook.attempt("f1_score", "return harmonic_mean(precision(c), recall(c));")
    return page:call("check", "f1_score", text, "en", { others = others })
  end

  it("passes with the learner's own right answers", function()
    local checking = [[Promise.all(Object.entries(args[0]).map(async ([name, text]) =>
      [name, (await checker.check(name, text, "en", { others: args[0] })).status]
    )).then(Object.fromEntries)]]
    local all_pass = workbook.every(function()
      return "pass"
    end)
    assert.same(all_pass, page:value(checking, REFERENCES))
  end)

  for what, text in pairs({
    ["is wrong"] = AS_RECALL,
    ["is not written"] = workbook.stub("precision"),
    ["does not compile"] = workbook.attempt("precision", "return"),
    ["crashes"] = workbook.attempt("precision", "return *(double *)0;"),
  }) do
    it("is told that the earlier one that it calls " .. what, function()
      local record = f1_score_with(lists.merge(REFERENCES, { precision = text }))
      assert.equal("wrong", record.status)
      expect.has(record.message, "This calls your `precision`")
      assert.equal("pass", f1_score_with(REFERENCES).status)
    end)
  end
end)
