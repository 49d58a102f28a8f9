-- What the search for a repair claims, and where it must claim nothing.
local candidates = require("core.repair.candidates")
local explanation = require("core.explain.explanation")
local fs = require("linux.fs")
local in_process = require("tests.support.in_process")
local lists = require("base.lists")
local schema = require("core.repair.schema")
local tokens = require("core.syntax.tokens")
local tree = require("core.syntax.tree")
local workbook = require("tests.support.workbook")

local SLIPS = "tests/attempts/slips/"

---@param name string
---@param body string from line 3
---@return Verdict, string message
local function searched(name, body)
  local head = workbook.catalogue.by_name[name].prototype:gsub("%s+", " ")
  return in_process.verdict(name, ("#include <math.h>\n%s {\n%s}\n"):format(head, body), true)
end

---@param verdict Verdict
---@return string[]
local function lessons(verdict)
  return lists.pluck(lists.pluck(assert(verdict.repair).faults, "lesson"), "id")
end

describe("a beginner's slip is named, on its line:", function()
  local told = {}
  for path, mistake, line in
    ([[
      accuracy_from_counts/and_guard shared_comparison 6   apply_threshold/arrowge foreign_syntax 7
      binarize/else_cond else_condition 8                  binarize/noelse missing_else 8
      cheapest_device/arrow_idx first_element_only 9       cheapest_device/dot_idx index_after_field 9
      count_outcomes/fn_nocall not_called 10               count_outcomes/noindex array_for_element 9
      count_outcomes/tuple wrong_type 8                    count_positives/charone quoted_digit 8
      count_positives/commas for_parts 7                   count_positives/semi_for stray_semicolon 7
      count_positives/semi_for_outer_i stray_semicolon 7   count_positives/thai_char thai_character 6
      counts_at_bias/swapnd own_block_overrun 10           cross_validate/memcpy_count counts_bytes 17
      cross_validate/struct_add bad_operands 25            cross_validate/wrong_truth wrong_variable 24
      distinct_labels/cmp_double reads_as_other_type 5     distinct_labels/sizeof_out size_of_pointer 12
      f1_score/nocall not_called 6                         f1_weighted/noparen order_of_operations 11
      format_report/accuracy_c argument_count 8            format_report/counts format_mismatch 8
      format_report/quoted quoted_name 8                   gradient_step/nostar address_for_value 8
      harmonic_mean/a_or_b shared_comparison 6             harmonic_mean/twoab missing_times 7
      logistic_fit/ampbias extra_address 11                logistic_fit/bias_null address_for_value 10
      logistic_fit/fixed5 own_array_overrun 8              logistic_fit/gd descent_too_short 11
      logistic_fit/intabs integer_abs 12                   logistic_loss/intabs integer_abs 6
      matthews/implicit_mul missing_times 9                matthews/pow_half integer_division 9
      outcome_of/comma comma_in_condition 6                outcome_of/strings quoted_name 6
      predict/noamp value_for_address 7                    sigmoid/caret caret_for_power 8
      standardize/noreset not_repeated 9                   standardize/szero deviation_nearly_zero -
      threshold_for_recall/types_in_call types_in_call 11
    ]]):gmatch("(%S+) (%S+) (%S+)")
  do
    told[path .. ".c"] = { mistake, tonumber(line) }
  end
  fs.walk(SLIPS, function(path, kind)
    if kind == "file" then
      it(path, function()
        local verdict, message =
          in_process.verdict(fs.parent(path), fs.must_read(SLIPS .. path), true)
        local line = (explanation.place(verdict) or {}).line
        assert.same(told[path], { explanation.mistake(verdict), line }, message)
      end)
    end
  end)
end)

describe("the search", function()
  it("mends two different faults together, and tells both", function()
    local verdict, message = searched(
      "accuracy",
      [[
      size_t same = 0;
      for (size_t i = 1; i < n; i++) same += truth[i] == predicted[i];
      return n == 0 ? 0 : same / n;
    ]]
    )
    assert.same({ "wrong_constant", "integer_division" }, lessons(verdict))
    assert.matches("Mend these faults, on lines 4, 5, and it passes.", message, 1, true)
  end)

  it("quotes the learner's own text for a second fault, and not the first edit's", function()
    local _, message = searched(
      "fbeta_score",
      [[
      double p = precision(c), r = recall(c);
      return (1 + beta) * p * r / (beta * p + r);
    ]]
    )
    assert.matches("`(beta * p + r)` can be 0", message, 1, true)
  end)

  it("claims no place where two repairs are as natural", function()
    local verdict, message = searched(
      "accuracy",
      [[
      size_t same = 0;
      for (size_t i = 0; i < n; i++) {
        if (truth[i] == 1 && predicted[i] == 1) same++;
        else if (truth[i] == 0 && predicted[i] == 0) same++;
      }
      return n == 0 ? 0 : (double)same / n;
    ]]
    )
    assert.equal("two_labels_only", explanation.mistake(verdict))
    assert.is_nil(explanation.place(verdict), message)
  end)

  it("prefers the fault to a second one that cancels it", function()
    local verdict = searched(
      "count_positives",
      [[
      size_t count = 1;
      for (size_t i = 0; i < n; i++) count += labels[i];
      return count;
    ]]
    )
    assert.same({ 3 }, verdict.repair.lines)
  end)

  it("takes a wrong test away, rather than make it one that never holds", function()
    local verdict = searched(
      "recall",
      [[
      if (c.tn == 0) return 0;
      return c.tp == 0 ? 0 : (double)c.tp / (c.tp + c.fn);
    ]]
    )
    assert.same({ "extra_statement" }, lessons(verdict))
  end)

  it("blames no line on which a repeated edit changes nothing", function()
    local verdict = searched(
      "accuracy_from_counts",
      [[
      double all = c.tp + c.fp + c.fn + c.tn;
      double right = c.tp + c.fn;
      double wrong = c.fp + c.tn;
      return all == 0 ? 0 : right / all + 0 * wrong;
    ]]
    )
    assert.same({ 4 }, verdict.repair.lines)
  end)

  it("blames no sum in which two things could change places harmlessly", function()
    local verdict = searched(
      "accuracy_from_counts",
      [[
      double good = c.tp + c.fp;
      double all = c.tp + c.fp + c.fn + c.tn;
      return good / all;
    ]]
    )
    assert.same({ 3, 5 }, verdict.repair.lines)
  end)

  it("mends a wrong divisor, and not what the divisor counts", function()
    local verdict = searched(
      "accuracy",
      [[
      double good = 0, bad = 0;
      for (size_t i = 0; i < n; i++) {
        if (truth[i] == predicted[i]) good++;
        else { bad++; }
      }
      return n == 0 ? 0 : good / bad;
    ]]
    )
    assert.same({ 8 }, verdict.repair.lines)
  end)

  it("mends one sign in a test, and not two elsewhere that cancel", function()
    local verdict = searched(
      "predict",
      [[
      for (size_t i = 0; i < n; i++) {
        double sum = 0;
        for (size_t j = 0; j < d; j++) sum += w[j] * x[i * d + j];
        predicted[i] = sum > bias;
      }
    ]]
    )
    assert.same({ 6 }, verdict.repair.lines)
  end)

  it("says where a missing statement goes", function()
    local _, message = searched(
      "cheapest_device",
      [[
      size_t best = 0; double lowest = INFINITY;
      for (size_t i = 0; i < n; i++) {
        double cost = devices[i].fp * fp_cost + devices[i].fn * fn_cost;
        if (cost < lowest) {
          best = i;
        }
      }
      return best;
    ]]
    )
    assert.matches("Add what is missing just after line 7", message, 1, true)
  end)

  it("explains a compile error by an edit that only compiles, if the text shows it", function()
    local verdict, message = searched("precision", "double half = 0.5\nreturn half;\n")
    assert.equal("compiles", verdict.repair.outcome)
    assert.matches("Change one thing on line 3, and it compiles.", message, 1, true)
  end)

  it("guesses nothing for a compile error where no edit passes", function()
    local verdict = searched("precision", "return cbrt(mystery(c));\n")
    assert.equal("unknown_function", explanation.mistake(verdict))
    assert.is_nil(verdict.repair)
  end)

  it("gives a known mistake that no edit mends the place of its formula", function()
    local verdict, message = searched("harmonic_mean", "return (a + b) / 2;\n")
    assert.equal("arithmetic_instead", explanation.mistake(verdict))
    assert.is_nil(verdict.repair)
    assert.equal(3, explanation.place(verdict).line)
    assert.not_matches("and it passes", message)
  end)

  it("mends a loop that never ends, past a label", function()
    local verdict = searched(
      "count_positives",
      [[
      size_t count = 0, i = 0;
      if (n == 0) goto done;
      while (i < n) { count += labels[i]; i *= 1; }
      done: return count;
    ]]
    )
    assert.equal("limit", verdict.status)
    assert.same({ 5 }, verdict.repair.lines)
  end)

  it("leaves the status and the share alone, and always ends the same way", function()
    local text = fs.must_read(SLIPS .. "cross_validate/wrong_truth.c")
    local plain = in_process.verdict("cross_validate", text)
    local first = in_process.verdict("cross_validate", text, true)
    assert.same(
      { plain.status, plain.share, plain.groups },
      { first.status, first.share, first.groups }
    )
    assert.same(first, (in_process.verdict("cross_validate", text, true)))
  end)

  it("does not start on a file far longer than any answer", function()
    local verdict = searched(
      "precision",
      ("c.tn += 1;\n"):rep(1000) .. "return 1 - (double)c.tp / (c.tp + c.fp);\n"
    )
    assert.is_true(verdict.is_searched)
    assert.is_nil(verdict.repair)
  end)
end)

describe("the edits", function()
  it("can be made and written down for any text that is nearly C", function()
    math.randomseed(20171014)
    local setting, made = tree.setting(workbook.catalogue.headers), 0
    fs.walk(SLIPS, function(path, kind)
      local text = kind == "file" and fs.must_read(SLIPS .. path) or ""
      local cut = tokens.of(text)
      for _ = 1, kind == "file" and 4 or 0 do
        local gone, other = cut[math.random(#cut - 1)], cut[math.random(#cut)]
        local read =
          tree.read(text:sub(1, gone.start - 1) .. other.text .. text:sub(gone.stop + 1), setting)
        local switched = read.root and schema.of(read)
        for _, edit in ipairs(lists.slice(candidates.of(read, fs.parent(path), {}), 1, 100)) do
          assert.is_string(candidates.apply(read, edit.changes))
          made = made + (switched and switched:add(edit) and 1 or 0)
        end
        assert.is_string(switched and switched:text() or "")
      end
    end)
    assert.is_true(made > 500)
  end)
end)
