-- Every answer that the other specs hold the terminal to.
local build = require("teacher.key.build")
local fs = require("linux.fs")
local lists = require("base.lists")
local spec = require("teacher.key.spec")
local workbook = require("tests.support.workbook")

---@class AgreementCase
---@field label string
---@field name string the exercise
---@field text string
---@field is_right boolean
---@field always? boolean it tries the runtime, and so is in every engine's sample

---@type AgreementCase[]
local cases = {}

local function add(label, name, text, is_right, always)
  cases[#cases + 1] =
    { label = label, name = name, text = text, is_right = is_right, always = always }
end

for _, exercise in ipairs(workbook.catalogue.exercises) do
  local name = exercise.name
  add("reference " .. name, name, workbook.reference(name), true)
  add("alternative " .. name, name, fs.must_read("tests/alternatives/" .. name .. ".c"), true)
  for _, mistake in ipairs(spec.load(select(2, build.reference_of(exercise))).mistakes) do
    for number, way in ipairs(mistake.ways) do
      local label = ("mistake %s %s %d"):format(name, mistake.id, number)
      add(label, name, workbook.edited(name, way), false)
    end
  end
end

fs.walk("tests/attempts", function(path, kind)
  local verdict, name = path:match("^(%a+)/([%w_]+)/")
  if kind == "file" then
    add("attempt " .. path, name, fs.must_read("tests/attempts/" .. path), verdict == "right")
  end
end)

local liberties = require("tests.feedback.liberties")
for _, what in ipairs(lists.sorted_keys(liberties)) do
  add("liberty: " .. what, "count_positives", liberties[what], true)
end

local seen = {}
for _, fault in ipairs(require("tests.feedback.faults")) do
  local id = fault.id or "unnamed"
  seen[id] = (seen[id] or 0) + 1
  local stops = fault.status ~= "compile_error"
  add(("fault %s %d"):format(id, seen[id]), fault.name, fault.text, false, stops)
end

for _, habit in ipairs(require("tests.web.agreement_habits")) do
  add("habit: " .. habit.what, habit.name, habit.text, habit.is_right, true)
end

return cases
