-- What Moodle's grading worksheet says beyond who is in the class: each one's group, and whether
-- their work was handed in, and in time.
local lists = require("base.lists")
local names = require("teacher.intake.names")
local sheet = require("teacher.roster.sheet")

local worksheet = {}

-- A status is one of these, and then remarks with " - " between them.
local STATES = {
  ["submitted for grading"] = "submitted",
  ["submitted"] = "submitted",
  ["draft (not submitted)"] = "draft",
  ["reopened"] = "draft",
  ["no submission"] = "none",
}
-- The Thai is that of an old language pack. Newer wording counts as not understood.
local LATE_REMARKS = { " late$", " ช้ากว่ากำหนด$" }
local RENEWED_REMARKS = { "^follow.up submission received$", "^resubmitted$" }
local OTHER_REMARKS = {
  "^graded$",
  "^ตรวจแล้ว$",
  "^extension granted until",
  "^assignment is overdue by",
  "^submission changes not allowed$",
  "^not marked$",
  "^in marking$",
  "^marking completed$",
  "^in review$",
  "^ready for release$",
  "^released$",
}

---@class Standing
---@field state? "submitted"|"draft"|"none"
---@field late? boolean Moodle counts it from any extension
---@field is_renewed? boolean work has come since it was marked
---@field is_understood boolean

---@param patterns string[]
---@param text string
---@return boolean
local function any_matches(patterns, text)
  return lists.find(patterns, function(pattern)
    return text:find(pattern)
  end) ~= nil
end

---@param cell string
---@return Standing
function worksheet.standing(cell)
  local text = names.canonical(cell) .. " - "
  local first, after = text:match("^(.-) %- ()")
  local standing = { state = STATES[first], is_understood = STATES[first] ~= nil }
  for remark in text:gmatch("(.-) %- ", after) do
    if any_matches(LATE_REMARKS, remark) then
      standing.late = true
    elseif any_matches(RENEWED_REMARKS, remark) then
      standing.is_renewed = true
    elseif not any_matches(OTHER_REMARKS, remark) then
      standing.is_understood = false
    end
  end
  return standing
end

--- The column in which most cells pass a test, and how many do.
---@param rows Row[]
---@param test fun(cell: string): any
---@return integer? column, integer count
local function best_column(rows, test)
  local counts, best = {}, nil
  for _, row in ipairs(rows) do
    for column = 1, #row do
      counts[column] = (counts[column] or 0) + (test(sheet.cell(row, column)) and 1 or 0)
    end
  end
  for column, count in ipairs(counts) do
    if count > (counts[best] or 0) then
      best = column
    end
  end
  return best, counts[best] or 0
end

---@param rows Row[]
---@return integer?
function worksheet.status_column(rows)
  return (best_column(rows, function(cell)
    return worksheet.standing(cell).state
  end))
end

--- "Participant 7", in any language.
---@param cell string
---@return string? number
function worksheet.participant(cell)
  return names.canonical(cell):match("^[^%d@]+(%d+)$")
end

--- The column of the participants, if this is Moodle's worksheet. It is the first, unless moved.
---@param rows Row[]
---@return integer?
function worksheet.identifier_column(rows)
  local column = best_column(rows, function(cell)
    return names.canonical(cell) == "identifier"
  end) or 1
  return lists.find(rows, function(row)
    return worksheet.participant(sheet.cell(row, column))
  end) and column
end

--- On a scale, Moodle takes one of the scale's words, and no number.
---@param header Row
---@return boolean
function worksheet.has_scale(header)
  return lists.find(header, function(heading)
    return names.canonical(heading) == "scale"
  end) ~= nil
end

--- Moodle would put this column in place of each comment that it has, and so wipe a newer one.
--- It passes over a column whose heading it does not know.
---@param text string
---@return string
function worksheet.without_comments(text)
  return (text:gsub('Feedback comments%f[",;\t\r\n]', "%0 (not uploaded)", 1))
end

--- Moodle leaves punctuation out of the names in a download, even the & of an &amp;.
---@param name string
---@return string
function worksheet.group_key(name)
  return (names.canonical(name):gsub("amp;", ""):gsub("[%s%p]", ""))
end

---@param cell string
---@return boolean
local function is_group_heading(cell)
  return names.canonical(cell) == "group" or cell == "กลุ่ม"
end

--- In a group assignment the download names groups, and the number beside a name is the group's,
--- which may also be some participant's.
---@param rows Row[]
---@param senders { id: string, name: string? }[] those that Moodle named
---@param identifiers integer?
---@return integer? column of the groups, if that is what the download holds
function worksheet.group_column(rows, senders, identifiers)
  local ids = {}
  for _, sender in ipairs(senders) do
    ids[worksheet.group_key(sender.name or "")] = sender.id
  end
  ids[""] = nil
  local function id_of(cell)
    return ids[worksheet.group_key(cell)]
  end
  local headed = best_column(rows, is_group_heading)
  local column, members = best_column(rows, id_of)
  -- Only the worksheet of a group assignment has such a column.
  if headed and (headed == column or identifiers and not column) then
    return headed
  elseif not column or not identifiers or column == identifiers + 1 then
    return nil
  end
  local named, agreeing = {}, 0
  for _, row in ipairs(rows) do
    local id = id_of(sheet.cell(row, column))
    if id then
      named[id] = true
      agreeing = agreeing + (worksheet.participant(sheet.cell(row, identifiers)) == id and 1 or 0)
    end
  end
  local count = #lists.sorted_keys(named)
  return (members >= 2 * count or 2 * agreeing < count) and column or nil
end

return worksheet
