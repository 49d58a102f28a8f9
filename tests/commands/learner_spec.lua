-- hint, solution, reset, init and debug.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local WRONG = workbook.attempt("precision", "return 9;")

--- Runs a command on a folder, and expects that status.
---@param status integer
---@param folder string
---@param ... string
---@return string
local function run(status, folder, ...)
  return expect.status(status, workbook.run(lists.extend({ ... }, { "--dir", folder }))).stdout
end

describe("hint", function()
  local folder = workbook.folder({ count_positives = workbook.reference("count_positives") })
  local hints = workbook.catalogue:teaching(workbook.catalogue.by_name.precision).hints

  for _, language in ipairs({ "en", "th" }) do
    it("gives one level more each time, in " .. language, function()
      for level = 1, #hints + 1 do
        local text = run(0, folder, "hint", "precision", tostring(level), "--lang", language)
        for number, hint in ipairs(hints) do
          (number <= level and expect.has or expect.lacks)(text, hint[language])
        end
        (level < #hints and expect.has or expect.lacks)(text, "hint precision " .. level + 1)
      end
    end)
  end

  it("with no level gives the next, for each folder and exercise", function()
    local own = workbook.folder({})
    local function count(...)
      return select(2, run(0, own, "hint", ...):gsub("Hint %d/", ""))
    end
    assert.same({ 1, 2, 1 }, { count("precision"), count("precision"), count("recall") })
    assert.same({ 3, 3 }, { count("precision"), count("precision") })
    assert.same({ 1, 2 }, { count("precision", "1"), count("precision") })
    expect.lacks(run(0, workbook.folder({}), "hint", "precision"), "Hint 2/")
  end)

  it("does without its count where the cache cannot be written", function()
    local home = workbook.copy()
    shell.write(home .. "/build/cache", "not a folder")
    for _ = 1, 2 do
      local ran = expect.status(0, workbook.run({ "hint", "precision" }, { home = home }))
      expect.has(ran.stdout, "Hint 1/", "hint precision 2")
    end
  end)

  it("with no name is for the next exercise", function()
    assert.matches("^accuracy\n", run(0, folder, "hint"))
    expect.has(run(0, "solutions", "hint"), "Every exercise passes")
  end)
end)

describe("solution", function()
  local CODE = workbook.reference("precision"):match("#include.*")

  it("holds the reference back until it is asked for in earnest", function()
    local folder = workbook.folder({ precision = WRONG })
    local text = run(1, folder, "solution", "precision")
    expect.has(text, "solution precision --anyway")
    expect.lacks(text, "return")
    expect.has(run(0, folder, "solution", "precision", "--anyway"), CODE)
    assert.equal(WRONG, shell.read(folder .. "/04_precision/precision.c"))
  end)

  it("shows it once the exercise passes", function()
    expect.has(run(0, "tests/alternatives", "solution", "precision"), CODE)
  end)
end)

describe("reset", function()
  it("keeps every version that it replaces, and says where", function()
    local folder, copies = shell.temporary_folder(), {}
    for version = 1, 2 do
      workbook.folder({ precision = WRONG .. "// \xFF\r\n" .. version }, folder)
      copies[version] = run(0, folder, "reset", "precision"):match("kept in ([^\n]+)")
      assert.equal(workbook.stub("precision"), shell.read(folder .. "/04_precision/precision.c"))
    end
    for version = 1, 2 do
      assert.equal(WRONG .. "// \xFF\r\n" .. version, shell.read(copies[version]))
    end
    assert.equal("todo", workbook.check({ "precision", "--dir", folder })[1].status)
  end)

  it("brings back a deleted file, and makes no copy of a stub", function()
    local folder = shell.temporary_folder()
    run(0, folder, "reset", "recall")
    expect.lacks(run(0, folder, "reset", "recall"), "kept")
    assert.same({ "recall.c" }, fs.list(folder .. "/05_recall"))
  end)

  it("leaves the other exercises alone", function()
    local folder = workbook.folder({ precision = WRONG, recall = "mine" })
    run(0, folder, "reset", "recall")
    assert.equal(WRONG, shell.read(folder .. "/04_precision/precision.c"))
  end)
end)

describe("init", function()
  local folder

  before_each(function()
    folder = shell.temporary_folder() .. "/งาน ของ ฉัน"
    expect.has(expect.status(0, workbook.run({ "init", folder })).stdout, "cd '" .. folder .. "'")
  end)

  it("makes a folder of stubs and chapters, with no solutions", function()
    for name, stub in pairs(workbook.every(workbook.stub)) do
      assert.equal(stub, shell.read(folder .. "/exercises/" .. workbook.file(name)))
    end
    assert.equal("file", fs.kind(folder .. "/chapters/th/04_precision.md"))
    assert.is_nil(fs.kind(folder .. "/solutions"))
  end)

  it("makes a folder that is found from anywhere inside it", function()
    workbook.folder({ recall = workbook.reference("recall") }, folder .. "/exercises")
    for _, inside in ipairs({ "", "/exercises/04_precision", "/chapters" }) do
      local results = workbook.check({ "4", "5" }, { folder = folder .. inside })
      assert.same({ "todo", "pass" }, lists.pluck(results, "status"))
    end
  end)

  it("gives clangd the flags that the stubs need", function()
    local line = "cd %s/exercises && clang @compile_flags.txt -Werror -fsyntax-only [0-9]*/*.c"
    assert.equal("", shell.must(line, folder))
  end)

  it("run again, keeps the work and renews the given files", function()
    workbook.folder({ precision = WRONG, ["metrics.h"] = "spoilt" }, folder .. "/exercises")
    local copy = expect.status(0, workbook.run({ "init", folder })).stdout:match("kept in ([^\n]+)")
    assert.equal(WRONG, shell.read(folder .. "/exercises/04_precision/precision.c"))
    assert.equal("spoilt", shell.read(copy))
    expect.has(shell.read(folder .. "/exercises/metrics.h"), "struct confusion")
  end)

  it("exits 2 where no folder can be made", function()
    expect.has(expect.status(2, workbook.run({ "init", "Makefile/mine" })).stderr, "Makefile")
  end)
end)

describe("debug", function()
  ---@param name string
  ---@param body string
  ---@param typed string
  ---@param renamed? table<string, string> words of the file to replace
  ---@return string
  local function session(name, body, typed, renamed)
    local text = workbook.attempt(name, body):gsub("%w+", renamed or {})
    local folder = workbook.folder({ [name] = text })
    local scratch = shell.temporary_folder("ที่ ทด")
    local setting = { input = typed, env = { TMPDIR = scratch } }
    local ran = expect.status(0, workbook.run({ "debug", name, "--dir", folder }, setting))
    assert.same({}, fs.list(scratch))
    return ran.stdout .. ran.stderr
  end

  it("stops gdb in the function, on the failing case, where it can step", function()
    local body = "size_t count = n < 3 ? 0 : 40;\nwhile (n--) count += labels[n];\nreturn count;"
    local text = session("count_positives", body, "print *labels@n\nnext\nprint count\nquit\n")
    expect.has(text, "with labels = {0, 0, 0}, n = 3", "Breakpoint 1, count_positives", "n=3")
    expect.has(text, "$1 = {0, 0, 0}", "5 while (n--) count += labels[n];", "$2 = 40")
    expect.lacks(text, "not defined", "pending")
  end)

  it("stops again at a memory error, in the function", function()
    local text = session("count_positives", "return labels[n];", "continue\nprint n + 40\nquit\n")
    expect.has(text, "heap-buffer-overflow", "$1 = 41")
    assert.matches("Continuing.*%*labels@1 = {%d}", text)
  end)

  it("shows the arrays after each step, by the learner's own names", function()
    local body = "out[0] = 41;\nn = 0;\nout[0]++;"
    local text = session("binarize", body, "next\nnext\nnext\nquit\n", { labels = "given" })
    expect.has(text, "*given@1 = {0}", "`out` holds rubbish", "*out@1 = {41}", "*out@1 = {42}")
  end)

  it("says that an array is empty, or shown in part", function()
    local sum = "size_t sum = 0;\nwhile (n--) sum += labels[n];\nreturn sum;"
    local empty = session("count_positives", "if (n == 0) return 9;\n" .. sum, "quit\n")
    expect.has(empty, "`labels` is empty")
    expect.lacks(empty, "*labels@")
    local long = session("count_positives", "if (n > 99) return 0;\n" .. sum, "quit\n")
    expect.has(long, "of which 16 are shown", "*labels@16 = {")
  end)

  it("says when there is nothing to step through", function()
    expect.has(run(0, "solutions", "debug", "recall"), "no failing case")
    local folder = workbook.folder({ recall = "oops", precision = workbook.stub("precision") })
    local text = run(1, folder, "debug", "recall")
    expect.has(text, "recall.c:1", "gdb cannot start, because the file does not compile")
    expect.lacks(text, "no failing case")
    expect.has(run(1, folder, "debug", "precision"), "no code to step through yet")
  end)

  it("names gdb when it is missing", function()
    local arguments = { "debug", "precision", "--dir", workbook.folder({ precision = WRONG }) }
    local ran = workbook.run(arguments, { env = { PATH = shell.temporary_folder() } })
    expect.has(expect.status(2, ran).stderr, "sudo apt install gdb")
  end)
end)
