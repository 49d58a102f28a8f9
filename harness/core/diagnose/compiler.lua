-- Reads what gcc or clang said, and puts it in a learner's terms.
local lists = require("base.lists")
local match = require("base.match")
local pasted = require("core.diagnose.pasted")
local MAX_MESSAGE_BYTES = require("core.diagnostics").MAX_MESSAGE_BYTES
local phrases = require("core.diagnose.compiler_phrases")
local clues = require("core.diagnose.clues")
local scene = require("core.diagnose.scene")
local source = require("core.source")

local compiler = {}

local MAX_WARNINGS = 5
local MAX_RAW_BYTES = 8 * 1024

---@param loaded Source
---@param diagnostic Diagnostic
---@param rules string[][]
---@param fallback string
---@return Finding
local function finding_of(loaded, diagnostic, rules, fallback)
  local id, name = match(rules, diagnostic.message)
  return {
    id = id or fallback,
    vague = not id or nil,
    values = { name = name, message = diagnostic.message },
    place = source.place(loaded, diagnostic.file, diagnostic.line),
  }
end

---@param diagnostics Diagnostic[]
---@param index integer
---@return Diagnostic[]
local function notes_after(diagnostics, index)
  local last = index
  while diagnostics[last + 1] and diagnostics[last + 1].kind == "note" do
    last = last + 1
  end
  return lists.slice(diagnostics, index + 1, last)
end

---@param notes Diagnostic[]
---@param kind string
---@return Diagnostic?
local function last_note(notes, kind)
  local found = lists.filter(notes, function(note)
    return match(phrases.notes, note.message) == kind
  end)
  return found[#found]
end

--- One diagnostic as a finding, at the place where both compilers would have it.
---@param task Task
---@param diagnostics Diagnostic[]
---@param index integer
---@param finding Finding as its phrase alone names it
---@return Finding
local function explained(task, diagnostics, index, finding)
  local diagnostic, notes = diagnostics[index], notes_after(diagnostics, index)
  local at = last_note(notes, "expansion") or diagnostic
  local place, column = source.place(task.source, at.file, at.line), at.column
  if place and (finding.id == "missing_semicolon" or finding.values.name == ")") then
    local line
    line, column = scene.step_back(task.source.files[place.file], at.line, column)
    place = source.place(task.source, at.file, line)
  end
  local on_line = lists.filter(diagnostics, function(other)
    return other.file == diagnostic.file and other.line == diagnostic.line
  end)
  return clues.follow(task, lists.merge(finding, { place = place }), {
    at = at.file,
    column = column,
    said = table.concat(lists.pluck(lists.extend({ diagnostic }, notes), "message"), "\n"),
    also = table.concat(lists.pluck(on_line, "message"), "\n"),
    earlier = last_note(notes, "earlier"),
  })
end

---@param task Task
---@param diagnostics Diagnostic[]
---@return Finding[]?
function compiler.warnings(task, diagnostics)
  local findings, told = {}, {}
  for index, diagnostic in ipairs(diagnostics) do
    if diagnostic.kind == "warning" and #findings < MAX_WARNINGS then
      local message = diagnostic.message
      local finding = finding_of(task.source, diagnostic, phrases.warnings, "warn_other")
      -- One line gets each warning once, unless they are about different variables.
      local name = (finding.values.name or ""):match("^[%w_]+$") or ""
      local gist = table.concat({ finding.id, name, diagnostic.file, diagnostic.line }, " ")
      if not told[message] and not told[gist] and not match(phrases.echoes, message) then
        findings[#findings + 1] = explained(task, diagnostics, index, finding)
      end
      told[message], told[gist] = true, true
    end
  end
  return findings[1] and findings
end

--- A format that does not fit its values prints rubbish, which may look like any other mistake.
---@param verdict Verdict
---@return Finding?
function compiler.spoilt_by_format(verdict)
  local writes_text = verdict.example and (verdict.example.actual or ""):find('"')
  local warning = writes_text
    and lists.find(verdict.warnings or {}, function(one)
      return one.id == "warn_format"
    end)
  local is_unexplained = not verdict.finding or verdict.finding.id == "constant_answer"
  return is_unexplained and warning and lists.merge(warning, { id = "format_mismatch" }) or nil
end

--- Which variable it is, of a source that is known to read an uninitialised one. Compilers differ
--- on which read they blame, so the line is that of the declaration, where the mend goes.
---@param loaded Source
---@param diagnostics Diagnostic[] of a build that followed the values through the loops
---@return Finding
function compiler.uninitialised(loaded, diagnostics)
  for index, diagnostic in ipairs(diagnostics) do
    local finding = finding_of(loaded, diagnostic, phrases.warnings, "")
    if finding.id == "warn_uninitialised" and finding.values.name:find("^[%w_.]+$") then
      local declared = lists.find(lists.slice(diagnostics, index + 1), function(later)
        return select(2, match(phrases.notes, later.message)) == finding.values.name:match("[^.]*")
      end) or diagnostic
      local place = source.place(loaded, declared.file, declared.line)
      return { id = "uninitialised", values = finding.values, place = place }
    end
  end
  return { id = "uninitialised" }
end

--- Running off the end of a function, or a bare `return`, gives whatever a register holds, which
--- may be right by luck. Where the compiler warns of it, this makes the exercise's function stop.
---@param loaded Source
---@param name string
---@param diagnostics Diagnostic[]
---@return SourceFile[]?
function compiler.guard_returns(loaded, name, diagnostics)
  local guard = "{ void guards_stop(const char *); "
    .. ('if (!__builtin_strcmp(__func__, %q)) guards_stop("no_return"); }'):format(name)
  local ends = {}
  for _, diagnostic in ipairs(diagnostics) do
    if
      diagnostic.file == "unit.c"
      and match(phrases.warnings, diagnostic.message) == "warn_no_return"
    then
      ends[diagnostic.line] = diagnostic.column
    end
  end
  if not next(ends) then
    return nil
  end
  local number, files = 0, lists.slice(loaded.files, 1)
  local text = files[1].text:gsub("[^\n]*", function(line)
    number = number + 1
    local column = ends[number]
    if column and line:find("^}", column) then
      return line:sub(1, column - 1) .. ";" .. guard .. line:sub(column)
    elseif column and line:find("^return", column) then
      -- It stays one statement, for an `if` without braces.
      return ("%sfor ((%s);;) %s"):format(line:sub(1, column - 1), guard, line:sub(column))
    end
  end)
  files[1] = lists.merge(files[1], { text = text })
  return files
end

---@param task Task
---@param build Build
---@return Finding
local function first_error(task, build)
  for index, diagnostic in ipairs(build.diagnostics) do
    if diagnostic.kind == "error" then
      local finding = finding_of(task.source, diagnostic, phrases.errors, "compiler_error")
      return explained(task, build.diagnostics, index, finding)
    end
  end
  local message = build.raw:match("[^\n]*\n?[^\n]*"):sub(1, MAX_MESSAGE_BYTES)
  return { id = "compiler_error", vague = true, values = { message = message } }
end

---@param task Task
---@param build Build
---@return Verdict
function compiler.verdict(task, build)
  if build.limit then
    return { status = "limit", share = 0, finding = { id = "compiler_limit" } }
  end
  return {
    status = "compile_error",
    share = 0,
    finding = pasted.find(task.source) or first_error(task, build),
    raw = build.raw:sub(1, MAX_RAW_BYTES),
  }
end

return compiler
