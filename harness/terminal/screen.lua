-- What a learner sees in the terminal: a verdict, the progress, the next step, and hints.
local child = require("linux.child")
local explanation = require("core.explain.explanation")
local fs = require("linux.fs")
local harmless = require("base.text").harmless
local layout = require("terminal.layout")
local lists = require("base.lists")
local messages = require("core.messages")
local shown = require("terminal.verdict")

local say = messages.say
local screen = {}

local NAMES_COLUMN = 34
local MARKS = { pass = { "green", "✓" }, todo = { "dim", "·" }, missing = { "yellow", "?" } }

---@param style Style
---@param status Status
---@return string
local function mark(style, status)
  return layout.paint(style, table.unpack(MARKS[status] or { "red", "✗" }))
end

--- That of an exercise's chapter, without its number.
---@param exercise Exercise
---@return string
function screen.title(exercise)
  local lesson = messages.pick(exercise.lessons)
  return lesson and lesson.title:match(".+") or (exercise.chapter:gsub("^%d+_", ""))
end

--- A command that can be pasted, to act on the same folder in the same language.
---@param options Options
---@param words string
---@return string
function screen.command(options, words)
  local dir = options.dir and " --dir " .. harmless(child.quote(options.dir)) or ""
  local lang = options.lang and " --lang " .. options.lang or ""
  return ("`%s %s%s%s`"):format(
    child.quote(fs.shorten(arg[0])):gsub("^workbook$", arg[0]:find("/") and "./workbook" or "%0"),
    words,
    dir,
    lang
  )
end

---@param result Result
---@return boolean
function screen.passes(result)
  return result.verdict.status == "pass"
end

---@param result Result
---@return boolean
function screen.is_open(result)
  return not screen.passes(result)
end

---@param style Style
---@param result Result
---@return string
function screen.headline(style, result)
  local name = layout.paint(style, "bold", result.exercise.name)
  local status = say("status." .. result.verdict.status)
  local line = ("%s %s  %s"):format(mark(style, result.verdict.status), name, status)
  local path = harmless(result.paths[1])
  local fits = layout.width(line) + 3 + layout.width(path) <= style.width
  return line .. (fits and "   " or "\n  ") .. layout.paint(style, "dim", path)
end

--- What stands below the headline, with the commands that would help.
---@param view View
---@param result Result
---@param options Options
---@return string[] paragraphs, integer essential as verdict.paragraphs counts them
function screen.explanation(view, result, options)
  local verdict, name, pointers = result.verdict, result.exercise.name, {}
  local function offer(id, words)
    pointers[#pointers + 1] = { say(id), screen.command(options, words:format(name)) }
  end
  if verdict.status == "missing" then
    offer("report.restore", "reset %s")
  elseif not options.watching then
    offer("report.stuck", "hint %s")
  end
  if verdict.example and verdict.status ~= "wrong" then
    offer("report.debug", "debug %s")
  end
  if verdict.raw and not view.raw then
    offer("report.raw", "check %s --raw")
  end
  return shown.paragraphs(view, result, pointers)
end

--- The headline and the explanation.
---@param view View
---@param result Result
---@param options Options
---@return string[]
function screen.verdict(view, result, options)
  local paragraphs = screen.explanation(view, result, options)
  return lists.extend({ screen.headline(view.style, result) }, paragraphs)
end

---@param style Style
---@param results Result[]
---@return string
function screen.progress(style, results)
  local passed = #lists.filter(results, screen.passes)
  local words = say("report.progress", { passed = passed, total = #results })
  local cells = math.max(0, math.min(#results, style.width - layout.width(words) - 2))
  local filled = cells * passed // #results
  local bar = layout.paint(style, "green", ("█"):rep(filled))
    .. layout.paint(style, "dim", ("░"):rep(cells - filled))
  return cells > 0 and bar .. "  " .. words or words
end

---@param results Result[]
---@return Result[][]
local function by_chapter(results)
  local chapters = {}
  for index, result in ipairs(results) do
    if index == 1 or result.exercise.chapter ~= results[index - 1].exercise.chapter then
      chapters[#chapters + 1] = {}
    end
    table.insert(chapters[#chapters], result)
  end
  return chapters
end

---@param exercise Exercise
---@return string
local function chapter_number(exercise)
  return exercise.chapter:match("^%d+")
end

--- A row for each chapter, with a mark for each of its exercises.
---@param style Style
---@param results Result[]
---@return string
function screen.chapters(style, results)
  local rows = lists.map(by_chapter(results), function(chapter)
    local marks = lists.map(chapter, function(result)
      return mark(style, result.verdict.status)
    end)
    local first = chapter[1].exercise
    return { chapter_number(first), table.concat(marks), screen.title(first) }
  end)
  return layout.columns(style, "  ", rows)
end

--- Each chapter's title, and its exercises by name: beside the title, or else below it.
---@param style Style
---@param results Result[]
---@param current? integer the position of the exercise to point at
---@return string list, integer line where that exercise stands
function screen.contents(style, results, current)
  local lines, current_line, column = {}, 1, math.min(NAMES_COLUMN, style.width // 2 - 6)
  for _, chapter in ipairs(by_chapter(results)) do
    local first = chapter[1].exercise
    local title = layout.hang(style, chapter_number(first) .. " ", screen.title(first))
    local names, line_of = layout.pack(
      lists.map(chapter, function(result)
        local name = result.exercise.name
        if result.exercise.position == current then
          name = layout.paint(style, "bold", "[" .. name .. "]")
        end
        return mark(style, result.verdict.status) .. " " .. name
      end),
      style.width - column
    )
    if layout.width(title) >= column then
      lists.extend(lines, layout.fold(title, style.width))
      title = ""
    end
    local pointed_at = current and line_of[current - first.position + 1]
    current_line = pointed_at and #lines + pointed_at or current_line
    for index, row in ipairs(names) do
      local lead = index == 1 and title or ""
      lines[#lines + 1] = lead .. (" "):rep(column - layout.width(lead)) .. row
    end
  end
  return table.concat(lines, "\n"), current_line
end

--- A row for each exercise.
---@param style Style
---@param results Result[]
---@return string
function screen.exercises(style, results)
  return layout.columns(
    style,
    "",
    lists.map(results, function(result)
      local status = result.verdict.status
      local name = mark(style, status) .. " " .. result.exercise.name
      return { chapter_number(result.exercise), name, say("status." .. status) }
    end)
  )
end

--- The hints up to a level, and then the edit that mends the file, if one was found.
---@param view View
---@param result Result
---@param level integer
---@return string[] blocks, boolean more
function screen.hints(view, result, level)
  local style, hints = view.style, view.catalogue:teaching(result.exercise).hints
  local blocks = lists.map(lists.slice(hints, 1, level), function(hint, index)
    local lead =
      layout.paint(style, "yellow", say("hint.number", { number = index, total = #hints }))
    return layout.hang(style, "  " .. lead .. "  ", messages.pick(hint) or "")
  end)
  local edit = explanation.hinted_edit(view.catalogue, result)
  blocks[#blocks + 1] = edit
    and layout.hang(style, "  ", edit.label) .. "\n" .. shown.edit(style, edit)
  return blocks[1] and blocks or { layout.hang(style, "  ", say("hint.none")) }, level < #hints
end

return screen
