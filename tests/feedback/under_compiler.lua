-- What must hold under every compiler: the stubs, the references, and the faults of C.
local assert = require("luassert")
local busted = require("busted")
local expect = require("tests.support.expect")
local faults = require("tests.feedback.faults")
local liberties = require("tests.feedback.liberties")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local slips = require("tests.feedback.slips")
local c_reader = require("core.c_reader")
local workbook = require("tests.support.workbook")

local it = busted.it

---@param compiler string|false false for the Makefile's own choice, which is gcc
return function(compiler)
  -- A repair would cover up what the compiler's own words were taken for.
  local setting =
    { home = workbook.copy_with_search('if not os.getenv("SEARCH") then return verdict end') }
  local made

  busted.setup(function()
    local building = { folder = setting.home, env = { CC = compiler } }
    made = expect.status(0, shell.execute({ "make", "-j2" }, building))
  end)

  it("builds without a warning", function()
    assert.equal("", made.stdout .. made.stderr)
    expect.has(shell.read(setting.home .. "/build/compiler"), compiler or "gcc")
  end)

  it("compiles every stub and reference alone, without a warning", function()
    local strict = "-std=c11 -Wall -Wextra -pedantic -Werror -Iexercises -fsyntax-only"
    local line = "cd %s && $(cut -d' ' -f1 build/compiler) " .. strict
    assert.equal("", shell.must(line .. " exercises/[0-9]*/*.c solutions/*/*.c", setting.home))
  end)

  ---@param arguments string[]
  ---@param status Status
  local function assert_all(arguments, status)
    local results = workbook.check(arguments, setting)
    assert.equal(#workbook.catalogue.exercises, #results)
    for _, result in ipairs(results) do
      assert.equal(status, result.status, result.name .. ": " .. result.message)
      assert.equal(status == "pass" and result.max_score or 0, result.score)
      expect.lacks(result.message, "Warning", "warns")
    end
  end

  it("shows every stub as todo", function()
    assert_all({}, "todo")
  end)

  it("shows every stub as todo when it has to be compiled and run", function()
    local touched = workbook.every(function(name)
      return "// my notes\n" .. workbook.stub(name)
    end)
    assert_all({ "--dir", workbook.folder(touched) }, "todo")
  end)

  it("passes every reference", function()
    assert_all({ "--dir", "solutions" }, "pass")
  end)

  it("passes every second solution", function()
    assert_all({ "--dir", shell.top .. "/tests/alternatives" }, "pass")
  end)

  for _, what in ipairs(lists.sorted_keys(liberties)) do
    it("passes a right answer with " .. what, function()
      local folder = workbook.folder({ count_positives = liberties[what] })
      local result = workbook.check({ "count_positives", "--dir", folder }, setting)[1]
      assert.equal("pass", result.status, result.message)
      assert.equal(result.max_score, result.score)
    end)
  end

  for id, edit in pairs({
    wrong_operator = { "c.tp + c.fp", "c.tp - c.fp" },
    missing_times = { "c.tp + c.fp", "1(c.tp + c.fp)" },
  }) do
    it("finds a repair: " .. id, function()
      local folder = workbook.folder({ precision = workbook.edited("precision", edit) })
      local searching = lists.merge(setting, { env = { SEARCH = "yes" } })
      local result = workbook.check({ "precision", "--dir", folder }, searching)[1]
      assert.equal(id, result.mistake, result.message)
      expect.has(result.message, "and it passes")
    end)
  end

  for _, slip in ipairs(slips) do
    it(("tells %s of %s"):format(slip.told, slip.label), function()
      local folder = workbook.folder({ [slip.name] = slip.text })
      local result = workbook.check({ slip.name, "--dir", folder }, setting)[1]
      local id = slip.told:match("%S+")
      assert(id == result.mistake or id:find("^warn_"), result.message)
      expect.has((result.message:gsub("%s+", " ")), table.unpack(slip.says))
      expect.lacks(result.message, "The compiler stopped", "The compiler warns")
    end)
  end

  for number, fault in ipairs(faults) do
    it(("explains %s (fault %d)"):format(fault.id or "in the tool's own words", number), function()
      local folder = workbook.folder({ [fault.name] = fault.text })
      local result = workbook.check({ fault.name, "--dir", folder }, setting)[1]
      assert.equal(fault.status, result.status, result.message)
      assert.equal(fault.id, result.mistake or false, result.message)
      assert.is_true(result.score < result.max_score)
      expect.has(result.message, table.unpack(fault.says))

      local thai = workbook.check({ fault.name, "--dir", folder, "--lang", "th" }, setting)[1]
      assert.matches("\xE0\xB8.*\n.*chapters/th/", thai.message)
      local marked = fault.text:find("/*!*/", 1, true)
      if marked then
        local line = c_reader.line_at(fault.text, marked)
        assert.equal(line, result.line, result.message)
        expect.has(thai.message, ("%s.c:%d │"):format(fault.name, line), "/*!*/")
      end
    end)
  end
end
