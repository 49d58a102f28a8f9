-- Writes all that comes of a judged class. Every file is finished before any takes its place.
local archive = require("native.archive") --[[@as native.archive]]
local escape = require("terminal.escape")
local failure = require("base.failure")
local file_names = require("core.work.file_names")
local fs = require("linux.fs")
local lists = require("base.lists")
local literal = require("base.literal")
local marks = require("teacher.marks.marks")
local messages = require("core.messages")
local names = require("teacher.intake.names")
local out_folder = require("teacher.marks.out_folder")
local page = require("teacher.report.page")
local partial_file = require("teacher.report.partial_file")
local pool = require("linux.pool")
local progress = require("terminal.progress")
local roster = require("teacher.roster.roster")
local sheet = require("teacher.roster.sheet")
local summary = require("teacher.report.summary")
local work_of = require("teacher.marks.work").of

local outputs = {}

local RESULTS_VERSION = 1

---@class Marking
---@field course Course
---@field out OutFolder
---@field class Class
---@field people Person[]
---@field overrides table<Person|table, Overrides>
---@field roster? Roster
---@field ledger? Ledger
---@field replaces_marks? boolean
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
---@param answers MarkedAnswer[]
---@return table<string, string>
local function own_sources(answers)
  local texts = {}
  for _, answer in ipairs(answers) do
    local name, sent = answer.exercise.name, answer.source
    for index, file in ipairs(sent and answer.verdict.status ~= "todo" and sent.files or {}) do
      texts[index == 1 and name .. ".c" or name .. "_" .. file.name] = file.text
    end
  end
  return texts
end

--- Whether a row holds a mark that is not ours to replace. Canvas's EX excuses a student.
---@param marking Marking
---@param person Person
---@param marked Marked
---@return boolean
local function is_marked_by_hand(marking, person, marked)
  return lists.find(person.rows, function(row)
    local read = marking.roster --[[@as Roster]]
    if marking.replaces_marks then
      return sheet.cell(row, read.column) == "EX"
    end
    return marking.ledger:would_overwrite(row, roster.scaled(read, row, marked))
  end) ~= nil
end

--- Whether an answer lies in a file or folder that is named with the id of someone else.
---@param read? Roster
---@param person Person
---@param work Work
---@return boolean
local function has_classmates_file(read, person, work)
  if not read or person.group or not person.rows[1] then
    return false
  end
  local own = lists.set(person.rows)
  for _, sources in pairs(work.sources) do
    for _, source in ipairs(sources) do
      for id in source.files[1].path:gmatch("%d%d%d%d%d+") do
        local row = read.find_row({ id })
        if row and not own[row] and row.line > (read.header or { line = 0 }).line then
          return true
        end
      end
    end
  end
  return false
end

--- The feedback as a file of this name: text, or an archive with the text in it.
---@param name string
---@param marked Marked
---@param scratch string a path for the archive
---@return { name: string, bytes: string }
local function feedback_file(name, marked, scratch)
  local bytes, stem = sheet.BOM .. marks.feedback(marked), file_names.archive_stem(name)
  if stem then
    local path = scratch .. name:sub(#stem + 1):lower()
    local packed <close> = failure.check(archive.create_zip(path))
    failure.check(packed:add("feedback.txt", bytes))
    failure.check(packed:finish())
    bytes = fs.must_read(path)
  end
  return { name = name, bytes = bytes }
end

--- Everything about one student, worked out in a worker.
---@param marking Marking
---@param number integer
---@return table
local function render(marking, number)
  local person, course = marking.people[number], marking.course
  local work = work_of(person, marking.class)
  work.is_mixed = work.is_mixed or has_classmates_file(marking.roster, person, work)
  local marked, answers = marks.of(person, work, course, marking.overrides[person])
  if not marked.held and is_marked_by_hand(marking, person, marked) then
    marks.hold(marked, "marked_by_hand")
  end
  mirror(marking.out.path .. "/sources/" .. names.folder(marked.id), own_sources(answers))

  local group, scratch = person.group, marking.out.work .. "/feedback-" .. number
  local feedback = { person.feedback and feedback_file(person.feedback, marked, scratch) }
  -- All the members read it, so it says nothing that is one member's own.
  if group and group.first == person.id then
    local standing = lists.merge(person.standing or {}, { late = group.late })
    local shared = work_of({ senders = { person.senders[1] }, standing = standing }, marking.class)
    local told = marks.of({ id = group.name }, shared, course, marking.overrides[group])
    feedback[1] = feedback_file(group.feedback, told, scratch)
  end
  return {
    tally = summary.tally(marked, answers),
    json = escape.json(marked),
    html = page.student(number, marked, answers),
    feedback = feedback,
  }
end

--- The files that grow with the class, written in the students' order as they come.
---@param marking Marking
---@return Tally[]
local function write_students(marking)
  local work, judged = marking.out.work, marking.class
  local results, body =
    partial_file.open(work .. "/results.json"), partial_file.open(work .. "/students.html")
  local feedback <close> = failure.check(archive.create_zip(work .. "/feedback.zip"))
  results:write(
    ('{"version":%d,"unused":%s,"students":[\n'):format(RESULTS_VERSION, escape.json(judged.unused))
  )

  local tallies, waiting, advance = {}, {}, progress.start("grade.writing", #marking.people)
  pool.run({
    count = #marking.people,
    workers = marking.workers,
    work = function(number)
      return render(marking, number)
    end,
    done = function(number, rendered)
      waiting[number] = rendered
      while waiting[#tallies + 1] do
        local turn = #tallies + 1
        results:write(turn > 1 and ",\n" or "", waiting[turn].json)
        body:write(waiting[turn].html)
        for _, file in ipairs(waiting[turn].feedback) do
          failure.check(feedback:add(file.name, file.bytes))
        end
        tallies[turn], waiting[turn] = waiting[turn].tally, nil
      end
      advance()
    end,
  })
  results:write("\n]}\n")
  results:finish()
  failure.check(feedback:finish())

  local report = partial_file.open(work .. "/report.html")
  report:write(page.opening(tallies, marking))
  report:append(body)
  report:write(page.ENDING)
  report:finish()
  return tallies
end

---@param path string
---@param headings string[]
---@param rows (string|number)[][]
local function write_sheet(path, headings, rows)
  fs.write(path, sheet.BOM .. sheet.line(headings) .. table.concat(lists.map(rows, sheet.line)))
end

--- The ledger is written first: one that lacked a mark would hold that student next time.
---@param marking Marking
---@param tallies Tally[]
local function write_gradebook(marking, tallies)
  local read, book, written = assert(marking.roster), assert(marking.ledger), {}
  for number, tally in ipairs(tallies) do
    for _, row in ipairs(tally.held and {} or marking.people[number].rows) do
      written[row] = roster.scaled(read, row, tally)
      book:record(row, written[row])
    end
  end
  fs.save(marking.out.folder .. "/ledger", book.entries)
  fs.write(marking.out.work .. "/gradebook.csv", roster.filled(read, written))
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
---@return Tally[] tallies, (string|number)[][] changes
function outputs.write(marking)
  local work, out, own_language = marking.out.work, marking.out.path, messages.wishes.option
  local exercise_names = lists.pluck(marking.course.exercises, "name")
  messages.wishes.option = marking.course.language
  local tallies = write_students(marking)
  messages.wishes.option = own_language

  local scores, folders = {}, {}
  write_sheet(
    work .. "/grades.csv",
    lists.extend({ "id", "name", "score", "max_score" }, exercise_names),
    lists.map(tallies, function(tally)
      scores[tally.id], folders[names.folder(tally.id)] = {}, true
      local row =
        { tally.id, tally.name or "", tally.is_marked and tally.score or "", tally.max_score }
      for position, name in ipairs(exercise_names) do
        scores[tally.id][name] = tally.is_marked and tally.scores[position] or nil
        row[#row + 1] = scores[tally.id][name] or ""
      end
      return row
    end)
  )
  if marking.roster then
    write_gradebook(marking, tallies)
  end
  if marking.class.layout == "mycourseville" then
    fs.write(
      work .. "/mycourseville.csv",
      table.concat(lists.map(tallies, function(tally)
        return not tally.held and sheet.line({ tally.id, tally.score }) or nil
      end))
    )
  end
  local changes = changes_between(fs.load(marking.out.folder .. "/marks"), scores)
  if changes[1] then
    write_sheet(work .. "/changes.csv", { "student", "exercise", "before", "now" }, changes)
  end
  fs.write(work .. "/marks", literal.encode(scores))

  mirror(out .. "/sources", folders)
  for _, name in ipairs(out_folder.OUTPUTS) do
    if fs.kind(work .. "/" .. name) then
      failure.check(os.rename(work .. "/" .. name, out .. "/" .. name))
    elseif name:find("%.csv$") and fs.kind(out .. "/" .. name) then
      -- Left in place, last time's sheet could be uploaded by mistake.
      failure.check(
        os.rename(out .. "/" .. name, ("%s/previous-%s"):format(marking.out.folder, name))
      )
    end
  end
  failure.check(os.rename(work .. "/marks", marking.out.folder .. "/marks"))
  return tallies, changes
end

return outputs
