-- Finds, in a roster, the rows of those who handed in, and the header above them.
local failure = require("base.failure")
local lists = require("base.lists")
local names = require("teacher.intake.names")
local owners = require("teacher.intake.owners")
local sheet = require("teacher.roster.sheet")
local worksheet = require("teacher.roster.worksheet")

local roster_rows = {}

local BY_NAME, BY_SPELLING, BY_ID = 1, 2, 3

---@alias Matches table<Row, integer[]> for each row, the numbers of its senders in the class

--- A clone is named ASSIGNMENT-LOGIN, and both may hold hyphens. The assignment is what most of
--- the names start with.
---@param senders Sender[]
---@return fun(id: string): string[] logins
local function login_reader(senders)
  local counts = {}
  for _, sender in ipairs(senders) do
    for after in sender.id:gmatch("%-()") do
      counts[sender.id:sub(1, after - 1)] = (counts[sender.id:sub(1, after - 1)] or 0) + 1
    end
  end
  return function(id)
    local logins = {}
    for after in id:gmatch("%-()") do
      if not logins[1] or 2 * counts[id:sub(1, after - 1)] > #senders then
        logins[#logins + 1] = id:sub(after --[[@as integer]])
      end
    end
    return logins
  end
end

--- A lookup from a cell to the one sender whom it names, and how surely.
---@param class Class
---@return fun(cell: string): integer?, integer
local function matcher(class)
  local exact, spelt, by_name, logins_of = {}, {}, {}, login_reader(class.senders)
  local function note(index, key, number)
    -- A spelling that two senders share names neither.
    index[key] = (index[key] == nil or index[key] == number) and number
  end
  local is_named_by_people = class.layout == "folders" or class.layout == "files"
  for number, sender in ipairs(class.senders) do
    if is_named_by_people or not sender.is_loose then
      exact[sender.id] = number
      note(spelt, names.canonical(sender.id), number)
      local parts = lists.extend(logins_of(sender.id), { sender.name })
      for _, part in ipairs(lists.extend(parts, { sender.id:match("%d%d%d%d%d+") })) do
        note(by_name, names.canonical(part), number)
      end
    end
  end
  return function(cell)
    local key = names.canonical(cell)
    local participant = class.layout == "moodle" and worksheet.participant(cell)
    local number = spelt[key] or spelt[participant] or spelt[key:match("^([^@]+)@")]
    if exact[cell] then
      return exact[cell], BY_ID
    elseif number then
      return number, BY_SPELLING
    end
    return by_name[key] or nil, BY_NAME
  end
end

--- Of several rows that fit one sender, the surest has them. An id may be listed twice, but a
--- name that is may be two people's, and so neither row has them.
---@param fitting table<Row, integer>
---@param column integer
---@param match fun(cell: string): integer?, integer
---@return Matches
local function without_lookalikes(fitting, column, match)
  local surest, kept = {}, {}
  for row, number in pairs(fitting) do
    local _, sureness = match(sheet.cell(row, column))
    if not surest[number] or sureness > surest[number].sureness then
      surest[number] = { row, sureness = sureness }
    elseif sureness == surest[number].sureness then
      table.insert(surest[number], row)
    end
  end
  for number, rows in pairs(surest) do
    for _, row in ipairs(rows) do
      kept[row] = (#rows == 1 or sheet.cell(row, column):find("%d")) and { number } or nil
    end
  end
  return kept
end

--- The column that names most of the senders, and their rows by it.
---@param read Sheet
---@param class Class
---@return integer? column, Matches
local function match_by_column(read, class)
  local match, columns = matcher(class), {}
  for _, row in ipairs(read.rows) do
    for column = 1, #row do
      local number, sureness = match(sheet.cell(row, column))
      columns[column] = columns[column] or { column = column, rows = {}, seen = {}, weight = 0 }
      local found = columns[column]
      if number and not found.seen[number] then
        found.weight = found.weight + (sureness == BY_NAME and 0.9 or 1)
      end
      found.rows[row], found.seen[number or 0] = number, true
    end
  end
  table.sort(columns, function(a, b)
    return a.weight > b.weight or a.weight == b.weight and a.column < b.column
  end)
  local best, second = columns[1], columns[2]
  if not best or best.weight == 0 then
    return nil, {}
  end
  local rival = second
    and second.weight == best.weight
    and lists.find(read.rows, function(row)
      return best.seen[second.rows[row]] and second.rows[row] ~= best.rows[row]
    end)
  if rival then
    failure.raise(
      "grade.two_id_columns",
      { path = read.path, first = best.column, second = second.column }
    )
  end
  return best.column, without_lookalikes(best.rows, best.column, match)
end

--- Every member's row, for each group whose name is unlike any other's.
---@param read Sheet
---@param class Class
---@param column integer
---@return Matches
local function match_by_group(read, class, column)
  local numbers, spellings, matches = {}, {}, {}
  for number, sender in ipairs(class.senders) do
    local key = worksheet.group_key(sender.name or "")
    if not sender.is_loose then
      numbers[key] = numbers[key] == nil and number
    end
  end
  for _, row in ipairs(read.rows) do
    local cell = sheet.cell(row, column)
    local key = worksheet.group_key(cell)
    numbers[key] = (spellings[key] or cell) == cell and numbers[key]
    spellings[key] = cell
  end
  for _, row in ipairs(read.rows) do
    local number = numbers[worksheet.group_key(sheet.cell(row, column))]
    matches[row] = number and { number } or nil
  end
  return matches
end

---@alias RowFinder fun(words: string[]): Row?, integer? the one row with all the words, and where

---@param read Sheet
---@return RowFinder
function roster_rows.finder(read)
  local holders = {}
  for _, row in ipairs(read.rows) do
    for column = 1, #row do
      for _, word in ipairs(owners.words(names.canonical(sheet.cell(row, column):sub(1, 200)))) do
        local key = names.canonical(word:match("^%l(%d%d%d%d%d+)$") or word)
        holders[key] = holders[key] or {}
        holders[key][row] = holders[key][row] or column
      end
    end
  end
  return function(words)
    local found, place
    for row, column in pairs(holders[names.canonical(words[1] or "")] or {}) do
      local lacking = lists.find(words, function(word)
        return not (holders[names.canonical(word)] or {})[row]
      end)
      if found and not lacking then
        return nil
      elseif not lacking then
        found, place = row, column
      end
    end
    return found, place
  end
end

--- Adds the senders who have no platform's id: each to the one row that has their id in any
--- column, or else every word of their name. One who fits several people is marked as mixed.
---@param find_row RowFinder
---@param class Class
---@param matches Matches
---@param exercises Exercise[]
---@return integer? column in which one was found
local function match_by_words(find_row, class, matches, exercises)
  local placed, first_column = {}, nil
  for row, numbers in pairs(matches) do
    placed[numbers[1]] = lists.merge(placed[numbers[1]] or {}, { [row] = true })
  end
  for number, sender in ipairs(class.senders) do
    if sender.is_loose or class.layout == "teams" then
      local owner, rows = owners.read(sender.id, exercises), placed[number] or {}
      local name = owners.words(sender.name or owner.name or "")
      local clues = lists.map(owner.ids, function(id)
        return { id }
      end)
      if not clues[1] and not placed[number] then
        clues[1] = name
      end
      for _, clue in ipairs(clues) do
        local row, column = find_row(clue)
        if row and not rows[row] and not (placed[number] and #clues == 1) then
          matches[row] = lists.extend(matches[row] or {}, { number })
          sender.is_mixed = sender.is_mixed or next(rows) ~= nil
          rows[row], first_column = true, first_column or column
        end
      end
      -- A mistyped id would give the mark to a classmate.
      local namesake = owner.ids[1] and next(rows) and find_row(name)
      if namesake and not rows[namesake] and table.concat(namesake, " "):find("%d%d%d%d%d") then
        sender.is_mixed = true
      end
    end
  end
  return first_column
end

---@param read Sheet
---@param class Class
---@param exercises Exercise[]
---@param find_row RowFinder
---@return integer ids the column that tells the rows apart
---@return Matches matches
---@return integer? groups their column, in a group assignment
function roster_rows.match(read, class, exercises, find_row)
  local ids, matches, groups
  if class.layout == "moodle" then
    ids = worksheet.identifier_column(read.rows)
    groups = worksheet.group_column(read.rows, class.senders, ids)
  end
  if groups then
    ids, matches = ids or 1, match_by_group(read, class, groups)
  else
    ids, matches = match_by_column(read, class)
  end
  local found = match_by_words(find_row, class, matches, exercises)
  if not next(matches) then
    local example = groups and class.senders[1].name or class.senders[1].id
    failure.raise("grade.no_ids", { path = read.path, example = example })
  end
  return assert(ids or found), matches, groups
end

--- The fullest row above the first student who handed in, of those with no id in them.
---@param read Sheet
---@param ids integer
---@param matches Matches
---@return Row?
function roster_rows.header(read, ids, matches)
  local header, most = nil, 0
  for _, row in ipairs(read.rows) do
    if matches[row] then
      break
    end
    local filled = #lists.filter(row, function(cell)
      return cell:find("%S")
    end)
    local label = sheet.cell(row, ids)
    local has_id = lists.find(row, function(cell)
      return cell:find("^%s*%d%d%d%d%d+%s*$")
    end)
    local is_heading = label:find("^%D") and not label:find("%d%d") and not label:find("%d$")
    if is_heading and not has_id and filled > most then
      header, most = row, filled
    end
  end
  return header
end

return roster_rows
