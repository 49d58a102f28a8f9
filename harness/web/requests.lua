-- What checker.js asks for, in JSON. A request waits whenever it needs a pack, and a search
-- also pauses for other requests.
local desk = require("web.desk")
local dkjson = require("dkjson")
local earlier = require("core.earlier")
local explanation = require("core.explain.explanation")
local formats = require("terminal.formats")
local harmless = require("base.text").harmless
local host = require("web.host") --[[@as web.host]]
local judge = require("core.judge")
local layout = require("terminal.layout")
local lists = require("base.lists")
local messages = require("core.messages")

-- A record's message is never wrapped, so it needs no line breaks.
package.loaded["native.text"] = {
  width = function(text)
    return tonumber(host.width(text))
  end,
}
table.insert(messages.FOLDERS, "terminal.messages")

---@type Desk?
local opened

---@alias Underway { thread: thread, language: string? }
---@type Underway, Underway?
local pending, paused

--- A block, with what a page needs in place of an exercise and its chapter's file.
---@param block Block
---@return table
local function for_page(block)
  if block.kind ~= "reading" then
    return block
  end
  local lesson = messages.pick(block.exercise.lessons)
  return {
    kind = block.kind,
    label = block.label,
    exercise = block.exercise.name,
    pitfalls = block.section == lesson.pitfalls,
    heading = block.section.heading,
  }
end

--- The blocks name only the first few.
---@param repair Repair
---@return integer[]
local function lines_of(repair)
  local places = {}
  for _, fault in ipairs(repair.faults) do
    lists.extend(places, fault.places)
  end
  return lists.sorted_keys(lists.set(lists.pluck(places, "line")))
end

---@param own Desk
---@param attempt Attempt
---@param judged { verdict: Verdict, printed: string }
---@return table
local function record_of(own, attempt, judged)
  local path, verdict = attempt.source.files[1].path, judged.verdict
  local result = { exercise = attempt.exercise, verdict = verdict, paths = { path } }
  local function locate(chapter)
    return (chapter:gsub("^/", ""))
  end
  local view = { style = layout.PLAIN, catalogue = own.catalogue, locate = locate }
  local record = formats.record(view, result)
  record.blocks = lists.map(explanation.blocks(own.catalogue, result), for_page)
  record.rests_on = lists.map(earlier.attempts(own.catalogue, attempt), function(other)
    return other.exercise.name
  end)
  record.repair_lines = verdict.repair and lines_of(verdict.repair)
  record.edit = explanation.hinted_edit(own.catalogue, result)
  record.printed = harmless(verdict.example and verdict.example.printed or judged.printed)
  if (verdict.raw or "") ~= "" then
    record.raw = harmless((verdict.raw:gsub("%f[%w]unit%.c", attempt.exercise.name .. ".c")))
  end
  return record
end

---@param own Desk
---@param request { name: string, source: string, others: table<string, string>? }
---@return Attempt
local function attempt_of(own, request)
  local exercise = assert(own.catalogue.by_name[request.name], "no such exercise")
  return own:attempt(
    exercise,
    lists.merge(request.others or {}, { [request.name] = request.source })
  )
end

---@type table<string, fun(own: Desk, request: table): table>
local ANSWERS = {}

function ANSWERS.check(own, request)
  local attempt = attempt_of(own, request)
  local searched = request.search and own:searched_already(attempt)
  local judged = searched or own:judge(attempt)
  local record = record_of(own, attempt, judged)
  if request.search and judge.may_gain(judged.verdict) then
    record.searching = messages.say("repair.searching")
  end
  return record
end

function ANSWERS.search(own, request)
  local attempt = attempt_of(own, request)
  return record_of(own, attempt, own:search(attempt))
end

--- For a check that the page had to end itself. Only the compiler can take that long.
function ANSWERS.give_up(own, request)
  local verdict = { status = "limit", share = 0, finding = { id = "compiler_limit" } }
  return record_of(own, attempt_of(own, request), { verdict = verdict, printed = "" })
end

function ANSWERS.compile(own, request)
  local call = judge.prepare(own:task(attempt_of(own, request)))
  return { linked = call ~= nil and not own:backend():link(call) }
end

function ANSWERS.run(own, request)
  return require("web.experiment").run(own, request.name, request.sources, messages.language())
end

function ANSWERS.recognise(own, request)
  local answers = require("web.recognition").answers(own.catalogue, request.files)
  return setmetatable(answers, { __jsontype = "object" })
end

local requests = {}

---@alias RequestState "fetch"|"paused"|"done"

---@return RequestState, string? pack_or_answer
function requests.resume()
  messages.wishes.option = pending.language
  local succeeded, text = coroutine.resume(pending.thread)
  if not succeeded then
    error(debug.traceback(pending.thread, type(text) == "table" and text.id or text), 0)
  elseif not text then
    paused = pending
    return "paused"
  end
  return coroutine.status(pending.thread) == "dead" and "done" or "fetch", text
end

--- The kind "go_on" takes up the search that paused last.
---@param json string
---@return RequestState, string? pack_or_answer
function requests.begin(json)
  local request = dkjson.decode(json) --[[@as table]]
  if request.kind == "go_on" then
    pending, paused = assert(paused, "no search has paused"), nil
  else
    local thread = coroutine.create(function()
      opened = opened or desk.open()
      return dkjson.encode(ANSWERS[request.kind](opened, request))
    end)
    pending = { thread = thread, language = request.language }
  end
  return requests.resume()
end

return requests
