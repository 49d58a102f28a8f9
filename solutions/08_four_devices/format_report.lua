-- The cases, hints and known mistakes of format_report.
local counts = require("cases.counts")
local draw = require("cases.draw")
local lists = require("base.lists")

local ROOMY = 100

---@param factor string
---@return Edit
local function nudged(factor)
  local scores = "accuracy_from_counts(c) * K, precision(c) * K, recall(c) * K, f1_score(c) * K"
  return "return snprintf(out, size, REPORT_FORMAT, " .. scores:gsub("K", factor) .. ");"
end

---@type Spec
return {
  examples = function()
    return lists.map({
      "แม่น=0.800 : เที่ยง=1.000 : ระลึก=0.333 : f1=0.500",
      "แม่น=0.800 : เที่ยง=0.600 : ระลึก=1.000 : f1=0.750",
      "แม่น=0.400 : เที่ยง=0.333 : ระลึก=1.000 : f1=0.500",
      "แม่น=0.600 : เที่ยง=0.400 : ระลึก=0.667 : f1=0.500",
      "แม่น=0.934 : เที่ยง=0.929 : ระลึก=0.940 : f1=0.934",
      "แม่น=0.807 : เที่ยง=0.997 : ระลึก=0.616 : f1=0.761",
      "แม่น=0.788 : เที่ยง=0.703 : ระลึก=0.996 : f1=0.825",
    }, function(line, index)
      return { c = counts.ARTICLE[index], size = ROOMY, expect = { #line, line } }
    end)
  end,
  cases = {
    small = function()
      local cramped = draw.each_with(
        { { c = counts.ARTICLE[2] } },
        "size",
        { 0, 1, 13, 19, 80, 81 }
      )
      return lists.extend(draw.each_with(counts.small(), "size", { ROOMY }), cramped)
    end,
    random = function()
      return lists.merge(counts.random(), { size = ROOMY })
    end,
    large = function()
      return lists.merge(counts.large(), { size = ROOMY })
    end,
  },
  outputs = {
    out = function(case)
      return case.size
    end,
  },
  is_edge = function(case)
    return case.size < ROOMY or case.c.tp == 0
  end,
  -- A score such as 0.8125 prints as 0.812 or 0.813, by the order of the operations.
  nudges = { nudged("(1 + 1e-12)"), nudged("(1 - 1e-12)") },
}
