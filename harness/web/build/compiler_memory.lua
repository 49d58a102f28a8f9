-- Prints the compiler's module (the input) with other bounds on its memory. Each number keeps its
-- length, so nothing else in the module moves.
local MEBIBYTE, PAGE = 1024 * 1024, 64 * 1024

-- A source that would take all 4 GB gets a verdict, and does not end a tablet's tab.
local MOST_BYTES = 512 * MEBIBYTE
-- malloc forgets what it had grown by when llvm.js starts it again, so it is told of a larger heap
-- from the start. llvm.js has the same number.
local HEAP_END = 64 * MEBIBYTE

-- A section's id and size, and one memory that has a maximum.
local MEMORY_SECTION = "\x05\x07\x01\x01"
local I32_CONST, USES_OF_HEAP_END = "\x41", 4

---@param number integer
---@param length integer
---@return string
local function leb128(number, length)
  local bytes = {}
  for index = 1, length do
    bytes[index] = number >> 7 * (index - 1) & 0x7F | (index < length and 0x80 or 0)
  end
  return string.char(table.unpack(bytes))
end

---@param module string
---@param old string
---@param new string
---@param times integer that it must occur; another release of the compiler may differ
---@return string
local function replaced(module, old, new, times)
  local result, count = module:gsub(old:gsub("%W", "%%%0"), { [old] = new })
  assert(count == times, "the compiler's module is not laid out as expected")
  return result
end

local module = io.read("a")
local all_pages, most_pages = leb128((1 << 32) // PAGE, 3), leb128(MOST_BYTES // PAGE, 3)
local opening, low, high = module:match("(" .. MEMORY_SECTION .. "(.)(.))" .. all_pages)
local old_end = (low:byte() & 0x7F | high:byte() << 7) * PAGE
module = replaced(module, opening .. all_pages, opening .. most_pages, 1)
local old, new = I32_CONST .. leb128(old_end, 5), I32_CONST .. leb128(HEAP_END, 5)
io.write(replaced(module, old, new, USES_OF_HEAP_END))
