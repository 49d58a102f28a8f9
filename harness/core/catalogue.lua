-- The exercises in order, and the answer key of each (made by teacher/key).
local lists = require("base.lists")
local literal = require("base.literal")
local spelling = require("base.spelling")
local text = require("base.text")

---@class Section
---@field line integer
---@field heading string

---@class Lesson an exercise's chapter, in one language
---@field path string below the exercise's root
---@field title string
---@field explains Section
---@field pitfalls Section

---@class Exercise
---@field name string
---@field chapter string
---@field points number
---@field prototype string
---@field letters string its signature, for a back end
---@field digest string of all that its key was made from
---@field stub_digest string
---@field uses string[] the earlier exercises that its reference calls
---@field lessons table<string, Lesson> by language
---@field is_private? boolean it is a teacher's own
---@field position integer
---@field keys string on a disk, the folder of its key
---@field root string and the folder with its chapters/ and solutions/

---@class Group
---@field name "ordinary"|"edges"|"large"
---@field expected string[] the reference's values for each case
---@field bowls? Bowl[]
---@field cases string as wire.lua encodes them

---@class Key
---@field signature Signature
---@field limits table what this exercise changes in the limits
---@field groups Group[]

---@alias Texts table<string, string> by language

---@class Teaching the part of a key that only a failure needs
---@field hints Texts[]
---@field keeps_back? boolean a course has left some of them out
---@field mistakes table<string, Texts> each also with its `see`
---@field fingerprints Fingerprint[]
---@field working table<string, table<integer, string[]>> by group and case
---@field typical table<string, table<integer, true>>

---@class Catalogue
---@field exercises Exercise[]
---@field by_name table<string, Exercise>
---@field headers table<string, string>
---@field digest string
---@field handout? boolean it has no references, so earlier exercises are the learner's own
---@field language? string the course's
---@field limits? table the course's
---@field read fun(exercise: Exercise, part: string, hidden?: string): string a part of a key
---@field private decoded table<string, any>
local Catalogue = {}
Catalogue.__index = Catalogue

---@param exercise Exercise
---@param part string
---@param hidden? string
---@return any
function Catalogue:decode(exercise, part, hidden)
  local name = ("%s.%s %s"):format(exercise.name, part, hidden)
  self.decoded[name] = self.decoded[name] or literal.decode(self.read(exercise, part, hidden))
  return self.decoded[name] or error({ id = "error.not_built" }, 0)
end

---@param exercise Exercise
---@param hidden? string which set of hidden cases; by default, the public ones
---@return Key
function Catalogue:key(exercise, hidden)
  local key = self:decode(exercise, "key", hidden)
  for _, group in ipairs(key.groups) do
    group.cases = group.cases or self.read(exercise, group.name, hidden)
  end
  return key
end

---@param exercise Exercise
---@return Teaching
function Catalogue:teaching(exercise)
  return self:decode(exercise, "teaching")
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

--- The exercises that the words name. A chapter's number or name stands for its exercises.
---@param words string[]
---@return Exercise[]?, Failure?
function Catalogue:select(words)
  local chosen = {}
  for _, word in ipairs(words) do
    local name = text.base_name(word:gsub("/+$", "")):gsub("%.c$", "")
    local number = name:find("^%d+$") and tonumber(name)
    local matches = lists.filter(self.exercises, function(exercise)
      return exercise.name == name
        or exercise.chapter == name
        or tonumber(exercise.chapter:match("^%d+")) == number
    end)
    if #matches == 0 then
      local nearest = spelling.nearest(name, lists.pluck(self.exercises, "name"))
      local id = number and "error.unknown_chapter" or "error.unknown_exercise"
      return nil, { id = id, values = { name = word, nearest = nearest } }
    end
    chosen = lists.merge(chosen, lists.set(matches))
  end
  return lists.filter(self.exercises, function(exercise)
    return #words == 0 or chosen[exercise]
  end)
end

local catalogue = {}

--- Where an exercise's file is, below exercises/ or solutions/.
---@param exercise Exercise
---@return string
function catalogue.file(exercise)
  return ("%s/%s.c"):format(exercise.chapter, exercise.name)
end

---@param index table exercises, headers and digest
---@param read fun(exercise: Exercise, part: string, hidden?: string): string
---@return Catalogue
function catalogue.new(index, read)
  index.by_name, index.read, index.decoded = {}, read, {}
  for position, exercise in ipairs(index.exercises) do
    exercise.position = position
    index.by_name[exercise.name] = exercise
  end
  return setmetatable(index, Catalogue)
end

return catalogue
