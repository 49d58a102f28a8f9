-- Learners' files to time: references, their known mistakes, and whole classes of both.
local build = require("teacher.key.build")
local fs = require("linux.fs")
local keys = require("linux.keys")
local lists = require("base.lists")
local paths = require("base.paths")
local reference = require("teacher.key.reference")
local spec = require("teacher.key.spec")

local attempts = {}

local TRIAL = paths.home .. "/tests/trial/"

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

--- The attempts that a model wrote without seeing the checker, by exercise and all together.
---@return table<string|integer, any>
function attempts.blind()
  local all = {}
  fs.walk(TRIAL, function(path)
    if path:find("%.c$") then
      local attempt = { name = fs.parent(path), text = fs.must_read(TRIAL .. path) }
      all[attempt.name] = lists.extend(all[attempt.name] or {}, { attempt.text })
      all[#all + 1] = attempt
    end
    return true
  end)
  return all
end

---@class Mixture
---@field wrong number the share of the files
---@field is_blind? boolean those are the blind attempts, and not the known mistakes
---@field repeats? boolean files may be the same

--- A folder for each student.
---@param root string
---@param students integer
---@param exercises Exercise[]
---@param mixture Mixture
function attempts.class(root, students, exercises, mixture)
  local blind = attempts.blind()
  math.randomseed(20171014)
  for student = 1, students do
    local folder = ("%s/%05d"):format(root, student)
    fs.make_folders(folder)
    for _, exercise in ipairs(exercises) do
      local texts = attempts.of(exercise)
      local wrong = mixture.is_blind and blind[exercise.name] or lists.slice(texts, 2)
      local text = math.random() < mixture.wrong and wrong[math.random(#wrong)] or texts[1]
      fs.write(
        ("%s/%s.c"):format(folder, exercise.name),
        text .. (mixture.repeats and "" or ("/* %d */\n"):format(student))
      )
    end
  end
end

return attempts
