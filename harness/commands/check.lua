-- workbook check: the verdicts, for a person or for a program.
local catalogue = require("engine.catalogue")
local folder = require("engine.folder")
local layout = require("report.layout")
local lists = require("base.lists")
local screen = require("report.screen")
local say = require("messages").say

--- One exercise is told in full. Several get a list, and those that were tried an explanation.
---@param telling Telling
---@param results Result[]
---@param options Options
---@return string[]
local function as_text(telling, results, options)
  if #results == 1 then
    return screen.verdict(telling, results[1], options)
  end
  local blocks = { screen.exercises(telling.style, results) }
  for _, result in ipairs(results) do
    local verdict = result.verdict
    if verdict.finding or verdict.example or verdict.warnings or result.versions then
      lists.extend(blocks, screen.verdict(telling, result, options))
    end
  end
  return lists.extend(blocks, { screen.progress(telling.style, results) })
end

--- Loads, while the compiler works on another core, what the verdict may need.
---@param exercise Exercise
local function get_ready(exercise)
  catalogue.key(exercise)
  catalogue.teaching(exercise)
  require("diagnose.failure")
  require("diagnose.mistakes")
  require("native.text").line_breaks(say("finding.leak"))
end

---@param options Options
---@return integer
return function(options)
  local opened = folder.open(options.dir)
  local exercises = opened:select(options.words)
  opened.checker.meanwhile = #exercises == 1 and get_ready or nil
  local results = opened:check(exercises)
  local telling = { catalogue = opened.catalogue, raw = options.raw, style = layout.PLAIN }
  if options.format and options.format ~= "text" then
    local formats = require("report.formats")
    layout.print({
      formats[options.format](lists.map(results, function(result)
        return formats.record(telling, result)
      end)),
    })
  else
    telling.style = layout.screen()
    layout.print(as_text(telling, results, options))
  end
  return lists.find(results, screen.is_open) and 1 or 0
end
