-- Tells which exercise each of a learner's files answers, when they are loaded back.
local c_reader = require("core.c_reader")
local lists = require("base.lists")
local source = require("core.source")
local text = require("base.text")

local recognition = {}

-- How good a file's claim is to be the answer.
local STUB, BESIDE_ANOTHER, DEFINES_IT, NAMED_AFTER_IT = 1, 2, 3, 4

local WORKBOOK_PARTS = lists.set({ "build", "chapters", "harness", "solutions", "tests", "tools" })

--- A whole copy of the workbook has references and tests beside its exercises/.
---@param files table<string, string>
---@return string[] paths
local function learners_own(files)
  local paths, roots = lists.sorted_keys(files), {}
  for _, path in ipairs(paths) do
    roots[("/" .. path):match("^(.*/)exercises/") or ""] = true
  end
  return lists.filter(paths, function(path)
    for start, folder in ("/" .. path):gmatch("()([^/]+)/") do
      if WORKBOOK_PARTS[folder] and roots[("/" .. path):sub(1, start - 1)] then
        return false
      end
    end
    return path:lower():find("%.c$")
  end)
end

---@param loaded Catalogue
---@param files table<string, string> by path
---@return table<string, string> by exercise
function recognition.answers(loaded, files)
  local answers, claims = {}, {}
  for _, path in ipairs(learners_own(files)) do
    local code = source.plain_text(files[path])
    local stem = text.base_name(path):lower():sub(1, -3)
    local function claim(name, strength)
      if loaded.by_name[name] and strength > (claims[name] or 0) then
        answers[name], claims[name] = code, strength
      end
    end
    local functions = c_reader.functions(c_reader.items(code:sub(1, source.MAX_BYTES)))
    claim(stem, functions[stem] and c_reader.is_stub(functions[stem]) and STUB or NAMED_AFTER_IT)
    for _, item in ipairs(functions) do
      if not c_reader.is_stub(item) then
        claim(item.name, loaded.by_name[stem] and BESIDE_ANOTHER or DEFINES_IT)
      end
    end
  end
  return answers
end

return recognition
