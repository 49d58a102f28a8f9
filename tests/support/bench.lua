-- Judges and calls C inside the spec's own process, past the cache. Quicker than ./workbook.
local answers = require("key.answers")
local catalogue = require("engine.catalogue")
local compare = require("engine.compare")
local explanation = require("report.explanation")
local judge = require("engine.judge")
local layout = require("report.layout")
local lists = require("base.lists")
local source = require("engine.source")
local trial = require("engine.trial")
local wire = require("engine.wire")
local workshop = require("engine.workshop")

local loaded = require("tests.support.workbook").catalogue
local bench = { workshop = workshop.open(loaded.headers) }

---@param name string
---@param text string
---@return Task
local function task_of(name, text)
  bench.workshop:clear()
  return {
    workshop = bench.workshop,
    catalogue = loaded,
    exercise = loaded.by_name[name],
    source = source.of(text),
  }
end

---@param name string
---@param text string
---@return Verdict verdict, string message as the learner would read it
function bench.verdict(name, text)
  local verdict = judge.verdict(task_of(name, text))
  local result = { exercise = loaded.by_name[name], verdict = verdict, paths = { name .. ".c" } }
  return verdict, explanation.message({ style = layout.PLAIN, catalogue = loaded }, result)
end

--- Valid until the next text is compiled.
---@param name string
---@param text string
---@return Subject? subject nil if it does not compile
function bench.compile(name, text)
  return (judge.prepare(task_of(name, text)))
end

--- The first group that the code fails or leaks in, with no diagnosis.
---@param subject Subject
---@param keys? string a folder of hidden keys; by default, the public ones
---@return Outcome?
function bench.first_failure(subject, keys)
  for _, group in ipairs(catalogue.key(loaded.by_name[subject.name], keys).groups) do
    local outcome = trial.run(subject, { group })[1]
    if outcome.failed or outcome.leaked then
      return outcome
    end
  end
end

--- All that the code gives for each case: its result, and then what it wrote.
---@param subject Subject
---@param cases table[] arguments by name; for an array that is only written, its length
---@return Answer[]
function bench.call(subject, cases)
  local encoded = lists.map(cases, function(case)
    return wire.encode_case(subject.signature, case)
  end)
  return lists.map(answers.call(subject, encoded), function(values)
    return compare.answer(subject.signature, values)
  end)
end

return bench
