-- Edits of single tokens, for a file that cannot be parsed, near the place where it stops.
local braces = require("core.repair.edits.braces")
local heads = require("core.repair.edits.heads")
local lists = require("base.lists")
local tokens = require("core.syntax.tokens")

local signs = {}

local REACH = 40

-- What other languages, and mathematics, write: the kind of edit, and the C for each.
local FOREIGN = {
  not_c = "and && or || not ! elif else_if elseif else_if elsif else_if mod %",
  look_alike = "× * · * ÷ / − - – - ≥ >= ≤ <= ≠ != ； ; （ ( ） )",
  foreign_sign = "=> >= =< <= <> != >= >= <= <= == == != != === == !== !=",
}
local TRANSLATIONS = {}
for kind, list in pairs(FOREIGN) do
  for written, meant in list:gmatch("(%S+) (%S+)") do
    TRANSLATIONS[written] = { kind = kind, text = meant:gsub("_", " ") }
  end
end

local ENDS_VALUE = lists.set({ "word", "number" })

---@param token Token
---@return boolean
local function ends_value(token)
  return ENDS_VALUE[token.kind] or token.text == ")" or token.text == "]"
end

--- `2ab` as `2 * a * b`, by the names that the file has.
---@param cut Token[]
---@param text string
---@return string?
local function as_product(cut, text)
  local number, rest = text:match("^([%d.]+)([%a_][%w_.]*)$")
  if not number then
    return nil
  end
  local is_name = lists.set(lists.pluck(cut, "text"))[rest:match("^[%w_]*")]
  return number .. (is_name and " * " .. rest or rest:gsub(".", " * %0"))
end

---@param draft Draft
---@param at integer
local function translate(draft, at)
  local cut = draft.tree.tokens
  local token, here, pair = cut[at], draft.token(at), { first = at, last = at + 1 }
  local single, double = TRANSLATIONS[token.text], TRANSLATIONS[token.text .. cut[at + 1].text]
  local tag = draft.tree.fields["struct " .. token.text] and "struct"
    or token.text == "outcome" and "enum"
  local close = token.text == "[" and tokens.partner(cut, at)
  if double then
    draft:replace(double.kind, 1, pair, double.text)
  elseif single then
    draft:replace(single.kind, 1, here, single.text)
  elseif tokens.KEYWORDS[token.text:lower()] then
    draft:replace("capital_letter", 1, here, token.text:lower())
  elseif token.kind == "number" then
    draft:replace("missing_times", 1, here, as_product(cut, token.text) or token.text)
  elseif token.text:find("^[\x80-\xFF]") then
    draft:replace(token.text:find("^\xE0") and "thai_character" or "look_alike", 1, here, "")
  elseif token.text == "*" and cut[at + 1].text == "*" and cut[at + 2].kind == "number" then
    local first = tokens.partner(cut, at - 1) or at - 1
    first = cut[at - 1].text == "]" and first - 1 or first
    local text = ("pow(%s, %s)"):format(draft:between(first, at - 1), cut[at + 2].text)
    draft.alike("power", draft:replace("not_c", 1, { first = first, last = at + 2 }, text))
  elseif tag and cut[at - 1].text ~= tag then
    draft:replace("struct_keyword", 1, here, tag .. " " .. token.text)
  elseif close and not ends_value(cut[at - 1]) then
    local changes = { draft.change(here, "("), draft.change(draft.token(close), ")") }
    draft:offer("square_brackets", 1, here, changes)
  end
end

--- What may be missing after a token, or wrong with it.
---@param draft Draft
---@param at integer
---@param stuck integer
local function slips(draft, at, stuck)
  local cut, here = draft.tree.tokens, draft.token(at)
  local token, following = cut[at], cut[at + 1]
  local distance = math.abs(stuck - 1 - at) / 100
  if at == stuck - 1 or following.indent then
    local ends_line = following.indent or following.text == "}"
    draft:replace("missing_semicolon", ends_line and 1 or 2.5, here, token.text .. ";")
  end
  if ends_value(token) or token.text == "++" then
    draft:replace("unclosed_bracket", 1.5 + distance, here, token.text .. ")")
    draft:replace("unclosed_bracket", 1.6 + distance, here, token.text .. "]")
  end
  if at == stuck - 1 and ends_value(token) then
    draft:replace("missing_times", 2, here, token.text .. " *", { first = at, last = at + 1 })
    draft:replace("missing_comma", 2, here, token.text .. ",", { first = at, last = at + 1 })
  end
  if cut[stuck].text == ")" and at < stuck and not ends_value(cut[at - 1] or token) then
    draft:replace("unopened_bracket", 2 + distance, here, "(" .. token.text)
  end
  local is_near = math.abs(at - stuck) <= 1
  if token.text == "(" or token.text == ")" and at <= stuck then
    draft:replace(
      token.text == "(" and "unclosed_bracket" or "unopened_bracket",
      1.8 + distance,
      here,
      ""
    )
  elseif token.text == ";" and is_near then
    draft:replace("early_semicolon", 1.2, here, "")
    draft:replace("wrong_separator", 2, here, ",")
  elseif (token.text == ":" or token.text == "," or token.text == ".") and is_near then
    draft:replace("wrong_separator", 1.5, here, ";")
    draft:replace("stray_token", 1.6, here, "")
  elseif is_near and token.kind ~= "keyword" then
    draft:replace("stray_token", 3, here, "")
  end
end

---@param draft Draft
function signs.offer(draft)
  local cut, stuck = draft.tree.tokens, draft.tree.stuck_at --[[@as integer]]
  local function starts_statement(at)
    return cut[at].indent and cut[at - 1].text:find("^[;{}]$")
  end
  local first = stuck - 1
  while first > math.max(2, stuck - REACH) and not starts_statement(first) do
    first = first - 1
  end
  for at = first, math.min(#cut - 3, stuck + 1) do
    translate(draft, at)
    heads.offer(draft, at)
  end
  for at = first, math.min(#cut - 1, stuck + 1) do
    slips(draft, at, stuck)
  end
  if cut[stuck].text == "else" then
    heads.lone_else(draft, stuck)
  elseif cut[stuck].kind == "keyword" or draft:between(stuck - 1, stuck):find("size_t") then
    heads.types_in_call(draft, stuck)
  end
  braces.offer(draft)
end

return signs
