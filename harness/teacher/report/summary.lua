-- What a class's marks add up to: their spread, each exercise's results, and the misconceptions.
local explanation = require("core.explain.explanation")
local holds = require("teacher.marks.holds")
local lists = require("base.lists")
local say = require("core.messages").say
local unused = require("teacher.intake.unused")

local summary = {}

---@class Tally the little that is kept of each student
---@field id string
---@field name? string
---@field score number
---@field max_score number
---@field scores number[] by assigned exercise
---@field statuses string[]
---@field mistakes table<integer, Finding>
---@field held? string
---@field is_marked boolean it is not held, unless by a mark in the roster
---@field has_versions? boolean
---@field overlooked integer the unused files that may be their work
---@field overridden? boolean
---@field has_slip? boolean a file would earn something if it compiled
---@field is_mended? boolean
---@field met_bug? boolean in the search for a repair

---@param marked Marked
---@param answers MarkedAnswer[]
---@return Tally
function summary.tally(marked, answers)
  local mistakes = {}
  for position, answer in ipairs(answers) do
    local verdict = answer.verdict
    mistakes[position] = explanation.mistake(verdict)
      and lists.merge(verdict.finding, { remarks = false })
  end
  return {
    id = marked.id,
    name = marked.name,
    score = marked.score,
    max_score = marked.max_score,
    scores = lists.pluck(marked.exercises, "score"),
    statuses = lists.pluck(marked.exercises, "status"),
    mistakes = mistakes,
    held = marked.held,
    is_marked = not marked.held or marked.held == "marked_by_hand",
    has_versions = lists.pluck(answers, "versions")[1] and true,
    overlooked = #unused.notable(marked.unused),
    overridden = lists.pluck(marked.exercises, "override")[1] and true,
    has_slip = not marked.held and lists.find(marked.exercises, function(record)
      return record.would_earn and record.status == "compile_error"
    end) and true,
    is_mended = lists.pluck(marked.exercises, "slip_penalty")[1] and true,
    met_bug = lists.pluck(lists.pluck(answers, "verdict"), "search_fault")[1] and true,
  }
end

---@class Misconception
---@field key string
---@field finding Finding as the first student to hold it met it
---@field exercise Exercise
---@field exercises table<string, true>
---@field students integer[]

--- Ranked by how many students hold each. A general one counts across the exercises.
---@param tallies Tally[]
---@param exercises Exercise[]
---@return Misconception[]
function summary.misconceptions(tallies, exercises)
  local by_key, ranked = {}, {}
  for number, tally in ipairs(tallies) do
    for position, exercise in ipairs(exercises) do
      local finding = tally.mistakes[position]
      local key = finding and (finding.known and exercise.name or "") .. " " .. finding.id
      if key and not by_key[key] then
        by_key[key] =
          { key = key, finding = finding, exercise = exercise, exercises = {}, students = {} }
        ranked[#ranked + 1] = by_key[key]
      end
      local held = by_key[key]
      if held then
        held.exercises[exercise.name] = true
        if held.students[#held.students] ~= number then
          table.insert(held.students, number)
        end
      end
    end
  end
  table.sort(ranked, function(a, b)
    return #a.students > #b.students or #a.students == #b.students and a.key < b.key
  end)
  return ranked
end

--- Of those who have a mark.
---@param all Tally[]
---@return { mean: number, median: number, tenths: integer[] }
function summary.spread(all)
  local tallies = lists.filter(all, function(tally)
    return tally.is_marked
  end)
  local scores, sum = lists.pluck(tallies, "score"), 0
  local tenths = lists.build(10, function()
    return 0
  end)
  table.sort(scores)
  for _, tally in ipairs(tallies) do
    local tenth =
      math.min(10, 1 + math.floor(10 * tally.score / math.max(tally.max_score, 0.01) + 1e-9))
    sum, tenths[tenth] = sum + tally.score, tenths[tenth] + 1
  end
  if not scores[1] then
    return { mean = 0, median = 0, tenths = tenths }
  end
  return {
    mean = sum / #scores,
    median = (scores[(#scores + 1) // 2] + scores[#scores // 2 + 1]) / 2,
    tenths = tenths,
  }
end

--- What the teacher should look at before uploading: a message, and whom it concerns.
---@param tallies Tally[]
---@param marking Marking
---@return { text: string, names: string[] }[]
function summary.attention(tallies, marking)
  local items = {}
  local function add(text, names)
    if names[1] then
      items[#items + 1] = { text = text, names = names }
    end
  end
  local function where(wanted)
    return lists.map(tallies, function(tally, number)
      return wanted(tally, marking.people[number]) and tally.id or nil
    end)
  end
  local function having(flag)
    return where(function(tally)
      return tally[flag]
    end)
  end
  for _, reason in ipairs(holds.REASONS) do
    add(
      say("grade.held", { reason = say("grade.held_" .. reason) }),
      where(function(tally)
        return tally.held == reason
      end)
    )
  end
  add(
    say("grade.strangers"),
    where(function(_, person)
      return marking.roster and not person.rows[1]
    end)
  )
  add(
    say("grade.sent_nothing"),
    where(function(tally, person)
      return marking.class.senders[person.senders[1]].sent_nothing
        and not tally.held
        and tally.score == 0
    end)
  )
  add(
    say("grade.nothing_compiles"),
    where(function(tally)
      local statuses = lists.set(tally.statuses) --[[@as table<string, true>]]
      local has_run = statuses.pass or statuses.wrong or statuses.crash or statuses.limit
      local is_told = tally.held or tally.has_slip
      return statuses.compile_error and not has_run and not is_told and tally.score == 0
    end)
  )
  add(say("grade.with_slips"), having("has_slip"))
  add(say("grade.with_mended"), having("is_mended"))
  add(say("grade.search_bug"), having("met_bug"))
  add(say("grade.absent"), marking.roster and marking.roster.absent or {})
  add(
    say("grade.no_feedback"),
    where(function(tally, person)
      local name = (person.group or person).feedback
      local is_taken = marking.class.layout ~= "moodle" or (name or ""):find("_assignsubmission_")
      return not tally.held and not (name and is_taken)
    end)
  )
  add(
    say("grade.apart_from_group"),
    where(function(_, person)
      return person.group and person.senders[2]
    end)
  )
  add(
    say("grade.renewed"),
    where(function(_, person)
      return person.standing and person.standing.is_renewed
    end)
  )
  add(
    say("grade.undecoded"),
    where(function(tally)
      return tally.id:find("%%[89A-F]%x")
    end)
  )
  add(say("grade.with_versions"), having("has_versions"))
  add(
    say("grade.with_unused"),
    where(function(tally)
      return tally.overlooked > 0 and not tally.held
    end)
  )
  add(say("grade.with_overrides"), having("overridden"))
  return items
end

return summary
