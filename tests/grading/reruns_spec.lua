-- However a class is split, stopped or run again, it comes to the same bytes.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local SIZE = 12
local ANSWERS = { teacher.RIGHT, teacher.UNGUARDED, teacher.WRONG_FIELD }

local files, roster = { ["stray.txt"] = "" }, "id,mark\n"
for number = 1, SIZE do
  files[("s%02d/precision.c"):format(number)] = ("%s/* %d */\n"):format(
    ANSWERS[number % 3 + 1],
    number
  )
  roster = roster .. ("s%02d,\n"):format(number)
end
local class, course = workbook.folder(files), teacher.course()
local whole = teacher.grade(class)

local function files_run(graded)
  return tonumber(graded.said:gsub("%s+", " "):match("this time: (%d+)"))
end

describe("a rerun", function()
  it("runs nothing, and then only a late submission", function()
    local growing = workbook.folder(files)
    local out = teacher.grade(growing).out
    assert.same({ SIZE, 0 }, { files_run(whole), files_run(teacher.grade(growing, { out = out })) })
    workbook.folder(
      { ["s00/precision.c"] = teacher.UNGUARDED, ["s99/precision.c"] = files["s01/precision.c"] },
      growing
    )
    local later = teacher.grade(growing, { out = out })
    assert.equal(1, files_run(later))
    assert.same(lists.merge(whole.scores, { s00 = 8, s99 = 8 }), later.scores)
    expect.has(later.said, "s00 precision - → 8")

    shell.must("rm -r %s/s00 %s/s99", growing, growing)
    teacher.expect_same(whole, teacher.grade(growing, { out = out }))
  end)

  it("goes on after a kill, which leaves nothing running", function()
    local out = shell.temporary_folder()
    -- The first two verdicts are the references'. The lock is free once every worker has gone.
    local output = shell.run(
      [[./workbook grade %s --course %s --out %s --jobs 2 & out=%s
      until [ "$(ls "$out/.state/verdicts" 2>&- | wc -l)" -ge 4 ]; do kill -0 $! || exit; sleep 0.005; done
      kill -KILL $!; wait $!; flock "$out/.state/lock" echo free]],
      class,
      course,
      out,
      out
    )
    expect.has(output, "free")
    local resumed = teacher.grade(class, { out = out })
    assert.is_true(files_run(resumed) <= SIZE - 2)
    teacher.expect_same(whole, resumed)
  end)

  it("goes on after a write that failed, which spoils no output", function()
    local out = shell.temporary_folder()
    local function cramped(bytes)
      local script = ("trap '' XFSZ; exec prlimit --fsize=%d: \"$@\""):format(bytes)
      expect.has(
        teacher.refusal(class, { out = out, through = { "sh", "-c", script, "sh" } }),
        "the disk has room"
      )
    end
    cramped(1000)
    assert.is_nil(fs.kind(out .. "/grades.csv"))
    teacher.expect_same(whole, teacher.grade(class, { out = out }))
    cramped(#whole.read("report.html") - 1)
    teacher.expect_same(whole, { out = out })
  end)

  it("judges afresh where the cache is damaged", function()
    local out = teacher.grade(class).out
    shell.must("truncate -s 20 %s/.state/verdicts/* %s/.state/marks", out, out)
    teacher.expect_same(whole, teacher.grade(class, { out = out }))
  end)

  it("draws damaged hidden cases again", function()
    local growing = workbook.folder(files)
    local out = teacher.grade(growing).out
    shell.must("cd %s/.state/hidden && truncate -s 100 precision.ordinary && : >recall.key", out)
    local new =
      { ["s00/precision.c"] = teacher.RIGHT .. "//", ["s00/recall.c"] = teacher.RECALL .. "//" }
    assert.equal(20, teacher.grade(workbook.folder(new, growing), { out = out }).scores.s00)
  end)

  it("keeps no verdict from a temporary folder that was nearly full", function()
    local long = teacher.right_after(('printf("%zu", c.tp);\n'):rep(1500))
    local one, out = workbook.folder({ ["ann/precision.c"] = long }), shell.temporary_folder()
    local script = 'mount -t tmpfs -o size=$0 tmpfs "$TMPDIR" && exec "$@"'
    local grading = { out = out, env = { TMPDIR = shell.temporary_folder() } }
    teacher.grade(workbook.folder({ ["ann/recall.c"] = teacher.RECALL }), { out = out })
    grading.through = { "unshare", "--map-root-user", "--mount", "sh", "-c", script, "200k" }
    if select(2, shell.run("unshare --map-root-user --mount true")) ~= 0 then
      return pending("this host allows no mount of one's own")
    end
    expect.has(teacher.refusal(one, grading), "no room", "no fault of the code")
    assert.equal(10, teacher.grade(one, { out = out }).scores.ann)
  end)

  it("is refused while another holds the folder", function()
    local through = { "flock", whole.out .. "/.state/lock" }
    expect.has(teacher.refusal(class, { out = whole.out, through = through }), "Another run")
  end)
end)

describe("shards", function()
  local function shard(part, download, other_course)
    local ran, out =
      teacher.try(download or class, { course = other_course, options = { "--shard", part } })
    expect.status(0, ran)
    return out
  end
  local parts = { shard("1/3"), shard("2/3"), shard("3/3") }

  it("merge, in any order, to the bytes of one run", function()
    local options = { "--roster", teacher.file("roster.csv", roster) }
    local function out()
      return workbook.folder({
        ["overrides.csv"] = "student,exercise,mark,reason\ns02,recall,3,appeal\n",
      })
    end
    local merged = teacher.grade(
      { parts[3], parts[1], parts[2] },
      { out = out(), options = options }
    )
    teacher.expect_same(teacher.grade(class, { out = out(), options = options }), merged)
    expect.has(merged.read("gradebook.csv"), "s02,3")
  end)

  it("may outnumber the students", function()
    local one = workbook.folder({ ["ann/precision.c"] = teacher.RIGHT })
    assert.same({ ann = 10 }, teacher.grade({ shard("1/2", one), shard("2/2", one) }).scores)
  end)

  it("are refused if one is missing, repeated or unfinished", function()
    expect.has(teacher.refusal({ parts[2] }), "missing: 1, 3")
    expect.has(teacher.refusal({ parts[1], parts[2], parts[2] }), "already given")
    expect.has(teacher.refusal({ parts[1], parts[2], whole.out }), "not a finished shard")
    local torn = shard("3/3")
    os.remove(torn .. "/shard/2")
    expect.has(teacher.refusal({ parts[1], parts[2], torn }), "not a finished shard")
  end)

  it("are refused if one is of another course, download or split", function()
    local function with(third)
      return teacher.refusal({ parts[1], parts[2], third })
    end
    expect.has(with(shard("3/3", class, teacher.course("seconds = 2"))), "another course")
    expect.has(with(shard("3/4")), "not parts of one run")
    local changed = workbook.folder(lists.merge(files, { ["s01/precision.c"] = teacher.RIGHT }))
    expect.has(with(shard("3/3", changed)), "not parts of one run")
  end)

  it("must be numbered from 1 to their count", function()
    for _, part in ipairs({ "0/3", "4/3", "3" }) do
      expect.has(teacher.refusal(class, { options = { "--shard", part } }), "--shard I/N")
    end
  end)
end)
