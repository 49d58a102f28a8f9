-- The scripts that spread grading over a cluster: GNU parallel itself, and a stand-in for sbatch.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

-- Slurm's daemons need root. This runs each job at once, from a copy as Slurm does, and leaves
-- out the task that $LOSE names.
local SBATCH = [[#!/bin/sh
echo "$@" >>sbatch.log
tasks=1
while case $1 in
    --array=1-*) tasks=${1#*=1-} ;;
    --output=*) log=${1#*=} ;;
    -*) ;;
    *) false ;;
    esac do shift; done
cp "$1" spooled && shift
for task in $(seq "$tasks"); do
    [ "$task" = "${LOSE:-}" ] || SLURM_ARRAY_TASK_ID=$task ./spooled "$@" \
        >"$(echo "$log" | sed "s/%a/$task/")" 2>&1
done
echo '41;cluster'
]]

local CLASS, OUT = "งาน ของ class", "the marks"

describe("a cluster's script", function()
  local folder

  local function grade(scheduler, shards, env)
    env = env or {}
    env.PATH, env.HOME = folder .. ":" .. os.getenv("PATH"), folder
    local script = shell.top .. "/tools/cluster/grade-" .. scheduler
    return shell.execute(
      { script, shards, CLASS, OUT, "--course", "my course.ini" },
      { folder = folder, env = env }
    )
  end

  local function expect_marks_of_single_run()
    assert.equal("", shell.must("cd %s && diff -r -x .state -x shards single %s", folder, OUT))
  end

  setup(function()
    folder = shell.temporary_folder()
    shell.write(folder .. "/my course.ini", "seed = 0123456789\n[exercises]\nprecision\n")
    for number, body in ipairs({ "return 0;", "return 1;", "return", "TODO();" }) do
      local path = ("%s/%s/%d/precision.c"):format(folder, CLASS, number)
      shell.write(path, workbook.attempt("precision", body))
    end
    shell.write(folder .. "/" .. CLASS .. "/5/precision.c", workbook.reference("precision"))
    shell.write(folder .. "/sbatch", SBATCH)
    shell.must("chmod +x %s/sbatch", folder)
    local arguments = { "grade", CLASS, "--course", "my course.ini", "--out", "single" }
    expect.status(0, workbook.run(arguments, { folder = folder }))
  end)

  before_each(function()
    fs.remove_tree(folder .. "/" .. OUT)
  end)

  it("for parallel gives no marks while a shard fails, and then those of a single run", function()
    local obstacle = folder .. "/" .. OUT .. "/shards/2/grades.csv"
    shell.write(obstacle, "")
    expect.has(expect.status(2, grade("parallel", "3")).stderr, "Not every shard finished")
    assert.is_nil(fs.kind(folder .. "/" .. OUT .. "/grades.csv"))
    os.remove(obstacle)
    expect.status(0, grade("parallel", "3"))
    expect_marks_of_single_run()
  end)

  it("may be run again with fewer shards", function()
    expect.status(0, grade("parallel", "3"))
    expect.status(0, grade("parallel", "2"))
    assert.equal(
      shell.read(folder .. "/single/results.json"),
      shell.read(folder .. "/" .. OUT .. "/results.json")
    )
  end)

  it("for Slurm merges after the array, into the marks of a single run", function()
    expect.status(0, grade("slurm", "3", { WORKBOOK_SBATCH = "--time=30 --partition=short" }))
    expect.has(shell.read(folder .. "/sbatch.log"), "--partition=short", "afterany:41 --output")
    expect_marks_of_single_run()
  end)

  it("for Slurm never takes an earlier run's shard for a lost one", function()
    expect.status(0, grade("slurm", "3"))
    expect.status(0, grade("slurm", "3", { LOSE = "2" }))
    expect.has(shell.read(folder .. "/" .. OUT .. "/shards/merge.log"), "workbook:", "shards/2")
  end)

  it("refuses a count that is not one, before it writes anything", function()
    for _, count in ipairs({ "0", "2/3", "many", "", "100000" }) do
      expect.has(expect.status(2, grade("parallel", count)).stderr, "SHARDS is a number")
    end
    assert.is_nil(fs.kind(folder .. "/" .. OUT))
  end)
end)
