-- Reads a chapter's markers, such as <!-- explains: recall -->. The book's builder uses it too.
local chapters = {}

---@param comment string
---@return string? kind, string? rest what follows the colon
function chapters.marker(comment)
  local kind, colon, rest = comment:match("^<!%-%-%s*([%w_]+)(:?) *([^\n]-)%s*%-%->%s*$")
  if colon == ":" or rest == "" then
    return kind, rest
  end
end

--- Where a chapter teaches an exercise. Without a marker, that is its top.
---@param path string
---@param markdown string
---@param name string
---@return Lesson
function chapters.lesson(path, markdown, name)
  local lesson, number, top, section = { path = path }, 0, nil, nil
  for line in markdown:gsub("^\u{FEFF}", ""):gsub("\r", ""):gmatch("[^\n]*") do
    number = number + 1
    local heading, kind, rest = line:match("^#+ (.+)"), chapters.marker(line)
    if heading then
      section = { line = number, heading = heading }
      top = top or section
    elseif
      kind == "pitfalls" or kind == "explains" and (" %s "):format(rest):find(" " .. name .. " ")
    then
      lesson[kind] = lesson[kind] or section
    end
  end
  top = top or { line = 1, heading = "" }
  lesson.explains, lesson.pitfalls = lesson.explains or top, lesson.pitfalls or top
  lesson.title = top.heading:match("^[%d. ]*(.*)")
  return lesson
end

return chapters
