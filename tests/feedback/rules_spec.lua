-- Mistakes that any exercise can suffer, warnings, and what is shown of the failing case.
local in_process = require("tests.support.in_process")
local expect = require("tests.support.expect")
local explanation = require("core.explain.explanation")
local lists = require("base.lists")
local workbook = require("tests.support.workbook")

---@param name string
---@param body string
---@return Verdict, string message
local function try(name, body)
  return in_process.verdict(
    name,
    "#include <math.h>\n#include <stdio.h>\n" .. workbook.attempt(name, body)
  )
end

local GUARD = "if (c.tp + c.fp == 0) return 0;\n"
local RIGHT = "(double)c.tp / (c.tp + c.fp)"

describe("a general rule names", function()
  for _, row in ipairs({
    { "truncated", "precision", GUARD .. "return c.tp / (c.tp + c.fp);" },
    { "truncated", "boundary_at", "int b = -(w[0] * a + bias) / w[1];\nreturn b;" },
    { "single_precision", "precision", GUARD .. "return (float)c.tp / (c.tp + c.fp);" },
    { "single_precision", "sigmoid", "return 1 / (1 + expf(-z));" },
    { "percentage", "precision", GUARD .. "return 100 * " .. RIGHT .. ";" },
    { "negated", "decision_score", "while (d--) bias += w[d] * row[d];\nreturn -bias;" },
    { "rounded", "precision", GUARD .. "return round(1000 * " .. RIGHT .. ") / 1000;" },
    { "slightly_off", "precision", "return c.tp / (c.tp + c.fp + 1e-7);" },
    { "not_a_number", "precision", "return c.fp == 1 ? NAN : c.tp ? " .. RIGHT .. " : 0;" },
    { "infinite", "precision", "return c.fp == 1 ? INFINITY : c.tp ? " .. RIGHT .. " : 0;" },
    {
      "never_written",
      "binarize",
      "for (size_t i = 0; i < n; i++) if (i != 2) out[i] = labels[i] == positive;",
    },
    {
      "adds_to_rubbish",
      "logistic_gradient",
      "for (size_t j = 0; j <= d; j++) gradient[j] *= 0.5;",
    },
    { "constant_answer", "precision", "return 0.25;" },
    {
      "remembers",
      "count_positives",
      "static size_t count;\nwhile (n--) count += labels[n];\nreturn count;",
    },
    {
      "changed_input",
      "count_positives",
      "size_t count = 0;\nwhile (n--) { count += labels[n]; ((int *)labels)[n] = 7; }\nreturn count;",
    },
  }) do
    it(row[1] .. " in " .. row[2], function()
      local verdict, message = try(row[2], row[3])
      assert.equal("wrong", verdict.status, message)
      assert.equal(row[1], explanation.mistake(verdict), message)
    end)
  end

  it("swapped_arguments, where the exercise has no better explanation of its own", function()
    local teaching = workbook.catalogue:teaching(workbook.catalogue.by_name.count_outcomes)
    teaching.fingerprints = lists.filter(teaching.fingerprints, function(fingerprint)
      return not fingerprint.known
    end)
    local swap = { "truth[i], predicted[i]", "predicted[i], truth[i]" }
    local verdict, message =
      in_process.verdict("count_outcomes", workbook.edited("count_outcomes", swap))
    assert.equal("swapped_arguments", explanation.mistake(verdict), message)
  end)
end)

describe("a known mistake is named", function()
  for how, body in pairs({
    ["however it is written"] = "return c.tp ? 1 / (1 + (double)c.fn / c.tp) : 0;",
    ["when the zero guard is missing too"] = "return (double)c.tp / (c.tp + c.fn);",
    ["when it is computed in float"] = "return c.tp ? (float)c.tp / (c.tp + c.fn) : 0;",
  }) do
    it(how, function()
      local verdict, message = try("precision", body)
      assert.equal("recall_instead", explanation.mistake(verdict), message)
    end)
  end
end)

describe("a failure", function()
  it("that fits no mistake shows the case alone", function()
    local verdict, message = try("precision", "return sin(c.tp + 3.0 * c.tn) + c.fn;")
    assert.equal("wrong", verdict.status)
    assert.is_nil(explanation.mistake(verdict), message)
    expect.has(message, "With TP = ", "expected", "yours")
  end)

  it("shows the smallest input, both values and the working", function()
    local _, message =
      try("precision", GUARD .. "return c.tp == 1 && c.fp == 1 ? 0.75 : " .. RIGHT .. ";")
    expect.has(message, "With TP = 1, FP = 1, FN = 0, TN = 0", "expected 0.5", "yours 0.75")
    expect.has(message, "TP / (TP + FP) = 1 / (1 + 1)")
  end)

  it("shows what the failing case printed, and no other", function()
    local _, message =
      try("count_positives", 'printf("n is %zu.\\n", n);\nreturn n == 1 ? labels[0] : 9;')
    expect.has(message, "│ n is 2.")
    expect.lacks(message, "n is 1.", "n is 3.")
  end)

  it("shows what was printed before a crash", function()
    local _, message = try("count_positives", 'printf("got here");\nreturn labels[n];')
    expect.has(message, "│ got here")
  end)

  it("cuts long output, and keeps it harmless", function()
    local _, message = try(
      "recall",
      'for (int i = 0; i < 99; i++) printf("\\x1b[2J\\xff line %d\\n", i);\nreturn 9;'
    )
    expect.has(message, "line 0", "│ …")
    expect.lacks(message, "line 20", "\27")
    assert.is_truthy(utf8.len(message))
  end)

  it("stops a loop whose steps are not counted", function()
    local verdict = in_process.verdict(
      "logistic_fit",
      workbook.edited("logistic_fit", { "*bias = 0.0;", "*bias = 0.0;\nwhile (n == 1000) {}" })
    )
    assert.same({ "limit", "out_of_time" }, { verdict.status, verdict.finding.id })
  end)

  it("here is not caused by an earlier exercise, which comes from the references", function()
    local files = { precision = workbook.attempt("precision", "return 9;") }
    files.f1_score = workbook.attempt("f1_score", "return harmonic_mean(precision(c), recall(c));")
    assert.equal("pass", workbook.check({ "f1_score", "--dir", workbook.folder(files) })[1].status)
  end)
end)

describe("a warning is shown with its line, and fails nothing:", function()
  for id, line in pairs({
    warn_unused = "int spare;",
    warn_assignment = "int k; if (k = 0) return k;",
    warn_no_effect = "c.tp == 1;",
    warn_empty_body = "if (c.tp);",
    warn_undeclared = "if (abs(0)) return 0;",
    warn_size_format = 'printf("%d", c.tp);',
    warn_format = 'printf("%d", 0.5);',
    warn_other = '_Pragma("GCC warning \\"mine\\"");',
  }) do
    it(id, function()
      local verdict, message = try("precision", line .. "\n" .. GUARD .. "return " .. RIGHT .. ";")
      assert.same({ "pass", 1 }, { verdict.status, verdict.share })
      assert.is_true(lists.set(lists.pluck(verdict.warnings, "id"))[id], message)
      expect.has(message, "precision.c:6 │ " .. line)
    end)
  end
end)
