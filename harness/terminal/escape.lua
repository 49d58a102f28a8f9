-- Keeps text as text in JSON, HTML and XML.
local harmless = require("base.text").harmless
local lists = require("base.lists")

local escape = {}

local ENTITIES =
  { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&#39;" }

-- One order for every object, so that equal results are equal files.
local KEY_ORDER = lists.words([[
  version id name group number status score max_score held held_message mistake message file line
  groups passed late late_penalty slip_penalty would_earn override mark waived reason instead unused
  path output output_format stdout_visibility tests exercises students
]])

---@param text any
---@return string
function escape.markup(text)
  return (harmless(tostring(text)):gsub("[&<>\"']", ENTITIES))
end

---@param value any
---@param indent? boolean
---@return string
function escape.json(value, indent)
  return require("dkjson").encode(value, { keyorder = KEY_ORDER, indent = indent }) --[[@as string]]
end

return escape
