-- Every answer that the other specs hold the terminal to, with what it says of each.
local build = require("teacher.key.build")
local c_reader = require("core.c_reader")
local fs = require("linux.fs")
local lists = require("base.lists")
local spec = require("teacher.key.spec")
local workbook = require("tests.support.workbook")

local cases = {}

local function right(label, name, text)
  cases[#cases + 1] = { label = label, name = name, text = text, passes = true }
end

local function wrong(label, name, text, told)
  cases[#cases + 1] = lists.merge({ label = label, name = name, text = text, passes = false }, told)
end

for _, exercise in ipairs(workbook.catalogue.exercises) do
  local name = exercise.name
  right("reference " .. name, name, workbook.reference(name))
  right("alternative " .. name, name, fs.must_read("tests/alternatives/" .. name .. ".c"))
  for _, mistake in ipairs(spec.load(select(2, build.reference_of(exercise))).mistakes) do
    for number, way in ipairs(mistake.ways) do
      local label = ("mistake %s %s %d"):format(name, mistake.id, number)
      wrong(label, name, workbook.edited(name, way), { mistake = mistake.id })
    end
  end
end

fs.walk("tests/attempts", function(path, kind)
  local verdict, name = path:match("^(%a+)/([%w_]+)/")
  local text = kind == "file" and fs.must_read("tests/attempts/" .. path)
  if text and verdict == "right" then
    right("attempt " .. path, name, text)
  elseif text then
    local told = text:match("// told: ([%w_]+)")
    wrong("attempt " .. path, name, text, { mistake = told ~= "nothing" and told })
  end
end)

local liberties = require("tests.feedback.liberties")
for _, what in ipairs(lists.sorted_keys(liberties)) do
  right("liberty: " .. what, "count_positives", liberties[what])
end

for number, fault in ipairs(require("tests.feedback.faults")) do
  local marked = fault.text:find("/*!*/", 1, true)
  wrong(("fault %d %s"):format(number, fault.id), fault.name, fault.text, {
    mistake = fault.id,
    status = fault.status,
    line = marked and c_reader.line_at(fault.text, marked),
  })
end

return cases
