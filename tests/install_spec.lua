-- make install, uninstall, dist and deb, and moving a learner's folder to a newer release.
local command_line = require("terminal.command_line")
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local literal = require("base.literal")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local ANSWER = "/* an answer of my own */\n" .. workbook.reference("precision")
local PRECISION = "/exercises/" .. workbook.file("precision")

describe("packaging", function()
  local checkout, stage, prefix, home, packages, cache

  --- Takes the copy's build as it is.
  local function make(...)
    return shell.execute(
      { "make", "--old-file=all", "--old-file=installable", ... },
      { folder = checkout, env = { MAKEFLAGS = false } }
    )
  end

  local function installed(folder, ...)
    return shell.execute(
      { prefix .. "/bin/workbook", ... },
      { folder = folder, env = { XDG_CACHE_HOME = cache, BROWSER = "true" } }
    )
  end

  local function learner()
    local folder = shell.temporary_folder("งาน ของ ฉัน")
    expect.status(0, installed(folder, "init", "."))
    shell.write(folder .. PRECISION, ANSWER)
    return folder
  end

  --- Changes a file of the installed copy until the test ends.
  local function change(path, text)
    local old = shell.read(home .. path)
    shell.write(home .. path, text)
    return setmetatable({}, {
      __close = function()
        shell.write(home .. path, old)
      end,
    })
  end

  setup(function()
    checkout, stage = workbook.copy(), shell.temporary_folder("with a space")
    packages, cache = shell.temporary_folder(), shell.temporary_folder()
    shell.must(
      'for path in docs README* LICENSE*; do [ ! -e "$path" ] || cp -a "$path" %s; done',
      checkout
    )
    shell.write(checkout .. PRECISION, ANSWER)
    shell.write(checkout .. PRECISION .. ".1.bak", ANSWER)
    shell.write(checkout .. "/course.ini", "seed = an answer of my own\n")
    expect.status(0, make("install", "DESTDIR=" .. stage, "PREFIX=/opt/course"))
    expect.status(0, make("dist", "deb", "PACKAGES=" .. packages))
    -- Nothing installed may lead back to the checkout, or to DESTDIR.
    local moved = shell.temporary_folder()
    shell.must("mv %s %s", checkout, moved .. "/checkout")
    shell.must("mv %s %s", stage .. "/opt/course", moved .. "/prefix")
    checkout, prefix = moved .. "/checkout", moved .. "/prefix"
    home = prefix .. "/lib/workbook"
  end)

  describe("an installed copy", function()
    it("asks for a learner's folder", function()
      expect.has(expect.status(2, installed(stage)).stderr, "workbook init")
    end)

    it("checks, runs and finds its book, and writes nothing into itself", function()
      local folder, before = learner(), shell.must("find %s", prefix)
      expect.status(0, installed(folder, "check", "precision"))
      expect.status(1, installed(folder, "check", "recall"))
      workbook.folder(workbook.every(workbook.reference), folder .. "/exercises")
      expect.has(expect.status(0, installed(folder, "run", "classes")).stdout, "0.800")
      expect.has(expect.status(0, installed(folder, "book")).stdout, home .. "/build/book/en")
      assert.equal(before, shell.must("find %s", prefix))
      assert.is_truthy(fs.list(cache .. "/workbook")[1])
    end)

    it("grades, and writes the same handout as the checkout", function()
      local folder = shell.temporary_folder()
      shell.write(folder .. "/course.ini", "seed = 0123456789\n[exercises]\nprecision = 7\n")
      shell.write(folder .. "/class/somchai/precision.c", ANSWER)
      expect.status(0, installed(folder, "grade", "class", "--course=course.ini", "--out=marks"))
      assert.matches("somchai[^\n]*,7", shell.read(folder .. "/marks/grades.csv"))
      expect.status(0, installed(folder, "handout", "installed", "--course=course.ini"))
      local arguments = { "handout", "checkout", "--course=course.ini" }
      expect.status(0, workbook.run(arguments, { home = checkout, folder = folder }))
      assert.equal("", shell.must("cd %s && diff -r installed checkout", folder))
    end)

    it("holds nobody's answers, even in the book, and nothing that only a build needs", function()
      assert.equal(workbook.stub("precision"), shell.read(home .. PRECISION))
      expect.has(
        shell.read(home .. "/build/book/en/file-exercises-04_precision-precision.c.html"),
        "TODO"
      )
      assert.equal("", (shell.run("grep -rl 'an answer of my own' %s", prefix)))
      assert.equal(
        "",
        shell.must("find %s -name '*.o' -o -name cache -o -path '*/tools/book'", home)
      )
    end)

    it("follows a compiler whose programs have moved", function()
      local folder, text = learner(), shell.read(home .. "/build/toolchain")
      local program = literal.decode(text).steps[1][1]
      local _ <close> = change("/build/toolchain", (text:gsub(program:gsub("%p", "%%%0"), "%0.1")))
      expect.status(0, installed(folder, "check", "precision"))
    end)

    it("names a compiler that is gone", function()
      local folder = learner()
      local gone = { compiler = { "gcc-0" }, readable = { "/usr/lib/gcc/0" } }
      local _ <close> = change("/build/toolchain", literal.encode(gone))
      expect.has(expect.status(2, installed(folder, "check")).stderr, "compiler gcc-0")
    end)

    it("of a newer release renews what the learner left alone, and keeps the answers", function()
      local folder, chapter = learner(), "/chapters/en/05_recall.md"
      local _ <close> = change("/build/key/precision.stub", "newer")
      local _ <close> = change("/build/key/recall.stub", "newer")
      local _ <close> = change(chapter, "newer")
      expect.status(0, installed(folder, "init", "."))
      assert.equal(ANSWER, shell.read(folder .. PRECISION))
      assert.equal("newer", shell.read(folder .. "/exercises/" .. workbook.file("recall")))
      assert.equal("newer", shell.read(folder .. chapter))
      assert.equal("", shell.must("find %s -name '*.bak'", folder))
    end)

    it("has a manual page of every command and option", function()
      local page = prefix .. "/share/man/man1/workbook.1"
      local shown = expect.status(0, shell.execute({ "man", "--warnings", "-l", page }))
      assert.equal("", shown.stderr)
      expect.has(shown.stdout, table.unpack(lists.pluck(command_line.COMMANDS, "name")))
      for name in pairs(command_line.OPTIONS) do
        expect.has(shown.stdout, command_line.option_usage(name))
      end
    end)

    for line, wanted in pairs({
      ["gr"] = "grade gradescope",
      ["--lang th wa"] = "watch",
      ["check recall --raw prec"] = "precision",
      ["check --f"] = "--format",
      ["check --format j"] = "json junit",
      ["check --format = t"] = "text tap",
      ["run real"] = "real_patients",
      ["reset recall prec"] = "",
    }) do
      it("completes `workbook " .. line .. "`", function()
        local script =
          '. "$0"; COMP_WORDS=(workbook $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _workbook; echo "${COMPREPLY[*]}"'
        local file = prefix .. "/share/bash-completion/completions/workbook"
        assert.equal(wanted, shell.must("bash -c %s %s %s", script, file, line))
      end)
    end
  end)

  it("installs over an older release, and uninstalls without a trace", function()
    local other = shell.temporary_folder()
    shell.write(other .. "/lib/workbook/installed", "")
    shell.write(other .. "/lib/workbook/obsolete", "")
    shell.write(other .. "/bin/neighbour", "")
    expect.status(0, make("install", "PREFIX=" .. other))
    assert.is_nil(fs.kind(other .. "/lib/workbook/obsolete"))
    expect.status(0, make("uninstall", "PREFIX=" .. other))
    assert.equal(other .. "/bin/neighbour", shell.must("find %s ! -type d", other))
  end)

  it("leaves alone a lib/workbook that it did not install", function()
    local other = shell.temporary_folder()
    shell.write(other .. "/lib/workbook/mine", "kept")
    for _, target in ipairs({ "install", "uninstall" }) do
      expect.has(expect.status(2, make(target, "PREFIX=" .. other)).stderr, "left alone")
    end
    assert.equal("kept", shell.read(other .. "/lib/workbook/mine"))
  end)

  it("makes a tarball of all the sources and nothing else", function()
    local folder = shell.temporary_folder()
    shell.must("tar -xf %s/*.tar.gz -C %s --strip-components=1", packages, folder)
    shell.write(checkout .. PRECISION, workbook.stub("precision"))
    local differences = shell.run("cd %s && LC_ALL=C diff -r . %s", checkout, folder)
    assert.same({ "build", "course.ini", "precision.c.1.bak", "workbook" }, {
      differences:match("^" .. ("Only in %.[^:]*: (%S+)\n"):rep(4) .. "$"),
    })
  end)

  it("makes a Debian package that runs, and that depends on the compiler", function()
    local root, folder = shell.temporary_folder(), learner()
    local depends = shell.must("dpkg-deb --field %s/*.deb Depends", packages)
    expect.has(depends, "libicu", "libarchive", "libcsv", "binutils", "libc6-dev")
    assert.is_truthy(depends:find("gcc%-%d") or depends:find("clang%-%d"), depends)
    shell.must("dpkg-deb --extract %s/*.deb %s", packages, root)
    local setting = { folder = folder, env = { XDG_CACHE_HOME = root } }
    expect.status(0, shell.execute({ root .. "/usr/bin/workbook", "check", "precision" }, setting))
  end)
end)
