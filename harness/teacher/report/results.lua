-- The end that grade and merge share: read the teacher's sheets, write the marks, and say so.
local console = require("terminal.console")
local failure = require("base.failure")
local fs = require("linux.fs")
local layout = require("terminal.layout")
local ledger = require("teacher.roster.ledger")
local lists = require("base.lists")
local out_folder = require("teacher.marks.out_folder")
local outputs = require("teacher.report.outputs")
local overrides = require("teacher.marks.overrides")
local people = require("teacher.roster.people")
local roster = require("teacher.roster.roster")
local say = require("core.messages").say
local scoring = require("core.scoring")
local summary = require("teacher.report.summary")

local results = {}

local MAX_LISTED = 10

---@param items string[]
---@param separator string
---@return string
local function first_few(items, separator)
  return table.concat(lists.slice(items, 1, MAX_LISTED), separator)
    .. (#items > MAX_LISTED and separator .. "…" or "")
end

--- Reads the sheets. grade does so before it judges, so that a slip in one is told at once.
---@param course Course
---@param opened OutFolder
---@param class Class its senders are enough
---@param options Options
---@return Marking
function results.prepare(course, opened, class, options)
  local read = options.roster and roster.read(options.roster, class, course, options)
  if read and read.unclear and course.late_penalty > 0 then
    failure.raise("grade.unclear_status", { path = options.roster, line = read.unclear.line })
  end
  local everyone = people.list(class, read)
  local path = fs.shorten(opened.path .. "/overrides.csv")
  return {
    course = course,
    out = opened,
    class = class,
    people = everyone,
    overrides = overrides.read(path, course, everyone, options.encoding),
    roster = read,
    ledger = read and ledger.open(opened.folder .. "/ledger", read),
    replaces_marks = options["replace-marks"],
  }
end

--- What the download and the roster leave untold.
---@param marking Marking
---@return string?
local function blind_spot(marking)
  local name, read, has_penalty =
    marking.class.layout, marking.roster, marking.course.late_penalty > 0
  if name == "moodle" and not (read and read.statuses and not read.unclear) then
    return say(has_penalty and "grade.undated_moodle" or "grade.drafts_untold")
  elseif name == "moodle" or name == "canvas" or name == "mycourseville" and marking.course.due then
    return nil
  end
  return has_penalty and say("grade.undated") or nil
end

---@param marking Marking
function results.finish(marking)
  local tallies, changes = outputs.write(marking)
  local style, judged = console.style(), marking.class
  local blocks = {
    layout.hang(
      style,
      "",
      say("grade.done", {
        count = #tallies,
        layout = say("grade.layout_" .. judged.layout),
        mean = scoring.round(summary.spread(tallies).mean),
        most = tallies[1].max_score,
      })
        .. (judged.run_count and " " .. say("grade.files_run", { files = judged.run_count }) or "")
    ),
  }

  local attention = summary.attention(tallies, marking)
  if judged.unused[1] then
    table.insert(
      attention,
      { text = say("grade.nobodys"), names = lists.pluck(judged.unused, "path") }
    )
  end
  local warnings = lists.map(attention, function(item)
    return ("%s (%d): %s"):format(item.text, #item.names, first_few(item.names, ", "))
  end)
  lists.extend(warnings, { blind_spot(marking) })
  if warnings[1] then
    local lines = lists.map(warnings, function(text)
      return layout.hang(style, layout.paint(style, "yellow", "! "), text)
    end)
    table.insert(blocks, table.concat(lines, "\n"))
  end
  ---@type table<string, true>
  local reasons = lists.set(lists.pluck(tallies, "held"))
  if reasons.marked_by_hand then
    blocks[#blocks + 1] = layout.hang(style, "", say("grade.how_to_replace"))
  end
  reasons.marked_by_hand = nil
  if next(reasons) then
    blocks[#blocks + 1] = layout.hang(style, "", say("grade.how_to_release"))
  end
  if changes[1] then
    local lines = lists.map(changes, function(change)
      local id, name, before, now = table.unpack(change)
      return ("%s  %s  %s → %s"):format(
        id,
        name,
        before == "" and "-" or before,
        now == "" and "-" or now
      )
    end)
    table.insert(
      blocks,
      say("grade.changed", { count = #changes }) .. "\n  " .. first_few(lines, "\n  ")
    )
  end

  local out, filled = fs.shorten(marking.out.path), marking.roster or {}
  local values =
    { column = filled.heading, most = scoring.round(filled.maximum or tallies[1].max_score) }
  local written = lists.map(
    lists.extend(lists.slice(out_folder.OUTPUTS, 1), { "overrides.csv" }),
    function(name)
      if name ~= "shard" and fs.kind(out .. "/" .. name) then
        return { out .. "/" .. name, say("grade.file_" .. name:match("^%a+"), values) }
      end
    end
  )
  table.insert(blocks, layout.columns(style, "  ", written))
  console.print(blocks)
end

return results
