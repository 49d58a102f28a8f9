-- Catches uninitialised variables. The compiler fills them with a pattern, which may happen to
-- work: as a first "best so far", say. Code that never reads one gives the same answers whatever
-- the pattern is, so the library is run again with other bytes in the pattern's place.
local compare = require("engine.compare")
local fs = require("base.fs")
local lists = require("base.lists")
local toolchain = require("engine.toolchain")
local trial = require("engine.trial")

local refill = {}

-- The compiler's pattern is hugely negative; these are hugely positive, and zero.
local FILLS = { "\x7F", "\0" }

local word = toolchain.pattern:rep(4)

---@param subject Subject
---@param group Group
---@param bytes string
---@return Outcome
local function run_patched(subject, group, bytes)
  local library = subject.workshop.folder .. "/refilled.so"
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

--- Whether the group's outcome depends on an uninitialised variable.
---@param subject Subject
---@param outcome Outcome
---@return Outcome? failing one that fails, with either fill
function refill.probe(subject, outcome)
  if answers_with_fill(subject, outcome) then
    return outcome
  end
  local bytes = fs.must_read(subject.libraries[#subject.libraries])
  for _, fill in ipairs(bytes:find(word, 1, true) and FILLS or {}) do
    local other = run_patched(subject, outcome.group, (bytes:gsub(word, fill:rep(4))))
    if differ(subject.signature, outcome, other) then
      return outcome.failed and outcome or other
    end
  end
end

return refill
