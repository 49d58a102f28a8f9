-- The terminal that the output goes to.
local fs = require("linux.fs")
local paths = require("base.paths")
local terminal = require("native.terminal") --[[@as native.terminal]]
local text = require("base.text")

local console = {}

local NARROWEST, WIDEST = 20, 100
local USUAL_ROWS = 24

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

--- The size of a terminal that has both the keyboard and the output. It costs a process.
---@return Window?
function console.window()
  local columns = terminal.columns(0) and terminal.columns(1)
  local stty <close> = columns and io.popen("exec stty size 2>/dev/null")
  local rows = stty and stty:read("n")
  return columns and { columns = columns, rows = rows and rows > 0 and rows or USUAL_ROWS }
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
function console.print(paragraphs)
  io.stdout:write(table.concat(paragraphs, "\n\n"), "\n")
end

---@param message string
function console.complain(message)
  io.stderr:write(text.harmless(message), "\n")
end

return console
