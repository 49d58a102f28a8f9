-- Catches uninitialised variables. The compiler fills them with a pattern, which may happen to
-- work: as a first "best so far", say. Code that never reads one gives the same answers whatever
-- the pattern is, so the library is run again with other bytes in the pattern's place.
local compare = require("engine.compare")
local fs = require("base.fs")
local lists = require("base.lists")
local tool = require("engine.tool")
local toolchain = require("engine.toolchain")
local trial = require("engine.trial")

local refill = {}

-- The compiler's pattern is hugely negative; these are hugely positive, and zero.
local FILLS = { "\x7F", "\0" }

-- How a fill shows in the library: as a word, or as x86-64's second argument to memset.
local FORMS = { "????", "\xBE?\0\0\0" }

---@param bytes string a library
---@param fill string
---@return string? patched nil if the pattern is not in it
local function patch(bytes, fill)
  local patched = bytes
  for _, form in ipairs(FORMS) do
    patched = patched:gsub(form:gsub("%?", toolchain.pattern), (form:gsub("%?", fill)))
  end
  return patched ~= bytes and patched or nil
end

--- Builds the workshop's last source again, with its variables filled with zeros.
---@param subject Subject
---@return string? bytes
local function build_zeroed(subject)
  local workshop = subject.workshop
  for index, step in ipairs(toolchain.steps) do
    local argv, input = lists.slice(step, 1), nil
    if index == 1 then
      table.insert(argv, "-ftrivial-auto-var-init=zero")
    elseif index == #toolchain.steps then
      input = ("{ global: %s; local: *; };"):format(subject.name)
    end
    local running <close> = tool.start(argv, workshop.folder, workshop.sandbox, true)
    if running:finish(input) ~= "ok" then
      return nil
    end
  end
  return fs.must_read(workshop.folder .. "/unit.so")
end

---@param subject Subject
---@param group Group
---@param name string
---@param bytes string
---@return Outcome
local function run_library(subject, group, name, bytes)
  local library = ("%s/%s.so"):format(subject.workshop.folder, name)
  fs.write(library, bytes)
  return trial.run(trial.with_library(subject, library), { group })[1]
end

---@param signature Signature
---@param a Outcome
---@param b Outcome
---@return boolean
local function differ(signature, a, b)
  if a.failed ~= b.failed then
    return true
  end
  local first, second = a.records[a.failed], b.records[a.failed]
  if first and second then
    return not compare.same_values(signature, first.values, second.values)
  end
  return first ~= second
end

--- clang fills a double with a NaN of all ones instead, whose bits survive arithmetic.
---@param subject Subject
---@param outcome Outcome
---@return any
local function answers_with_fill(subject, outcome)
  local record = outcome.records[outcome.failed]
  return record
    and lists.find(compare.answer(subject.signature, record.values), function(item)
      return item ~= item and ("<d"):pack(item):find("^" .. ("\xFF"):rep(7))
    end)
end

--- A different outcome from a patched library. It needs no compiler, but it also changes any
--- constant of the learner's that looks like the pattern.
---@param subject Subject
---@param outcome Outcome
---@return Outcome?
local function try_patches(subject, outcome)
  local bytes = fs.must_read(subject.libraries[#subject.libraries])
  for _, fill in ipairs(FILLS) do
    local patched = patch(bytes, fill)
    local other = patched and run_library(subject, outcome.group, "refilled", patched)
    if other and differ(subject.signature, outcome, other) then
      return other
    end
  end
end

--- Whether the group's outcome depends on an uninitialised variable.
---@param subject Subject
---@param outcome Outcome
---@return Outcome? failing one that fails, with either fill
function refill.probe(subject, outcome)
  if answers_with_fill(subject, outcome) then
    return outcome
  end
  local other = try_patches(subject, outcome)
  if not other then
    return nil
  end
  -- A pattern that is still there without the fill is the learner's own, and must not be patched.
  local zeroed = build_zeroed(subject)
  if zeroed and patch(zeroed, "\0") then
    other = run_library(subject, outcome.group, "zeroed", zeroed)
  end
  if differ(subject.signature, outcome, other) then
    return outcome.failed and outcome or other
  end
end

return refill
