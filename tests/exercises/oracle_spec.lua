-- The references agree with scikit-learn on every case of tests/oracle that applies to them.
local LIMITS = require("core.backend").LIMITS
local in_process = require("tests.support.in_process")
local json = require("dkjson")
local lists = require("base.lists")
local paths = require("base.paths")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local METRICS, WEIGHTS = 1e-12, 1e-9

---@param name string
---@param count integer
---@return table[]
local function read_cases(name, count)
  local cases = {}
  for line in io.lines("tests/oracle/" .. name .. ".jsonl") do
    local case = assert(json.decode(line))
    cases[#cases + 1] = lists.merge(case, { n = #case.truth })
  end
  assert(#cases == count)
  return cases
end

--- Rows of numbers under a heading, the last of each its label.
---@param path string
---@return { x: number[], truth: integer[], n: integer, d: integer }
local function read_table(path)
  local x, truth = {}, {}
  for line in shell.read(path):gmatch("\n([^\n]+)") do
    for cell in line:gmatch("[^,]+") do
      x[#x + 1] = tonumber(cell)
    end
    truth[#truth + 1] = table.remove(x)
  end
  return { x = x, truth = truth, n = #truth, d = #x // #truth }
end

---@param name string
---@param cases table[]
---@return Answer[]
local function call(name, cases)
  local ready = assert(in_process.compile(name, workbook.reference(name)))
  ready.limits = lists.merge(ready.limits, { steps = 0, seconds = 30 })
  return in_process.call(ready, cases)
end

---@param expected any[]
---@param actual Answer
---@param tolerance number
---@param label any
local function assert_close(expected, actual, tolerance, label)
  assert.equal(#expected, #actual, label)
  for index, value in ipairs(expected) do
    local near = value == actual[index] or math.abs(value - actual[index]) <= tolerance
    assert(near, ("%s: item %d is %s, not %s"):format(label, index, actual[index], value))
  end
end

--- `ask` gives the arguments beyond a case's own fields, and the answer; none if it does not apply.
---@param name string
---@param cases table[]
---@param ask fun(case: table): table?, any
local function agrees(name, cases, ask)
  local asked, expected = {}, {}
  for _, case in ipairs(cases) do
    local more, answer = ask(case)
    if answer then
      asked[#asked + 1] = lists.merge(case, more)
      expected[#asked] = type(answer) == "table" and answer or { answer }
    end
  end
  assert(#asked > 0, "no case applies")
  for number, answer in ipairs(call(name, asked)) do
    assert_close(expected[number], answer, METRICS, asked[number].id or number)
  end
end

---@param name string
---@param more? table
---@return fun(case: table): table, any
local function field(name, more)
  return function(case)
    return lists.merge({ c = case }, more or {}), case[name]
  end
end

---@param case table
---@return integer[]
local function counts_of(case)
  return { case.tp, case.fp, case.fn, case.tn }
end

--- A case for each item of one of its lists, with that item's number as `k`.
---@param cases table[]
---@param list string
---@return table[]
local function each_of(cases, list)
  local all = {}
  for _, case in ipairs(cases) do
    for k in ipairs(case[list]) do
      all[#all + 1] = lists.merge(case, { k = k })
    end
  end
  return all
end

---@param answer Answer
---@return table
local function confusion(answer)
  return { tp = answer[1], fp = answer[2], fn = answer[3], tn = answer[4] }
end

local article = json.decode(shell.read("tests/oracle/article.json"))
local logistic, five_fold = article.logistic, article.breast_cancer_5_fold

describe("on two classes,", function()
  local cases = read_cases("binary", 150)
  for _, device in ipairs(article.devices) do
    cases[#cases + 1] = lists.merge(device, { n = 10 })
  end
  local results = lists.extend(lists.slice(logistic.lines, 1), five_fold.folds)
  lists.extend(results, { five_fold.pooled, logistic.lbfgs_default, logistic.liblinear_default })
  lists.extend(results, cases)

  for _, row in ipairs({
    { "accuracy_from_counts", "accuracy" },
    { "precision", "precision" },
    { "recall", "recall" },
    { "f1_score", "f1" },
    { "matthews", "mcc" },
    { "fbeta_score", "fbeta_0_5", { beta = 0.5 } },
    { "fbeta_score", "f1", { beta = 1 } },
    { "fbeta_score", "fbeta_2", { beta = 2 } },
  }) do
    it(row[1] .. " gives " .. row[2], function()
      agrees(row[1], results, field(row[2], row[3]))
    end)
  end

  it("accuracy", function()
    agrees("accuracy", cases, field("accuracy"))
  end)

  it("count_positives", function()
    agrees("count_positives", cases, function(case)
      return { labels = case.truth }, case.tp + case.fn
    end)
  end)

  it("count_outcomes", function()
    agrees("count_outcomes", cases, function(case)
      return {}, counts_of(case)
    end)
  end)

  it("harmonic_mean of precision and recall gives f1", function()
    agrees("harmonic_mean", results, function(case)
      return { a = case.precision, b = case.recall }, case.f1
    end)
  end)

  it("format_report gives the article's line", function()
    agrees("format_report", results, function(case)
      return { c = case, out = 200, size = 200 }, case.printed and { #case.printed, case.printed }
    end)
  end)
end)

describe("on many classes,", function()
  local cases = read_cases("multiclass", 100)
  cases[#cases + 1] = lists.merge(article.multiclass, { n = 10 })
  local classes = each_of(cases, "labels")

  for _, name in ipairs({ "accuracy", "f1_macro", "f1_weighted" }) do
    it(name, function()
      agrees(name, cases, field(name))
    end)
  end

  it("distinct_labels", function()
    agrees("distinct_labels", cases, function(case)
      return { out = 2 * case.n }, lists.extend({ #case.labels }, case.labels)
    end)
  end)

  it("one_vs_rest gives the sums of the matrix", function()
    agrees("one_vs_rest", classes, function(case)
      local tp, called = case.matrix[case.k][case.k], 0
      for _, row in ipairs(case.matrix) do
        called = called + row[case.k]
      end
      local fn = case.support[case.k] - tp
      return { label = case.labels[case.k] }, { tp, called - tp, fn, case.n - called - fn }
    end)
  end)

  it("binarize leads to each class's precision, recall and F1", function()
    local function binarized(side)
      return call(
        "binarize",
        lists.map(classes, function(case)
          return { labels = case[side], n = case.n, positive = case.labels[case.k], out = case.n }
        end)
      )
    end
    local truth, predicted = binarized("truth"), binarized("predicted")
    local counts = call(
      "count_outcomes",
      lists.map(classes, function(case, number)
        return { truth = truth[number], predicted = predicted[number], n = case.n }
      end)
    )
    for name, list in pairs({ precision = "precision", recall = "recall", f1_score = "f1" }) do
      local asked = lists.map(classes, function(case, number)
        return lists.merge(confusion(counts[number]), { id = case.id, score = case[list][case.k] })
      end)
      agrees(name, asked, field("score"))
    end
  end)
end)

describe("on scores,", function()
  local cases = read_cases("scores", 60)
  local points = lists.filter(each_of(cases, "pr_thresholds"), function(case)
    return lists.set(case.truth)[1]
  end)

  for name, answer in pairs({
    average_precision = "average_precision",
    roc_auc = "roc_auc",
    best_f1_threshold = "best_threshold",
  }) do
    it(name, function()
      agrees(name, cases, field(answer))
    end)
  end

  it("apply_threshold gives each point of the precision-recall curve", function()
    local predicted = call(
      "apply_threshold",
      lists.map(points, function(case)
        return lists.merge(case, { threshold = case.pr_thresholds[case.k], predicted = case.n })
      end)
    )
    local counts = call(
      "count_outcomes",
      lists.map(points, function(case, number)
        return lists.merge(case, { predicted = predicted[number] })
      end)
    )
    for _, name in ipairs({ "precision", "recall" }) do
      local asked = lists.map(points, function(case, number)
        local score = case["pr_" .. name][case.k]
        return lists.merge(confusion(counts[number]), { id = case.id, score = score })
      end)
      agrees(name, asked, field("score"))
    end
  end)

  it("threshold_for_recall gives the last threshold of each level of recall", function()
    agrees("threshold_for_recall", points, function(case)
      local recall = case.pr_recall[case.k]
      local drops_after = case.pr_recall[case.k + 1] < recall
      return { target = recall }, drops_after and case.pr_thresholds[case.k]
    end)
  end)

  it("logistic_loss is n times log_loss, plus the penalty", function()
    local unclipped = lists.filter(cases, function(case)
      return case.log_loss and not lists.set(case.score)[0] and not lists.set(case.score)[1]
    end)
    local losses = call(
      "logistic_loss",
      lists.map(unclipped, function(case)
        local log_odds = lists.map(case.score, function(p)
          return math.log(p / (1 - p))
        end)
        return lists.merge(case, { w = { 1 }, bias = 0, x = log_odds, d = 1 })
      end)
    )
    assert.is_true(#unclipped > 20)
    for number, case in ipairs(unclipped) do
      assert_close({ case.log_loss }, { (losses[number][1] - 0.5) / case.n }, METRICS, case.id)
    end
  end)
end)

describe("on the thousand patients,", function()
  local patients = read_table("tests/oracle/blobs.csv")
  local optimum = lists.merge(patients, { w = logistic.w, bias = logistic.b })

  it("the generator gives the article's points, to the last bit", function()
    local generator = {
      name = "generate_patients",
      signature = {
        result = "void",
        parameters = {
          { name = "x", type = "double", mode = "w" },
          { name = "truth", type = "int", mode = "w" },
        },
      },
      programs = { paths.support },
      limits = LIMITS,
    }
    local generated = in_process.call(generator, { { x = 2000, truth = 1000 } })[1]
    assert_close(lists.extend(lists.slice(patients.x, 1), patients.truth), generated, 0, "points")
  end)

  it("logistic_fit finds the optimum", function()
    local fitted = call("logistic_fit", { lists.merge(patients, { w = 2, bias = 1 }) })[1]
    assert_close({ logistic.w[1], logistic.w[2], logistic.b }, fitted, WEIGHTS, "weights")
  end)

  it("logistic_loss there is the objective", function()
    local loss = call("logistic_loss", { optimum })[1][1]
    assert_close({ 1 }, { loss / logistic.objective }, METRICS, "loss over objective")
  end)

  it("logistic_gradient there is zero", function()
    local gradient = call("logistic_gradient", { lists.merge(optimum, { gradient = 3 }) })[1]
    assert_close({ 0, 0, 0 }, gradient, WEIGHTS, "gradient")
  end)

  local models = lists.extend(
    lists.map(logistic.lines, function(line)
      return lists.merge(line, { w = logistic.w, b = logistic.b + line.shift })
    end),
    { logistic.liblinear_default, logistic.lbfgs_default }
  )

  it("counts_at_bias gives the counts of every line", function()
    agrees("counts_at_bias", models, function(model)
      return lists.merge(patients, { bias = model.b }), counts_of(model)
    end)
  end)

  it("decision_score gives the smallest margin of every line", function()
    for number, model in ipairs(models) do
      local rows = lists.build(patients.n, function(i)
        return {
          w = model.w,
          bias = model.b,
          row = lists.slice(patients.x, 2 * i - 1, 2 * i),
          d = 2,
        }
      end)
      local margins = lists.map(lists.pluck(call("decision_score", rows), 1), math.abs)
      assert_close({ model.min_abs_margin }, { math.min(table.unpack(margins)) }, METRICS, number)
    end
  end)
end)

describe("on the breast cancer data,", function()
  local data = read_table("exercises/data/breast_cancer.csv")

  it("cross_validate gives the pooled counts", function()
    assert.same(
      { counts_of(five_fold.pooled) },
      call("cross_validate", { lists.merge(data, { folds = 5 }) })
    )
  end)

  for number, fold in ipairs(five_fold.folds) do
    it("standardize and logistic_fit give the weights of fold " .. number, function()
      local x, truth, d = {}, {}, data.d
      for i = 0, data.n - 1 do
        if i % 5 ~= number - 1 then
          lists.extend(x, lists.slice(data.x, i * d + 1, (i + 1) * d))
          truth[#truth + 1] = data.truth[i + 1]
        end
      end
      local n = #truth
      local scaled = call("standardize", { { x = x, n = n, d = d, train = x, n_train = n } })[1]
      local fitted =
        call("logistic_fit", { { x = scaled, truth = truth, n = n, d = d, w = d, bias = 1 } })
      assert_close(lists.extend(lists.slice(fold.w, 1), { fold.b }), fitted[1], WEIGHTS, "weights")
    end)
  end
end)
