-- Each lesson is earned by a planted fault, on the right line, and its edit really mends the file.
local answers = require("tests.feedback.repair_answers")
local c_reader = require("core.c_reader")
local explanation = require("core.explain.explanation")
local faults = require("tests.feedback.repair_faults")
local in_process = require("tests.support.in_process")
local lists = require("base.lists")
local messages = require("core.messages")

local INCLUDES = [[
#include "metrics.h"
#include "support/newton.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
]]

---@param fault string[]
---@return string name, string text, integer line
local function planted(fault)
  local name, text, first = answers[fault[1]][1], INCLUDES .. answers[fault[1]][2], nil
  for index = 2, #fault, 2 do
    local start, stop = text:find(fault[index], 1, true)
    assert(start, fault[index])
    text, first = text:sub(1, start - 1) .. fault[index + 1] .. text:sub(stop + 1), first or start
  end
  return name, (text:gsub("@", "")), c_reader.line_at(text, text:find("@") or first)
end

--- The file after the edit, as a learner would make it from the hint.
---@param text string
---@param hunks Hunk[]
---@return string
local function edited(text, hunks)
  local lines = {}
  for line in text:gmatch("[^\n]*") do
    lines[#lines + 1] = line
  end
  for _, hunk in ipairs(hunks) do
    for offset, removed in ipairs(hunk.removed) do
      assert.equal(removed, lines[hunk.line + offset - 1])
      lines[hunk.line + offset - 1] = ""
    end
    lines[hunk.line] = table.concat(hunk.added, " ") .. " " .. (lines[hunk.line] or "")
  end
  return table.concat(lines, "\n")
end

describe("a repair", function()
  for _, key in ipairs(lists.sorted_keys(answers)) do
    it("starts from a right answer: " .. key, function()
      local verdict, message = in_process.verdict(answers[key][1], INCLUDES .. answers[key][2])
      assert.equal("pass", verdict.status, message)
    end)
  end

  for _, kind in ipairs(lists.sorted_keys(faults)) do
    it("teaches " .. kind, function()
      local name, text, line = planted(faults[kind])
      local verdict, message = in_process.verdict(name, text, true)
      local repair = assert(verdict.repair, message)
      assert.same({ kind }, lists.pluck(lists.pluck(repair.faults, "lesson"), "id"), message)
      assert.equal(line, explanation.place(verdict).line, message)
      assert.equal("pass", in_process.verdict(name, edited(text, repair.hunks)).status, message)
      assert.not_matches("{%l+}", messages.say("finding." .. kind, repair.faults[1].lesson.values))
    end)
  end

  it("has no lesson that nothing above earns", function()
    local unearned = lists.filter(
      lists.sorted_keys(require("core.repair.messages.en")),
      function(id)
        return id:find("^finding%.") and not faults[id:match("%.(.*)")]
      end
    )
    assert.same({}, unearned)
  end)
end)
