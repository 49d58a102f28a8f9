-- Learners' files to time: references, their known mistakes, and whole classes of both.
local build = require("teacher.key.build")
local fs = require("linux.fs")
local keys = require("linux.keys")
local lists = require("base.lists")
local reference = require("teacher.key.reference")
local spec = require("teacher.key.spec")

local attempts = {}

local SHARE_WRONG = 0.3

local loaded, known = keys.catalogue(), {}

--- The reference, and then the first way of each known mistake that ordinary cases show.
---@param exercise Exercise
---@return string[]
function attempts.of(exercise)
  if not known[exercise] then
    local text, spec_path = build.reference_of(exercise)
    known[exercise] = { text }
    for _, mistake in ipairs(spec.load(spec_path).mistakes or {}) do
      local first = lists.find(loaded:teaching(exercise).fingerprints, function(fingerprint)
        return fingerprint.id == mistake.id
      end)
      if first and first.group == "ordinary" then
        table.insert(known[exercise], reference.edit(text, exercise.name, mistake.ways[1]))
      end
    end
  end
  return known[exercise]
end

--- A folder for each student, three files in ten of them wrong.
---@param root string
---@param students integer
---@param exercises Exercise[]
---@param all_different boolean
function attempts.class(root, students, exercises, all_different)
  math.randomseed(20171014)
  for student = 1, students do
    local folder = ("%s/%05d"):format(root, student)
    fs.make_folders(folder)
    for _, exercise in ipairs(exercises) do
      local texts = attempts.of(exercise)
      local text = texts[math.random() < SHARE_WRONG and math.random(2, #texts) or 1]
      fs.write(
        ("%s/%s.c"):format(folder, exercise.name),
        text .. (all_different and ("/* %d */\n"):format(student) or "")
      )
    end
  end
end

return attempts
