-- Edits of braces, for a file that cannot be parsed. The indentation tells where one was meant.
local lists = require("base.lists")
local tokens = require("core.syntax.tokens")

local braces = {}

---@class Opener
---@field at integer
---@field margin integer of the line on which its statement starts

---@param draft Draft
---@param at integer a token that stands outside the block, to go by its margin
---@param opener Opener
local function close_before(draft, at, opener)
  local text = draft.tree.tokens[at - 1].text .. "\n" .. (" "):rep(opener.margin) .. "}"
  local change = draft.change(draft.token(at - 1), text)
  local edit = draft:offer("unclosed_brace", 1, draft.token(opener.at), { change }, opener.at)
  edit.verb = "below"
end

--- A `}` further in than its `{` is one too many, or closes a line above that opened nothing.
---@param draft Draft
---@param at integer
---@param opener Opener
local function unmatched(draft, at, opener)
  local cut, last = draft.tree.tokens, at - 1
  draft:replace("extra_brace", 1.5, draft.token(at), "")
  while last > opener.at and draft:margin(last) > cut[at].indent do
    last = last - 1
  end
  if cut[last].text == ")" or cut[last].text == "else" then
    draft:replace("unopened_brace", 1, draft.token(last), cut[last].text .. " {")
  end
end

--- With no indentation to go by, a `}` may be missing before any line. Only one at the very end is
--- believed without a pass.
---@param draft Draft
local function close_anywhere(draft)
  local cut = draft.tree.tokens
  for at = #cut, 2, -1 do
    if at == #cut or cut[at].indent and cut[at - 1].text:find("^[;}]$") then
      draft:offer(
        "missing_brace",
        at == #cut and 2 or 2.5,
        draft.token(at - 1),
        { draft:after(at - 1, "\n}") }
      )
    end
  end
end

---@param draft Draft
function braces.offer(draft)
  local cut, open = draft.tree.tokens, {}
  local is_indented = lists.find(cut, function(token)
    return (token.indent or 0) > 0
  end)
  if not is_indented and draft.tree.stuck_at == #cut then
    close_anywhere(draft)
    return
  end
  for at, token in ipairs(cut) do
    local indent, opener, text = token.kind == "end" and 0 or token.indent, open[#open], token.text
    if indent and opener and text ~= "{" and text ~= "case" and text ~= "default" then
      if indent < opener.margin or indent == opener.margin and text ~= "}" then
        close_before(draft, at, table.remove(open))
      elseif text == "}" and indent > opener.margin then
        unmatched(draft, at, opener)
      end
    end
    if text == "{" then
      local head = at > 1 and cut[at - 1].text == ")" and tokens.partner(cut, at - 1)
      open[#open + 1] = { at = at, margin = draft:margin(head or at) }
    elseif text == "}" and not table.remove(open) then
      draft:replace("extra_brace", 2, draft.token(at), "")
    end
  end
end

return braces
