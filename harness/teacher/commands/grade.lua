-- workbook grade: from a download to marks, or to one shard of them.
local class = require("teacher.marks.class")
local console = require("terminal.console")
local course = require("teacher.course")
local download = require("teacher.intake.download")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local out_folder = require("teacher.marks.out_folder")
local results = require("teacher.report.results")
local say = require("core.messages").say
local shards = require("teacher.marks.shards")

local MAX_JOBS = 512

--- The marks would be read as a student's work next time.
---@param submissions string
---@param out string
local function refuse_nesting(submissions, out)
  local existing = out
  while not fs.kind(existing) do
    existing = fs.parent(existing)
  end
  local inner, outer = files.resolve(existing) .. "/", files.resolve(submissions)
  if outer and inner:sub(1, #outer + 1) == outer .. "/" then
    failure.raise("grade.out_inside", { path = out })
  end
end

---@param options Options
---@return integer
return function(options)
  local submissions, workers = options.words[1], math.tointeger(options.jobs or "")
  if options.jobs and not (workers and workers >= 1 and workers <= MAX_JOBS) then
    failure.raise("error.option_value", { usage = "--jobs N, 1 ≤ N ≤ " .. MAX_JOBS })
  elseif options.column and not options.roster then
    failure.raise("error.option_value", { usage = "--roster FILE --column NAME" })
  elseif not fs.kind(submissions) then
    failure.raise("grade.no_download", { path = submissions })
  end
  local shard, count
  if options.shard then
    shard, count = shards.parse(options.shard)
  end
  refuse_nesting(submissions, options.out)

  local opened <close> = out_folder.open(options.out)
  local taught = course.load(options.course, opened.folder .. "/private")
  if not options.course then
    taught.seed = out_folder.kept_seed(opened, taught.seed)
  end
  local downloaded = download.open(submissions, {
    spool = opened.work .. "/spool",
    exercises = taught.catalogue.exercises,
    layout = options.layout,
    encoding = options.encoding,
    shard = shard,
    shards = count,
  })
  local marking = not shard and results.prepare(taught, opened, downloaded --[[@as Class]], options)
  local judged =
    class.judge(taught, opened, downloaded, { workers = workers, encoding = options.encoding })
  if marking then
    marking.class, marking.workers = judged, workers
    results.finish(marking)
  else
    shards.write(
      opened,
      judged,
      { shard = shard, count = count, course = taught.digest, download = downloaded.digest }
    )
    console.print({
      say(
        "grade.shard_done",
        { shard = options.shard, count = #judged.senders, files = judged.run_count }
      ),
    })
  end
  return 0
end
