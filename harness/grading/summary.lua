-- What a class's marks add up to: their spread, each exercise's results, and the misconceptions.
local explanation = require("report.explanation")
local lists = require("base.lists")
local routine = require("grading.routine")

local summary = {}

-- Reasons for which a student's work may have been lost, and not merely left aside.
local SERIOUS =
  lists.set({ "damaged", "too_large", "too_many_files", "too_deep", "unsafe_path", "link" })

---@class Digest the little that is kept of each student
---@field id string
---@field name? string
---@field score number
---@field max_score number
---@field scores number[] by assigned exercise
---@field statuses string[]
---@field mistakes table<integer, Finding>
---@field troubled? boolean
---@field sent_nothing? boolean
---@field unused integer
---@field overlooked integer the unused files that may be their work
---@field overridden? boolean

---@param marked Marked
---@param handed_in Submission
---@return Digest
function summary.digest(marked, handed_in)
  local mistakes = {}
  for position, record in ipairs(marked.exercises) do
    local verdict = handed_in.verdicts[record.name]
    mistakes[position] = explanation.mistake(verdict)
      and lists.merge(verdict.finding, { place = false })
  end
  return {
    id = marked.id,
    name = marked.name,
    score = marked.score,
    max_score = marked.max_score,
    scores = lists.pluck(marked.exercises, "score"),
    statuses = lists.pluck(marked.exercises, "status"),
    mistakes = mistakes,
    sent_nothing = handed_in.sent_nothing,
    unused = #marked.unused,
    overlooked = #routine.others(marked.unused),
    overridden = lists.pluck(marked.exercises, "override")[1] and true,
    troubled = lists.find(marked.unused, function(note)
      return SERIOUS[note.reason]
    end) and true or not handed_in.sent_nothing and not next(handed_in.sources) or nil,
  }
end

---@class Misconception
---@field key string
---@field finding Finding as the first student to hold it met it
---@field exercise Exercise
---@field exercises table<string, true>
---@field students integer[]

--- Ranked by how many students hold each. A general one counts across the exercises.
---@param digests Digest[]
---@param exercises Exercise[]
---@return Misconception[]
function summary.misconceptions(digests, exercises)
  local by_key, ranked = {}, {}
  for number, digest in ipairs(digests) do
    for position, exercise in ipairs(exercises) do
      local finding = digest.mistakes[position]
      local key = finding and (finding.known and exercise.name or "") .. " " .. finding.id
      if key and not by_key[key] then
        by_key[key] =
          { key = key, finding = finding, exercise = exercise, exercises = {}, students = {} }
        ranked[#ranked + 1] = by_key[key]
      end
      local held = by_key[key]
      if held then
        held.exercises[exercise.name] = true
        held.students[#held.students + (held.students[#held.students] == number and 0 or 1)] =
          number
      end
    end
  end
  table.sort(ranked, function(a, b)
    return #a.students > #b.students or #a.students == #b.students and a.key < b.key
  end)
  return ranked
end

---@param digests Digest[]
---@return { mean: number, median: number, tenths: integer[] }
function summary.spread(digests)
  local scores, sum = lists.pluck(digests, "score"), 0
  local tenths = lists.build(10, function()
    return 0
  end)
  table.sort(scores)
  for _, digest in ipairs(digests) do
    local tenth =
      math.min(10, 1 + math.floor(10 * digest.score / math.max(digest.max_score, 0.01) + 1e-9))
    sum, tenths[tenth] = sum + digest.score, tenths[tenth] + 1
  end
  return {
    mean = sum / #scores,
    median = (scores[(#scores + 1) // 2] + scores[#scores // 2 + 1]) / 2,
    tenths = tenths,
  }
end

--- What the teacher should look at before uploading: a message, and whom it concerns.
---@param digests Digest[]
---@param read? Roster
---@return { id: string, names: string[] }[]
function summary.attention(digests, read)
  local function where(wanted)
    return lists.pluck(lists.filter(digests, wanted), "id")
  end
  return lists.filter({
    { id = "grade.troubled", names = where(function(digest)
      return digest.troubled
    end) },
    {
      id = "grade.alone",
      names = where(function(digest)
        return #digests == 1 and digest.unused > 0 and not digest.name
      end),
    },
    { id = "grade.strangers", names = read and read.strangers or {} },
    { id = "grade.absent", names = read and read.absent or {} },
    {
      id = "grade.sent_nothing",
      names = where(function(digest)
        return digest.sent_nothing
      end),
    },
    {
      id = "grade.undecoded",
      names = where(function(digest)
        return digest.id:find("%%[89A-F]%x")
      end),
    },
    {
      id = "grade.with_unused",
      names = where(function(digest)
        return digest.overlooked > 0
      end),
    },
    {
      id = "grade.with_overrides",
      names = where(function(digest)
        return digest.overridden
      end),
    },
  }, function(item)
    return item.names[1]
  end)
end

return summary
