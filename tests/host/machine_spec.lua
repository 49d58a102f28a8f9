-- The machines that learners have: odd paths and locales, missing packages, tight limits.
local Terminal = require("tests.support.terminal")
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local process = require("native.process")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local fresh_count = 0

--- A right answer that is in no cache, so that the compiler and the runner must work.
---@return string folder
local function unjudged()
  fresh_count = fresh_count + 1
  local mark = ("// %d %d %d\n"):format(os.time(), process.id(), fresh_count)
  return workbook.folder({ recall = mark .. workbook.reference("recall") })
end

describe("a copy whose path has spaces and Thai, under LANG=C,", function()
  local home = workbook.copy("แบบ ฝึกหัด (it's mine)")
  local setting = { home = home, folder = home, env = { LANG = "C", LC_ALL = "C" } }
  setting.env.TMPDIR = shell.temporary_folder("ที่ ทด")
  local work = { count_positives = workbook.reference("count_positives"), precision = "half done" }
  workbook.folder(lists.merge(work, { ["notes.txt"] = "mine" }), home .. "/exercises")

  local function listing()
    return shell.must("cd %s && find exercises -printf '%%p %%s %%T@ %%C@\\n' | sort", home)
  end
  local before = listing()

  it("is cleaned by make clean, and built again by ./setup", function()
    expect.status(0, shell.execute({ "make", "clean" }, setting))
    assert.same({}, { fs.kind(home .. "/workbook"), fs.kind(home .. "/build") })
    -- All else is there, or nothing would have been built: so ./setup has nothing to install.
    local bin = shell.temporary_folder()
    shell.must("ln -s /bin/true %s/gdb", bin)
    local env = lists.merge(setting.env, { PATH = os.getenv("PATH") .. ":" .. bin })
    local from_elsewhere = { folder = "/", env = env }
    local ran =
      expect.status(0, shell.execute({ home .. "/setup", "--lang", "th" }, from_elsewhere))
    expect.has(
      ran.stdout,
      "กำลังคอมไพล์",
      "ข้อต่อไป: accuracy",
      "exercises/01_accuracy/accuracy.c"
    )
    assert.equal("", ran.stderr)
  end)

  it("checks, and runs an experiment", function()
    local results = workbook.check({ "0", "1", "4" }, setting)
    assert.same({ "pass", "todo", "compile_error" }, lists.pluck(results, "status"))
    local ran = workbook.run({ "run", "devices", "--dir", "solutions", "--lang", "th" }, setting)
    expect.has(expect.status(0, ran).stdout, "แม่น=0.800 : เที่ยง=1.000")
  end)

  it("suggests commands that can be pasted", function()
    local elsewhere = lists.merge(setting, { folder = fs.parent(home), env = { COLUMNS = "100" } })
    shell.must("ln -s %s/exercises %s/'งาน ฉัน'", home, elsewhere.folder)
    local text = workbook.run({ "check", "1", "--dir", "งาน ฉัน" }, elsewhere).stdout
    local command = text:match("Stuck%?%s+`(.*)`")
    local pasted = shell.execute({ "sh", "-c", command }, elsewhere)
    expect.has(expect.status(0, pasted).stdout, "Hint 1/")
  end)

  it("has the learner's files as they were, and no scratch folder left", function()
    assert.equal(before, listing())
    assert.same({}, fs.list(setting.env.TMPDIR))
  end)

  it("says to run make when part of the build is gone", function()
    os.remove(home .. "/build/key/index")
    expect.has(expect.status(2, workbook.run({}, setting)).stderr, "`make`")
  end)
end)

describe("a missing package", function()
  local home = workbook.copy()
  -- A header that is found first and refuses to compile stands for one that is not installed.
  local headers = workbook.folder({ ["ffi.h"] = "#error\n" })

  it("is named by make, with the command that installs it", function()
    for package, env in pairs({ ["libffi-dev"] = { CPATH = headers }, gcc = { CC = "absent-cc" } }) do
      os.remove(home .. "/build/compiler")
      local ran = expect.status(2, shell.execute({ "make" }, { folder = home, env = env }))
      expect.has(ran.stderr, "sudo apt install " .. package)
    end
  end)

  --- Runs ./setup where the only programs are those that it needs, and these scripts.
  ---@param scripts table<string, string>
  ---@param ... string
  ---@return Ran
  local function setup_with(scripts, ...)
    local bin = shell.temporary_folder()
    local needed =
      "sh dirname uname sort xargs echo env ls grep nproc as ld gcc gcc-12 luac5.4 addr2line"
    shell.must("for p in " .. needed .. '; do ! f=$(which $p) || ln -s "$f" %s; done', bin)
    for name, script in pairs(lists.merge({ make = "", id = "echo 1000" }, scripts)) do
      shell.write(bin .. "/" .. name, "#!/bin/sh\n" .. script .. "\n")
      shell.must("chmod +x %s/%s", bin, name)
    end
    local env = { PATH = bin, CPATH = headers, CC = false }
    return shell.execute({ "./setup", ... }, { folder = home, env = env })
  end

  local APT, SUDO = 'echo "[apt-get $*]"', 'echo "[sudo]"; "$@"'

  it("is installed by ./setup through sudo, and nothing else is", function()
    local ran = expect.status(0, setup_with({ ["apt-get"] = APT, sudo = SUDO }))
    expect.has(ran.stdout, "[sudo] [apt-get -qq install --no-install-recommends gdb libffi-dev]")
    expect.has(ran.stdout, "Next: count_positives")
  end)

  it("is installed by ./setup without sudo for root", function()
    local ran = expect.status(0, setup_with({ ["apt-get"] = APT, id = "echo 0", gdb = "" }))
    expect.has(ran.stdout, "--no-install-recommends libffi-dev]")
  end)

  it("is installed while ./setup shows on a terminal that it is working", function()
    local bin, go_on = shell.temporary_folder(), shell.temporary_folder() .. "/go_on"
    local waiting = ("until [ -e %s ]; do sleep 0.1; done"):format(shell.quote(go_on))
    for name, script in pairs({ ["apt-get"] = waiting, sudo = '"$@"', make = "exit 7" }) do
      shell.write(bin .. "/" .. name, "#!/bin/sh\n" .. script .. "\n")
      shell.must("chmod +x %s/%s", bin, name)
    end
    local terminal <close> = Terminal.open(80, 24)
    terminal:enter('PATH=%s:$PATH CPATH=%s %s/setup; echo "status $?"', bin, headers, home)
    terminal:shows("Fetching the list of packages.....")
    shell.write(go_on, "")
    assert.matches("\nBuilding the workbook%.+\nstatus 7", terminal:shows("status 7"))
    Terminal.eventually(function()
      assert.same({}, terminal:processes())
    end)
  end)

  for without, scripts in pairs({
    apt = {},
    sudo = { ["apt-get"] = APT },
    ["a network"] = { ["apt-get"] = "exit 100", sudo = SUDO },
  }) do
    it("is named by ./setup without " .. without .. ", in both languages", function()
      expect.has(expect.status(2, setup_with(scripts)).stderr, "gdb libffi-dev")
      assert.matches(
        "\xE0\xB8.*gdb libffi%-dev",
        expect.status(2, setup_with(scripts, "--lang=th")).stderr
      )
    end)
  end
end)

describe("a fault of the host is named, and is no verdict:", function()
  for line, words in pairs({
    ["ulimit -v 2000000; ./workbook check recall"] = "ulimit -v",
    ["ulimit -v 2000000; ./workbook check"] = "ulimit -v",
    ["TMPDIR=/absent ./workbook check recall"] = "/absent",
  }) do
    it(line, function()
      local folder = unjudged()
      local output, status = shell.run(line .. " --dir %s", folder)
      assert.equal(2, status, output)
      expect.has(output, words)
      assert.equal("pass", workbook.check({ "recall", "--dir", folder })[1].status)
    end)
  end

  for _, limit in ipairs({ "ulimit -s 4096", "ulimit -t 8", "ulimit -f 4096" }) do
    it(limit .. ", unless the user may lift it", function()
      local output, status = shell.run(limit .. "; ./workbook check recall --dir %s", unjudged())
      assert(status == 0 or status == 2, output)
      expect.has(output, status == 0 and "recall passes" or limit:match("^%S+ %S+"))
    end)
  end

  it("ulimit -v under run, when every verdict is known", function()
    local line = "cd %s; ulimit -v 2000000; %s/workbook run classes --dir %s/solutions"
    workbook.check({ "--dir", "solutions" })
    local output, status = shell.run(line, shell.temporary_folder(), shell.top, shell.top)
    assert.equal(2, status, output)
    expect.has(output, "ulimit -v unlimited")
  end)
end)

describe("a check works", function()
  for _, prefix in ipairs({
    "ulimit -S -s 1024;",
    "umask 077;",
    "TMPDIR=",
    "env -i",
    "ASAN_OPTIONS=verbosity=2:halt_on_error=0 CPATH=/absent",
    "exec <&-;",
  }) do
    it("after " .. prefix, function()
      expect.has(
        shell.must(prefix .. " ./workbook check recall --dir %s", unjudged()),
        "recall passes"
      )
    end)
  end
end)
