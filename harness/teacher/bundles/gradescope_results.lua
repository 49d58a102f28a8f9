-- Turns the results of a class of one into Gradescope's results.json. run_autograder calls it
-- with the file to write, and either our results.json or what grade said as it failed.
local escape = require("terminal.escape")
local fs = require("linux.fs")
local harmless = require("base.text").harmless
local json = require("dkjson")
local lists = require("base.lists")
local marks = require("teacher.marks.marks")
local messages = require("core.messages")

local target, language, outcome, path = table.unpack(arg)
messages.wishes.option = language

-- Its default format for the top is HTML, in which <stdio.h> would vanish.
local results = { output_format = "text", stdout_visibility = "hidden" }
if outcome == "graded" then
  local marked = json.decode(fs.must_read(path)).students[1]
  local unused = marked.unused[1]
    and lists.extend({ messages.say("grade.unused") }, marks.notes(marked.unused))
  -- The student sees this at once and can hand in again, so even a held one gets their score.
  local lines = lists.extend({ marked.held_message }, unused or {})
  results.score, results.output = marked.score, table.concat(lines, "\n")
  results.tests = lists.map(marked.exercises, function(record, number)
    return {
      name = record.name,
      number = tostring(number),
      score = record.score,
      max_score = record.max_score,
      status = record.status == "pass" and "passed" or "failed",
      output = table.concat(lists.extend(marks.remarks(record), { record.message }), "\n\n"),
      output_format = "text",
    }
  end)
else
  -- With no score, Gradescope reports a failure of the autograder rather than a mark of zero.
  results.output = messages.say("grade.autograder_failed") .. "\n\n" .. harmless(fs.must_read(path))
end
fs.replace(target, escape.json(results, true) .. "\n")
