-- Searches for the edits that make a file compile. The parser sifts them, and the compiler decides.
local lists = require("base.lists")

local compiling = {}

local MAX_STEPS, MAX_READ, MAX_JUDGED = 4, 150, 10
local MOST_COST = 3.5

--- The less, the nearer it is to compiling.
---@param read Tree
---@return integer
local function trouble(read)
  return read.stuck_at and 1000 + #read.tokens - read.stuck_at or #read.faults
end

--- The edits that could bear on what is wrong: slips anywhere, and all on the lines at fault.
---@param version Version
---@return Edit[]
local function relevant(version)
  local read, lines = version.tree, {}
  local place = version.verdict and version.verdict.finding.place
  for _, fault in ipairs(read.faults or {}) do
    lines[read.tokens[fault.first].line] = true
  end
  lines[place and place.line or 0] = true
  return lists.filter(version:edits(), function(edit)
    local is_near = read.stuck_at
      or edit.cost <= 1
      or edit.kind == "out_of_scope"
      or lines[read.tokens[edit.spots[1]].line]
    return is_near and edit.cost <= MOST_COST
  end)
end

--- The versions that are one edit nearer, the nearest first.
---@param version Version
---@return Version[]
local function improvements(version)
  local before, found = trouble(version.tree), {}
  local stuck_on = version.tree.stuck_at and version.tree.tokens[version.tree.stuck_at].line
  for _, edit in ipairs(lists.slice(relevant(version), 1, MAX_READ)) do
    local after = assert(version:after({ edit }))
    local read = after.tree
    local gets_further = trouble(read) < before or before == 0 and trouble(read) == 0
    if read.stuck_at and stuck_on then
      -- A wrong edit often gets a few tokens further too.
      gets_further = gets_further and (edit.cost <= 1 or read.tokens[read.stuck_at].line > stuck_on)
    end
    local rank = read.stuck_at and 1000 or #read.faults
    found[#found + 1] = gets_further and { version = after, rank = rank } or nil
  end
  return lists.pluck(lists.sorted_by(found, "rank"), "version")
end

--- Any other edit is believed only if it passes: almost anything compiles.
---@param version Version
---@return boolean?
local function is_plain(version)
  return version.steps[#version.steps].edit.is_evident
end

--- A version that passes, or else the plainest of those that compile and earn most.
---@param version Version that does not compile
---@return Version?
function compiling.search(version)
  local judged = 0
  for _ = 1, MAX_STEPS do
    local nearer, best = improvements(version), nil
    for _, candidate in ipairs(nearer) do
      local is_worth = not candidate.tree.stuck_at
        and trouble(candidate.tree) == trouble(nearer[1].tree)
      if is_worth and judged < MAX_JUDGED then
        judged = judged + 1
        local verdict = candidate:judged()
        if verdict.status == "pass" then
          return candidate
        elseif
          verdict.groups
          and is_plain(candidate)
          and (not best or verdict.share > best.verdict.share)
        then
          best = candidate
        elseif not verdict.groups and trouble(candidate.tree) > 0 then
          break
        end
      end
    end
    local lead = lists.find(nearer, is_plain)
    if best or not lead or trouble(version.tree) == 0 then
      return best
    end
    version = lead
  end
end

return compiling
