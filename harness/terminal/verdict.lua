-- Lays out an explanation's blocks as text.
local explanation = require("core.explain.explanation")
local layout = require("terminal.layout")
local lists = require("base.lists")
local messages = require("core.messages")
local text = require("base.text")

local verdict = {}

local SIGN_COLOURS = { ["-"] = "red", ["+"] = "green", [" "] = "dim" }
local LABEL_COLOURS = { yours = "red", working = "dim" }

---@class View how verdicts are shown
---@field style Style
---@field catalogue Catalogue
---@field raw? boolean with the compiler's or the sanitizer's own report
---@field locate? fun(path: string): string without it they are for another machine, as feedback is

---@param view View
---@param block Block
---@return string[] row
function verdict.reading(view, block)
  local path = view.locate and view.locate(block.exercise.root .. "/" .. block.path) or block.path
  return { block.label, ("%s:%d  (%s)"):format(path, block.section.line, block.section.heading) }
end

---@param style Style
---@param block Block
---@return string
local function show_example(style, block)
  local lead = "  " .. block.label .. " "
  local lines = { lead .. table.concat(block.inputs, ", ") }
  if layout.width(lines[1]) > math.min(style.width, 100) then
    lines = lists.map(block.inputs, function(input, index)
      return layout.hang(style, index == 1 and lead or (" "):rep(layout.width(lead)), input)
    end)
  end
  local rows = lists.map(block.rows, function(row)
    local colour = row.label ~= "" and LABEL_COLOURS[row.kind]
    return { colour and layout.paint(style, colour, row.label) or row.label, row.text }
  end)
  if rows[1] then
    lines[#lines + 1] = layout.columns(style, "    ", rows)
  end
  return table.concat(lines, "\n")
end

---@param style Style
---@param block Block
---@return string
local function show(style, block)
  local function quoted(margin, line)
    return "\n    " .. layout.paint(style, "dim", margin .. "│ ") .. line
  end
  if block.kind == "example" then
    return show_example(style, block)
  elseif block.kind == "printed" then
    return "  "
      .. block.label
      .. table.concat(lists.map(block.lines, function(line)
        return quoted("", line)
      end))
  end
  local lead = block.kind == "warning" and "  " .. layout.paint(style, "yellow", "!") .. " " or "  "
  local code = lists.map(lists.extend({ block.place }, block.other_places or {}), function(place)
    return quoted(("%s:%d "):format(place.file, place.line), place.text)
  end)
  return layout.hang(style, lead, block.text) .. table.concat(code)
end

--- Whoever has yet to begin a chapter's first exercise has yet to read its opening example. A page
--- needs no such care, since its reader came down the chapter.
---@param loaded Catalogue
---@param result Result
---@param block Block
---@return Block
local function from_the_start(loaded, result, block)
  local exercise, status = result.exercise, result.verdict.status
  local before = loaded.exercises[exercise.position - 1]
  if status ~= "todo" and status ~= "missing" or before and before.chapter == exercise.chapter then
    return block
  end
  local title = assert(messages.pick(exercise.lessons)).title
  return lists.merge(block, { section = { line = 1, heading = title } })
end

--- The paragraphs of an explanation; none for a clean pass.
---@param view View
---@param result Result
---@param pointers? string[][] rows to add to the pointer into the chapter
---@return string[] paragraphs, integer essential how many come before the warnings and pointers
function verdict.paragraphs(view, result, pointers)
  local paragraphs, rows, essential = {}, {}, 0
  for _, block in ipairs(explanation.blocks(view.catalogue, result, not view.locate)) do
    if block.kind == "reading" then
      rows[1] = verdict.reading(view, from_the_start(view.catalogue, result, block))
    else
      paragraphs[#paragraphs + 1] = show(view.style, block)
      essential = block.kind == "warning" and essential or #paragraphs
    end
  end
  if view.raw and result.verdict.raw then
    local raw = result.verdict.raw:gsub("%f[%w]unit%.c", function()
      return text.base_name(result.paths[1])
    end)
    paragraphs[#paragraphs + 1] = text.harmless(raw):gsub("\n+$", "")
  end
  if result.verdict.status ~= "pass" and lists.extend(rows, pointers or {})[1] then
    paragraphs[#paragraphs + 1] = layout.columns(view.style, "  ", rows)
  end
  return paragraphs, essential
end

--- The lines that go and come.
---@param style Style
---@param edit ShownEdit
---@return string
function verdict.edit(style, edit)
  return table.concat(
    lists.map(edit.lines, function(line)
      local margin = ("%6s │ "):format(line.sign == "+" and "" or line.line)
      local code = layout.paint(style, SIGN_COLOURS[line.sign], line.sign .. " " .. line.text)
      return layout.paint(style, "dim", margin) .. code
    end),
    "\n"
  )
end

--- The whole explanation, with no margin.
---@param view View
---@param result Result
---@return string
function verdict.message(view, result)
  local indented = "\n" .. table.concat(verdict.paragraphs(view, result), "\n\n")
  return (indented:gsub("\n  ", "\n"):sub(2))
end

return verdict
