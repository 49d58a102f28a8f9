-- Which of the learner's functions an experiment runs on: those it calls, and those that they call.
local lists = require("base.lists")

local needs = {}

local UNUSABLE = lists.set({ "todo", "missing", "compile_error" })

---@class Import a name that a program leaves undefined
---@field name string
---@field optional? boolean it is weak

---@class Built
---@field program? Program
---@field imports Import[]

---@class Answers the learner's
---@field verdict fun(exercise: Exercise): Verdict
---@field build fun(exercise: Exercise): Built

---@class Needs each in the order of the course
---@field programs Program[]
---@field lacking Exercise[] not written yet, or not compiling
---@field failing Exercise[] needed, although they do not pass

--- An optional function is used only if it and all that it calls pass.
---@param loaded Catalogue
---@param imports Import[] the experiment's
---@param answers Answers
---@return Needs
function needs.of(loaded, imports, answers)
  local built, fails = {}, {}

  --- Adds the exercise and all that it calls to `needed`.
  ---@param exercise Exercise
  ---@param needed table<Exercise, true>
  local function need(exercise, needed)
    if not built[exercise] then
      local status = answers.verdict(exercise).status
      fails[exercise] = status ~= "pass"
      built[exercise] = UNUSABLE[status] and { imports = {} } or answers.build(exercise)
    end
    needed[exercise] = true
    for _, import in ipairs(built[exercise].imports) do
      local called = loaded.by_name[import.name]
      if called and called.position < exercise.position then
        need(called, needed)
      end
    end
  end

  local function failing(set)
    return lists.filter(loaded.exercises, function(exercise)
      return set[exercise] and fails[exercise]
    end)
  end

  local needed = {}
  for _, import in ipairs(imports) do
    local its = {}
    if loaded.by_name[import.name] then
      need(loaded.by_name[import.name], its)
    end
    if not import.optional or not failing(its)[1] then
      needed = lists.merge(needed, its)
    end
  end
  return {
    programs = lists.map(loaded.exercises, function(exercise)
      return needed[exercise] and built[exercise].program
    end),
    lacking = lists.filter(loaded.exercises, function(exercise)
      return needed[exercise] and not built[exercise].program
    end),
    failing = failing(needed),
  }
end

return needs
