-- Changes a reference mechanically, one operator, bound or constant at a time.
local c_reader = require("core.c_reader")

-- clang-format puts spaces around a binary operator, and not around a pointer's star.
local BINARY = {
  ["+"] = { "-" },
  ["-"] = { "+" },
  ["*"] = { "/", "+" },
  ["/"] = { "*" },
  ["%"] = { "/" },
  ["<"] = { "<=", ">" },
  ["<="] = { "<", ">=" },
  [">"] = { ">=", "<" },
  [">="] = { ">", "<=" },
  ["=="] = { "!=" },
  ["!="] = { "==" },
  ["&&"] = { "||" },
  ["||"] = { "&&" },
  ["+="] = { "-=", "=" },
  ["-="] = { "+=", "=" },
}

---@param number string
---@return string[]
local function neighbours(number)
  local value = assert(tonumber(number), number)
  return { tostring(value + 1), value >= 1 and tostring(value - 1) or nil }
end

-- Each pattern captures where a token starts, and the token.
---@type [string, fun(token: string): string[]?][]
local KINDS = {
  {
    " ()([-+*/%%<>=!&|]+)%f[%s]",
    function(operator)
      return BINARY[operator]
    end,
  },
  { "[^%w_.-]()(%d[%d.e-]*)", neighbours },
  {
    "()([+-][+-])",
    function(step)
      return { step == "++" and "--" or "++" }
    end,
  },
  {
    "[ (]()(%-)[%w(]",
    function()
      return { "" }
    end,
  },
}

---@class Mutant
---@field text string
---@field line string the line that was changed, as it now reads

---@param text string
---@return Mutant[]
return function(text)
  local code, mutants = c_reader.mask(text), {}
  local after_includes = code:match("^.*#include[^\n]*()")
  for _, kind in ipairs(KINDS) do
    for start, token in code:gmatch(kind[1], after_includes) do
      for _, replacement in ipairs(kind[2](token) or {}) do
        local before, after = text:sub(1, start - 1), replacement .. text:sub(start + #token)
        local line = before:match("^.*\n%s*(.*)$") .. after:match("[^\n]*")
        mutants[#mutants + 1] = { text = before .. after, line = line }
      end
    end
  end
  return mutants
end
