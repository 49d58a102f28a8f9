-- The Markdown of a course's site: its chapters, each with a place for every exercise's editor.
local chapters = require("teacher.key.chapters")
local fs = require("linux.fs")
local lists = require("base.lists")
local messages = require("core.messages")
local paths = require("base.paths")

local site_chapters = {}

local KEPT_MARKERS = lists.set({ "exercise", "explains", "pitfalls" })

--- The book's builder fills it in.
---@param name string
---@return string
local function editor(name)
  return ("\n<!-- exercise: %s -->\n\n<!-- end -->\n"):format(name)
end

--- Rewrites each comment and each fenced block. Either may hold what looks like the other.
---@param markdown string
---@param on_comment fun(comment: string): string
---@param on_fence fun(block: string): string
---@return string
local function rewrite(markdown, on_comment, on_fence)
  local text, parts, at = "\n" .. markdown .. "\n", {}, 1
  while at <= #text do
    local fence = text:match("^\n *(```+)[^`\n]*\n", at) or text:match("^\n *(~~~+)", at)
    local part = text:match("^`[^`\n]*`", at) or text:match("^.[^\n<`]*", at)
    local rewritten = part
    if fence then
      part = text:match("^\n.-\n *" .. fence .. "[^\n]*", at) or text:sub(at)
      rewritten = on_fence(part)
    elseif text:find("^<!%-%-", at) then
      part = text:match("^.-%-%->", at) or text:sub(at)
      rewritten = on_comment(part)
    elseif text:find("^\n", at) then
      part, rewritten = "\n", "\n"
    end
    parts[#parts + 1], at = rewritten, at + #part
  end
  return table.concat(parts):sub(2)
end

--- A teacher's notes to themselves are left out, since they may give the answer.
---@param markdown string
---@param names table<string, true> of the chapter's exercises
---@return string
local function published(markdown, names)
  local waiting = lists.merge(names)
  local function place(name)
    local is_first = waiting[name]
    waiting[name] = nil
    return is_first and editor(name) or nil
  end
  local text = markdown:gsub("^\u{FEFF}", ""):gsub("\r\n?", "\n")
  local marked = {}
  text = rewrite(text, function(comment)
    local kind, rest = chapters.marker(comment)
    if kind == "exercise" and rest then
      marked[rest] = true
    end
    -- Its lines stay, so that a fault below it is reported where it is.
    return KEPT_MARKERS[kind] and comment or (comment:gsub("[^\n]", ""))
  end, tostring)
  return rewrite(text, function(comment)
    local kind, rest = chapters.marker(comment)
    return kind == "exercise" and (place(rest) or "") or comment
  end, function(block)
    local name = block:match("^\n[`~]+%w*%s+%./workbook check ([%w_]+)%s+[`~]+%s*$")
    return name and (marked[name] and "" or place(name)) or block
  end)
end

--- The teacher's chapter, in the other language if need be, or else the workbook's.
---@param course Course
---@param language string
---@param chapter string
---@param names string[] of its exercises
---@return string
local function markdown_of(course, language, chapter, names)
  local function read(root, wanted)
    return fs.read(("%s/chapters/%s/%s.md"):format(root, wanted, chapter))
  end
  for _, wanted in ipairs(lists.extend({ language }, messages.LANGUAGES)) do
    local own = course.private_folder and read(course.private_folder, wanted)
    if own then
      return published(own, lists.set(names))
    end
  end
  local number, topic = chapter:match("^0*(%d+)_(.*)")
  return read(paths.home, language) or ("# %s. `%s`\n"):format(number, topic)
end

---@param course Course
---@param exercises Exercise[]
---@return table<string, string> by path
function site_chapters.files(course, exercises)
  local files, names_in = {}, {}
  for _, exercise in ipairs(exercises) do
    names_in[exercise.chapter] = lists.extend(names_in[exercise.chapter] or {}, { exercise.name })
  end
  for _, language in ipairs(messages.LANGUAGES) do
    for chapter, names in pairs(names_in) do
      local markdown = markdown_of(course, language, chapter, names)
      for _, name in ipairs(names) do
        if not markdown:find(("<!-- exercise: %s -->"):format(name), 1, true) then
          markdown = markdown .. "\n" .. editor(name)
        end
      end
      files[("chapters/%s/%s.md"):format(language, chapter)] = markdown
    end
  end
  return files
end

return site_chapters
