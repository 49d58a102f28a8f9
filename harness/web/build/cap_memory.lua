-- Prints the compiler's module (the input) with a lower limit on its memory. A source that
-- would take all 4 GB then gets a verdict, and does not end a tablet's tab.

-- Numbers of 64 KB pages, each in three bytes of LEB128: 4 GB and 512 MB.
local ALL_PAGES, CAPPED_PAGES = "\x80\x80\x04", "\x80\xC0\x00"
-- A section's id and size; one memory, with a maximum; its two bytes of minimum.
local MEMORY_SECTION = "\x05\x07\x01\x01.."

local module = io.read("a")
local maximum = assert(module:match(MEMORY_SECTION .. "()" .. ALL_PAGES), "no memory section")
io.stdout:write(module:sub(1, maximum - 1), CAPPED_PAGES, module:sub(maximum + #ALL_PAGES))
