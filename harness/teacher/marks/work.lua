-- All that one person handed in, by whatever ways, and the version of each answer that counts.
local lists = require("base.lists")
local scoring = require("core.scoring")
local unused = require("teacher.intake.unused")

local work = {}

-- These edits supply a part of the answer. As slips they would let `c.xx` earn more than `c.fn`.
local SUPPLYING = lists.set(lists.words([[
  wrong_field wrong_variable wrong_function wrong_formula wrong_index wrong_constant wrong_operator
  fixed_value
]]))

---@class Work
---@field tried table<string, { source: Source, verdict: Verdict, late: boolean? }[]> by exercise
---@field sources table<string, Source[]> also those that were not needed, once one had passed
---@field unused Note[]
---@field state? "submitted"|"draft"|"none"
---@field has_stand_in? boolean the state is only that of the answers that came through Moodle
---@field is_mixed? boolean
---@field sent_nothing? boolean

---@param person { senders: integer[], standing: Standing? }
---@param class Class
---@return Work
function work.of(person, class)
  local standing, numbers = person.standing or {}, person.senders
  local gathered = { tried = {}, sources = {}, unused = {}, state = standing.state }
  -- What was sent another way comes before what Moodle has not had handed in.
  if numbers[2] and standing.state and standing.state ~= "submitted" then
    numbers, gathered.has_stand_in = lists.extend(lists.slice(numbers, 2), { numbers[1] }), true
  end
  for _, number in ipairs(numbers) do
    local sender, handed_in = class.senders[number], class.judged(number)
    local is_late = standing.late and not sender.is_loose or nil
    gathered.is_mixed = gathered.is_mixed or sender.is_mixed
    gathered.sent_nothing = sender.sent_nothing
    lists.extend(gathered.unused, handed_in.unused)
    for name, versions in pairs(handed_in.versions) do
      gathered.sources[name] = lists.extend(gathered.sources[name] or {}, versions)
      gathered.tried[name] = lists.extend(
        gathered.tried[name] or {},
        lists.map(handed_in.verdicts[name], function(verdict, index)
          local source = versions[index]
          return source
            and {
              source = source,
              verdict = verdict,
              late = source.late or is_late,
              is_loose = sender.is_loose,
            }
        end)
      )
    end
  end
  local handed_in = lists.filter(gathered.unused, function(note)
    return note.reason ~= "not_handed_in"
  end)
  local has_answer = lists.find(lists.sorted_keys(gathered.sources), function(name)
    return gathered.sources[name][1]
  end)
  if #handed_in < #gathered.unused and not handed_in[1] and not has_answer then
    gathered.state = "draft"
  end
  return gathered
end

---@class MarkedAnswer: Result
---@field late? boolean
---@field mended? Repair if it is marked as that leaves it; the share is then less the penalty
---@field is_loose? boolean it did not come through a platform

---@param repair Repair
---@return boolean
local function mends_only_slips(repair)
  return not lists.find(repair.faults, function(fault)
    return SUPPLYING[fault.lesson.id] and not fault.is_slip
  end)
end

--- A file that compiles once a slip is mended earns what it then would, less the penalty.
---@param tried { verdict: Verdict }
---@param penalty number? percent
---@return table
local function as_mended(tried, penalty)
  local repair = tried.verdict.status == "compile_error" and tried.verdict.repair
  if not penalty or not repair or repair.share == 0 or not mends_only_slips(repair) then
    return tried
  end
  local verdict = lists.merge(tried.verdict, { share = repair.share * (1 - penalty / 100) })
  return lists.merge(tried, { verdict = verdict, mended = repair })
end

---@param gathered Work
---@param exercise Exercise
---@param penalty number percent, for being late
---@param slip_penalty number?
---@return MarkedAnswer
local function best_answer(gathered, exercise, penalty, slip_penalty)
  local count = #gathered.sources[exercise.name]
  local tried = lists.map(gathered.tried[exercise.name], function(one)
    return as_mended(one, slip_penalty)
  end)
  local best = tried[scoring.best(lists.pluck(tried, "verdict"), function(index)
    return tried[index].late and 1 - penalty / 100 or 1
  end)]
  return lists.merge(best or { verdict = { status = "missing", share = 0 } }, {
    exercise = exercise,
    paths = best and lists.pluck(best.source.files, "path") or {},
    versions = count > 1 and count or nil,
  })
end

---@param gathered Work
---@param course Course
---@param decided Overrides
---@return MarkedAnswer[] answers, Note[] unused
function work.choose(gathered, course, decided)
  local marked, used, notes = {}, {}, lists.slice(gathered.unused, 1)
  local answers = lists.map(course.exercises, function(exercise)
    local penalty = decided.exercises[exercise.name] and 0 or course.late_penalty
    local answer = best_answer(gathered, exercise, penalty, course.slip_penalty)
    marked[exercise.name], used = answer.source, lists.merge(used, lists.set(answer.paths))
    return answer
  end)
  for _, exercise in ipairs(course.exercises) do
    for _, source in ipairs(gathered.sources[exercise.name]) do
      for _, file in ipairs(source.files) do
        if not used[file.path] then
          notes[#notes + 1] =
            { path = file.path, reason = "another_chosen", exercise = exercise.name }
          used[file.path] = true
        end
      end
    end
  end
  return answers, unused.final(notes, marked)
end

return work
