-- Edits of the head of an `if`, an `else`, a loop or a call, for a file that cannot be parsed.
local tokens = require("core.syntax.tokens")

local heads = {}

local MAX_TOKENS_BACK = 160

--- Each takes its keyword's token, and the bracket that closes its head, if it has one.
---@type table<string, fun(draft: Draft, at: integer, close: integer?)>
local RULES = {}

RULES["else"] = function(draft, at, close)
  if close then
    local head = { first = at, last = close }
    draft:replace("else_condition", 1, draft.token(at), "else if", head)
    draft:replace("else_condition", 1.5, head, "else")
  end
end

---@param draft Draft
---@param at integer
---@param close integer?
local function python_loop(draft, at, close)
  local cut, counter = draft.tree.tokens, at + (close and 2 or 1)
  local opening = counter + 3
  local is_range = cut[opening] and draft:between(counter + 1, opening):find("^in%s+range%s*%($")
  local last = is_range and tokens.partner(cut, opening)
  if not last then
    return
  end
  local name, arguments = cut[counter].text, draft:between(opening + 1, last - 1)
  local start, limit = arguments:match("^([^,(]*),%s*([^,]*)$")
  local text = ("for (size_t @ = %s; @ < %s; @++)"):format(start or 0, limit or arguments)
  last = close or last
  local head = { first = at, last = cut[last + 1].text == ":" and last + 1 or last }
  draft:replace("python_loop", 1, head, (text:gsub("@", { ["@"] = name })))
end

RULES["for"] = function(draft, at, close)
  python_loop(draft, at, close)
  local cut, commas, index = draft.tree.tokens, {}, at + 2
  while close and index < close do
    if cut[index].text == "," then
      commas[#commas + 1] = draft.change(draft.token(index), ";")
    end
    index = (cut[index].text == "(" and tokens.partner(cut, index) or index) + 1
  end
  if commas[1] then
    draft:offer("for_parts", 1, { first = at, last = close }, commas)
  end
end

--- Brackets around all that follows on its line.
RULES["if"] = function(draft, at, close)
  if close and draft.tree.tokens[close + 1].text == ":" then
    return
  end
  local cut, last = draft.tree.tokens, at + 1
  local function ends_head(token)
    local starts_body = token.text == "{" or token.text == ";" or token.text == "return"
    return starts_body or token.kind == "end" or token.line ~= cut[at].line
  end
  while not ends_head(cut[last + 1]) do
    last = last + 1
  end
  local test = { first = at + 1, last = last }
  draft:replace("bare_condition", 1.5, test, "(" .. draft:text(test):gsub(":$", "") .. ")")
end
RULES["while"] = RULES["if"]

---@param draft Draft
---@param at integer a token with at least two after it
function heads.offer(draft, at)
  local cut = draft.tree.tokens
  if RULES[cut[at].text] then
    RULES[cut[at].text](draft, at, cut[at + 1].text == "(" and tokens.partner(cut, at + 1) or nil)
  end
end

--- An `else` that has lost its `if`, to a `;` or to a second statement without braces.
---@param draft Draft
---@param at integer
function heads.lone_else(draft, at)
  local cut = draft.tree.tokens
  for index = at - 1, math.max(1, at - MAX_TOKENS_BACK), -1 do
    local close = cut[index].text == "if" and tokens.partner(cut, index + 1)
    local head, after =
      { first = index, last = close }, close and close < at - 1 and cut[close + 1].text
    if after == ";" then
      head.last = close + 1
      draft:replace("stray_semicolon", 1, draft.token(head.last), "", head)
    elseif after and after ~= "{" then
      local opening = draft.change(draft.token(head.last), ") {")
      draft:offer(
        "missing_braces",
        1.25,
        head,
        { opening, draft.change(draft.token(at), "} else") }
      )
      return
    end
  end
end

--- A call that repeats the types of its prototype.
---@param draft Draft
---@param inside integer one of those types
function heads.types_in_call(draft, inside)
  local cut, opening = draft.tree.tokens, inside - 1
  while opening > 1 and cut[opening].text ~= "(" do
    opening = opening - 1
  end
  local close, names = tokens.partner(cut, opening) or opening, {}
  for at = opening + 1, close - 1 do
    if cut[at].kind == "word" and cut[at + 1].text:find("^[,)%[]$") then
      names[#names + 1] = cut[at].text
    end
  end
  local arguments = { first = opening, last = close }
  draft:replace("types_in_call", 1, arguments, "(" .. table.concat(names, ", ") .. ")")
end

return heads
