-- workbook check and workbook alone: choosing exercises, the four formats and the exit statuses.
local expect = require("tests.support.expect")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local TOTAL = #workbook.catalogue.exercises

-- One exercise of each status. Recall is missing.
local STATUSES = {
  count_positives = "pass",
  accuracy = "todo",
  binarize = "compile_error",
  outcome_of = "limit",
  count_outcomes = "crash",
  precision = "wrong",
  recall = "missing",
}
local mixed = workbook.folder({
  count_positives = workbook.reference("count_positives"),
  accuracy = workbook.stub("accuracy"),
  binarize = workbook.attempt("binarize", "out[0] = oops;"),
  outcome_of = workbook.attempt("outcome_of", "for (;;) {}"),
  count_outcomes = workbook.attempt("count_outcomes", "return (struct confusion){.tp = truth[n]};"),
  precision = "#include <stdio.h>\n" .. workbook.edited(
    "precision",
    [=[
    puts("<b>&\"]]>\1\xff\nok 99 - forged\n...");
    return c.tp ? (double)c.tp / (c.tp + c.fn) : 0;]=]
  ),
})

---@param ... string
---@return Ran
local function check_mixed(...)
  return workbook.run(lists.extend({ "check", "--dir", mixed, ... }, lists.sorted_keys(STATUSES)))
end

---@param text string
---@return string path
local function saved(text)
  local path = shell.temporary_folder() .. "/output"
  shell.write(path, text)
  return path
end

describe("check", function()
  ---@param ... string
  ---@return string[]
  local function chosen(...)
    return lists.pluck(workbook.check({ "--dir", mixed, ... }), "name")
  end

  it("takes names, chapters and paths, and keeps the book's order", function()
    assert.equal(TOTAL, #chosen())
    assert.same({ "precision", "recall" }, chosen("recall", "precision", "4"))
    assert.same({ "harmonic_mean", "f1_score" }, chosen("07"))
    assert.same({ "harmonic_mean", "f1_score" }, chosen("exercises/07_f1/"))
    assert.same({ "recall" }, chosen("exercises/05_recall/recall.c"))
  end)

  it("in a whole copy of the workbook, reads only exercises/", function()
    local copy = workbook.folder({
      ["solutions/05_recall/recall.c"] = workbook.reference("recall"),
      ["exercises/05_recall/recall.c"] = workbook.stub("recall"),
    })
    assert.equal("todo", workbook.check({ "recall", "--dir", copy })[1].status)
  end)

  it("reads a solutions/ that the learner made", function()
    local folder = workbook.folder({
      ["solutions/recall.c"] = workbook.reference("recall"),
      ["exercises/05_recall/recall.c"] = workbook.stub("recall"),
    })
    assert.equal("pass", workbook.check({ "recall", "--dir", folder }).recall.status)
  end)

  it("opens an archive, in the folder or in place of one, and refuses a damaged one", function()
    local zip = teacher.zip({ ["exercises/04_precision/precision.c"] = teacher.RIGHT })
    local folder = workbook.folder({ ["mine.zip"] = zip, ["cut.zip"] = zip:sub(1, 100) })
    for _, path in ipairs({ folder, folder .. "/mine.zip" }) do
      local results = workbook.check({ "precision", "recall", "--dir", path })
      assert.same({ "pass", "missing" }, { results.precision.status, results.recall.status })
    end
    local ran = workbook.run({ "check", "--dir", folder .. "/cut.zip" })
    expect.has(expect.status(2, ran).stderr, "cut.zip", "could not be read in full")
    expect.status(2, workbook.run({ "reset", "recall", "--dir", folder .. "/mine.zip" }))
  end)

  it("lets no folder's name steer the terminal", function()
    local folder = workbook.folder({ recall = "oops" }, shell.temporary_folder("a\27[2Jb"))
    expect.lacks(workbook.run({ "check", "recall", "--dir", folder }).stdout, "\27")
  end)

  for _, format in ipairs({ "text", "json", "tap", "junit" }) do
    it("as " .. format .. " exits 0 only if all passes", function()
      for name, status in pairs(STATUSES) do
        local ran = workbook.run({ "check", name, "--dir", mixed, "--format", format })
        assert.equal("", expect.status(status == "pass" and 0 or 1, ran).stderr)
      end
    end)
  end

  it("as text lists all, explains those that were tried, and counts", function()
    local text = check_mixed().stdout
    expect.has(text, "✓ count_positives passes", "· accuracy not written yet", "1 of 7 pass")
    expect.has(text, "✗ precision wrong answer", "chapters/en/04_precision.md:", "hint precision")
  end)

  it("keeps the sanitizer's and the compiler's reports one flag away", function()
    local plain, raw = check_mixed().stdout, check_mixed("--raw").stdout
    expect.lacks(plain, "AddressSanitizer", "error:")
    expect.has(plain, "check count_outcomes --raw", "debug count_outcomes")
    expect.has(raw, "AddressSanitizer", "count_outcomes.c:4", "binarize.c:4:10: error:")
  end)

  it("as JSON has the documented fields", function()
    local results = workbook.check({ "--dir", mixed })
    for name, status in pairs(STATUSES) do
      local result = results[name]
      assert.same(
        { status, status == "pass" and 3 or 0, 3 },
        { result.status, result.score, result.max_score }
      )
      assert.is_string(result.message)
    end
    assert.equal("recall_instead", results.precision.mistake)
    local text = check_mixed("--format", "json").stdout
    expect.has(text, '"name":"accuracy","status":"todo","score":0,"max_score":3,"mistake":null')
    shell.must("json_pp -t null <%s", saved(text))
  end)

  for _, language in ipairs({ "en", "th" }) do
    it("as TAP is read by prove, in " .. language, function()
      local tap = check_mixed("--format", "tap", "--lang", language).stdout
      local output, status = shell.run("prove --norc --exec cat %s", saved(tap))
      assert.equal(1, status)
      expect.has(output, "Tests: 7 Failed: 6", "Failed tests: 2-7")
      expect.lacks(output, "Parse errors")
    end)

    it("as JUnit is read by xmllint, in " .. language, function()
      local path = saved(check_mixed("--format", "junit", "--lang", language).stdout)
      local function ask(query)
        return shell.must("xmllint --xpath %s %s", query, path)
      end
      assert.equal("7 6", ask("concat(//testsuite/@tests, ' ', //testsuite/@failures)"))
      assert.equal("7 6", ask("concat(count(//testcase), ' ', count(//failure))"))
      expect.has(ask("string(//testcase[@name='precision']/failure[@type='wrong'])"), '<b>&"]]>')
    end)
  end

  it("as TAP passes prove on the references", function()
    local tap = workbook.run({ "check", "--dir", "solutions", "--format", "tap" }).stdout
    expect.has(
      shell.must("prove --norc --exec cat %s", saved(tap)),
      "Tests=" .. TOTAL,
      "Result: PASS"
    )
  end)

  it("exits 2 if its output cannot be written, and is quiet if nobody reads it", function()
    assert.equal(2, select(2, shell.run("./workbook check 4 --dir solutions >/dev/full")))
    assert.equal("", shell.must("./workbook check --dir solutions | true"))
  end)
end)

describe("a wrong command exits 2, and says why on stderr:", function()
  for line, words in pairs({
    ["check percision"] = "Did you mean precision?",
    ["check Recall"] = "Did you mean recall?",
    ["check f1score"] = "Did you mean f1_score?",
    ["hint acuracy"] = "Did you mean accuracy?",
    ["reset sigmod --dir tests/oracle"] = "Did you mean sigmoid?",
    ["solution mathews"] = "Did you mean matthews?",
    ["debug roc"] = "Did you mean roc_auc?",
    ["run device"] = "Did you mean devices?",
    ["chek"] = "Did you mean check?",
    ["help wach"] = "Did you mean watch?",
    ["check --formt json"] = "Did you mean --format?",
    ["check 99"] = "no chapter 99",
    ["check --format yaml"] = "--format text|json|tap|junit",
    ["check --format"] = "--format text|json|tap|junit",
    ["check --lang fr"] = "--lang en|th",
    ["check --raw=yes"] = "--raw",
    ["check --dir nowhere"] = "nowhere is not a folder",
    ["check --dir Makefile"] = "Makefile is not a folder",
    ["reset"] = "reset NAME",
    ["hint recall many"] = "hint [NAME]",
    ["watch recall"] = "workbook watch",
  }) do
    it(line, function()
      local english = expect.status(2, shell.execute({ "sh", "-c", "./workbook " .. line }))
      assert.equal("", english.stdout)
      expect.has(english.stderr, words)
      local thai = shell.execute({ "sh", "-c", "WORKBOOK_LANG=th ./workbook " .. line })
      assert.matches("\xE0\xB8", expect.status(2, thai).stderr)
    end)
  end
end)

describe("workbook alone", function()
  it("shows the progress and the first exercise that is open", function()
    local text = expect.status(0, workbook.run({ "--dir", mixed })).stdout
    expect.has(text, ("1 of %d pass"):format(TOTAL), "Next: accuracy (not written yet)")
    expect.has(text, "chapters/en/01_accuracy.md", "01_accuracy/accuracy.c", "check accuracy --dir")
  end)

  it("says when all is done", function()
    expect.has(
      expect.status(0, workbook.run({ "--dir", "solutions" })).stdout,
      "Every exercise passes"
    )
  end)
end)
