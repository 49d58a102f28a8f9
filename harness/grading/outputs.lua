-- Writes all that comes of a judged class. Every file is finished before any takes its place.
local archive = require("native.archive") --[[@as native.archive]]
local draft = require("grading.draft")
local escape = require("report.escape")
local failure = require("base.failure")
local fs = require("base.fs")
local lists = require("base.lists")
local literal = require("base.literal")
local marks = require("grading.marks")
local messages = require("messages")
local names = require("grading.names")
local page = require("grading.page")
local pool = require("base.pool")
local progress = require("grading.progress")
local roster = require("grading.roster")
local sheet = require("grading.sheet")
local state = require("grading.state")
local summary = require("grading.summary")

local outputs = {}

local RESULTS_VERSION = 1

---@class Marking
---@field course Course
---@field state State
---@field class Class
---@field overrides table<string, table<string, Override>>
---@field roster? Roster
---@field workers? integer

--- Makes a folder hold just these files, touching only what differs.
---@param folder string
---@param wanted table<string, string|true> true for something that is left as it is
local function mirror(folder, wanted)
  for _, name in ipairs(fs.list(folder)) do
    if not wanted[name] then
      fs.remove_tree(folder .. "/" .. name)
    end
  end
  for name, text in pairs(wanted) do
    if text ~= true and fs.read(folder .. "/" .. name) ~= text then
      fs.replace(folder .. "/" .. name, text)
    end
  end
end

--- For a similarity checker: what each student wrote, under the exercises' names.
---@param handed_in Submission
---@return table<string, string>
local function own_sources(handed_in)
  local texts = {}
  for name, sent in pairs(handed_in.sources) do
    for index, file in ipairs(handed_in.verdicts[name].status ~= "todo" and sent.files or {}) do
      texts[index == 1 and name .. ".c" or name .. "_" .. file.name] = file.text
    end
  end
  return texts
end

--- Everything about one student, worked out in a worker.
---@param marking Marking
---@param number integer
---@return table
local function render(marking, number)
  local handed_in = marking.class.judged(number)
  local marked = marks.of(handed_in, marking.course, marking.overrides[handed_in.id] or {})
  mirror(marking.state.out .. "/sources/" .. names.folder(marked.id), own_sources(handed_in))
  return {
    digest = summary.digest(marked, handed_in),
    json = escape.json(marked),
    html = page.student(number, marked, handed_in),
    feedback = sheet.BOM .. marks.feedback(marked),
    feedback_name = handed_in.feedback,
  }
end

--- The files that grow with the class, written in the students' order as they come.
---@param marking Marking
---@return Digest[]
local function write_students(marking)
  local work, judged = marking.state.work, marking.class
  local results, body = draft.open(work .. "/results.json"), draft.open(work .. "/students.html")
  local feedback <close> = failure.check(archive.create_zip(work .. "/feedback.zip"))
  results:write(
    ('{"version":%d,"unused":%s,"students":[\n'):format(RESULTS_VERSION, escape.json(judged.unused))
  )

  local digests, waiting, advance = {}, {}, progress.start("grade.writing", #judged.students)
  pool.run({
    count = #judged.students,
    workers = marking.workers,
    work = function(number)
      return render(marking, number)
    end,
    done = function(number, rendered)
      waiting[number] = rendered
      while waiting[#digests + 1] do
        local turn = #digests + 1
        results:write(turn > 1 and ",\n" or "", waiting[turn].json)
        body:write(waiting[turn].html)
        failure.check(feedback:add(waiting[turn].feedback_name, waiting[turn].feedback))
        digests[turn], waiting[turn] = waiting[turn].digest, nil
      end
      advance()
    end,
  })
  results:write("\n]}\n")
  results:finish()
  failure.check(feedback:finish())

  local report = draft.open(work .. "/report.html")
  report:write(page.opening(digests, marking.course, judged.unused, marking.roster))
  report:append(body)
  report:write(page.ENDING)
  report:finish()
  return digests
end

---@param path string
---@param headings string[]
---@param rows (string|number)[][]
local function write_sheet(path, headings, rows)
  fs.write(path, sheet.BOM .. sheet.line(headings) .. table.concat(lists.map(rows, sheet.line)))
end

--- The marks that differ from the last run's, as student, exercise, before and now.
---@param before table<string, table<string, number>>?
---@param now table<string, table<string, number>>
---@return (string|number)[][]
local function changes_between(before, now)
  local changes = {}
  for _, id in ipairs(before and lists.sorted_keys(lists.merge(before, now)) or {}) do
    local old, new = before and before[id] or {}, now[id] or {}
    for _, name in ipairs(lists.sorted_keys(lists.merge(old, new))) do
      if (old[name] or 0) ~= (new[name] or 0) then
        changes[#changes + 1] = { id, name, old[name] or "", new[name] or "" }
      end
    end
  end
  return changes
end

---@param marking Marking
---@return Digest[] digests, (string|number)[][] changes
function outputs.write(marking)
  local work, out, own_language = marking.state.work, marking.state.out, messages.language()
  local exercise_names = lists.pluck(marking.course.exercises, "name")
  messages.use(marking.course.language)
  local digests = write_students(marking)
  messages.use(own_language)

  local scores, folders = {}, {}
  write_sheet(
    work .. "/grades.csv",
    lists.extend({ "id", "name", "score", "max_score" }, exercise_names),
    lists.map(digests, function(digest)
      scores[digest.id], folders[names.folder(digest.id)] = {}, true
      for position, name in ipairs(exercise_names) do
        scores[digest.id][name] = digest.scores[position]
      end
      return lists.extend(
        { digest.id, digest.name or "", digest.score, digest.max_score },
        digest.scores
      )
    end)
  )
  if marking.roster then
    fs.write(work .. "/gradebook.csv", roster.filled(marking.roster, digests))
  end
  if marking.class.layout == "mycourseville" then
    fs.write(
      work .. "/mycourseville.csv",
      table.concat(lists.map(digests, function(digest)
        return sheet.line({ digest.id, digest.score })
      end))
    )
  end
  local changes = changes_between(literal.read(marking.state.folder .. "/marks"), scores)
  if changes[1] then
    write_sheet(work .. "/changes.csv", { "student", "exercise", "before", "now" }, changes)
  end
  fs.write(work .. "/marks", literal.encode(scores))

  mirror(out .. "/sources", folders)
  for _, name in ipairs(state.OUTPUTS) do
    if fs.kind(work .. "/" .. name) then
      failure.check(os.rename(work .. "/" .. name, out .. "/" .. name))
    elseif name:find("%.csv$") and fs.kind(out .. "/" .. name) then
      -- Left in place, last time's sheet could be uploaded by mistake.
      failure.check(
        os.rename(out .. "/" .. name, ("%s/previous-%s"):format(marking.state.folder, name))
      )
    end
  end
  failure.check(os.rename(work .. "/marks", marking.state.folder .. "/marks"))
  return digests, changes
end

return outputs
