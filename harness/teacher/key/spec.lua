-- Loads the Lua file beside a reference. docs/adding.md explains each field.
local fs = require("linux.fs")
local lists = require("base.lists")

local spec = {}

---@class Mistake
---@field id string
---@field ways Edit[] each turns the reference into a way of making this mistake
---@field near? string names; if no repair is found, the first that the answer uses gives its line
---@field without? string a name; an answer that lacks it and uses `near` has made this mistake
---@field see? string the exercise whose section explains it, or "pitfalls"
---@field en? string
---@field th? string

---@class CaseMakers
---@field small? fun(): table[] every tiny input, and edges chosen by hand
---@field random? fun(): table
---@field large? fun(number: integer): table
---@field random_count? integer
---@field large_count? integer

---@class Spec
---@field cases CaseMakers
---@field examples? fun(given: Given): table[] cases with an `expect`, to three decimals
---@field is_edge? fun(case: table): any
---@field outputs? table<string, fun(case: table): integer> the length of each write-only array
---@field counted? string the output whose used length is the result
---@field nudges? Edit[] a case is left out if one of these changes its answer, unless it is `exact`
---@field bowl? fun(case: table, best: Answer): Bowl
---@field limits? table
---@field points? number
---@field working? fun(case: table): string[]?
---@field hints? Texts[]
---@field mistakes? Mistake[]

local FIELDS = lists.set(lists.words([[
  cases examples is_edge outputs counted nudges bowl limits points working hints mistakes
]]))

---@param path string
---@return Spec
function spec.load(path)
  local text = fs.must_read(path):gsub("^\xEF\xBB\xBF", "")
  local loaded = assert(load(text, "@" .. path, "t"))()
  assert(type(loaded) == "table" and loaded.cases, "it must return a table with `cases`")
  for field in pairs(loaded) do
    assert(FIELDS[field], "unknown field " .. tostring(field))
  end
  for _, mistake in ipairs(loaded.mistakes or {}) do
    assert(
      not mistake.without or #lists.words(mistake.near or "") == 1,
      ("mistake %s: `without` needs one name in `near`"):format(mistake.id)
    )
  end
  return loaded
end

return spec
