-- What an explanation leaves out or puts together, and where it sends the reader.
local expect = require("tests.support.expect")
local in_process = require("tests.support.in_process")
local workbook = require("tests.support.workbook")

---@param body string of precision, from line 6
---@return Verdict, string
local function try(body)
  local head = "#include <stdio.h>\n\n"
  return in_process.verdict("precision", head .. workbook.attempt("precision", body))
end

---@param text string
---@param pattern string
---@return integer
local function count(text, pattern)
  return select(2, text:gsub(pattern, ""))
end

describe("a warning", function()
  it("is told once, with each of its lines once", function()
    local verdict, message =
      try('printf("%d %d", c.tp, c.fp);\nint spare;\nprintf("%s %s %d", "", "", c.fn);\nreturn 9;')
    assert.equal(3, #verdict.warnings)
    assert.same({ 1, 1 }, { count(message, "with `%%zu`"), count(message, "precision.c:6") })
    assert.matches("precision.c:6 [^\n]*\n *precision.c:8 .*`spare` is never used", message)
  end)

  for id, body in pairs({
    missing_return = "if (c.tp > 9999) return 1;",
    misspelt_call = "return sqrtt(c.tp);",
    unknown_function = "return no_such_helper(c.tp);",
    division_by_zero = "return c.tp / 0;",
  }) do
    it("is left out where it only repeats the finding: " .. id, function()
      local verdict, message = try(body)
      assert.equal(id, verdict.finding.id)
      assert.is_truthy(verdict.warnings)
      expect.lacks(message, "Warning", "warns")
    end)
  end

  it("of the finding's kind stays where it is about something else", function()
    local _, message = try("return sqrtt(abs(3));")
    expect.has(message, "Did you mean `sqrt`", "`abs` is called here, but is not declared")
    expect.lacks(message, "`sqrtt` is called here")
  end)
end)

describe("the pointer into the chapter", function()
  ---@param name string
  ---@param text string
  ---@return integer?
  local function line(name, text)
    return math.tointeger(select(2, in_process.verdict(name, text)):match("%.md:(%d+)"))
  end

  ---@param name string
  ---@return integer
  local function section(name)
    return workbook.catalogue.by_name[name].lessons.en.explains.line
  end

  it("leads to its start for a first exercise that is not begun", function()
    assert.equal(1, line("outcome_of", workbook.stub("outcome_of")))
  end)

  it("leads to the section for a later exercise, and for a failure", function()
    assert.equal(section("count_outcomes"), line("count_outcomes", workbook.stub("count_outcomes")))
    assert.equal(section("precision"), line("precision", workbook.attempt("precision", "oops")))
  end)
end)
