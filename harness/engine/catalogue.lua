-- The exercises in order, and the answer key of each (made by harness/key).
local failure = require("base.failure")
local fs = require("base.fs")
local lists = require("base.lists")
local literal = require("base.literal")
local paths = require("base.paths")

---@class Exercise
---@field name string
---@field chapter string
---@field points number
---@field prototype string
---@field digest string of all that its key was made from
---@field stub_digest string
---@field uses string[] the earlier exercises that its reference calls
---@field letters string its signature, for the runner
---@field position integer
---@field keys string the folder of its key
---@field root string the folder with its chapters/ and solutions/

---@class Group
---@field name "ordinary"|"edges"|"large"
---@field expected string[] the reference's values for each case
---@field bowls? Bowl[]
---@field file string its cases

---@class Key
---@field signature Signature
---@field limits table what this exercise changes in the runner's limits
---@field groups Group[]

---@class Catalogue
---@field exercises Exercise[]
---@field by_name table<string, Exercise>
---@field headers table<string, string>
---@field digest string
---@field handout? boolean it has no references, so earlier exercises are the learner's own
---@field language? string the course's
---@field limits? table the course's
local Catalogue = {}
Catalogue.__index = Catalogue

---@param exercise Exercise
---@param suffix string
---@param folder? string
---@return string
function Catalogue.path(exercise, suffix, folder)
  return ("%s/%s.%s"):format(folder or exercise.keys, exercise.name, suffix)
end

local loaded = {}

---@param path string
---@return any
local function read_once(path)
  loaded[path] = loaded[path] or literal.read(path) or failure.raise("error.not_built")
  return loaded[path]
end

---@param exercise Exercise
---@param folder? string of hidden keys
---@return Key
function Catalogue.key(exercise, folder)
  local key = read_once(Catalogue.path(exercise, "key", folder))
  for _, group in ipairs(key.groups) do
    group.file = Catalogue.path(exercise, group.name, folder)
  end
  return key
end

---@param exercise Exercise
---@return Teaching
function Catalogue.teaching(exercise)
  return read_once(Catalogue.path(exercise, "teaching"))
end

--- Where an exercise's file is, below exercises/ or solutions/.
---@param exercise Exercise
---@return string
function Catalogue.file(exercise)
  return ("%s/%s.c"):format(exercise.chapter, exercise.name)
end

---@param exercise Exercise
---@return string path
function Catalogue.solution(exercise)
  return exercise.root .. "/solutions/" .. Catalogue.file(exercise)
end

--- The exercises before this one that `names` calls on, and those that they call, in order.
---@param position integer
---@param names table<string, true>
---@param calls? fun(earlier: Exercise): table<string, true> by default, what its reference calls
---@return Exercise[]
function Catalogue:needed(position, names, calls)
  local wanted, needed = lists.merge(names), {}
  for index = position - 1, 1, -1 do
    local earlier = self.exercises[index]
    if wanted[earlier.name] then
      table.insert(needed, 1, earlier)
      wanted = lists.merge(wanted, calls and calls(earlier) or lists.set(earlier.uses))
    end
  end
  return needed
end

--- The course's libraries that code with these identifiers may call. Of a private exercise it
--- gets only a stand-in.
---@param exercise Exercise
---@param names table<string, true>
---@return string[] trusted, Private[] private_ones
function Catalogue:references(exercise, names)
  local trusted, private_ones = { paths.support }, {}
  for _, earlier in ipairs(self.handout and {} or self:needed(exercise.position, names)) do
    local library = Catalogue.path(earlier, "so")
    if earlier.root ~= paths.home then
      table.insert(
        private_ones,
        { library = library, name = earlier.name, letters = earlier.letters }
      )
      library = Catalogue.path(earlier, "proxy")
    end
    table.insert(trusted, library)
  end
  return trusted, private_ones
end

--- The exercises that the words name. A chapter's number or name stands for its exercises.
---@param words string[]
---@return Exercise[]?, Failure?
function Catalogue:select(words)
  local chosen = {}
  for _, word in ipairs(words) do
    local name = fs.base(word:gsub("/+$", "")):gsub("%.c$", "")
    local matches = lists.filter(self.exercises, function(exercise)
      local number = name:find("^%d+$") and tonumber(name)
      return exercise.name == name
        or exercise.chapter == name
        or tonumber(exercise.chapter:match("^%d+")) == number
    end)
    if #matches == 0 then
      local nearest = require("base.spelling").nearest(name, lists.pluck(self.exercises, "name"))
      local id = name:find("^%d+$") and "error.unknown_chapter" or "error.unknown_exercise"
      return nil, { id = id, values = { name = word, nearest = nearest } }
    end
    chosen = lists.merge(chosen, lists.set(matches))
  end
  return lists.filter(self.exercises, function(exercise)
    return #words == 0 or chosen[exercise]
  end)
end

local catalogue = {
  path = Catalogue.path,
  key = Catalogue.key,
  teaching = Catalogue.teaching,
  file = Catalogue.file,
  solution = Catalogue.solution,
}

---@param index table exercises, headers and digest
---@return Catalogue
function catalogue.new(index)
  index.by_name = {}
  for position, exercise in ipairs(index.exercises) do
    exercise.position = position
    index.by_name[exercise.name] = exercise
  end
  return setmetatable(index, Catalogue)
end

--- A handout brings its key with it; the full workbook computes one when it is built.
---@return Catalogue
function catalogue.load()
  local keys = (fs.kind(paths.home .. "/key/index") and paths.home or paths.build) .. "/key"
  local index = literal.read(keys .. "/index") or failure.raise("error.not_built")
  for _, exercise in ipairs(index.exercises) do
    exercise.keys, exercise.root = keys, paths.home
  end
  require("messages").prefer(index.language)
  return catalogue.new(index)
end

return catalogue
