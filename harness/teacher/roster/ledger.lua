-- Which of the marks in a roster the workbook wrote, so that it replaces no other.
local fs = require("linux.fs")
local hash = require("native.hash")
local names = require("teacher.intake.names")
local sheet = require("teacher.roster.sheet")

local ledger = {}

--- By student and column, each mark that was written. Once a mark has been seen in the roster and
--- then changed, it is ours only while its row stays the same: the teacher may have put it back.
---@class Ledger
---@field read Roster
---@field entries table<string, table<string, true|string>>
local Ledger = {}
Ledger.__index = Ledger

---@param row Row
---@return string key, string? mark in the row's cell, however it is spelt
function Ledger:look_up(row)
  local cell = sheet.cell(row, self.read.column)
  local number = sheet.number(cell)
  local key = names.canonical(sheet.cell(row, self.read.ids)) .. "\0" .. self.read.heading
  if cell == "" or cell == "-" then
    return key, nil
  end
  return key, number and ("%.2f"):format(number) or cell
end

--- Whether writing this mark would replace one that the workbook did not write.
---@param row Row
---@param mark number
---@return boolean
function Ledger:would_overwrite(row, mark)
  local key, present = self:look_up(row)
  local entry = (self.entries[key] or {})[present]
  return present ~= nil
    and present ~= ("%.2f"):format(mark)
    and entry ~= true
    and entry ~= hash(row)
end

---@param row Row
---@param mark number
function Ledger:record(row, mark)
  local key, present = self:look_up(row)
  local written, marks = ("%.2f"):format(mark), self.entries[key] or {}
  if present == written then
    -- It may be the teacher's own, that happens to agree.
    return
  elseif present and marks[present] then
    marks[present] = hash(row)
  end
  self.entries[key], marks[written] = marks, true
end

---@param path string
---@param read Roster
---@return Ledger
function ledger.open(path, read)
  return setmetatable({ read = read, entries = fs.load(path) or {} }, Ledger)
end

return ledger
