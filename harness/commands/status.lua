-- workbook: where I am, and what to do next.
local chapter = require("report.chapter")
local folder = require("engine.folder")
local fs = require("base.fs")
local layout = require("report.layout")
local lists = require("base.lists")
local screen = require("report.screen")
local say = require("messages").say

---@param options Options
---@return integer
return function(options)
  local opened, style = folder.open(options.dir), layout.screen()
  local results = opened:check(opened.catalogue.exercises)
  local blocks = { screen.chapters(style, results), screen.progress(style, results) }
  local upcoming = lists.find(results, screen.is_open)
  if upcoming then
    local exercise, status = upcoming.exercise, upcoming.verdict.status
    local lesson = chapter.path(exercise)
    blocks[3] = layout.paint(
      style,
      "bold",
      layout.hang(
        style,
        "",
        say("status.next", { name = exercise.name, status = say("status." .. status) })
      )
    )
    blocks[3] = blocks[3]
      .. "\n"
      .. layout.columns(
        style,
        "  ",
        lists.extend({ lesson and { say("report.read"), fs.shorten(lesson) } }, {
          { say("status.edit"), layout.harmless(upcoming.paths[1]) },
          { say("status.check"), screen.command(options, "check " .. exercise.name) },
          { say("status.watch"), screen.command(options, "watch") },
        })
      )
  else
    blocks[3] =
      layout.hang(style, "", say("status.finished", { command = screen.command(options, "run") }))
  end
  table.insert(blocks, 3, layout.paint(style, "dim", say("status.other_language")))
  layout.print(blocks)
  return 0
end
