-- workbook watch, in a real terminal.
local Terminal = require("tests.support.terminal")
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local FIRST = "count_positives"
local WRONG = workbook.attempt(FIRST, "return 77;")

describe("watch", function()
  local home = workbook.copy()
  local terminal, folder, scratch

  ---@param name string
  ---@param text string
  local function save(name, text)
    workbook.folder({ [name] = text }, folder)
  end

  before_each(function()
    terminal, scratch = Terminal.open(), shell.temporary_folder()
    folder = workbook.folder(workbook.every(workbook.stub))
    terminal:enter("cd %s; export TMPDIR=%s; stty -g >before", home, scratch)
    terminal:enter("./workbook watch --dir %s", folder)
    terminal:shows("0 of", "count_positives not written yet", "Waiting for a save")
  end)

  after_each(function()
    terminal:close()
  end)

  --- Saves a loop that would spin for seconds, and waits until it does.
  ---@return table<string, string> processes
  local function start_slow_check()
    save("logistic_fit", workbook.attempt("logistic_fit", "for (;;) {}"))
    local running
    Terminal.eventually(function()
      running = terminal:processes()
      local runners = lists.filter(lists.sorted_keys(running), function(id)
        return running[id] == "runner"
      end)
      assert.equal(2, #runners)
    end)
    return running
  end

  ---@param status integer
  local function assert_ended_cleanly(status)
    terminal:shows("ready>")
    terminal:enter('echo "status $?"; stty -g | cmp - before; echo "terminal $?"')
    terminal:shows("status " .. status, "terminal 0")
    assert.same({}, fs.list(scratch))
    Terminal.eventually(function()
      assert.same({}, terminal:processes())
    end)
  end

  it("checks each save, and moves on after a pass", function()
    save(FIRST, WRONG)
    terminal:shows("count_positives wrong answer", "yours 77")
    save(FIRST, workbook.attempt(FIRST, "return 78;"))
    terminal:shows("yours 78")
    save(FIRST, workbook.reference(FIRST))
    terminal:shows("1 of", "✓ count_positives passes", "accuracy not written yet")
  end)

  it("sees a save by rename, even one that keeps the size and the time", function()
    local path = folder .. "/" .. workbook.file(FIRST)
    save(FIRST, WRONG)
    terminal:shows("yours 77")
    shell.write(path .. "~", (WRONG:gsub("77", "79")))
    shell.must("touch -r %s %s && mv %s %s", path, path .. "~", path .. "~", path)
    terminal:shows("yours 79")
  end)

  it("follows the learner to a later exercise, and on from there", function()
    save("precision", workbook.attempt("precision", "return 77;"))
    terminal:shows("precision wrong answer")
    save("precision", workbook.reference("precision"))
    terminal:shows("✓ precision passes", "recall not written yet")
  end)

  it("sees a change to the learner's own header", function()
    save("00_getting_started/mine.h", "#define ANSWER 77\n")
    save(FIRST, '#include "mine.h"\n' .. workbook.attempt(FIRST, "return ANSWER;"))
    terminal:shows("yours 77")
    save("00_getting_started/mine.h", "#define ANSWER 78\n")
    terminal:shows("yours 78")
  end)

  it("outlives a file, and its whole folder, going away", function()
    os.remove(folder .. "/" .. workbook.file(FIRST))
    terminal:shows("count_positives file not found")
    fs.remove_tree(folder)
    terminal:shows("No such file")
    save(FIRST, WRONG)
    terminal:shows("yours 77")
  end)

  it("says when all is done", function()
    workbook.folder(workbook.every(workbook.reference), folder)
    terminal:shows("Every exercise passes")
  end)

  for layout, keys in pairs({
    English = { h = "h", l = "l", n = "n", p = "p", q = "q" },
    Thai = { h = "้", l = "ส", n = "ื", p = "ย", q = "ๆ" },
  }) do
    it("has keys for hint, list and quit, on the " .. layout .. " keyboard layout", function()
      terminal:press(keys.h)
      expect.lacks(terminal:shows("Hint 1/", "Waiting"), "Hint 2/")
      terminal:press(keys.h)
      terminal:shows("Hint 1/", "Hint 2/")
      terminal:press(keys.l)
      local names = lists.pluck(workbook.catalogue.exercises, "name")
      terminal:shows("· [count_positives]", "04 Precision · precision", table.unpack(names))
      terminal:press(keys.l)
      terminal:shows("Open the file")
      terminal:press(keys.q)
      assert_ended_cleanly(0)
    end)

    it("skips what passes, in both directions, on the " .. layout .. " keyboard layout", function()
      save("accuracy", workbook.reference("accuracy"))
      terminal:shows("binarize not written yet")
      terminal:press(keys.p)
      expect.lacks(terminal:shows("count_positives not written yet"), "✓ accuracy")
      terminal:press(keys.p)
      local exercises = workbook.catalogue.exercises
      terminal:shows(exercises[#exercises].name .. " not written yet")
      terminal:press(keys.n)
      terminal:press(keys.n)
      terminal:shows("binarize not written yet")
    end)
  end

  it("shares its count of hints with the hint command", function()
    local function hint()
      return workbook.run({ "hint", "--dir", folder }, { home = home }).stdout
    end
    hint()
    terminal:press("h")
    expect.lacks(terminal:shows("Hint 1/"), "Hint 2/")
    terminal:press("h")
    terminal:shows("Hint 2/")
    expect.has(hint(), "Hint 3/")
  end)

  it("tells the warnings of a pass below the next exercise", function()
    save(FIRST, workbook.edited(FIRST, { "return", "int spare; return" }))
    terminal:shows("(Accuracy) About count_positives, which passes: ! Warning: spare")
  end)

  it("cancels a running check on the next save", function()
    local judged = #fs.list(home .. "/build/cache")
    start_slow_check()
    save("logistic_fit", workbook.attempt("logistic_fit", "*bias = 7777;"))
    terminal:shows("logistic_fit wrong answer")
    assert.equal(judged + 1, #fs.list(home .. "/build/cache"), "the slow check reached a verdict")
    Terminal.eventually(function()
      assert.equal(1, #lists.sorted_keys(terminal:processes()))
      assert.same({}, fs.list(scratch))
    end)
  end)

  it("leaves nothing behind after Ctrl-C while it waits", function()
    terminal:press("C-c")
    assert_ended_cleanly(130)
  end)

  for key, status in pairs({ ["C-c"] = 130, q = 0 }) do
    it("leaves nothing behind after " .. key .. " during a check", function()
      start_slow_check()
      terminal:press(key)
      assert_ended_cleanly(status)
    end)
  end
end)

describe("watch in a small window", function()
  local LONG = workbook.attempt(
    FIRST,
    'int a, b, c, d; extern int puts(const char *);\nfor (int i = 0; i < 9; i++) puts("\t'
      .. ("wide "):rep(30)
      .. '");\nreturn 77;'
  )

  it("tells the cause before an input that would fill the screen", function()
    local terminal <close> = Terminal.open(80, 24)
    local wrong = shell.read("tests/attempts/wrong/cheapest_device/fixed_devices.c")
    local folder = workbook.folder({})
    terminal:enter("./workbook watch --dir %s", folder)
    terminal:shows("Waiting")
    workbook.folder({ cheapest_device = wrong }, folder)
    assert.matches("has room for.*With devices", terminal:shows("✗ cheapest_device", "↓"))
  end)

  for language, words in pairs({
    en = { progress = "0 of", keys = "q quit", last_hint = "Hint 3/3", read = "Read" },
    th = {
      progress = "ผ่านแล้ว 0",
      keys = "q ออก",
      last_hint = "คำใบ้ 3/3",
      read = "อ่าน",
    },
  }) do
    it("keeps its frame in view, and scrolls the rest, in " .. language, function()
      local terminal <close> = Terminal.open(80, 24)
      local function shows(...)
        return terminal:shows(words.progress, "✗ count_positives", words.keys, ...)
      end
      local folder = workbook.folder({ [FIRST] = LONG })
      terminal:enter("./workbook watch --dir %s --lang %s", folder, language)
      expect.lacks(shows("77", "↓"), "↑", "00_getting_started.md")
      terminal:press("Down")
      shows("↑ 1 ")
      for _ = 1, 3 do
        terminal:press("PageDown")
      end
      expect.lacks(shows(words.read, "00_getting_started.md"), "↓")
      terminal:press("Space")
      expect.lacks(shows("labels ="), "↑")
      terminal:enter("hhh")
      shows(words.last_hint)

      terminal:tmux("resize-window", "-y", "12")
      shows()
      workbook.folder({ [FIRST] = LONG:gsub("77", "78") }, folder)
      shows("78")
    end)
  end
end)
