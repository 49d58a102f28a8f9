-- Puts right what clang's assembly for an answer gets wrong, before it is rewritten.
local mends = {}

local COUNT_STEP = "__sanitizer_cov_trace_pc"

--- clang quotes a name in Thai, and its own assembler cannot read that.
---@param assembly string in whose data all such bytes are escaped
---@return string
local function with_plain_names(assembly)
  local unquoted = assembly:gsub('"([%w_.]*[\128-\255][%w_.\128-\255]*)"', "%1")
  return (unquoted:gsub("[\128-\255]", function(byte)
    return ("_%x"):format(byte:byte())
  end))
end

--- clang leaves some blocks uncounted, and they may be all of a loop, as in `while (1);`.
---@param assembly string
---@return string
local function with_counted_loops(assembly)
  return (assembly:gsub("\n\tloop[^\n]*", "%0\n\tcall\t" .. COUNT_STEP))
end

---@param assembly string
---@return string
function mends.apply(assembly)
  if utf8.len(assembly) ~= #assembly then
    assembly = with_plain_names(assembly)
  end
  return assembly:find(COUNT_STEP, 1, true) and with_counted_loops(assembly) or assembly
end

return mends
