-- The judge's back end in a browser.
local diagnostics = require("core.diagnostics")
local host = require("web.host") --[[@as web.host]]
local lists = require("base.lists")
local mends = require("web.mends")
local narrow = require("web.narrow")
local pauses = require("web.pauses")
local recursion = require("web.recursion")
local toolchain = require("web.toolchain")
local wire = require("core.wire")
local wording = require("web.wording")

-- As gcc's: hugely negative. Then hugely positive, and zero.
local FIRST_FILL, OTHER_FILLS = 0xFE, { 0x7F, 0 }

-- What it means when the engine ends a run, and not the runtime.
local TRAPS = {
  overflow = { kind = "endless_recursion", detail = "stack overflow" },
  trap = { kind = "undefined_behaviour", detail = "a call that does not fit its function" },
}

local MAX_CASES_SEARCHED = 50
local REPORT = "workbook ([%l_]+) (%x+) ([^\n]*)\n"

---@class WebProgram
---@field object string
---@field files table<integer, string> by their numbers in a place
---@field imports Import[]
---@field has_entry boolean
---@field has_pattern boolean
---@field fill integer the byte for variables that are not initialised
---@field fills_every_pattern? boolean

---@class WebRun: Run
---@field report string
---@field status? integer of a program that was run

---@class WebBackend: Backend
---@field headers SourceFile[]
---@field library table<string, FunctionType|true>
---@field reference fun(exercise: Exercise): string its object
---@field first_printed? string by a case of the first run since this was cleared
---@field private linked? { objects: string, stop: Stop? } what the host has loaded
local WebBackend = {}
WebBackend.__index = WebBackend

---@param files SourceFile[]
---@param variant? Variant
---@return string? assembly, string said, string outcome
function WebBackend:compile(files, variant)
  local sources = lists.extend(lists.slice(self.headers, 1), files)
  local flags = lists.slice(toolchain.VARIANTS[variant] or {}, 1)
  if variant ~= "screening" then
    lists.extend(flags, toolchain.WITH_LINES)
  elseif not table.concat(lists.pluck(files, "text")):find("goto", 1, true) then
    lists.extend(flags, toolchain.WITHOUT_GOTO)
  end
  return toolchain.compile("unit.c", sources, toolchain.WIDE, toolchain.ANSWER, flags)
end

---@param files SourceFile[]
---@param name string
---@param variant? Variant
---@return Build
function WebBackend:build(files, name, variant)
  pauses.take()
  local assembly, output, outcome = self:compile(files, variant)
  pauses.take()
  local raw = wording.without_excerpts(output)
  local found = diagnostics.parse(raw)
  local build = { diagnostics = found, raw = raw, limit = outcome == "limit" }
  if not assembly or variant == "dataflow" then
    return build
  end
  local mended = wording.with_integer_formats(files[1].text, output)
  if mended then
    local first = lists.merge(files[1], { text = mended })
    assembly = self:compile(lists.extend({ first }, lists.slice(files, 2)), variant) or assembly
  end
  local own = lists.set(lists.pluck(files, "name"))
  local narrowing = { library = self.library, only = name, files = own }
  local narrowed = narrow.rewrite(recursion.to_loops(mends.apply(assembly)), narrowing)
  pauses.take()
  local object, said, ending = toolchain.assemble(narrowed.assembly)
  if not object then
    return lists.merge(build, { raw = said .. raw, limit = ending == "limit" })
  end
  narrowed.assembly = nil
  build.program =
    lists.merge(narrowed, { object = object, fill = variant == "zeroed" and 0 or FIRST_FILL })
  return build
end

--- Has the host load these objects, unless it has them already.
---@param objects string[]
---@return Stop? stop why it cannot
function WebBackend:load(objects)
  local identity = table.concat(objects)
  if not self.linked or self.linked.objects ~= identity then
    self.linked = nil
    local module, said = toolchain.link(objects)
    local refusal = not module and said or host.load(module --[[@as string]])
    local stop = refusal
      and {
        kind = "cannot_load",
        symbol = refusal:match("undefined symbol: ([%w_]+)"),
        detail = refusal:match("[^\n]*"),
      }
    self.linked = { objects = identity, stop = stop }
  end
  return self.linked.stop
end

---@param report string
---@param of "stop"|"leak"
---@return string? kind, integer? place, string? detail
local function reported(report, of)
  for kind, place, detail in report:gmatch(REPORT) do
    if (kind == "leak") == (of == "leak") then
      return kind, tonumber(place, 16), detail
    end
  end
end

---@class Execution
---@field letters string with none, the function is a main
---@field input string
---@field limits Limits
---@field only? integer
---@field fill? integer
---@field fills_every_pattern? boolean
---@field environment? string[]
---@field is_screening? boolean its results are checked again anyway

---@param execution Execution
---@return WebRun
local function execute_once(execution)
  local limits = execution.limits
  -- runtime/main.c reads them in this order.
  local argv = {
    "runner",
    execution.letters,
    #execution.input,
    execution.only or 0,
    limits.steps,
    limits.seconds,
    limits.memory,
    limits.output,
    execution.fill or FIRST_FILL,
    execution.fills_every_pattern and 1 or 0,
  }
  local environment = table.concat(execution.environment or {}, "\0")
  local ending, printed, report, values =
    host.execute(table.concat(argv, "\0"), environment, execution.input)
  local kind, _, detail = reported(report, "stop")
  local stop = TRAPS[ending] or { kind = kind or "left_by_exit", detail = detail }
  local status = not kind and math.tointeger(ending) or nil
  return { values = values, printed = printed, report = report, stop = stop, status = status }
end

--- Runs what was loaded last. WebKit gets about one long run in a thousand wrong, so a result
--- stands only when the next run repeats it; of two that differ, a third decides.
---@param execution Execution
---@return WebRun
function WebBackend.execute(_, execution)
  local first = execute_once(execution)
  if execution.is_screening or first.stop.kind == "out_of_time" then
    return first
  end
  local second = execute_once(execution)
  for _, part in ipairs({ "values", "printed", "report" }) do
    if first[part] ~= second[part] then
      return execute_once(execution)
    end
  end
  return first
end

---@param call Call
---@return Stop? stop why its function cannot be called
function WebBackend:link(call)
  local program = call.programs[#call.programs] --[[@as WebProgram]]
  if not program.has_entry then
    return { kind = "cannot_load", symbol = call.name, detail = "" }
  end
  local objects = lists.pluck(lists.slice(call.programs, 1, #call.programs - 1), "object")
  table.insert(objects, 1, program.object)
  return self:load(lists.extend(objects, lists.map(call.references, self.reference)))
end

---@param call Call
---@param cases string
---@param only? integer
---@return WebRun
function WebBackend:run(call, cases, only)
  pauses.take_if_due()
  local program, stop = call.programs[#call.programs], self:link(call)
  if stop then
    return { values = "", printed = "", report = "", stop = stop }
  end
  local run = self:execute({
    letters = wire.letters(call.signature),
    input = cases,
    limits = call.limits,
    only = only,
    is_screening = call.is_screening,
    fill = program.fill,
    fills_every_pattern = program.fills_every_pattern,
  })
  if not self.first_printed then
    local record = lists.find(wire.decode_records(run.values, MAX_CASES_SEARCHED), function(one)
      return one.printed ~= ""
    end)
    self.first_printed = record and record.printed or ""
  end
  return run
end

--- There is only ever one frame: the line that the code noted last.
---@param call Call
---@param run WebRun
---@param of "stop"|"leak"
---@return Trace
function WebBackend.trace(_, call, run, of)
  local _, place = reported(run.report, of)
  local file = place and call.programs[#call.programs].files[place // narrow.LINES_PER_FILE]
  if not file then
    return { frames = {}, raw = "" }
  end
  return { frames = { { file = file, line = place % narrow.LINES_PER_FILE } }, raw = "" }
end

--- The fill is an argument of the run, so this needs no compiler.
---@param program WebProgram
---@return WebProgram[]
function WebBackend.refilled(_, program)
  if program.fill == 0 and not program.has_pattern then
    return {}
  end
  return lists.map(OTHER_FILLS, function(fill)
    return lists.merge(program, { fill = fill, fills_every_pattern = true })
  end)
end

local backend = {}

---@param headers table<string, string> the course's, by the name that includes them
---@param library table<string, FunctionType|true>
---@param reference fun(exercise: Exercise): string
---@return WebBackend
function backend.open(headers, library, reference)
  local files = lists.map(lists.sorted_keys(headers), function(name)
    return { name = name, text = headers[name] }
  end)
  return setmetatable({ headers = files, library = library, reference = reference }, WebBackend)
end

return backend
