-- The browser's verdicts are the terminal's. Chromium gets every answer, and the others a sample.
local Browser = require("tests.web.support.browser")
local Page = require("tests.web.checker_page")
local cases = require("tests.web.agreement_cases")
local differences = require("tests.web.agreement_differences")
local expect = require("tests.support.expect")
local json = require("dkjson")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local terminal = require("tests.web.agreement_terminal")
local workbook = require("tests.support.workbook")

local SEED, SHARE_SAMPLED = 20171014, 0.03
local SEARCHED_BESIDE_SLIPS, SEARCHED_IN_OTHER_ENGINES = 60, 12
local LEAST_AGREEMENT = 0.98

--- The draw goes by each label, so that a new answer changes at most one of those drawn.
---@param all AgreementCase[]
---@param count integer
---@return AgreementCase[]
local function draw(all, count)
  local lots = lists.map(all, function(case)
    local seed = SEED
    for _, byte in ipairs({ case.label:byte(1, -1) }) do
      seed = seed * 31 + byte
    end
    math.randomseed(seed)
    return { case = case, lot = math.random() }
  end)
  return lists.pluck(lists.slice(lists.sorted_by(lots, "lot"), 1, count), "case")
end

local drawn = lists.set(draw(cases, math.floor(SHARE_SAMPLED * #cases)))
local sample = lists.filter(cases, function(case)
  return drawn[case] or case.always
end)

local wrong = lists.filter(cases, function(case)
  return not case.is_right
end)
local drawn_for_search = lists.set(draw(wrong, SEARCHED_BESIDE_SLIPS))
local searched = lists.filter(wrong, function(case)
  return case.label:find("^attempt slips/")
    or drawn_for_search[case] and not differences[case.label]
end)

---@param record table
---@return string
local function edit_of(record)
  return table.concat(lists.map(record.edit and record.edit.lines or {}, function(changed)
    return ("\n    %d %s %s"):format(changed.line, changed.sign, changed.text)
  end))
end

---@param record table
---@return string
local function gist(record)
  -- Which call uses up the stack is chance.
  local is_by_chance = record.mistake == "endless_recursion" and not record.edit
  local line = not is_by_chance and record.line or nil
  return ("%s, %s, line %s%s"):format(record.status, record.mistake, line, edit_of(record))
end

---@param case AgreementCase
---@param theirs table the terminal's record
---@param ours table
---@return string
local function side_by_side(case, theirs, ours)
  local form = "%s\n  terminal: %s\n  browser: %s\n%s\n"
  return form:format(case.label, gist(theirs), gist(ours), ours.message)
end

Browser.in_each_engine("the search for a repair, beside the terminal's", function(engine)
  it("ends with the same mistake, line and edit", function()
    local chosen = engine == "chromium" and searched or draw(searched, SEARCHED_IN_OTHER_ENGINES)
    local page <close> = Page.open(engine)
    local records = page:check_all(chosen, true)
    local told = lists.map(chosen, function(case, index)
      local theirs, ours = terminal.searched(case), records[index]
      local compared = differences[case.label] and edit_of or gist
      return compared(theirs) ~= compared(ours) and side_by_side(case, theirs, ours) or nil
    end)
    assert(not told[1], "\n" .. table.concat(told))
    assert.is_true(#lists.pluck(records, "edit") > #chosen / 3)
  end)
end)

Browser.in_each_engine("the checker, beside the terminal", function(engine)
  local chosen, in_browser = engine == "chromium" and cases or sample, {}

  setup(function()
    local page <close> = Page.open(engine)
    for index, record in ipairs(page:check_all(chosen)) do
      in_browser[chosen[index]] = record
    end
  end)

  ---@param is_at_fault fun(case: AgreementCase): any
  local function assert_none(is_at_fault)
    local told = lists.map(lists.filter(chosen, is_at_fault), function(case)
      return side_by_side(case, terminal.first(case), in_browser[case])
    end)
    assert(not told[1], "\n" .. table.concat(told))
  end

  ---@param case AgreementCase
  ---@return boolean
  local function differs(case)
    return gist(in_browser[case]) ~= gist(terminal.first(case))
  end

  it("passes every right answer that is not listed", function()
    assert_none(function(case)
      local record = in_browser[case]
      local passes = record.status == "pass" and record.score == record.max_score
      return case.is_right and not passes and not differences[case.label]
    end)
  end)

  it("fails every wrong answer", function()
    assert_none(function(case)
      local record = in_browser[case]
      return not case.is_right and (record.status == "pass" or record.score == record.max_score)
    end)
  end)

  it("gives the same status, mistake and line, unless the difference is listed", function()
    assert_none(function(case)
      return differs(case) and not differences[case.label]
    end)
  end)

  if engine ~= "chromium" then
    return
  end

  it("has no listed difference that is gone", function()
    local remaining = lists.set(lists.pluck(lists.filter(cases, differs), "label"))
    local gone = lists.filter(lists.sorted_keys(differences), function(label)
      return not remaining[label]
    end)
    assert.same({}, gone)
  end)

  it("agrees on at least 98% of the wrong answers", function()
    assert.is_true(#wrong > 400)
    assert.is_true(#lists.filter(wrong, differs) <= (1 - LEAST_AGREEMENT) * #wrong)
  end)

  it("passes nothing to which `grade` gives less than full marks", function()
    local class, out, passed = shell.temporary_folder(), shell.temporary_folder() .. "/marks", {}
    for number, case in ipairs(cases) do
      if in_browser[case].status == "pass" then
        local id = tostring(5000 + number)
        passed[id] = case
        workbook.folder({ [case.name] = case.text }, class .. "/" .. id)
      end
    end
    expect.status(0, workbook.run({ "grade", class, "--out", out }))
    local students = json.decode(shell.read(out .. "/results.json")).students
    assert.equal(#lists.sorted_keys(passed), #students)
    for _, student in ipairs(students) do
      local case = passed[student.id]
      local marked = lists.find(student.exercises, function(record)
        return record.name == case.name
      end)
      assert.equal(marked.max_score, marked.score, case.label)
    end
  end)
end)
