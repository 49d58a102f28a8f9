-- The lines in which a mended file differs from the learner's.
local lists = require("base.lists")
local tokens = require("core.syntax.tokens")

local difference = {}

---@class Hunk
---@field line integer the first that goes, or the one before which the new ones come
---@field above? { number: integer, text: string } what the new lines follow, if none goes
---@field removed string[]
---@field added string[]

---@param text string
---@return { number: integer, text: string }[] without the blank ones
local function lines_of(text)
  local lines, number = {}, 0
  for line in text:gmatch("[^\n]*") do
    number = number + 1
    lines[#lines + 1] = line:find("%S") and { number = number, text = line:match(".*%S") } or nil
  end
  return lists.extend(lines, { { number = number + 1 } })
end

--- After a difference, it goes on from the nearest two lines that are the same.
---@param before string
---@param after string
---@return Hunk[]
function difference.hunks(before, after)
  local old, new = lines_of(before), lines_of(after)
  local function distances_to_agreement(i, j)
    for total = 0, math.maxinteger do
      -- As many new lines as old ones is the likeliest, so that is tried first.
      for turn = 0, total do
        local gone = (total // 2 + turn) % (total + 1)
        local a, b = old[i + gone], new[j + total - gone]
        if a and b and a.text == b.text then
          return gone, total - gone
        end
      end
    end
  end
  local hunks, i, j = {}, 1, 1
  while i <= #old do
    local gone, come = distances_to_agreement(i, j)
    if gone + come > 0 then
      hunks[#hunks + 1] = {
        line = old[i].number,
        above = gone == 0 and old[i - 1] or nil,
        removed = lists.pluck(lists.slice(old, i, i + gone - 1), "text"),
        added = lists.pluck(lists.slice(new, j, j + come - 1), "text"),
      }
    end
    i, j = i + gone + 1, j + come + 1
  end
  return hunks
end

--- The tokens that go and come, where that is all on one line.
---@param hunks Hunk[]
---@return string? removed, string? added
function difference.gist(hunks)
  local hunk = hunks[1]
  if hunks[2] or #hunk.removed ~= 1 or #hunk.added ~= 1 then
    return nil
  end
  local old, new, first, trailing = tokens.of(hunk.removed[1]), tokens.of(hunk.added[1]), 1, 0
  local shorter = math.min(#old, #new)
  while first < shorter and old[first].text == new[first].text do
    first = first + 1
  end
  while first + trailing <= shorter and old[#old - trailing].text == new[#new - trailing].text do
    trailing = trailing + 1
  end
  local function middle(cut, text)
    return #cut - trailing >= first and text:sub(cut[first].start, cut[#cut - trailing].stop) or nil
  end
  return middle(old, hunk.removed[1]), middle(new, hunk.added[1])
end

return difference
