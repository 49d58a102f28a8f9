-- Reads the excerpts and fix-its that the browser's clang prints with its diagnostics.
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
