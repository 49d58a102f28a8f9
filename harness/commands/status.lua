-- workbook: where I am, and what to do next.
local console = require("terminal.console")
local folder = require("workspace.folder")
local fs = require("linux.fs")
local layout = require("terminal.layout")
local lists = require("base.lists")
local messages = require("core.messages")
local say = require("core.messages").say
local screen = require("terminal.screen")
local text = require("base.text")

---@param options Options
---@return integer
return function(options)
  local opened, style = folder.open(options.dir), console.style()
  local results = opened:check(opened.catalogue.exercises)
  local blocks = { screen.chapters(style, results), screen.progress(style, results) }
  local upcoming = lists.find(results, screen.is_open)
  if upcoming then
    local exercise, status = upcoming.exercise, upcoming.verdict.status
    local lesson = messages.pick(exercise.lessons)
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
        lists.extend(
          { lesson and { say("report.read"), fs.shorten(exercise.root .. "/" .. lesson.path) } },
          {
            { say("status.edit"), text.harmless(upcoming.paths[1]) },
            { say("status.check"), screen.command(options, "check " .. exercise.name) },
            { say("status.watch"), screen.command(options, "watch") },
          }
        )
      )
  else
    blocks[3] =
      layout.hang(style, "", say("status.finished", { command = screen.command(options, "run") }))
  end
  table.insert(blocks, 3, layout.paint(style, "dim", say("status.other_language")))
  console.print(blocks)
  return 0
end
