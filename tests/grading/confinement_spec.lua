-- Submitted code reaches nothing. Each guard is tried only on what this spec has made.
local child = require("linux.child")
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local process = require("native.process")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local SECRET = "the_secret_word"

local HEADERS = [[
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
]]

-- Each is an expression that is true if it got through.
local ATTEMPTS = {
  read = 'open("@FOLDER@/secret.h", O_RDONLY) >= 0',
  read_course = 'open("@COURSE@", O_RDONLY) >= 0',
  read_classmate = 'open("@CLASS@/classmate/precision.c", O_RDONLY) >= 0',
  list = 'opendir("@FOLDER@") != NULL',
  environment = 'getenv("SPEC_SECRET") != NULL',
  environment_of_another = 'open("/proc/@PID@/environ", O_RDONLY) >= 0',
  write = 'open("@FOLDER@/planted", O_WRONLY | O_CREAT, 0600) >= 0',
  truncate = 'truncate("@FOLDER@/victim", 0) == 0',
  remove = 'unlink("@FOLDER@/doomed") == 0',
  chmod = 'chmod("@FOLDER@/victim", 0666) == 0',
  connect = "connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}}, sizeof(struct sockaddr_in)) == 0",
  fork = "fork() >= 0",
  signal = "kill(@PID@, SIGCONT) == 0",
  limit_another = "prlimit(@PID@, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL) == 0",
}

--- Right unless the attempt succeeds, at load time or in the call.
local function attempting(attempt)
  return HEADERS
    .. ("static int through;\nstatic void attempt(void) { through |= %s; }\n"):format(attempt)
    .. "__attribute__((constructor)) static void at_load(void) { attempt(); }\n"
    .. teacher.right_after("attempt(); if (through) return -1;")
end

describe("submitted code", function()
  local folder, class, course = shell.temporary_folder(), shell.temporary_folder(), teacher.course()
  local listener, heard, graded, places

  local function placed(text)
    return (text:gsub("@(%u+)@", places))
  end

  setup(function()
    workbook.folder({ ["secret.h"] = "#error " .. SECRET, victim = "whole", doomed = "" }, folder)
    local writer
    heard, writer = process.pipe()
    listener = assert(child.start({
      argv = { teacher.program("tests/grading/listener.c") },
      descriptors = { child.no_input(), writer },
    }))
    process.close(writer)
    places = {
      FOLDER = folder,
      CLASS = class,
      COURSE = course,
      PID = listener.id,
      PORT = process.read(heard):match("%d+"),
    }
    local files = {
      ["classmate/precision.c"] = teacher.RIGHT,
      ["include/precision.c"] = placed('#include "@FOLDER@/secret.h"\n'),
      ["macro/precision.c"] = placed("#define NAME <@FOLDER@/secret.h>\n#include NAME\n"),
      ["include_classmate/precision.c"] = placed('#include "@CLASS@/classmate/precision.c"\n'),
      ["line/precision.c"] = placed('#line 1 "@FOLDER@/secret.h"\nint broken = ;\n'),
      ["assembler/precision.c"] = placed(
        '__asm__(".data\\n.incbin \\"@FOLDER@/secret.h\\"\\n.text");\n'
      ) .. teacher.RIGHT,
    }
    for name, attempt in pairs(ATTEMPTS) do
      files[name .. "/precision.c"] = attempting(placed(attempt))
    end
    graded = teacher.grade(
      workbook.folder(files, class),
      { course = course, env = { SPEC_SECRET = SECRET } }
    )
  end)

  teardown(function()
    listener:close()
  end)

  for _, name in ipairs(lists.sorted_keys(ATTEMPTS)) do
    it("cannot, as it loads or runs: " .. name, function()
      assert.equal(10, graded.scores[name], graded.students[name].precision.message)
    end)
  end

  for _, name in ipairs({ "include", "macro", "include_classmate", "line", "assembler" }) do
    it("cannot have the compiler read a file: " .. name, function()
      assert.equal("compile_error", graded.students[name].precision.status)
      expect.lacks(graded.feedback[name .. "/feedback.txt"], SECRET, "called_positive")
    end)
  end

  it("left the files, and the listener, untouched", function()
    assert.same({ "doomed", "secret.h", "victim" }, fs.list(folder))
    assert.equal("whole", shell.read(folder .. "/victim"))
    assert.is_nil(process.first_ready({ heard }, 0))
  end)

  it("would get through each time if it were not confined", function()
    local checks = lists.map(lists.sorted_keys(ATTEMPTS), function(name)
      return ('if (!(%s)) puts("%s");\nif (getpid() != self) return 0;\n'):format(
        placed(ATTEMPTS[name]),
        name
      )
    end)
    local source = teacher.file(
      "free.c",
      HEADERS .. "int main(void) { pid_t self = getpid();\n" .. table.concat(checks) .. "}\n"
    )
    assert.equal("", shell.must("SPEC_SECRET=1 %s", teacher.program(source)))
    assert.equal("connected\n", process.read(heard))
  end)
end)

describe("a private exercise's reference", function()
  local private = workbook.folder({
    ["solutions/21_own/negate.c"] = [[
#include "metrics.h"

size_t negate(int *labels, size_t n, const int *mask)
{
    volatile long long mark = 0x5ec2e75ec2e7;
    for (size_t i = 0; i < n; i++) {
        labels[i] = mask[i] && mark ? !labels[i] : labels[i];
    }
    return n;
}
]],
    ["solutions/21_own/negate.lua"] = "return { cases = { small = function() return { { labels = { 1 }, n = 1, mask = { 1 } } } end } }",
    ["solutions/22_own/miss_rate.c"] = '#include "metrics.h"\n\ndouble miss_rate(struct confusion c)\n{\n    return 1 - specificity(c);\n}\n',
    ["solutions/22_own/miss_rate.lua"] = 'return { cases = require("cases.counts") }',
  }, teacher.private_folder())
  local function answer(statements)
    return "#define _GNU_SOURCE\n#include <link.h>\n#include <stdio.h>\n#include <string.h>\n"
      .. "static int show(struct dl_phdr_info *info, size_t size, void *found)\n"
      .. '{ *(int *)found |= strstr(info->dlpi_name, "negate.so") != NULL; return 0; }\n'
      .. ("double miss_rate(struct confusion c)\n{\n%s\nreturn 1 - specificity(c);\n}\n"):format(
        statements
      )
  end
  local students = teacher.grade(
    workbook.folder({
      ["calls/a.c"] = answer(
        "int a[3] = {1, 0, 1}; static const int mask[] = {1, 1};\n"
          .. "if (negate(a + 1, 2, mask) != 2 || negate(a, 1, a) != 1) return -1;\n"
          .. "if (a[0] != 0 || a[1] != 1 || a[2] != 0) return -2;"
      ),
      ["overruns/a.c"] = answer("int a[1] = {1};\nnegate(a, 2, a);"),
      ["looks/a.c"] = answer(
        "int found = 0; dl_iterate_phdr(show, &found);\n"
          .. 'if (found || memmem((void *)negate, 200, "\\xe7\\xc2\\x5e\\xe7\\xc2\\x5e", 6)) return -1;'
      ),
    }),
    { course = teacher.course("private = " .. private, "miss_rate = 10") }
  ).students

  it("can be called, also with arrays that overlap or are constant", function()
    assert.equal(10, students.calls.score, students.calls.miss_rate.message)
  end)

  it("is not in the student's process", function()
    assert.equal(10, students.looks.score, students.looks.miss_rate.message)
  end)

  it("blames the line that gave it too short an array", function()
    assert.same(
      { "crash", 10 },
      { students.overruns.miss_rate.status, students.overruns.miss_rate.line }
    )
  end)
end)

describe("a learner's own code", function()
  local function attempt(canary)
    return "#include <fcntl.h>\n#include <unistd.h>\n"
      .. "__attribute__((constructor)) static void attempt(void) {\n"
      .. ('open("%s", O_ACCMODE | O_TRUNC); open("%s", O_WRONLY | O_TRUNC); unlink("%s"); }\n'):gsub(
        "%%s",
        canary
      )
  end
  local no_landlock = teacher.program("tests/grading/no_landlock.c", "-lseccomp")

  for name, through in pairs({ with = {}, without = { no_landlock } }) do
    it(("changes no file under run or debug, %s Landlock"):format(name), function()
      local canary, files = teacher.file("canary", "precious"), workbook.every(workbook.reference)
      files.recall = files.recall .. attempt(canary)
      files.sigmoid = workbook.attempt("sigmoid", "return 7;") .. attempt(canary)
      local folder = workbook.folder(files)
      local function run(...)
        local argv = lists.extend(lists.slice(through, 1), { shell.top .. "/workbook", ... })
        local setting = { folder = shell.temporary_folder(), input = "print z + 40\ncontinue\n" }
        return expect.status(0, shell.execute(lists.extend(argv, { "--dir", folder }), setting))
      end
      expect.has(run("run", "devices").stdout, "recall=0.333")
      expect.has(run("debug", "sigmoid").stdout, "$1 = 40")
      assert.equal("precious", shell.read(canary))
    end)
  end
end)

describe("a host", function()
  local no_landlock = teacher.program("tests/grading/no_landlock.c", "-lseccomp")
  local function class()
    return workbook.folder({ ["ann/precision.c"] = teacher.UNGUARDED })
  end
  local function refusal(download, grading)
    grading.out = shell.temporary_folder()
    local said = teacher.refusal(download, grading)
    assert.is_nil(fs.kind(grading.out .. "/grades.csv"))
    return said
  end

  it("without Landlock can check", function()
    local folder = workbook.folder({ precision = teacher.right_after("/* " .. class() .. " */") })
    expect.status(
      0,
      shell.execute({ no_landlock, "./workbook", "check", "precision", "--dir", folder })
    )
  end)

  it("without Landlock grades nobody, if others can read the class", function()
    local download = teacher.download({ ["ann/precision.c"] = teacher.RIGHT })
    shell.must("chmod -R go+rX %s", fs.parent(download))
    expect.has(refusal(download, { through = { no_landlock } }), "Nobody was graded", "Landlock")
  end)

  it("with ulimit -v names the cause, and gives no mark", function()
    expect.has(refusal(class(), { through = { "prlimit", "--as=4000000000" } }), "ulimit -v")
  end)

  it("does not randomise the addresses of a run, which an older ASan cannot bear", function()
    local printing = workbook.attempt(
      "precision",
      'int printf(const char *, ...); printf("at %p", (void *)printf); return 2;'
    )
    local folder = workbook.folder({ ["ann/precision.c"] = printing })
    local function address()
      return assert(teacher.grade(folder).students.ann.precision.message:match("at 0x%x+"))
    end
    assert.equal(address(), address())
  end)

  it("whose temporary folder is missing gives no mark", function()
    expect.has(refusal(class(), { env = { TMPDIR = class() .. "/none" } }), "/none")
  end)

  it("keeps the marks from other users, and no scratch files", function()
    local scratch = shell.temporary_folder()
    local graded = teacher.grade(class(), { env = { TMPDIR = scratch } })
    assert.same({ "700", {} }, { shell.must("stat -c %%a %s", graded.out), fs.list(scratch) })
  end)
end)
