-- Runs the experiments on the references: their numbers, their figures, and score's inputs.
local json = require("dkjson")
local support = require("tests.support.shell")

local BUILD = "build/experiments"
local ORDER = { "tp", "fp", "fn", "tn" }
local SCORES = { "accuracy", "precision", "recall", "f1" }

local read, write = support.read, support.write
local article = json.decode(read("tests/oracle/article.json")) --[[@as table]]
local scratch = support.temporary_folder()

---@param command string
---@return string out, string err, integer? status
local function shell(command)
  local ran = support.execute({ "sh", "-c", command })
  return ran.stdout, ran.stderr, ran.status
end

---@param command string
---@return string out, string err
local function succeed(command)
  local out, err, status = shell(command)
  assert.are.equal(0, status, command .. "\n" .. err)
  return out, err
end

---@param program string
---@param language? string
---@param figures? string
---@return string
local function command_for(program, language, figures)
  local form = "WORKBOOK_DATA=exercises/data WORKBOOK_LANG=%s WORKBOOK_FIGURES='%s' %s"
  return form:format(language or "en", figures or "", program)
end

---@param name string
---@param language? string
---@param figures? string
---@return string out, string err
local function run(name, language, figures)
  return succeed(command_for(BUILD .. "/native/" .. name, language, figures))
end

---@param markdown string
---@return string[][] # the cells of the rows under the heading
local function rows_of(markdown)
  local rows = {}
  for line in markdown:gmatch("|([^\n]*)|\n") do
    local cells = {}
    for cell in (line .. "| "):gmatch("%s*(.-)%s+| ") do
      cells[#cells + 1] = cell
    end
    rows[#rows + 1] = cells
  end
  return { table.unpack(rows, 3) }
end

---@param value number
---@return string
local function rounded(value)
  return ("%.3f"):format(value)
end

---@param first string
---@param result table an oracle's counts and scores
---@return string[]
local function result_row(first, result)
  local row = { first }
  for _, key in ipairs(ORDER) do
    row[#row + 1] = tostring(result[key])
  end
  for _, key in ipairs(SCORES) do
    row[#row + 1] = rounded(result[key])
  end
  return row
end

---@param results table[]
---@return string
local function printed(results)
  local lines = {}
  for k, result in ipairs(results) do
    lines[k] = result.printed .. "\n"
  end
  return table.concat(lines)
end

---@return string[] # all but score, which needs a file
local function experiment_names()
  local names = {}
  for name in succeed("ls chapters/experiments"):gmatch("([%w_]+)%.c\n") do
    names[#names + 1] = name ~= "score" and name or nil
  end
  return names
end

---@param name string
---@return string
local function new_folder(name)
  local path = scratch .. "/" .. name
  succeed(("mkdir '%s'"):format(path))
  return path
end

describe("experiments:", function()
  describe("the printed numbers", function()
    it("are the article's lines", function()
      assert.are.equal(printed(article.devices), (run("devices", "th")))
      assert.are.equal(printed(article.logistic.lines), (run("patients", "th")))
      assert.are.equal("macro 0.500\nweighted 0.800\n", (run("classes")))
    end)

    it("carry English labels in English", function()
      local first = run("devices"):match("[^\n]*")
      assert.are.equal("accuracy=0.800 : precision=1.000 : recall=0.333 : f1=0.500", first)
    end)

    it("match scikit-learn for the devices", function()
      local table_rows, other_rows = rows_of(run("device_table")), rows_of(run("other_scores"))
      for k, d in ipairs(article.devices) do
        assert.are.same(result_row(tostring(k), d), table_rows[k])
        assert.are.same(
          { tostring(k), rounded(d.fbeta_0_5), rounded(d.f1), rounded(d.fbeta_2), rounded(d.mcc) },
          other_rows[k]
        )
      end
    end)

    it("match scikit-learn for the classes", function()
      local rows, expected = rows_of(run("class_table")), article.multiclass
      for k, f1 in ipairs(expected.f1) do
        assert.are.same({ tostring(expected.support[k]), rounded(f1) }, { rows[k][6], rows[k][7] })
      end
    end)

    it("match scikit-learn for the fitted line", function()
      local fit = article.logistic
      local form = "w = (%.4f, %.4f)\nbias = %.4f\nloss = %.4f\n"
      assert.are.equal(form:format(fit.w[1], fit.w[2], fit.b, fit.objective), (run("fit")))
      assert.are.same({ "8", ("%.6f"):format(fit.objective) }, rows_of(run("newton"))[9])
      local rows = rows_of(run("bias_table"))
      for _, line in ipairs(fit.lines) do
        local shift = (line.shift > 0 and "+" or "") .. line.shift
        assert.are.same(result_row(shift, line), rows[7 + line.shift])
      end
    end)

    it("match scikit-learn for the real patients", function()
      local c = article.breast_cancer_5_fold.pooled
      local ending = ("%d/%d/%d/%d\n%s\n"):format(c.tp, c.fp, c.fn, c.tn, c.printed)
      assert.are.equal(ending, run("real_patients", "th"):sub(-#ending))
    end)

    it("are the same in both languages, in tables that line up", function()
      for _, name in ipairs(experiment_names()) do
        local english, thai = run(name, "en"), run(name, "th")
        assert.are.equal((english:gsub("[^%d]", "")), (thai:gsub("[^%d]", "")), name)
        local expected_width
        for line in thai:gmatch("|[^\n]*") do
          -- These are Thai's marks above and below.
          local width =
            utf8.len((line:gsub("\xE0\xB8[\xB1\xB4-\xBA]", ""):gsub("\xE0\xB9[\x87-\x8E]", "")))
          expected_width = expected_width or width
          assert.are.equal(expected_width, width, line)
        end
      end
    end)

    it("need the data file, and say so", function()
      local _, err, status = shell("WORKBOOK_DATA=nowhere " .. BUILD .. "/native/real_patients")
      assert.are.equal(2, status)
      assert.matches("nowhere/breast_cancer.csv", err, 1, true)
    end)
  end)

  describe("the figures", function()
    for _, language in ipairs({ "en", "th" }) do
      it("in chapters/figures/" .. language .. " are what the experiments draw", function()
        local folder = new_folder(language)
        for _, name in ipairs(experiment_names()) do
          run(name, language, folder)
        end
        succeed(("diff -rq '%s' chapters/figures/%s >&2"):format(folder, language))
      end)
    end

    it("show every one of the 1000 patients", function()
      local svg = read("chapters/figures/en/scatter.svg")
      local legend = 1
      assert.are.equal(500 + legend, select(2, svg:gsub(" 0 1 0 %.1 0z", "")))
      assert.are.equal(500 + legend, select(2, svg:gsub("h%-[%d.]+z", "")))
    end)

    it("name a folder that cannot be written", function()
      local _, err, status = shell(command_for(BUILD .. "/native/means", "en", "nowhere"))
      assert.are.equal(2, status)
      assert.matches("Cannot write a figure in nowhere", err, 1, true)
    end)

    it("move by numbers that agree with the still ones", function()
      local data = json.decode((run("interactive"))) --[[@as table]]
      local function expect(result, entry)
        for k, key in ipairs(ORDER) do
          assert.are.equal(result[key], entry[key])
          assert.are.equal(rounded(result[SCORES[k]]), entry[SCORES[k]])
        end
      end
      for k, device in ipairs(article.devices) do
        assert.are.same(device.truth, data.patients.truth)
        assert.are.same(device.predicted, data.patients.devices[k])
        expect(device, data.patients.by_counts[device.tp .. "," .. device.fp])
      end
      assert.are.same({ { "tn", "fp" }, { "fn", "tp" } }, data.patients.outcome)

      local steps, start = data.bias.steps, data.bias.start + 1
      assert.are.same(
        { 161, -8, 0, 8 },
        { #steps, steps[1].shift, steps[start].shift, steps[161].shift }
      )
      for _, line in ipairs(article.logistic.lines) do
        expect(line, steps[start + 10 * line.shift])
      end
      local drawn = ('id="boundary-line" x1="%g" y1="%g" x2="%g" y2="%g"'):format(
        table.unpack(steps[start].line)
      )
      assert.matches(drawn, read("chapters/figures/en/boundary.svg"), 1, true)
    end)
  end)

  describe("patients, for a learner in chapter 10,", function()
    ---@param name string
    ---@param wrong string C that replaces references
    ---@return string out, string err, string folder
    local function run_with(name, wrong)
      local folder = new_folder(name)
      write(folder .. "/wrong.c", '#include "metrics.h"\n#include <math.h>\n' .. wrong)
      succeed(table.concat({
        "cc -Iexercises -Wl,--allow-multiple-definition",
        ("-o '%s/program' '%s/wrong.c'"):format(folder, folder),
        BUILD .. "/objects/solutions/0*/*.o",
        BUILD .. "/objects/solutions/10_*/*.o",
        BUILD .. "/patients.so -lm",
      }, " "))
      local out, err =
        succeed(command_for(("timeout 20 '%s/program'"):format(folder), "th", folder))
      return out, err, folder
    end

    it("uses given weights, and says so", function()
      local out, err = run_with("unfitted", "")
      assert.are.equal(printed(article.logistic.lines), out)
      assert.matches("logistic_fit", err, 1, true)
    end)

    for _, value in ipairs({ "NAN", "INFINITY", "-1e300" }) do
      it("draws sound files when functions return " .. value, function()
        local wrong = [[
          double boundary_at(const double *w, double b, double a) { return VALUE; }
          double decision_score(const double *w, double b, const double *x, size_t d) { return VALUE; }
          double precision(struct confusion c) { return VALUE; }]]
        local _, _, folder = run_with(value, (wrong:gsub("VALUE", value)))
        for _, name in ipairs({ "boundary", "boundary_plus_3", "bias_scores", "pr_curve" }) do
          local svg = read(("%s/%s.svg"):format(folder, name))
          assert.matches("</svg>\n$", svg)
          assert.is_nil(svg:match("nan") or svg:match("inf") or svg:match("%de%+"))
        end
      end)
    end
  end)

  describe("score", function()
    ---@param csv string
    ---@param options? string
    ---@param language? string
    ---@return string out, string err, integer? status
    local function score(csv, options, language)
      write(scratch .. "/input", csv)
      local program = ("%s/native/score pets.csv %s <'%s/input'"):format(
        BUILD,
        options or "",
        scratch
      )
      return shell(command_for(program, language))
    end

    local BODY = "cat,cat\ncat,dog\ndog,dog\n"
    local PLAIN = "truth,predicted\n" .. BODY
    local PETS = {
      { "cat", "1", "0", "1", "1", "2", "1.000", "0.500", "0.667" },
      { "dog", "1", "1", "0", "1", "1", "0.500", "1.000", "0.667" },
    }

    it("agrees with scikit-learn on every multiclass case", function()
      local scored = 0
      for line in io.lines("tests/oracle/multiclass.jsonl") do
        local case = json.decode(line) --[[@as table]]
        local csv = { "truth,predicted" }
        for i, label in ipairs(case.truth) do
          csv[i + 1] = label .. "," .. case.predicted[i]
        end
        local out, err, status = score(table.concat(csv, "\n"))
        if status == 0 then
          scored = scored + 1
          local summary = "\naccuracy (%S+)\nmacro F1 (%S+)\nweighted F1 (%S+)\n"
          local shown = { out:match(summary) }
          for k, key in ipairs({ "accuracy", "f1_macro", "f1_weighted" }) do
            assert.is_near(case[key], tonumber(shown[k]), 0.00051)
          end
        else
          assert.matches("no label in common", err, 1, true)
          assert.are.equal(0, case.accuracy)
        end
      end
      assert.is_true(scored > 80)
    end)

    it("reports one class against the rest", function()
      local out = score(read("exercises/data/flowers.csv"), "--positive บัว")
      assert.matches("accuracy=0.900 : precision=1.000 : recall=0.333 : f1=0.500\n$", out)
    end)

    for _, form in ipairs({
      { "a plain file", PLAIN },
      { "CRLF and no last newline", PLAIN:gsub("\n", "\r\n"):sub(1, -3) },
      { "CR alone", (PLAIN:gsub("\n", "\r")) },
      { "tabs", (PLAIN:gsub(",", "\t")) },
      { "a sep= line", "sep=|\r\n" .. PLAIN:gsub(",", "|") },
      { "quotes", (PLAIN:gsub("%a+", '"%0"')) },
      { "spaces, visible or not", (PLAIN:gsub(",", " \u{200B},\u{A0}")) },
      { "titles and empty rows", "Pets, 2nd try\n,\n\n" .. PLAIN:gsub("\n", "\n,\n\n") },
      { "Thai headings", "ค่าจริง (truth),ผลการทำนาย\n" .. BODY },
      { "swapped columns", "Y_PRED,True Label\ncat,cat\ndog,cat\ndog,dog\n" },
      {
        "semicolons and decimal commas",
        "p;actual;prediction\n0,9;cat;cat\n0,5;cat;dog\n1;dog;dog\n",
      },
      { "a header that repeats", "truth,predicted\ncat,cat\ntruth,predicted\ncat,dog\ndog,dog\n" },
      { "no header", BODY },
      { "no header, under a title", "My pets\n" .. BODY },
      { "columns by name", "Kind,Guess\n" .. BODY, "--truth kind --predicted guess" },
      { "one column by name", "kind,predicted\n" .. BODY, "--truth=kind" },
      { "columns by number", "a,a\n" .. BODY, "--truth 1 --predicted 2" },
      { "columns by number, no header", (BODY:gsub("\n", ",x\n")), "--truth 1 --predicted 2" },
    }) do
      it("reads " .. form[1], function()
        assert.are.same(PETS, rows_of(score(form[2], form[3])))
      end)
    end

    ---@param rows integer
    ---@param classes integer
    ---@return string
    local function large(rows, classes)
      local block = {}
      for k = 1, classes do
        block[k] = k .. "," .. k .. "\n"
      end
      return "truth,predicted\n" .. table.concat(block):rep(math.floor(rows / classes))
    end

    for _, fault in ipairs({
      { "an empty file", "\n,\n", "the file is empty" },
      { "a header alone", "truth,predicted\n", "line 1: there are no rows" },
      { "one column", "cat\ndog\n", "only one column" },
      { "an empty cell", PLAIN .. "\ncat,\n", "line 6: the prediction is missing" },
      {
        "a short row",
        'truth,predicted\r\n"a\r\nb",c\r\ncat\r\n',
        "line 4: the number of cells is 1",
      },
      { "a long row", PLAIN .. "big,cat,cat\n", "line 5: the number of cells is 3" },
      { "a short first row", "cat\n" .. BODY, "line 1: this row looks like data" },
      { "data above the header", BODY .. PLAIN, "line 1: this row looks like data" },
      { "an open quote", PLAIN .. '"cat,cat\n' .. BODY, "line 5: a quote" },
      { "unknown headings", "kind,guess\n" .. BODY, "--no-header" },
      { "three unnamed columns", "1,cat,cat\n2,dog,cat\n", "--truth COLUMN" },
      { "two columns of truth", "truth,label,predicted\na,a,a\n", "columns 1 and 2" },
      { "a heading that is not there", PLAIN, "cannot find", "--truth kind" },
      { "one column twice", PLAIN, "different columns", "--truth 1 --predicted 1" },
      { "scores for labels", "truth,predicted\n1,0.9\n0,0.2\n", "no label in common" },
      { "windows-874", "truth,predicted\n\xA7,\xB9\n", "not UTF-8" },
      { "an endless label", PLAIN .. ("x"):rep(601) .. ",cat\n", "limit of 600 bytes" },
      { "too many classes", large(1001, 1001), "limit of 1000 classes" },
      { "too many rows", large(2000001, 1), "line 2000002: too many rows" },
      { "too many rows for their classes", large(101000, 1000), "line 100002: too many rows" },
      { "an unknown positive", PLAIN, 'the label "cow"', "--positive cow" },
      { "an unknown option", PLAIN, '"--sep" is not an option', "--sep" },
      { "an option with no value", PLAIN, '"--truth" is not an option', "--truth" },
    }) do
      it("refuses " .. fault[1] .. ", in both languages", function()
        local out, err, status = score(fault[2], fault[4])
        assert.are.same({ "", 2 }, { out, status })
        assert.matches(fault[3], err, 1, true)
        assert.matches("\xE0\xB8", (select(2, score(fault[2], fault[4], "th"))))
      end)
    end

    it("takes a doubtful first row as data when told to", function()
      assert.matches("samples 4\n", (score("kind,guess\n" .. BODY, "--no-header")))
    end)

    it("compares labels in normal form C, and sorts numbers as numbers", function()
      local rows = rows_of(score("truth,predicted\ncaf\u{E9},cafe\u{301}\n10,10\n9,9\n"))
      assert.are.same({ 3, "9", "10", "café" }, { #rows, rows[1][1], rows[2][1], rows[3][1] })
    end)

    it("points out a label that looks misspelt", function()
      local _, err = score(PLAIN .. "dog,Dog\n")
      assert.matches('"Dog" (line 5) occurs only as a prediction', err, 1, true)
    end)

    it("prints control characters as text", function()
      local out, err = score(PLAIN .. '"\27[2J%s\n|\0\u{202E}x",cat\n')
      assert.matches("\\u{1B}[2J%s\\u{A}\\|\\u{0}\\u{202E}x", out, 1, true)
      assert.is_nil((out .. err):find("[\0\27]"))
    end)

    it("scores a million rows", function()
      assert.matches("samples 1000000\naccuracy 1.000\n", (score(large(1000000, 10))))
    end)
  end)
end)
