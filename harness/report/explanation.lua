-- One exercise's verdict in words.
local catalogue = require("engine.catalogue")
local chapter = require("report.chapter")
local fs = require("base.fs")
local layout = require("report.layout")
local lists = require("base.lists")
local messages = require("messages")

local say = messages.say
local explanation = {}

local MAX_PRINTED_LINES, MAX_PRINTED_BYTES = 8, 160

local MARKS = { pass = { "green", "✓" }, todo = { "dim", "·" }, missing = { "yellow", "?" } }

---@param style Style
---@param status Status
---@return string
function explanation.mark(style, status)
  local mark = MARKS[status] or { "red", "✗" }
  return layout.paint(style, mark[1], mark[2])
end

--- The name of the recognised mistake, if there is one.
---@param verdict Verdict
---@return string?
function explanation.mistake(verdict)
  return verdict.finding and not verdict.finding.vague and verdict.finding.id or nil
end

---@param exercise Exercise
---@param finding Finding
---@return string
function explanation.finding(exercise, finding)
  if finding.known then
    return messages.pick(catalogue.teaching(exercise).mistakes[finding.id])
  end
  local values = finding.values or {}
  local named = finding.id == "uninitialised" and values.name and "_named" or ""
  return layout.harmless(say("finding." .. finding.id .. named, values))
end

---@param style Style
---@param result Result
---@param place Place
---@return string
local function show_place(style, result, place)
  local file = fs.base(result.paths[place.file] or "")
  local where = layout.harmless(("%s:%d"):format(file, place.line))
  return "    " .. layout.paint(style, "dim", where .. " │ ") .. layout.harmless(place.text)
end

---@param style Style
---@param result Result
---@param finding Finding
---@param lead string
---@return string
local function show_finding(style, result, finding, lead)
  local text = layout.hang(style, lead, explanation.finding(result.exercise, finding))
  return finding.place and text .. "\n" .. show_place(style, result, finding.place) or text
end

---@param style Style
---@param example Example
---@return string
local function show_example(style, example)
  local inputs = table.concat(example.inputs, ", ")
  local lead = "  " .. say("report.with") .. " "
  if layout.width(lead .. inputs) > math.min(style.width, 100) then
    inputs = table.concat(
      lists.map(example.inputs, function(input, index)
        return layout.hang(style, index == 1 and lead or (" "):rep(layout.width(lead)), input)
      end),
      "\n"
    )
  else
    inputs = lead .. inputs
  end
  if not example.expected then
    return inputs
  end
  local rows = { { say("report.expected"), example.expected } }
  rows[2] = { layout.paint(style, "red", say("report.yours")), layout.harmless(example.actual) }
  for index, line in ipairs(example.working or {}) do
    rows[#rows + 1] =
      { index == 1 and layout.paint(style, "dim", say("report.working")) or "", line }
  end
  return inputs .. "\n" .. layout.columns(style, "    ", rows)
end

---@param style Style
---@param printed string
---@return string
local function show_printed(style, printed)
  local lines = { "  " .. say("report.printed") }
  for line in printed:gsub("\n$", ""):gmatch("[^\n]*") do
    local cut = #lines > MAX_PRINTED_LINES and "…"
      or #line > MAX_PRINTED_BYTES
        and line:sub(1, MAX_PRINTED_BYTES):gsub("[\xC0-\xFF][\x80-\xBF]*$", "") .. "…"
    lines[#lines + 1] = "    " .. layout.paint(style, "dim", "│ ") .. layout.harmless(cut or line)
    if cut == "…" then
      break
    end
  end
  return table.concat(lines, "\n")
end

---@class Telling
---@field style Style
---@field catalogue Catalogue
---@field raw? boolean
---@field elsewhere? boolean it will be read on another machine, so no path of this one is shown

--- The section to read: that of the mistake, or else that of the exercise.
---@param telling Telling
---@param result Result
---@return string[]?
function explanation.reading(telling, result)
  local finding = result.verdict.finding
  local see = finding
    and finding.known
    and catalogue.teaching(result.exercise).mistakes[finding.id].see
  local exercise = telling.catalogue.by_name[see] or result.exercise
  local section = chapter.section(exercise, see == "pitfalls")
  if section then
    local path = telling.elsewhere and section.path:sub(#exercise.root + 2)
      or fs.shorten(section.path)
    return { say("report.read"), ("%s:%d  (%s)"):format(path, section.line, section.heading) }
  end
end

--- What happened and why, as blocks of text; none for a clean pass.
---@param telling Telling
---@param result Result
---@param pointers? string[][] rows to add to the pointer into the chapter
---@return string[]
function explanation.blocks(telling, result, pointers)
  local style, verdict, blocks = telling.style, result.verdict, {}
  local example = verdict.example
  blocks[#blocks + 1] = example and show_example(style, example)
  if verdict.finding then
    blocks[#blocks + 1] = show_finding(style, result, verdict.finding, "  ")
  elseif verdict.status == "todo" or verdict.status == "missing" then
    local id = telling.elsewhere and "report.sent_" or "report."
    blocks[#blocks + 1] =
      layout.hang(style, "  ", say(id .. verdict.status, { name = result.exercise.name }))
  end
  if example and example.printed and example.printed ~= "" then
    blocks[#blocks + 1] = show_printed(style, example.printed)
  end
  if verdict.imprecise and verdict.finding.id ~= "single_precision" then
    blocks[#blocks + 1] = layout.hang(style, "  ", say("report.also_float"))
  end
  if result.versions then
    local values = { count = result.versions, path = layout.harmless(result.paths[1]) }
    blocks[#blocks + 1] = layout.hang(style, "  ", say("report.versions", values))
  end
  for _, warning in ipairs(verdict.warnings or {}) do
    local lead = "  " .. layout.paint(style, "yellow", "!") .. " "
    blocks[#blocks + 1] = show_finding(style, result, warning, lead)
  end
  if telling.raw and verdict.raw then
    local raw = verdict.raw:gsub("%f[%w]unit%.c", function()
      return fs.base(result.paths[1])
    end)
    blocks[#blocks + 1] = layout.harmless(raw):gsub("\n+$", "")
  end
  if verdict.status ~= "pass" then
    local rows = lists.extend({ explanation.reading(telling, result) }, pointers or {})
    blocks[#blocks + 1] = rows[1] and layout.columns(style, "  ", rows)
  end
  return blocks
end

--- The whole explanation as plain text.
---@param telling Telling
---@param result Result
---@return string
function explanation.message(telling, result)
  local text = table.concat(explanation.blocks(telling, result), "\n\n")
  return (("\n" .. text):gsub("\n  ", "\n"):sub(2))
end

return explanation
