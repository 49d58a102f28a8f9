-- Runs one of the chapters' experiments on the learner's own functions.
local excerpt = require("core.excerpt")
local harmless = require("base.text").harmless
local lists = require("base.lists")
local literal = require("base.literal")
local needs = require("core.needs")
local packs = require("web.packs")

local experiment = {}

local PACK = "runtime/experiments.zip"
local LIMITS = { seconds = 20, steps = 0, memory = 256, output = 0 }

---@param desk Desk
---@param texts table<string, string>
---@return Answers
local function answers_of(desk, texts)
  local answers = {}
  function answers.verdict(exercise)
    return desk:recall(desk:attempt(exercise, texts)).verdict
  end
  function answers.build(exercise)
    local attempt = desk:attempt(exercise, texts)
    local judged = desk:recall(attempt)
    if not judged.built then
      local readings = excerpt.readings(attempt.source, exercise, desk.catalogue)
      local files = readings[judged.verdict.reading or 1].files
      local program = desk:backend():build(files, exercise.name).program
      judged.built = { program = program, imports = program and program.imports or {} }
    end
    return judged.built
  end
  return answers
end

---@param desk Desk
---@param name string
---@param texts table<string, string>
---@param language string
---@return table
function experiment.run(desk, name, texts, language)
  local imports = literal.decode(packs.read(PACK, "experiments/imports"))[name]
  assert(imports, "no such experiment")
  local parts = needs.of(desk.catalogue, imports, answers_of(desk, texts))
  local result = {
    output = "",
    figures = setmetatable({}, { __jsontype = "object" }),
    lacking = lists.pluck(parts.lacking, "name"),
    failing = lists.pluck(parts.failing, "name"),
    crashed = false,
  }
  if result.lacking[1] then
    return result
  end
  local objects = { packs.read(PACK, "experiments/" .. name .. ".o") }
  lists.extend(objects, lists.pluck(parts.programs, "object"))
  objects[#objects + 1] = packs.read(PACK, "experiments/common.a")
  if desk:backend():load(objects) then
    return lists.merge(result, { crashed = true })
  end
  local run = desk:backend():execute({
    letters = "",
    input = packs.read(PACK, "experiments/data"),
    limits = LIMITS,
    environment = { "WORKBOOK_LANG=" .. language, "WORKBOOK_DATA=data", "WORKBOOK_FIGURES=-" },
  })
  for figure, text in run.values:gmatch("([%w_]+)\0([^\0]*)\0") do
    result.figures[figure] = harmless(text)
  end
  result.crashed = not run.status
  result.output = harmless(run.printed .. (run.status and run.report or ""))
  return result
end

return experiment
