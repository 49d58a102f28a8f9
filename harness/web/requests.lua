-- What checker.js asks for, in JSON. A request pauses whenever it needs a pack.
local desk = require("web.desk")
local dkjson = require("dkjson")
local earlier = require("core.earlier")
local explanation = require("core.explain.explanation")
local formats = require("terminal.formats")
local harmless = require("base.text").harmless
local host = require("web.host") --[[@as web.host]]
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
---@type thread
local pending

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
  return record_of(own, attempt, own:judge(attempt))
end

--- For a check that the page had to end itself. Only the compiler can take that long.
function ANSWERS.give_up(own, request)
  local verdict = { status = "limit", share = 0, finding = { id = "compiler_limit" } }
  return record_of(own, attempt_of(own, request), { verdict = verdict, printed = "" })
end

function ANSWERS.compile(own, request)
  local call = require("core.judge").prepare(own:task(attempt_of(own, request)))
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

---@return "fetch"|"done" state, string pack_or_answer
function requests.resume()
  local succeeded, text = coroutine.resume(pending)
  if not succeeded then
    error(debug.traceback(pending, type(text) == "table" and text.id or text), 0)
  end
  return coroutine.status(pending) == "dead" and "done" or "fetch", text
end

---@param json string
---@return "fetch"|"done" state, string pack_or_answer
function requests.begin(json)
  local request = dkjson.decode(json) --[[@as table]]
  messages.wishes.option = request.language
  pending = coroutine.create(function()
    opened = opened or desk.open()
    return dkjson.encode(ANSWERS[request.kind](opened, request))
  end)
  return requests.resume()
end

return requests
