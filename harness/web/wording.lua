-- Reads clang's diagnostics where they say less than gcc's, on which the explanations rest.
local lists = require("base.lists")

local wording = {}

-- The place and the text of a mend that clang suggests for an integer's format.
local FORMAT_MEND = 'fix%-it:"unit%.c":{(%d+):(%d+)%-%d+:(%d+)}:"(%%[^"\\]*[diouxX])"'

--- clang gives its fix-its only with an excerpt of the source, which a verdict has already.
---@param said string
---@return string
function wording.without_excerpts(said)
  return (
    said:gsub("[^\n]*\n", function(line)
      return (line:find("^ *%d* |") or line:find("^fix%-it:") or line:find(" generated%.\n")) and ""
    end)
  )
end

---@param files SourceFile[]
---@param diagnostic Diagnostic
---@return string before, string from its column on
local function around(files, diagnostic)
  local file = lists.find(files, function(one)
    return one.name == diagnostic.file
  end)
  local number = 0
  for line in (file and file.text or ""):gmatch("[^\n]*") do
    number = number + 1
    if number == diagnostic.line then
      return line:sub(1, diagnostic.column - 1), line:sub(diagnostic.column)
    end
  end
  return "", ""
end

---@param files SourceFile[]
---@param diagnostic Diagnostic
---@param following? Diagnostic
---@return string?
local function as_gcc(files, diagnostic, following)
  local message = diagnostic.message
  if message:find("^invalid operands to binary expression") then
    return select(2, around(files, diagnostic)):find("^%^") and "invalid operands to binary ^"
      or nil
  elseif message:find("^redefinition of") then
    -- In `for (int i = 0, i < n, i++)` a comma stands for a semicolon.
    return select(2, around(files, diagnostic)):find("^[%w_]+%s*[<>!]") and "expected ';'" or nil
  elseif message:find("^called object type") then
    local name = around(files, diagnostic):match("([%a_][%w_]*)%s*$")
    return name and ("called object '%s' is not a function"):format(name)
  end
  local amount = message:match("^too (%a+) arguments to function call")
  local name = amount and following and following.message:match("^'(.-)' declared here")
  return name and ("too %s arguments to function '%s'"):format(amount, name)
end

--- Puts in the operator or the name that gcc would give, or the slip behind the message.
---@param files SourceFile[]
---@param diagnostics Diagnostic[]
---@return Diagnostic[]
function wording.named(files, diagnostics)
  return lists.map(diagnostics, function(diagnostic, index)
    return lists.merge(diagnostic, { message = as_gcc(files, diagnostic, diagnostics[index + 1]) })
  end)
end

--- On Linux, "%d" prints a small size_t as it is. Here it would also shift every later argument.
---@param text string of unit.c
---@param said string by clang, with its fix-its
---@return string? mended with the length that each integer's format should have had
function wording.with_integer_formats(text, said)
  local mends, number = {}, 0
  for line, first, after, format in said:gmatch(FORMAT_MEND) do
    mends[tonumber(line)] = mends[tonumber(line)] or {}
    table.insert(mends[tonumber(line)], 1, { tonumber(first), tonumber(after), format })
  end
  local mended = next(mends)
    and text:gsub("[^\n]*", function(line)
      number = number + 1
      for _, mend in ipairs(mends[number] or {}) do
        local flags, letter = line:sub(mend[1], mend[2] - 1):match("^(%%[^%a]*)[hlz]*([diouxX])$")
        local length = mend[3]:match("([hljzt]*).$")
        line = flags and line:sub(1, mend[1] - 1) .. flags .. length .. letter .. line:sub(mend[2])
          or line
      end
      return line
    end)
  return mended ~= text and mended or nil
end

return wording
