-- Finds a chapter's title, and the section that teaches an exercise.
local fs = require("base.fs")
local lists = require("base.lists")
local messages = require("messages")
local c_reader = require("engine.c_reader")

local chapter = {}

local TITLE_BYTES = 512

---@param exercise Exercise
---@return string? path in the user's language if it has been written in it
function chapter.path(exercise)
  for _, language in ipairs(lists.extend({ messages.language() }, messages.LANGUAGES)) do
    local path = ("%s/chapters/%s/%s.md"):format(exercise.root, language, exercise.chapter)
    if fs.kind(path) then
      return path
    end
  end
end

--- Without its number.
---@param exercise Exercise
---@return string
function chapter.title(exercise)
  local path = chapter.path(exercise)
  local title = path and (fs.read(path, TITLE_BYTES) or ""):match("# [%d. ]*([^\r\n]+)")
  return title or (exercise.chapter:gsub("^%d+_", ""))
end

---@param exercise Exercise
---@param pitfalls? boolean the section on what people get wrong, and not that on the idea
---@return { path: string, line: integer, heading: string }?
function chapter.section(exercise, pitfalls)
  local path = chapter.path(exercise)
  local text = path and fs.read(path)
  if not text then
    return nil
  end
  local marker = pitfalls and "<!%-%- pitfalls"
    or "<!%-%- explains:[%w_ ]* " .. exercise.name .. " "
  local before = "\n" .. text:sub(1, text:find(marker) or text:find("\n") or #text)
  local start, heading = before:match("^.*\n()#+ ([^\r\n]+)")
  return {
    path = path,
    line = start and c_reader.line_at(text, start - 1) or 1,
    heading = heading or "",
  }
end

return chapter
