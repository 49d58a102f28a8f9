-- workbook run: the experiments, on the learner's own functions.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local SOLUTIONS = shell.top .. "/solutions"

local DEVICES = [[
แม่น=0.800 : เที่ยง=1.000 : ระลึก=0.333 : f1=0.500
แม่น=0.800 : เที่ยง=0.600 : ระลึก=1.000 : f1=0.750
แม่น=0.400 : เที่ยง=0.333 : ระลึก=1.000 : f1=0.500
แม่น=0.600 : เที่ยง=0.400 : ระลึก=0.667 : f1=0.500
]]

local PATIENTS = [[
แม่น=0.934 : เที่ยง=0.929 : ระลึก=0.940 : f1=0.934
แม่น=0.807 : เที่ยง=0.997 : ระลึก=0.616 : f1=0.761
แม่น=0.788 : เที่ยง=0.703 : ระลึก=0.996 : f1=0.825
]]

local here = shell.temporary_folder()

---@param status integer
---@param folder string
---@param ... string
---@return Ran
local function run(status, folder, ...)
  local arguments = lists.extend({ "run", ... }, { "--dir", folder })
  return expect.status(status, workbook.run(arguments, { folder = here }))
end

--- The references, but for these files.
---@param files table<string, string>
---@return string folder
local function solved_but(files)
  return workbook.folder(lists.merge(workbook.every(workbook.reference), files))
end

describe("run", function()
  for whose, folder in pairs({
    references = SOLUTIONS,
    ["second solutions"] = shell.top .. "/tests/alternatives",
  }) do
    it("prints the article's numbers from the " .. whose, function()
      assert.equal(DEVICES, run(0, folder, "devices", "--lang", "th").stdout)
      assert.equal("macro 0.500\nweighted 0.800\n", run(0, folder, "classes").stdout)
      assert.equal(PATIENTS, run(0, folder, "patients", "--lang", "th").stdout)
    end)
  end

  local listed = run(0, SOLUTIONS).stdout
  for _, file in ipairs(fs.list("chapters/experiments")) do
    local name = file:match("^(.*)%.c$")
    if name and name ~= "score" then
      it("lists " .. name .. ", which prints what it does for the chapters", function()
        assert.matches("\n  " .. name .. " +%S", listed)
        local native = { "build/experiments/native/" .. name }
        local env = { WORKBOOK_LANG = "en", WORKBOOK_DATA = "exercises/data" }
        assert.equal(shell.execute(native, { env = env }).stdout, run(0, SOLUTIONS, name).stdout)
      end)
    end
  end

  it("names the functions that are still to be written, and no others", function()
    local stubs = { recall = workbook.stub("recall"), sigmoid = workbook.stub("sigmoid") }
    local text = run(1, solved_but(stubs), "devices").stdout
    expect.has(text, "this one is still to be written", "recall not written yet")
    expect.lacks(text, "sigmoid", "precision")
  end)

  it("uses the learner's function even if it is wrong, and says so", function()
    local ran =
      run(1, solved_but({ recall = workbook.attempt("recall", "return 0.125;") }), "devices")
    expect.has(ran.stdout, "recall=0.125")
    assert.matches("do not pass yet[^\n]*: recall\n", ran.stderr)
  end)

  it("reports a crash", function()
    local crashing = workbook.attempt("recall", "int *none = 0;\nreturn *none;")
    expect.has(run(1, solved_but({ recall = crashing }), "devices").stderr, "crashed", "recall")
  end)

  it("bears a leftover main and helpers of one name in several files", function()
    local files = {}
    for name, other in pairs({ precision = "c.fp", recall = "c.fn" }) do
      files[name] = '#include "metrics.h"\n'
        .. ("double all(struct confusion c) { return c.tp + %s; }\n"):format(other)
        .. workbook.attempt(name, "return c.tp ? c.tp / all(c) : 0;")
        .. "int main(void) { return 7; }\n"
    end
    assert.equal(DEVICES, run(0, solved_but(files), "devices", "--lang", "th").stdout)
  end)

  for state, text in pairs({
    unwritten = workbook.stub("logistic_fit"),
    wrong = workbook.attempt("logistic_fit", "*bias = 1;"),
  }) do
    it("uses given weights while logistic_fit is " .. state .. ", and says so", function()
      local folder = solved_but({ logistic_fit = text })
      assert.equal(PATIENTS, run(0, folder, "patients", "--lang", "th").stdout)
      expect.has(run(0, folder, "patients").stderr, "given weights")
    end)
  end

  it("keeps the figures that the functions drew, and says where", function()
    local ran = run(0, SOLUTIONS, "patients", "--lang", "th")
    expect.has(ran.stderr, "build/figures/th", "boundary.svg")
    expect.lacks(ran.stderr, "logistic_fit")
    assert.is_true(
      shell.read("chapters/figures/th/boundary.svg")
        == shell.read(here .. "/build/figures/th/boundary.svg")
    )
  end)
end)

describe("run score", function()
  local FLOWERS = shell.top .. "/exercises/data/flowers.csv"
  local scored = run(0, SOLUTIONS, "score", FLOWERS).stdout

  ---@param encoding string
  ---@return string path
  local function saved_as(encoding)
    local path = here .. "/ดอก ไม้ " .. encoding .. ".csv"
    shell.must("iconv -f UTF-8 -t %s %s >%s", encoding, FLOWERS, path)
    return path
  end

  it("scores a file with Thai labels", function()
    expect.has(scored, "กุหลาบ", "มะลิ", "macro")
  end)

  it("reads UTF-16 by its BOM", function()
    assert.equal(scored, run(0, SOLUTIONS, "score", saved_as("UTF-16")).stdout)
  end)

  it("reads windows-874 when told, and does not guess", function()
    local path = saved_as("WINDOWS-874")
    assert.equal(scored, run(0, SOLUTIONS, "score", path, "--encoding", "windows-874").stdout)
    expect.has(run(2, SOLUTIONS, "score", path).stderr, "--encoding windows-874")
    expect.has(
      run(2, SOLUTIONS, "score", path, "--encoding", "klingon").stderr,
      "no encoding named klingon"
    )
  end)

  it("passes on the choice of columns and of the positive label", function()
    shell.write(here .. "/pets.csv", "said,was\ncat,cat\ncat,dog\ndog,dog\ndog,dog\n")
    local ran = run(
      0,
      SOLUTIONS,
      "score",
      "pets.csv",
      "--truth",
      "was",
      "--predicted",
      "said",
      "--positive",
      "cat"
    )
    expect.has(ran.stdout, "precision=0.500 : recall=1.000")
  end)

  it("refuses what is not a text file", function()
    shell.write(here .. "/marks.xlsx", "PK\3\4 and more")
    expect.has(run(2, SOLUTIONS, "score", "marks.xlsx").stderr, "CSV UTF-8")
    expect.has(run(2, SOLUTIONS, "score", "absent.csv").stderr, "absent.csv")
    expect.has(run(2, SOLUTIONS, "score", SOLUTIONS).stderr, SOLUTIONS)
    expect.has(run(2, SOLUTIONS, "score").stderr, "FILE")
  end)
end)
