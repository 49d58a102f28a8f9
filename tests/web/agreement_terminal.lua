-- What the terminal says of an answer, judged in this process.
local explanation = require("core.explain.explanation")
local in_process = require("tests.support.in_process")
local judge = require("core.judge")
local search = require("core.repair.search")
local source = require("core.source")

local loaded = require("tests.support.workbook").catalogue
local terminal = {}

---@type table<AgreementCase, Verdict>, table<AgreementCase, Verdict>
local first_verdicts, searched_verdicts = {}, {}

---@param case AgreementCase
---@return Task
local function task_of(case)
  local file = { path = case.name .. ".c", text = source.plain_text(case.text) }
  in_process.backend:clear()
  return {
    backend = in_process.backend,
    catalogue = loaded,
    exercise = loaded.by_name[case.name],
    source = source.load(file, loaded.headers, function() end),
  }
end

---@param verdict Verdict
---@return table record the fields of checker.js's that are compared
local function record_of(verdict)
  return {
    status = verdict.status,
    mistake = explanation.mistake(verdict),
    line = (explanation.place(verdict) or {}).line,
    edit = verdict.repair and explanation.edit(verdict.repair),
  }
end

---@param case AgreementCase
---@return Verdict
local function first_verdict(case)
  first_verdicts[case] = first_verdicts[case] or judge.verdict(task_of(case))
  return first_verdicts[case]
end

--- Before any search.
---@param case AgreementCase
---@return table
function terminal.first(case)
  return record_of(first_verdict(case))
end

---@param case AgreementCase
---@return table
function terminal.searched(case)
  local verdict = searched_verdicts[case] or first_verdict(case)
  searched_verdicts[case] = judge.may_gain(verdict) and search.verdict(task_of(case), verdict)
    or verdict
  return record_of(searched_verdicts[case])
end

return terminal
