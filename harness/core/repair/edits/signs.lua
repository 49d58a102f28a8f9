-- Edits of single tokens, for a file that cannot be parsed. They keep near the place where it stops.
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

--- The token that closes or opens the bracket at this one.
---@param cut Token[]
---@param at integer
---@param direction integer
---@return integer?
local function partner(cut, at, direction)
  local depth = 0
  for index = at, direction > 0 and #cut or 1, direction do
    local text = cut[index].text
    depth = depth + (text:find("^[%(%[{]$") and 1 or text:find("^[%)%]}]$") and -1 or 0)
    if depth == 0 then
      return index
    end
  end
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
    local first = cut[at - 1].kind == "word" and at - 1 or partner(cut, at - 1, -1) or at - 1
    first = cut[at - 1].text == "]" and first - 1 or first
    local text = ("pow(%s, %s)"):format(draft:between(first, at - 1), cut[at + 2].text)
    draft.alike("power", draft:replace("not_c", 1, { first = first, last = at + 2 }, text))
  elseif
    token.kind == "word"
    and draft.tree.fields["struct " .. token.text]
    and cut[at - 1].text ~= "struct"
  then
    draft:replace("struct_keyword", 1, here, "struct " .. token.text)
  elseif token.text == "outcome" and cut[at - 1].text ~= "enum" then
    draft:replace("struct_keyword", 1, here, "enum " .. token.text)
  elseif token.text == "[" and not ends_value(cut[at - 1]) and partner(cut, at, 1) then
    local changes = { draft.change(here, "("), draft.change(draft.token(partner(cut, at, 1)), ")") }
    draft:offer("square_brackets", 1, here, changes)
  end
end

--- The head of an `if`, an `else` or a loop.
---@param draft Draft
---@param at integer
local function heads(draft, at)
  local cut = draft.tree.tokens
  local word, close = cut[at].text, cut[at + 1].text == "(" and partner(cut, at + 1, 1)
  if word == "else" and close then
    draft:replace("else_condition", 1, draft.token(at), "else if", { first = at, last = close })
    draft:replace("else_condition", 1.5, { first = at, last = close }, "else")
  elseif word == "for" and close then
    local commas, depth = {}, 0
    for index = at + 2, close - 1 do
      depth = depth + (cut[index].text == "(" and 1 or cut[index].text == ")" and -1 or 0)
      commas[#commas + 1] = depth == 0
          and cut[index].text == ","
          and draft.change(draft.token(index), ";")
        or nil
    end
    if commas[1] then
      draft:offer("for_parts", 1, { first = at, last = close }, commas)
    end
  end
  local counter = at + (close and 2 or 1)
  if
    word == "for"
    and cut[counter + 3]
    and draft:between(counter + 1, counter + 3):find("^in%s+range%s*%($")
  then
    local last = partner(cut, counter + 3, 1) or counter + 3
    local name, bound = cut[counter].text, draft:between(counter + 4, last - 1)
    local start, limit = bound:match("^([^,(]*),%s*([^,]*)$")
    local text = ("for (size_t %s = %s; %s < %s; %s++)"):format(
      name,
      start or 0,
      name,
      limit or bound,
      name
    )
    local span = { first = at, last = close or last }
    span.last = span.last + (cut[span.last + 1].text == ":" and 1 or 0)
    draft:replace("python_loop", 1, span, text)
  elseif word == "if" or word == "while" then
    local last = at + 1
    while
      cut[last + 1]
      and cut[last + 1].line == cut[at].line
      and not cut[last + 1].text:find("^[{;]$")
      and cut[last + 1].text ~= "return"
    do
      last = last + 1
    end
    local span = { first = at + 1, last = last }
    draft:replace("bare_condition", 1.5, span, "(" .. draft:text(span):gsub(":$", "") .. ")")
  end
end

--- An `else` that has lost its `if`, to a `;` or to a second statement without braces.
---@param draft Draft
---@param at integer
local function lone_else(draft, at)
  local cut = draft.tree.tokens
  for index = at - 1, math.max(1, at - 4 * REACH), -1 do
    local close = cut[index].text == "if" and partner(cut, index + 1, 1)
    if close and close < at - 1 and cut[close + 1].text == ";" then
      draft:replace(
        "stray_semicolon",
        1,
        draft.token(close + 1),
        "",
        { first = index, last = close + 1 }
      )
    elseif close and close < at - 1 and cut[close + 1].text ~= "{" then
      draft:offer("missing_braces", 1.5, { first = index, last = close }, {
        draft.change(draft.token(close), ") {"),
        draft.change(draft.token(at), "} else"),
      })
      return
    end
  end
end

--- The indentation tells where a brace was meant to be.
---@param draft Draft
local function braces(draft)
  local cut, open = draft.tree.tokens, {}
  local margin = 0
  for at, token in ipairs(cut) do
    local indent, opener = token.indent or token.kind == "end" and 0, open[#open]
    if
      indent
      and opener
      and token.text ~= "{"
      and not token.text:find("^case$")
      and token.text ~= "default"
    then
      local closes_outer = token.text == "}" and indent < opener.margin
      if closes_outer or token.text ~= "}" and indent <= opener.margin then
        local text = cut[at - 1].text .. "\n" .. (" "):rep(opener.margin) .. "}"
        local edit = draft:offer(
          "unclosed_brace",
          1,
          draft.token(opener.at),
          { draft.change(draft.token(at - 1), text) },
          opener.at
        )
        edit.spots[2] = at - 1
        table.remove(open)
      elseif token.text == "}" and indent > opener.margin then
        draft:replace("extra_brace", 1.5, draft.token(at), "")
        for index = at - 1, opener.at + 1, -1 do
          if cut[index].indent and cut[index].indent <= indent then
            local last = index
            while not cut[last + 1].indent and last < at do
              last = last + 1
            end
            if cut[last].text == ")" or cut[last].text == "else" then
              draft:replace("unopened_brace", 1, draft.token(last), cut[last].text .. " {")
            end
            break
          end
        end
      end
    end
    margin = token.indent or margin
    if token.text == "{" then
      local close = at > 1 and cut[at - 1].text == ")" and partner(cut, at - 1, -1)
      open[#open + 1] = { at = at, margin = #draft:newline(close or at) - 1 }
    elseif token.text == "}" and not table.remove(open) then
      draft:replace("extra_brace", 2, draft.token(at), "")
    end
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

--- A call that repeats the types of its prototype.
---@param draft Draft
---@param stuck integer
local function types_in_call(draft, stuck)
  local cut, opening = draft.tree.tokens, stuck - 1
  while opening > 1 and cut[opening].text ~= "(" do
    opening = opening - 1
  end
  local close = partner(cut, opening, 1) or opening
  local names = {}
  for at = opening + 1, close - 1 do
    local ends = cut[at + 1].text:find("^[,)%[]$")
    names[#names + 1] = ends and cut[at].kind == "word" and cut[at].text or nil
  end
  local span = { first = opening, last = close }
  draft:replace("types_in_call", 1, span, "(" .. table.concat(names, ", ") .. ")")
end

---@param draft Draft
function signs.offer(draft)
  local cut, stuck = draft.tree.tokens, draft.tree.stuck_at --[[@as integer]]
  local first = stuck - 1
  while
    first > math.max(2, stuck - REACH)
    and not (cut[first].indent and cut[first - 1].text:find("^[;{}]$"))
  do
    first = first - 1
  end
  for at = math.max(2, first), math.min(#cut - 2, stuck + 1) do
    translate(draft, at)
    heads(draft, at)
  end
  for at = math.max(1, first), math.min(#cut - 1, stuck + 1) do
    slips(draft, at, stuck)
  end
  if cut[stuck].text == "else" then
    lone_else(draft, stuck)
  elseif
    cut[stuck].kind == "keyword"
    or cut[stuck - 1] and cut[stuck - 1].text == "size_t"
    or cut[stuck].text == "size_t"
  then
    types_in_call(draft, stuck)
  end
  braces(draft)
end

return signs
