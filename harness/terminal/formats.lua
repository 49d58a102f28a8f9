-- Results for programs to read: JSON, TAP and JUnit XML.
local escape = require("terminal.escape")
local explanation = require("core.explain.explanation")
local harmless = require("base.text").harmless
local lists = require("base.lists")
local messages = require("core.messages")
local scoring = require("core.scoring")
local shown = require("terminal.verdict")

local formats = {}

--- An exercise as `check --format json` and results.json give it.
---@param view View
---@param result Result
---@return table
function formats.record(view, result)
  local verdict, points = result.verdict, result.exercise.points
  local place = explanation.place(verdict)
  local message = shown.message(view, result)
  return {
    name = result.exercise.name,
    status = verdict.status,
    score = scoring.round(verdict.share * points),
    max_score = scoring.round(points),
    mistake = explanation.mistake(verdict) or require("dkjson").null,
    message = message ~= "" and message or messages.say("status.pass"),
    file = verdict.status ~= "missing" and harmless(result.paths[place and place.file or 1]) or nil,
    line = place and place.line,
    groups = verdict.groups,
  }
end

---@param records table[]
---@return string
function formats.json(records)
  return escape.json({ exercises = records }, true)
end

--- An unwritten exercise is "not ok" with no TODO directive, which would make it a pass.
---@param records table[]
---@return string
function formats.tap(records)
  local lines = { "TAP version 13", "1.." .. #records }
  for number, record in ipairs(records) do
    lines[#lines + 1] = ("%s %d - %s"):format(
      record.status == "pass" and "ok" or "not ok",
      number,
      record.name
    )
    if record.status ~= "pass" then
      lines[#lines + 1] = "  ---"
      for _, field in ipairs({ "status", "score", "max_score", "mistake", "message" }) do
        lines[#lines + 1] = ("  %s: %s"):format(field, escape.json(record[field]))
      end
      lines[#lines + 1] = "  ..."
    end
  end
  return table.concat(lines, "\n")
end

---@param records table[]
---@return string
function formats.junit(records)
  local failures = 0
  local cases = lists.map(records, function(record)
    local opening = ('    <testcase classname="workbook" name="%s"'):format(record.name)
    if record.status == "pass" then
      return opening .. "/>"
    end
    failures = failures + 1
    local summary, text =
      escape.markup(messages.say("status." .. record.status)), escape.markup(record.message)
    return ('%s>\n      <failure type="%s" message="%s">%s</failure>\n    </testcase>'):format(
      opening,
      record.status,
      summary,
      text
    )
  end)
  return table.concat({
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    ('  <testsuite name="workbook" tests="%d" failures="%d" errors="0" skipped="0">'):format(
      #records,
      failures
    ),
    table.concat(cases, "\n"),
    "  </testsuite>",
    "</testsuites>",
  }, "\n")
end

return formats
