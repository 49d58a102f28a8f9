-- The code in someone's file, whatever its encoding, and also in a platform's online text.
local decode = require("linux.decode")
local source = require("core.source")

---@param file WorkFile
---@return string
return function(file)
  local text = source.plain_text(decode.code(file.read() or ""))
  if file.kind ~= "html" then
    return text
  end
  -- Moodle's plain editor escapes nothing, so that <stdio.h> would be taken for a tag.
  local body = text:match("<body>(.*)</body>")
  if body and not (body:find("</%l[%l%d]*>") or body:find("<br") or body:find("&lt;")) then
    return body
  end
  -- It is the editor that puts these in place of what was typed.
  return (require("native.html")(text):gsub("\u{A0}", " "):gsub("\xE2\x80[\x9C\x9D]", '"'))
end
