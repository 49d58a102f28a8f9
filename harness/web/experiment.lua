-- Runs one of the chapters' experiments on the learner's own functions.
local excerpt = require("core.excerpt")
local harmless = require("base.text").harmless
local lists = require("base.lists")
local literal = require("base.literal")
local packs = require("web.packs")

local experiment = {}

local PACK = "runtime/experiments.zip"
local UNUSABLE = lists.set({ "todo", "compile_error" })
local LIMITS = { seconds = 20, steps = 0, memory = 256, output = 0 }

---@class Part one of the learner's functions
---@field name string
---@field passes boolean
---@field program? WebProgram|false

--- Adds the exercise and all that it calls to `parts`.
---@param desk Desk
---@param texts table<string, string>
---@param name string
---@param parts table<string, Part>
local function gather(desk, texts, name, parts)
  local exercise = desk.catalogue.by_name[name]
  if not exercise then
    parts[name] = { name = name, passes = false }
    return
  end
  local attempt = desk:attempt(exercise, texts)
  local judged = desk:recall(attempt)
  if judged.program == nil and not UNUSABLE[judged.verdict.status] then
    local readings = excerpt.readings(attempt.source, exercise, desk.catalogue)
    local files = readings[judged.verdict.reading or 1].files
    judged.program = desk:backend():build(files, name).program or false
  end
  parts[name] = { name = name, passes = judged.verdict.status == "pass", program = judged.program }
  for _, import in ipairs(judged.program and judged.program.imports or {}) do
    local called = desk.catalogue.by_name[import]
    if called and called.position < exercise.position and not parts[import] then
      gather(desk, texts, import, parts)
    end
  end
end

---@param parts table<string, Part>
---@param wanted fun(part: Part): any
---@param loaded Catalogue
---@return string[] in the order of the course
local function names_of(parts, wanted, loaded)
  local names = lists.filter(lists.sorted_keys(parts), function(name)
    return wanted(parts[name])
  end)
  local function position(name)
    return loaded.by_name[name] and loaded.by_name[name].position or math.huge
  end
  table.sort(names, function(a, b)
    return position(a) < position(b)
  end)
  return names
end

---@param part Part
---@return boolean
local function fails(part)
  return not part.passes
end

---@param part Part
---@return boolean
local function is_lacking(part)
  return not part.program
end

--- An optional function is used only if it and all that it calls pass.
---@param desk Desk
---@param texts table<string, string>
---@param imports { name: string, optional: boolean }[]
---@return table<string, Part>
local function parts_for(desk, texts, imports)
  local parts = {}
  for _, import in ipairs(imports) do
    local its = {}
    gather(desk, texts, import.name, its)
    if not import.optional or not names_of(its, fails, desk.catalogue)[1] then
      parts = lists.merge(parts, its)
    end
  end
  return parts
end

---@param desk Desk
---@param name string
---@param texts table<string, string>
---@param language string
---@return table
function experiment.run(desk, name, texts, language)
  local imports = literal.decode(packs.read(PACK, "experiments/imports"))[name]
  local parts = parts_for(desk, texts, assert(imports, "no such experiment"))
  local result = {
    output = "",
    figures = setmetatable({}, { __jsontype = "object" }),
    lacking = names_of(parts, is_lacking, desk.catalogue),
    failing = names_of(parts, fails, desk.catalogue),
    crashed = false,
  }
  if result.lacking[1] then
    return result
  end
  local objects = { packs.read(PACK, "experiments/" .. name .. ".o") }
  for _, used in ipairs(lists.sorted_keys(parts)) do
    objects[#objects + 1] = parts[used].program.object
  end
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
