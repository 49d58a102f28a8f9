-- Assertions on text, which show the whole text when they fail.
local expect = {}

--- Wrapping may break a line at any space, and Thai between any two words.
---@param text string
---@return string
local function squeezed(text)
  return (text:gsub("%s+", ""))
end

--- The text has each of the parts, whatever its spacing.
---@param text string
---@param ... string
function expect.has(text, ...)
  for _, part in ipairs({ ... }) do
    if not squeezed(text):find(squeezed(part), 1, true) then
      error(("no %q in:\n%s"):format(part, text), 2)
    end
  end
end

--- The text has none of the parts.
---@param text string
---@param ... string
function expect.lacks(text, ...)
  for _, part in ipairs({ ... }) do
    if squeezed(text):find(squeezed(part), 1, true) then
      error(("%q should not be in:\n%s"):format(part, text), 2)
    end
  end
end

---@param status integer
---@param ran Ran
---@return Ran ran
function expect.status(status, ran)
  if ran.status ~= status then
    error(("status %d, not %d:\n%s%s"):format(ran.status, status, ran.stdout, ran.stderr), 2)
  end
  return ran
end

return expect
