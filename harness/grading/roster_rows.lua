-- Finds, in a roster, each student's row and the header above them.
local failure = require("base.failure")
local lists = require("base.lists")
local names = require("grading.names")
local sheet = require("grading.sheet")

local roster_rows = {}

local BY_NAME, BY_SPELLING, BY_ID = 1, 2, 3

--- A lookup from a cell to the one student whom it names, and how surely.
---@param judged Class
---@return fun(cell: string): integer?, integer
local function matcher(judged)
  local exact, loose, by_name = {}, {}, {}
  local function note(index, key, number)
    -- A spelling that two students share names neither.
    index[key] = (index[key] == nil or index[key] == number) and number
  end
  for number, student in ipairs(judged.students) do
    exact[student.id] = number
    note(loose, names.key(student.id), number)
    -- A clone is named ASSIGNMENT-LOGIN, and a folder often ID_NAME.
    for _, part in pairs({
      student.id:match("^[^-]+%-(.+)$"),
      student.id:match("%d%d%d%d%d+"),
      student.name,
    }) do
      note(by_name, names.key(part), number)
    end
  end
  return function(cell)
    local key = names.key(cell)
    local participant = judged.layout == "moodle" and key:match("^%D+(%d+)$")
    local number = exact[cell] or loose[key] or loose[participant] or loose[key:match("^([^@]+)@")]
    return number or by_name[key] or nil, exact[cell] and BY_ID or number and BY_SPELLING or BY_NAME
  end
end

--- Of several rows that fit one student, the surest has them. An id may be listed twice, but a
--- name that is may be two people's, and so neither row has them.
---@param owners table<Row, integer>
---@param column integer
---@param match fun(cell: string): integer?, integer
---@return table<Row, integer>
local function without_lookalikes(owners, column, match)
  local surest, kept = {}, {}
  for row, number in pairs(owners) do
    local _, sureness = match(sheet.cell(row, column))
    if not surest[number] or sureness > surest[number].sureness then
      surest[number] = { row, sureness = sureness }
    elseif sureness == surest[number].sureness then
      table.insert(surest[number], row)
    end
  end
  for number, rows in pairs(surest) do
    for _, row in ipairs(rows) do
      kept[row] = (#rows == 1 or sheet.cell(row, column):find("%d")) and number or nil
    end
  end
  return kept
end

---@param read Sheet
---@param judged Class
---@return integer column, table<Row, integer> owners
function roster_rows.owners(read, judged)
  local match, columns = matcher(judged), {}
  for _, row in ipairs(read.rows) do
    for column = 1, #row do
      local number, sureness = match(sheet.cell(row, column))
      columns[column] = columns[column] or { column = column, owners = {}, seen = {}, weight = 0 }
      local found = columns[column]
      if number then
        found.weight = found.weight + (found.seen[number] and 0 or sureness == BY_NAME and 0.9 or 1)
        found.owners[row], found.seen[number] = number, true
      end
    end
  end
  table.sort(columns, function(a, b)
    return a.weight > b.weight or a.weight == b.weight and a.column < b.column
  end)
  local best, second = columns[1], columns[2]
  if not best or best.weight == 0 then
    failure.raise("grade.no_ids", { path = read.path, example = judged.students[1].id })
  end
  local rival = second
    and second.weight == best.weight
    and lists.find(read.rows, function(row)
      return second.owners[row] ~= best.owners[row]
    end)
  if rival then
    failure.raise(
      "grade.two_id_columns",
      { path = read.path, first = best.column, second = second.column }
    )
  end
  return best.column, without_lookalikes(best.owners, best.column, match)
end

--- The fullest row above the first student who handed in, of those with no id in them.
---@param read Sheet
---@param ids integer
---@param owners table<Row, integer>
---@return Row?
function roster_rows.header(read, ids, owners)
  local header, most = nil, 0
  for _, row in ipairs(read.rows) do
    if owners[row] then
      break
    end
    local filled = #lists.filter(row, function(cell)
      return cell:find("%S")
    end)
    local label = sheet.cell(row, ids)
    if label ~= "" and not label:find("%d%d") and not label:find("^%d") and filled > most then
      header, most = row, filled
    end
  end
  return header
end

return roster_rows
