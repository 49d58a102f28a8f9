-- The answer keys and the references, as files.
local catalogue = require("core.catalogue")
local failure = require("base.failure")
local fs = require("linux.fs")
local messages = require("core.messages")
local paths = require("base.paths")

local keys = {}

---@param exercise Exercise
---@param part string
---@param folder? string of hidden keys
---@return string
function keys.path(exercise, part, folder)
  return ("%s/%s.%s"):format(folder or exercise.keys, exercise.name, part)
end

---@param exercise Exercise
---@param part string
---@param folder? string
---@return string
function keys.read(exercise, part, folder)
  local bytes = fs.read(keys.path(exercise, part, folder))
  return bytes or failure.raise("error.not_built") --[[@as string]]
end

---@param exercise Exercise
---@return string path
function keys.solution(exercise)
  return exercise.root .. "/solutions/" .. catalogue.file(exercise)
end

--- A handout brings its key with it; the full workbook computes one when it is built.
---@return Catalogue
function keys.catalogue()
  local folder = (fs.kind(paths.home .. "/key/index") and paths.home or paths.build) .. "/key"
  local index = fs.load(folder .. "/index") or failure.raise("error.not_built")
  for _, exercise in ipairs(index.exercises) do
    exercise.keys, exercise.root = folder, paths.home
  end
  messages.wishes.course = messages.wishes.course or index.language
  return catalogue.new(index, keys.read)
end

return keys
