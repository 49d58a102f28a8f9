-- What the workbook says, in the user's language. The texts are ICU messages, in messages/.
local messages = {}

messages.LANGUAGES = { "en", "th" }

local chosen

---@param locale string?
---@return string?
local function language_of(locale)
  local code = locale and locale:lower():match("^%a+")
  for _, language in ipairs(messages.LANGUAGES) do
    if code == language then
      return language
    end
  end
end

---@param name string
---@return string?
local function setting(name)
  local value = os.getenv(name)
  return value ~= "" and value or nil
end

---@param locale string
---@return boolean known
function messages.use(locale)
  chosen = language_of(locale) or chosen
  return language_of(locale) ~= nil
end

--- For a course's language, which the user's own choice overrides.
---@param locale string?
function messages.prefer(locale)
  chosen = chosen or language_of(setting("WORKBOOK_LANG")) or language_of(locale)
end

---@return string
function messages.language()
  return chosen
    or language_of(setting("WORKBOOK_LANG"))
    or language_of(setting("LC_ALL") or setting("LC_MESSAGES") or setting("LANG"))
    or "en"
end

--- A teacher's own exercise may be written in one language only.
---@param texts Texts
---@return string
function messages.pick(texts)
  local text = texts[messages.language()]
  for _, language in ipairs(messages.LANGUAGES) do
    text = text or texts[language]
  end
  return text or ""
end

local AREAS = {
  finding = "findings",
  error = "errors",
  help = "help",
  command = "help",
  option = "help",
  grade = "grading",
}

--- The file that holds a message. A check that passes loads only one small one.
---@param id string
---@return string
local function area_of(id)
  return AREAS[id:match("^%a+")] or "learning"
end

--- A plural in a message is always of `count`.
---@param id string
---@param values? table
---@return string
function messages.say(id, values)
  local language = messages.language()
  local pattern = assert(require("messages." .. language .. "." .. area_of(id))[id], id)
  if not pattern:find("{", 1, true) then
    return pattern
  end
  values = values or {}
  local plural, strings = pattern:find("{count, plural", 1, true) and 1 or 0, {}
  pattern = pattern:gsub("{count, plural", "{0, plural"):gsub("{([%l_]+)}", function(name)
    if values[name] ~= nil then
      strings[#strings + 1] = tostring(values[name]):gsub("%z", " ")
      return "{" .. #strings - 1 + plural .. "}"
    end
  end)
  local count = plural == 1 and values.count or nil
  return require("native.text").format(language, pattern, count, table.unpack(strings))
end

return messages
