-- The Gradescope bundle, set up and run in a stand-in for /autograder.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local json = require("dkjson")
local lists = require("base.lists")
local process = require("native.process")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

describe("the Gradescope bundle", function()
  local root, zip = shell.temporary_folder(), shell.temporary_folder() .. "/autograder.zip"
  local no_landlock = teacher.program("tests/grading/no_landlock.c", "-lseccomp")
  local WORK = {
    ["lab/precision.c"] = teacher.UNGUARDED,
    ["more/specificity.c"] = teacher.specificity("c.tn + c.fp"),
  }

  local function submit(files, through)
    shell.must("cd %s && rm -rf submission results && mkdir submission", root)
    workbook.folder(files, root .. "/submission")
    local ran =
      shell.execute(lists.extend({ through }, { root .. "/run_autograder" }), { folder = root })
    return assert(json.decode(shell.read(root .. "/results/results.json"))), ran
  end

  setup(function()
    local private = teacher.private_folder()
    local course = teacher.course(
      "slip_penalty = 12.5%\nprivate = " .. private,
      "precision = 10\nspecificity = 2.5"
    )
    expect.status(0, workbook.run({ "gradescope", zip, "--course", course }))
    fs.remove_tree(private)
    workbook.folder(teacher.unzip(zip), root .. "/source")
    -- The key is known by its contents, so a copy saves computing the same one again.
    shell.must("mkdir %s/source/build && cp -R build/key %s/source/build", root, root)
    shell.must("cd %s && chmod 755 . && install source/run_autograder .", root)
    -- A spec must not install anything.
    local stubs = fs.parent(teacher.file("apt-get", '#!/bin/sh\necho "wants: $*" >&2; exit 1\n'))
    shell.must("chmod +x %s/apt-get", stubs)
    local env = { PATH = stubs .. ":" .. os.getenv("PATH"), CFLAGS = "-O0", MAKEFLAGS = "-j2" }
    local ran = expect.status(
      0,
      shell.execute({ "bash", root .. "/source/setup.sh" }, { env = env, folder = root })
    )
    assert.equal("", ran.stderr)
  end)

  it("is for the teacher's eyes only, and replaces nothing", function()
    assert.equal("600", shell.must("stat -c %%a %s", zip))
    expect.has(expect.status(2, workbook.run({ "gradescope", zip })).stderr, "already exists")
  end)

  it("gives a score and a test for each exercise, as text", function()
    local results, ran = submit(lists.merge(WORK, { ["notes.txt"] = "" }))
    expect.status(0, ran)
    assert.same(
      { 10.5, "text", "hidden" },
      { results.score, results.output_format, results.stdout_visibility }
    )
    assert.same(
      {
        { "precision", "1", 8, 10, "failed", "text" },
        { "specificity", "2", 2.5, 2.5, "passed", "text" },
      },
      lists.map(results.tests, function(test)
        return {
          test.name,
          test.number,
          test.score,
          test.max_score,
          test.status,
          test.output_format,
        }
      end)
    )
    expect.has(results.tests[1].output, "The formula is right")
    expect.has(results.output, "notes.txt")
  end)

  it("marks a slip as mended, and says so without the edit", function()
    local results = submit({ ["precision.c"] = teacher.UNGUARDED:gsub(";", "") })
    assert.same({ 7, "failed" }, { results.score, results.tests[1].status })
    expect.has(results.tests[1].output, "mended, less 12.5%", "✗ edge cases", "on line 4")
    expect.lacks(json.encode(results), "c.fp);", "Would earn")
  end)

  it("gives 0 for nothing, whatever came before", function()
    assert.equal(0, submit({}).score)
  end)

  it("stays valid when the code prints rubbish", function()
    local noisy =
      workbook.attempt("precision", 'int puts(const char *); puts("\\xff\\"\\\\\\x01"); return 0;')
    assert.truthy(utf8.len(submit({ ["precision.c"] = noisy }).tests[1].output))
  end)

  it(
    "without Landlock keeps code from the key if it is root, and otherwise gives no mark",
    function()
      local prying = teacher.right_after(
        ('if (fopen("%s/source/course.ini", "r") || fopen("%s/source/build/key/precision.key", "r")) return -1;'):format(
          root,
          root
        )
      )
      local results, ran = submit({ ["precision.c"] = prying }, no_landlock)
      if not process.is_root() then
        assert.same({ 2 }, { ran.status, results.score })
        expect.has(results.output, "not a mark", "Landlock")
        return
      end
      assert.equal(10, results.score, results.output)
      local including = ('#include "%s/source/solutions/04_precision/precision.c"\n'):format(root)
      assert.equal(0, submit({ ["precision.c"] = including }, no_landlock).score)
      local calling = shell.read(root .. "/source/private/solutions/20_own/specificity.c")
      assert.equal(2.5, submit({ ["specificity.c"] = calling .. "\n" }, no_landlock).score)
    end
  )
end)
