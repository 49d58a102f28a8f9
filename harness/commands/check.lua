-- workbook check: the verdicts, for a person or for a program.
local console = require("terminal.console")
local folder = require("workspace.folder")
local formats = require("terminal.formats")
local layout = require("terminal.layout")
local lists = require("base.lists")
local screen = require("terminal.screen")

--- One exercise is told in full. Several get a list, and those that were tried an explanation.
---@param view View
---@param results Result[]
---@param options Options
---@return string[]
local function as_text(view, results, options)
  if #results == 1 then
    return screen.verdict(view, results[1], options)
  end
  local blocks = { screen.exercises(view.style, results) }
  for _, result in ipairs(results) do
    local verdict = result.verdict
    if verdict.finding or verdict.example or verdict.warnings or result.versions then
      lists.extend(blocks, screen.verdict(view, result, options))
    end
  end
  return lists.extend(blocks, { screen.progress(view.style, results) })
end

---@param options Options
---@return integer
return function(options)
  local opened = folder.open(options.dir, true)
  local results, view =
    opened:check(opened:select(options.words)), console.view(opened.catalogue, options.raw)
  if options.format and options.format ~= "text" then
    view.style = layout.PLAIN
    console.print({
      formats[options.format](lists.map(results, function(result)
        return formats.record(view, result)
      end)),
    })
  else
    console.print(as_text(view, results, options))
  end
  return lists.find(results, screen.is_open) and 1 or 0
end
