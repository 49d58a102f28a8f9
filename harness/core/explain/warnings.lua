-- Which of the compiler's warnings are worth telling, and each of them once.
local lists = require("base.lists")

local warnings = {}

-- By finding, the warning that says no more: a pattern for its id, or for the compiler's flag.
local ECHOES = {
  format_mismatch = "^warn_format",
  missing_return = "^warn_no_return",
  uninitialised = "^warn_uninitialised",
  misspelt_call = "^warn_undeclared",
  unknown_function = "^warn_undeclared",
  later_exercise = "^warn_undeclared",
  not_in_course = "^warn_undeclared",
  division_by_zero = "^warn_zero_divisor",
  use_after_free = "%[%-Wuse%-after%-free",
  bad_free = "%[%-W[%a-]*free",
  own_array_overrun = "%[%-Warray%-bounds",
  endless_recursion = "%[%-Winfinite%-recursion",
}

---@param place Place?
---@return string
local function line_key(place)
  return place and (" %d:%d"):format(place.file, place.line) or ""
end

--- One about another name, or another line, is news.
---@param warning Finding
---@param finding Finding
---@return boolean
local function echoes(warning, finding)
  local pattern, said = not finding.known and ECHOES[finding.id], warning.values or {}
  if not pattern or not (warning.id .. " " .. (said.message or "")):find(pattern) then
    return false
  elseif (said.name or ""):find("^[%w_.]+$") then
    return said.name == (finding.values or {}).name
  end
  return not finding.place or line_key(warning.place) == line_key(finding.place)
end

--- The first warning with each sentence, and the other lines that it is said of.
---@param verdict Verdict
---@param sentence fun(warning: Finding): string
---@return { first: Finding, others: Place[] }[]
function warnings.to_tell(verdict, sentence)
  local news = lists.filter(verdict.warnings or {}, function(warning)
    return not (verdict.finding and echoes(warning, verdict.finding))
  end)
  local told, by_sentence, is_placed = {}, {}, {}
  for _, warning in ipairs(news) do
    local text, place = sentence(warning), warning.place
    local placed = text .. line_key(place)
    if not by_sentence[text] then
      by_sentence[text] = { first = warning, others = {} }
      told[#told + 1] = by_sentence[text]
    elseif place and not is_placed[placed] then
      table.insert(by_sentence[text].others, place)
    end
    is_placed[placed] = true
  end
  return told
end

return warnings
