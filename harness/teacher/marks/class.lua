-- Judges everyone in a download. Each student's files wait on disk between the steps, so memory
-- does not grow with their code.
local build = require("teacher.key.build")
local checker = require("workspace.checker")
local digest = require("workspace.digest")
local fs = require("linux.fs")
local hash = require("native.hash")
local keys = require("linux.keys")
local lists = require("base.lists")
local literal = require("base.literal")
local pool = require("linux.pool")
local preflight = require("teacher.marks.preflight")
local progress = require("terminal.progress")
local submission = require("teacher.intake.submission")

local class = {}

---@class Class
---@field layout string
---@field unused Note[] files that are nobody's
---@field senders Sender[] by id
---@field judged fun(number: integer): Submission with its verdicts
---@field run_count? integer the files that had to be run this time

--- The checker for the course, once the host has proved itself.
---@param course Course
---@param opened OutFolder
---@param downloaded Download
---@param workers? integer
---@return Checker
local function prepare(course, opened, downloaded, workers)
  local hidden = opened.folder .. "/hidden"
  build.hidden(course.catalogue, course.exercises, hidden, course.seed)
  local secrets = { keys.path(course.exercises[1], "key", hidden), downloaded.sample }
  -- It stands for the marks and sources of an earlier run.
  if fs.kind(opened.path .. "/overrides.csv") then
    secrets[#secrets + 1] = opened.path .. "/overrides.csv"
  end
  local apart = preflight.confinement(course, secrets)
  local judging = checker.new({
    catalogue = course.catalogue,
    cache = opened.folder .. "/verdicts",
    hidden = hidden,
    hidden_digest = hash({ course.seed }),
    limits = course.limits,
    may_change_user = true,
    must_cache = true,
    searches = true,
    -- Workers that are all the same nobody could read each other's students.
    workers = not apart and 1 or workers,
  })
  preflight.references(course, judging)
  return judging
end

---@param course Course
---@param opened OutFolder
---@param downloaded Download
---@param options { workers: integer?, encoding: string? }
---@return Class
function class.judge(course, opened, downloaded, options)
  local judging, senders = prepare(course, opened, downloaded, options.workers), downloaded.senders
  local last_number, last
  ---@return Submission
  local function student(number)
    if number ~= last_number then
      last_number, last = number, literal.decode(fs.must_read(opened.work .. "/" .. number))
    end
    return last
  end
  ---@return Versions
  local function answer(handed_in, position)
    local exercise = course.exercises[position]
    return { exercise = exercise, versions = handed_in.versions[exercise.name] }
  end

  -- A job is kept as one integer, since a large class has millions.
  local unknown, seen, stride = {}, {}, #course.exercises
  local advance = progress.start("grade.opening", #senders)
  pool.run({
    count = #senders,
    workers = options.workers,
    work = function(number)
      local handed_in, identities = submission.open(senders[number], course, options.encoding), {}
      handed_in.verdicts = {}
      for position, exercise in ipairs(course.exercises) do
        local known = judging:versions(answer(handed_in, position))
        local digests = lists.map(handed_in.versions[exercise.name], digest)
        handed_in.verdicts[exercise.name] = known
        identities[position] = not known
          and hash(lists.extend(digests, { exercise.name })):sub(1, 32)
      end
      fs.write(opened.work .. "/" .. number, literal.encode(handed_in))
      return identities
    end,
    done = function(number, identities)
      for position, identity in ipairs(identities) do
        if identity and not seen[identity] then
          seen[identity], unknown[#unknown + 1] = true, number * stride + position - 1
        end
      end
      senders[number].uploads, senders[number].unused = nil, nil
      advance()
    end,
  })
  seen = nil
  collectgarbage()

  judging:judge_all(#unknown, function(index)
    return answer(student(unknown[index] // stride), unknown[index] % stride + 1)
  end, progress.start("grade.judging", #unknown))

  return {
    layout = downloaded.layout,
    unused = downloaded.unused,
    run_count = #unknown,
    senders = senders,
    judged = function(number)
      local handed_in = student(number)
      for position, exercise in ipairs(course.exercises) do
        handed_in.verdicts[exercise.name] = handed_in.verdicts[exercise.name]
          or assert(judging:versions(answer(handed_in, position)))
      end
      return handed_in
    end,
  }
end

return class
