-- The learner's file after some edits, or none.
local c_reader = require("core.c_reader")
local candidates = require("core.repair.candidates")
local judge = require("core.judge")
local lists = require("base.lists")
local source = require("core.source")
local tree = require("core.syntax.tree")

local version = {}

---@class Step an edit that was made
---@field edit Edit
---@field lines integer[] at fault, in the learner's own file
---@field code string the faulty part, as the learner wrote it
---@field changed integer[] where the learner has to do something
---@field touched integer[] all of those, and where a statement is moved to

---@class Version
---@field task Task for this text
---@field file integer which of the source's files is edited
---@field tree Tree
---@field steps Step[]
---@field cost number
---@field earlier? Version the one before the last step
---@field last_changes Change[] which made this one of it
---@field verdict? Verdict once it has been judged
local Version = {}
Version.__index = Version

---@param text string
---@return Task
function Version:task_with(text)
  local files = lists.slice(self.task.source.files, 1)
  files[self.file] = lists.merge(files[self.file], { text = text })
  return lists.merge(self.task, { source = lists.merge(self.task.source, { files = files }) })
end

--- The learner's own file, and the byte there from which a byte of this text comes.
---@param offset integer
---@param is_end? boolean within a change, it is the last byte of what that replaced
---@return string text, integer offset
function Version:origin(offset, is_end)
  if not self.earlier then
    return self.tree.text, offset
  end
  local tokens = self.earlier.tree.tokens
  for _, change in ipairs(self.last_changes) do
    local start, stop = tokens[change.first].start, tokens[change.last].stop
    if offset >= start + #change.text then
      offset = offset - #change.text + stop - start + 1
    elseif offset >= start then
      offset = is_end and stop or start
      break
    end
  end
  return self.earlier:origin(offset, is_end)
end

---@param spots integer[] tokens
---@return integer[] lines of the learner's own file
function Version:own_lines(spots)
  local lines, seen = {}, {}
  for _, at in ipairs(spots) do
    local line = c_reader.line_at(self:origin(self.tree.tokens[at].start))
    lines[#lines + 1], seen[line] = not seen[line] and line or nil, true
  end
  return lines
end

---@param edit Edit
---@return Step
function Version:step(edit)
  local tokens, firsts = self.tree.tokens, lists.pluck(edit.changes, "first")
  local text, start = self:origin(tokens[edit.shown.first].start)
  local _, stop = self:origin(tokens[edit.shown.last].stop, true)
  local code = self.tree.text:sub(tokens[edit.shown.first].start, tokens[edit.shown.last].stop)
  local changed = lists.map(edit.changes, function(change)
    local is_real = change.text
      ~= self.tree.text:sub(tokens[change.first].start, tokens[change.last].stop)
    return is_real and (change.side == "below" and change.last or change.first) or nil
  end)
  return {
    edit = edit,
    code = text:find(code, 1, true) and code or text:sub(start, stop),
    lines = self:own_lines(edit.spots),
    changed = self:own_lines(edit.verb == "move" and edit.spots or changed),
    touched = self:own_lines(lists.extend(firsts, edit.spots)),
  }
end

---@param line integer
---@return Place?
function Version:place(line)
  return source.place(self.task.source, self.task.source.files[self.file].name, line)
end

--- With these edits, which must be apart.
---@param edits Edit[]
---@return Version?
function Version:after(edits)
  local joined = candidates.joined(edits, 0)
  if not joined then
    return nil
  end
  local text, steps, cost =
    candidates.apply(self.tree, joined.changes), lists.slice(self.steps, 1), self.cost
  for _, edit in ipairs(edits) do
    steps[#steps + 1], cost = self:step(edit), cost + edit.cost
  end
  return setmetatable({
    task = self:task_with(text),
    file = self.file,
    tree = tree.read(text, self.tree.setting),
    steps = steps,
    cost = cost,
    earlier = self,
    last_changes = joined.changes,
  }, Version)
end

--- Every edit that is worth trying next.
---@return Edit[]
function Version:edits()
  local task = self.task
  local before = lists.slice(task.catalogue.exercises, 1, task.exercise.position - 1)
  local callable = task.catalogue.handout and lists.pluck(task.earlier or {}, "exercise") or before
  return candidates.of(self.tree, task.exercise.name, lists.set(lists.pluck(callable, "name")))
end

---@return Verdict
function Version:judged()
  self.verdict = self.verdict or judge.verdict(self.task)
  return self.verdict
end

--- The file as the learner wrote it: the one with the error, or else with the exercise's function.
---@param task Task
---@param verdict Verdict
---@return Version
function version.of(task, verdict)
  local reading = judge.readings(task)[verdict.reading or 1]
  local _, file = lists.find(reading.source.files, function(one)
    return c_reader.functions(c_reader.items(one.text))[task.exercise.name]
  end)
  local place = verdict.status == "compile_error" and verdict.finding.place
  file = place and place.file or file
  local read = tree.read(reading.source.files[file or 1].text, tree.setting(task.catalogue.headers))
  return setmetatable(
    { task = reading, file = file or 1, tree = read, steps = {}, cost = 0, verdict = verdict },
    Version
  )
end

return version
