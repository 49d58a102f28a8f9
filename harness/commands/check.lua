-- workbook check: the verdicts, for a person or for a program.
local console = require("terminal.console")
local folder = require("workspace.folder")
local formats = require("terminal.formats")
local judge = require("core.judge")
local layout = require("terminal.layout")
local lists = require("base.lists")
local say = require("core.messages").say
local screen = require("terminal.screen")

--- One exercise is told in full. Several get a list, and those that were tried an explanation.
---@param view View
---@param results Result[]
---@param options Options
---@return string[] paragraphs, integer settled how many of them no search can change
local function as_text(view, results, options)
  if #results == 1 then
    return screen.verdict(view, results[1], options), results[1].verdict.example and 2 or 1
  end
  local blocks = { screen.exercises(view.style, results) }
  for _, result in ipairs(results) do
    local verdict = result.verdict
    if verdict.finding or verdict.example or verdict.warnings or result.versions then
      lists.extend(blocks, screen.verdict(view, result, options))
    end
  end
  return lists.extend(blocks, { screen.progress(view.style, results) }), 1
end

--- The verdict comes at once. On a terminal its finding does too, until the search has ended.
---@param view View
---@param results Result[]
---@param options Options
---@param search fun()
local function print_text(view, results, options, search)
  local paragraphs, settled = as_text(view, results, options)
  if not lists.find(lists.pluck(results, "verdict"), judge.may_gain) then
    return console.print(paragraphs)
  end
  console.print(lists.extend(lists.slice(paragraphs, 1, settled), { "" }), "")
  local finding = #results == 1 and results[1].verdict.finding and paragraphs[settled + 1] or nil
  local waiting = layout.hang(view.style, "  ", say("repair.searching"))
  console.meanwhile(lists.extend({ finding }, { waiting }), search)
  console.print(lists.slice(as_text(view, results, options), settled + 1))
end

---@param options Options
---@return integer
return function(options)
  local opened = folder.open(options.dir, true)
  local results, jobs = opened:check(opened:select(options.words))
  local view = console.view(opened.catalogue, options.raw)
  if options.format and options.format ~= "text" then
    opened:search(results, jobs)
    view.style = layout.PLAIN
    console.print({
      formats[options.format](lists.map(results, function(result)
        return formats.record(view, result)
      end)),
    })
  else
    print_text(view, results, options, function()
      opened:search(results, jobs)
    end)
  end
  for _, cause in ipairs(lists.pluck(lists.pluck(results, "verdict"), "search_fault")) do
    io.stdout:flush()
    console.complain(say("error.search_bug", { cause = cause }))
  end
  return lists.find(results, screen.is_open) and 1 or 0
end
