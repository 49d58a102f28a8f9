-- A verdict in the user's language, as blocks that a terminal or a page can lay out.
local causes = require("core.explain.causes")
local lists = require("base.lists")
local messages = require("core.messages")
local text = require("base.text")
local warnings = require("core.explain.warnings")

local say = messages.say
local explanation = {}

local MAX_PRINTED_LINES, MAX_PRINTED_BYTES = 8, 160

---@class Result
---@field exercise Exercise
---@field verdict Verdict
---@field paths string[] of the source's files, as the user would type them
---@field source? Source
---@field versions? integer how many differing ones there are, if several

--- Every string in a block is safe to show. Code in `text` stands in backticks.
---@class Block
---@field kind "example"|"finding"|"warning"|"note"|"printed"|"reading"
---@field text? string
---@field place? { file: string, line: integer, text: string }
---@field other_places? { file: string, line: integer, text: string }[] of the same sentence
---@field label? string before the inputs, the printed lines or the link
---@field inputs? string[]
---@field rows? { kind: "expected"|"yours"|"working", label: string, text: string }[]
---@field lines? string[]
---@field exercise? Exercise whose chapter to read
---@field path? string of that chapter, below the exercise's root
---@field section? Section

--- The name of the recognised mistake, if there is one.
---@param verdict Verdict
---@return string?
function explanation.mistake(verdict)
  return verdict.finding and not verdict.finding.vague and verdict.finding.id or nil
end

--- The line to blame: where a repair goes, or else where the failure shows.
---@param verdict Verdict
---@return Place?
function explanation.place(verdict)
  local located = verdict.repair and verdict.repair.faults[1] or verdict.pointer
  return located and located.places[1] or verdict.finding and verdict.finding.place
end

---@param loaded Catalogue
---@param exercise Exercise
---@param finding Finding
---@return string
function explanation.sentence(loaded, exercise, finding)
  if finding.known then
    return messages.pick(loaded:teaching(exercise).mistakes[finding.id]) or ""
  end
  local values = finding.values or {}
  local named = finding.id == "uninitialised" and values.name and "_named" or ""
  local sentences = { say("finding." .. finding.id .. named, values) }
  for _, remark in ipairs(finding.remarks or {}) do
    sentences[#sentences + 1] = say(remark.id, lists.merge(values, remark.values))
  end
  return text.harmless(table.concat(sentences, " "))
end

--- The section to read: that of the mistake, or else that of the exercise.
---@param loaded Catalogue
---@param exercise Exercise
---@param finding? Finding
---@return Block?
function explanation.reading(loaded, exercise, finding)
  local see = finding and finding.known and loaded:teaching(exercise).mistakes[finding.id].see
  local taught = loaded.by_name[see] or exercise
  local lesson = messages.pick(taught.lessons)
  return lesson
    and {
      kind = "reading",
      label = say("report.read"),
      exercise = taught,
      path = lesson.path,
      section = see == "pitfalls" and lesson.pitfalls or lesson.explains,
    }
end

---@param example Example
---@return Block
local function example_block(example)
  local rows = {}
  local function add(kind, line, is_first)
    local label = is_first and say("report." .. kind) or ""
    rows[#rows + 1] = { kind = kind, label = label, text = text.harmless(line) }
  end
  if example.expected then
    add("expected", example.expected, true)
    add("yours", example.actual, true)
    for index, line in ipairs(example.working or {}) do
      add("working", line, index == 1)
    end
  end
  return { kind = "example", label = say("report.with"), inputs = example.inputs, rows = rows }
end

---@param printed string
---@return Block
function explanation.printed(printed)
  local lines = {}
  for line in printed:gsub("\n$", ""):gmatch("[^\n]*") do
    if #lines == MAX_PRINTED_LINES then
      lines[#lines + 1] = "…"
      break
    end
    lines[#lines + 1] = text.harmless(text.shortened(line, MAX_PRINTED_BYTES))
  end
  return { kind = "printed", label = say("report.printed"), lines = lines }
end

---@class ShownEdit
---@field label string
---@field lines { line: integer, sign: "-"|"+"|" ", text: string }[]

--- A repair's edit, which only a hint and the teacher's report may show.
---@param repair Repair
---@return ShownEdit
function explanation.edit(repair)
  local lines, margin = {}, math.maxinteger
  for _, hunk in ipairs(repair.hunks) do
    if hunk.above then
      lines[#lines + 1] =
        { line = hunk.above.number, sign = " ", text = text.harmless(hunk.above.text) }
    end
    for _, side in ipairs({ { "-", hunk.removed }, { "+", hunk.added } }) do
      for index, line in ipairs(side[2]) do
        lines[#lines + 1] =
          { line = hunk.line + index - 1, sign = side[1], text = text.harmless(line) }
      end
    end
  end
  for _, line in ipairs(lines) do
    margin = math.min(margin, #line.text:match("^%s*"))
  end
  for _, line in ipairs(lines) do
    line.text = line.text:sub(margin + 1)
  end
  return { label = say("repair.edit_" .. repair.outcome), lines = lines }
end

--- The edit that goes with the hints. A course that keeps hints back keeps this back too.
---@param loaded Catalogue
---@param result Result
---@return ShownEdit?
function explanation.hinted_edit(loaded, result)
  local repair = result.verdict.repair
  return repair and not loaded:teaching(result.exercise).keeps_back and explanation.edit(repair)
    or nil
end

--- What happened and why; nothing for a clean pass.
---@param loaded Catalogue
---@param result Result
---@param handed_in? boolean the learner is not at the files, and cannot change them
---@return Block[]
function explanation.blocks(loaded, result, handed_in)
  local verdict, exercise, blocks = result.verdict, result.exercise, {}
  local function note(id, values)
    blocks[#blocks + 1] = { kind = "note", text = text.harmless(say(id, values)) }
  end
  local function sentence(finding)
    return explanation.sentence(loaded, exercise, finding)
  end
  local function shown(place)
    return place
      and {
        file = text.harmless(text.base_name(result.paths[place.file] or "")),
        line = place.line,
        text = text.harmless(place.text),
      }
  end
  local function tell(kind, said, places)
    local first, others = shown(places[1]), lists.map(lists.slice(places, 2), shown)
    blocks[#blocks + 1] =
      { kind = kind, text = said, place = first, other_places = others[1] and others }
  end

  if verdict.example then
    blocks[1] = example_block(verdict.example)
  end
  if verdict.finding then
    for _, part in ipairs(causes.to_tell(verdict, sentence)) do
      tell("finding", part.text, part.places)
    end
  elseif verdict.status == "todo" or verdict.status == "missing" then
    note((handed_in and "report.sent_" or "report.") .. verdict.status, exercise)
  end
  if verdict.example and (verdict.example.printed or "") ~= "" then
    blocks[#blocks + 1] = explanation.printed(verdict.example.printed)
  end
  if verdict.imprecise and explanation.mistake(verdict) ~= "single_precision" then
    note("report.also_float")
  end
  if result.versions then
    note("report.versions", { count = result.versions, path = result.paths[1] })
  end
  for _, warning in ipairs(warnings.to_tell(verdict, sentence)) do
    tell("warning", sentence(warning.first), lists.extend({ warning.first.place }, warning.others))
  end
  if verdict.status ~= "pass" then
    lists.extend(blocks, { explanation.reading(loaded, exercise, verdict.finding) })
  end
  return blocks
end

return explanation
