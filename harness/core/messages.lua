-- What the workbook says, in the user's language.
local messages = {}

messages.LANGUAGES = { "en", "th" }

--- The folders of texts, searched in order. Whoever says more than a verdict adds their own.
messages.FOLDERS = { "core.messages", "core.repair.messages" }

--- What may decide the language, each as a locale. The first that is known does.
---@type { option: string?, setting: string?, course: string?, system: string? }
messages.wishes = {}

--- The host's rule for plurals. No verdict has one.
---@type fun(language: string, count: number): string
messages.plural = nil

---@return string
function messages.language()
  for _, source in ipairs({ "option", "setting", "course", "system" }) do
    local code = (messages.wishes[source] or ""):lower():match("^%a+")
    for _, language in ipairs(messages.LANGUAGES) do
      if code == language then
        return language
      end
    end
  end
  return "en"
end

--- A teacher's own exercise may be written in one language only.
---@generic T
---@param by_language table<string, T>
---@return T?
function messages.pick(by_language)
  local found = by_language[messages.language()]
  for _, language in ipairs(messages.LANGUAGES) do
    found = found or by_language[language]
  end
  return found
end

--- A text holds {name} for a value, and {count, plural, one {# file} other {# files}}.
---@param id string
---@param values? table
---@return string
function messages.say(id, values)
  local language, pattern = messages.language(), nil
  for _, folder in ipairs(messages.FOLDERS) do
    pattern = pattern or require(folder .. "." .. language)[id]
  end
  values = values or {}
  return (
    assert(pattern, id):gsub("%b{}", function(field)
      if field:find("^{count, plural") then
        local form = field:match(" " .. messages.plural(language, values.count) .. " {(.-)}")
        return ((form or field:match(" other {(.-)}")):gsub("#", tostring(values.count)))
      end
      local value = values[field:sub(2, -2)]
      return value ~= nil and tostring(value) or nil
    end)
  )
end

return messages
