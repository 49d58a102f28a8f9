-- Who gets a mark. A person may have sent work by several ways, and a group's work is each
-- member's.
local entry_names = require("workspace.entry_names")
local lists = require("base.lists")
local platforms = require("teacher.intake.platforms")
local sheet = require("teacher.roster.sheet")
local worksheet = require("teacher.roster.worksheet")

local people = {}

---@class Person
---@field id string
---@field name? string
---@field senders integer[] their numbers in the class, the platform's first
---@field feedback? string where their own feedback goes; a group has one for all
---@field group? { id: string, name: string, feedback: string, late: boolean, first: string }
---@field rows Row[] on the roster
---@field standing? Standing of what they handed in through Moodle

--- Without a roster, a file that was added beside a download joins the one student of its name.
---@param class Class
---@param placed table<integer, true>
---@return Person[]
local function off_the_roster(class, placed)
  local all, by_name = {}, {}
  for number, sender in ipairs(class.senders) do
    local key = sender.name and worksheet.group_key(sender.name)
    if key and not placed[number] then
      by_name[key] = by_name[key] == nil and number
    end
  end
  local joining = {}
  for number, sender in ipairs(class.senders) do
    local host = sender.is_loose and by_name[worksheet.group_key(sender.id)] or number
    if not placed[number] then
      joining[host] = joining[host] or { host }
      lists.extend(joining[host], host ~= number and { number } or {})
    end
  end
  for _, host in ipairs(lists.sorted_keys(joining)) do
    local sender = class.senders[host]
    all[#all + 1] = {
      id = sender.id,
      name = sender.name,
      feedback = sender.feedback,
      senders = joining[host],
      rows = {},
    }
  end
  return all
end

---@param class Class
---@param read Roster
---@param row Row
---@return Person
local function on_the_roster(class, read, row)
  local senders = read.matches[row]
  local sender = class.senders[senders[1]]
  local person =
    { id = sender.id, name = sender.name, feedback = sender.feedback, senders = senders, rows = {} }
  local participant = read.identifiers and worksheet.participant(sheet.cell(row, read.identifiers))
  local has_names = read.identifiers and read.identifiers + 1 ~= read.statuses
  local name = has_names and entry_names.readable(sheet.cell(row, read.identifiers + 1)) or nil
  if sender.is_loose then
    if participant and not read.groups then
      person.feedback = platforms.moodle_feedback(name or "Participant", participant)
    end
    return person
  end
  person.standing = read.statuses and worksheet.standing(sheet.cell(row, read.statuses))
  if read.groups then
    person.id, person.name = participant or entry_names.readable(sheet.cell(row, read.ids)), name
    person.feedback = nil
    person.group = {
      id = sender.id,
      name = entry_names.readable(sheet.cell(row, read.groups)),
      feedback = sender.feedback,
    }
  end
  return person
end

--- One member writes the group's feedback, which is late only if all of them are.
---@param all Person[]
local function share_groups(all)
  local groups = {}
  for _, person in ipairs(all) do
    if person.group then
      local group = groups[person.group.id]
        or lists.merge(person.group, { late = true, first = person.id })
      group.late = group.late and (person.standing or {}).late or false
      groups[group.id], person.group = group, group
    end
  end
end

---@param class Class
---@param read? Roster
---@return Person[] by id
function people.list(class, read)
  local by_id, placed = {}, {}
  for _, row in ipairs(read and read.sheet.rows or {}) do
    if read and read.matches[row] then
      local person = on_the_roster(class, read, row)
      local earlier = by_id[person.id]
      -- Two who share one file may each have others too.
      if earlier and table.concat(earlier.senders, " ") ~= table.concat(person.senders, " ") then
        person.id = entry_names.readable(sheet.cell(row, read.ids))
      end
      by_id[person.id] = by_id[person.id] or person
      table.insert(by_id[person.id].rows, row)
      for _, number in ipairs(person.senders) do
        placed[number] = true
      end
    end
  end
  for _, person in ipairs(off_the_roster(class, placed)) do
    -- A group's number may also be a participant's.
    if read and read.groups and person.name then
      person.id = person.name .. "_" .. person.id
    end
    by_id[person.id] = person
  end
  local all = lists.map(lists.sorted_keys(by_id), function(id)
    return by_id[id]
  end)
  share_groups(all)
  return all
end

return people
