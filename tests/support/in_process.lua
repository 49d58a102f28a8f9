-- Judges and calls C inside the spec's own process, past the cache. Quicker than ./workbook.
local answers = require("teacher.key.answers")
local backend = require("linux.backend")
local compare = require("core.compare")
local judge = require("core.judge")
local layout = require("terminal.layout")
local lists = require("base.lists")
local source = require("core.source")
local trial = require("core.trial")
local wire = require("core.wire")

local loaded = require("tests.support.workbook").catalogue
local search = require("core.repair.search")
local verdict = require("terminal.verdict")
local in_process = { backend = backend.open(loaded.headers) }

---@param name string
---@param text string
---@return Task
local function task_of(name, text)
  in_process.backend:clear()
  return {
    backend = in_process.backend,
    catalogue = loaded,
    exercise = loaded.by_name[name],
    source = source.of(text),
  }
end

---@param name string
---@param text string
---@param searches? boolean for a repair too
---@return Verdict verdict, string message as the learner would read it
function in_process.verdict(name, text, searches)
  local task = task_of(name, text)
  local found = judge.verdict(task)
  if searches and judge.may_gain(found) then
    found = search.verdict(task, found)
    assert(not found.search_fault, found.search_fault)
  end
  local result = { exercise = loaded.by_name[name], verdict = found, paths = { name .. ".c" } }
  return found, verdict.message({ style = layout.PLAIN, catalogue = loaded }, result)
end

--- Valid until the next text is compiled.
---@param name string
---@param text string
---@return Call? call nil if it does not compile
function in_process.compile(name, text)
  return (judge.prepare(task_of(name, text)))
end

--- The first group that the code fails or leaks in, with no diagnosis.
---@param call Call
---@param keys? string a folder of hidden keys; by default, the public ones
---@return Outcome?
function in_process.first_failure(call, keys)
  for _, group in ipairs(loaded:key(loaded.by_name[call.name], keys).groups) do
    local outcome = trial.run(in_process.backend, call, { group })[1]
    if outcome.failed or outcome.leaked then
      return outcome
    end
  end
end

--- All that the code gives for each case: its result, and then what it wrote.
---@param call Call
---@param cases table[] arguments by name; for an array that is only written, its length
---@return Answer[]
function in_process.call(call, cases)
  local encoded = lists.map(cases, function(case)
    return wire.encode_case(call.signature, case)
  end)
  return lists.map(answers.call(in_process.backend, call, encoded), function(values)
    return compare.answer(call.signature, values)
  end)
end

return in_process
