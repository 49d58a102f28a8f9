-- Reads what gcc or clang said, and puts it in a learner's terms.
local lists = require("base.lists")
local match = require("base.match")
local pasted = require("core.diagnose.pasted")
local MAX_MESSAGE_BYTES = require("core.diagnostics").MAX_MESSAGE_BYTES
local phrases = require("core.diagnose.compiler_phrases")
local c_reader = require("core.c_reader")
local source = require("core.source")

local compiler = {}

local KEYWORDS =
  lists.set(lists.words("if else for while do return int double struct break continue"))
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

---@param loaded Source
---@param diagnostics Diagnostic[]
---@return Finding[]?
function compiler.warnings(loaded, diagnostics)
  local told = {}
  local findings = lists.map(diagnostics, function(diagnostic)
    local finding = diagnostic.kind == "warning"
      and finding_of(loaded, diagnostic, phrases.warnings, "warn_other")
    -- gcc follows an implicit declaration with a second warning about the same thing.
    local echo = told[diagnostic.message] or diagnostic.message:find("^incompatible implicit")
    told[diagnostic.message] = true
    return finding and not echo and finding or nil
  end)
  return findings[1] and lists.slice(findings, 1, MAX_WARNINGS)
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

---@param place Place?
---@return boolean
local function looks_like_python(place)
  local code = c_reader.mask(place and place.text or "")
  return lists.find(
    { "%f[%w_]elif%f[^%w_]", " and ", " or ", "[%w)%]] ?%*%* ?[%d(]" },
    function(sign)
      return code:find(sign)
    end
  ) ~= nil
end

--- A phone's keyboard starts a line with a capital.
---@param place Place?
---@return string? keyword as it was written
local function capitalised_keyword(place)
  local word = c_reader.mask(place and place.text or ""):match("^[}%s]*(%u%l+)%f[^%w_]")
  return word and KEYWORDS[word:lower()] and word
end

--- A lone Thai character, where longer Thai may be a name, which is allowed.
---@param place Place?
---@return string?
local function stray_thai(place)
  local code = c_reader.mask(place and place.text or "")
  return code:match("^[^\xE0]*(\xE0[\xB8\xB9].)[^\xE0]*$")
end

---@param task Task
---@param finding Finding
---@return Finding
local function refine(task, finding)
  local name, keyword, thai =
    finding.values.name, capitalised_keyword(finding.place), stray_thai(finding.place)
  if keyword then
    local values = { name = keyword, keyword = keyword:lower() }
    return { id = "capital_keyword", values = values, place = finding.place }
  elseif thai then
    return { id = "thai_character", values = { name = thai }, place = finding.place }
  elseif finding.id == "conflicting_types" and name == task.exercise.name then
    finding.id, finding.values.prototype = "changed_signature", task.exercise.prototype
  elseif finding.id == "conflicting_types" and task.catalogue.by_name[name] then
    finding.id = "name_taken"
  elseif
    (finding.vague or finding.id == "missing_semicolon") and looks_like_python(finding.place)
  then
    finding.id, finding.vague = "python_syntax", nil
  end
  return finding
end

---@param task Task
---@param build Build
---@return Verdict
function compiler.verdict(task, build)
  if build.limit then
    return { status = "limit", share = 0, finding = { id = "compiler_limit" } }
  end
  local first = lists.find(build.diagnostics, function(diagnostic)
    return diagnostic.kind == "error"
  end) or { file = "", message = build.raw:match("[^\n]*\n?[^\n]*"):sub(1, MAX_MESSAGE_BYTES) }
  local finding = finding_of(task.source, first, phrases.errors, "compiler_error")
  return {
    status = "compile_error",
    share = 0,
    finding = pasted.find(task.source) or refine(task, finding),
    raw = build.raw:sub(1, MAX_RAW_BYTES),
  }
end

return compiler
