-- The terminal that the output goes to.
local fs = require("linux.fs")
local layout = require("terminal.layout")
local paths = require("base.paths")
local terminal = require("native.terminal") --[[@as native.terminal]]
local text = require("base.text")

local console = {}

local NARROWEST, WIDEST = 20, 100

--- The glossary's Thai terms, as patterns.
---@return string[]
local function terms()
  local found = {}
  for term in (fs.read(paths.chapters .. "/glossary.tsv") or ""):gmatch("\n[^\t]*\t([^\t]+)") do
    found[#found + 1] = term:gsub("%p", "%%%0")
  end
  return found
end

---@return Style
function console.style()
  local columns = terminal.columns(1)
  local wanted = (os.getenv("NO_COLOR") or "") == "" and os.getenv("TERM") ~= "dumb"
  local width = columns or math.tointeger(os.getenv("COLUMNS") or 80) or 80
  width = math.max(NARROWEST, math.min(WIDEST, width))
  return { width = width, colour = columns ~= nil and wanted, terms = terms }
end

--- The size of a terminal that has both the keyboard and the output.
---@return Window?
function console.window()
  local columns, rows = terminal.columns(1)
  return columns and terminal.columns(0) and { columns = columns, rows = rows }
end

--- How verdicts are shown here.
---@param loaded Catalogue
---@param raw? boolean
---@return View
function console.view(loaded, raw)
  return { style = console.style(), catalogue = loaded, raw = raw, locate = fs.shorten }
end

--- Prints paragraphs with an empty line between them.
---@param paragraphs string[]
---@param ending? string by default, a line's end
function console.print(paragraphs, ending)
  io.stdout:write(table.concat(paragraphs, "\n\n"), ending or "\n")
end

--- Shows paragraphs for as long as some work takes, where they can be taken back.
---@param paragraphs string[]
---@param work fun()
function console.meanwhile(paragraphs, work)
  local columns, rows = terminal.columns(1)
  local lines = columns
    and os.getenv("TERM") ~= "dumb"
    and layout.fold(table.concat(paragraphs, "\n\n"), columns)
  local is_shown = lines and #lines < rows
  io.stdout:write(is_shown and table.concat(lines --[[@as string[] ]], "\n") .. "\n" or "")
  io.stdout:flush()
  work()
  io.stdout:write(is_shown and ("\27[%dA\27[J"):format(#lines) or "")
end

---@param message string
function console.complain(message)
  io.stderr:write(text.harmless(message), "\n")
end

return console
