-- The end that grade and merge share: read the teacher's sheets, write the marks, and say so.
local fs = require("base.fs")
local layout = require("report.layout")
local lists = require("base.lists")
local outputs = require("grading.outputs")
local overrides = require("grading.overrides")
local roster = require("grading.roster")
local say = require("messages").say
local scoring = require("engine.scoring")
local state = require("grading.state")
local summary = require("grading.summary")

local conclusion = {}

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
---@param opened State
---@param everyone { layout: string, students: { id: string, name: string? }[] }
---@param options Options
---@return table marking without its class
function conclusion.prepare(course, opened, everyone, options)
  return {
    course = course,
    state = opened,
    overrides = overrides.read(
      fs.shorten(opened.out .. "/overrides.csv"),
      course,
      everyone.students,
      options.encoding
    ),
    roster = options.roster and roster.read(options.roster, everyone, options),
  }
end

---@param marking Marking
function conclusion.finish(marking)
  local digests, changes = outputs.write(marking)
  local style, judged = layout.screen(), marking.class
  local blocks = {
    layout.hang(
      style,
      "",
      say("grade.done", {
        count = #digests,
        layout = say("grade.layout_" .. judged.layout),
        mean = scoring.round(summary.spread(digests).mean),
        most = digests[1].max_score,
      })
        .. (judged.run_count and " " .. say("grade.files_run", { files = judged.run_count }) or "")
    ),
  }

  local attention = summary.attention(digests, marking.roster)
  attention[#attention + 1] = judged.unused[1]
    and { id = "grade.nobodys", names = lists.pluck(judged.unused, "path") }
  blocks[2] = attention[1]
    and table.concat(
      lists.map(attention, function(item)
        local text = ("%s (%d): %s"):format(say(item.id), #item.names, first_few(item.names, ", "))
        return layout.hang(style, layout.paint(style, "yellow", "! "), text)
      end),
      "\n"
    )
  local dated = judged.layout == "canvas" or judged.layout == "mycourseville" and marking.course.due
  if marking.course.late_penalty > 0 and not dated then
    blocks[#blocks + 1] =
      layout.hang(style, layout.paint(style, "yellow", "! "), say("grade.undated"))
  end
  blocks[#blocks + 1] = changes[1]
    and say("grade.changed", { count = #changes })
      .. "\n  "
      .. first_few(
        lists.map(changes, function(change)
          return ("%s  %s  %s → %s"):format(
            change[1],
            change[2],
            change[3] == "" and "-" or change[3],
            change[4] == "" and "-" or change[4]
          )
        end),
        "\n  "
      )

  local out, filled = fs.shorten(marking.state.out), marking.roster or {}
  blocks[#blocks + 1] = layout.columns(
    style,
    "  ",
    lists.map(lists.extend(lists.slice(state.OUTPUTS, 1), { "overrides.csv" }), function(name)
      if name ~= "shard" and fs.kind(out .. "/" .. name) then
        return {
          out .. "/" .. name,
          say("grade.file_" .. name:match("^%a+"), {
            column = filled.heading,
            most = scoring.round(filled.maximum or digests[1].max_score),
          }),
        }
      end
    end)
  )
  layout.print(blocks)
end

return conclusion
