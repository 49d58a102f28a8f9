-- The commands and their options. Parsed here, since no library's errors and help come in Thai.
local failure = require("base.failure")
local lists = require("base.lists")
local messages = require("core.messages")
local spelling = require("base.spelling")

local command_line = {}

--- What each option takes; true for a switch.
command_line.OPTIONS = {
  anyway = true,
  column = "NAME",
  course = "FILE",
  dir = "DIR",
  encoding = "NAME",
  format = "text|json|tap|junit",
  help = true,
  jobs = "N",
  lang = table.concat(messages.LANGUAGES, "|"),
  layout = "moodle|canvas|mycourseville|teams|folders",
  out = "DIR",
  positive = "LABEL",
  ["no-header"] = true,
  predicted = "COLUMN",
  raw = true,
  ["replace-marks"] = true,
  roster = "FILE",
  shard = "I/N",
  truth = "COLUMN",
  web = true,
}

---@class Command
---@field name string
---@field words string its usage: a word in brackets is optional, and … repeats it
---@field options string[]
---@field required? string an option that it cannot do without
---@field teacher? boolean

---@type Command[]
command_line.COMMANDS = {
  { name = "status", words = "", options = { "dir" } },
  { name = "watch", words = "", options = { "dir" } },
  { name = "check", words = "[NAME…]", options = { "dir", "format", "raw" } },
  { name = "hint", words = "[NAME] [LEVEL]", options = { "dir" } },
  { name = "debug", words = "[NAME]", options = { "dir" } },
  { name = "solution", words = "NAME", options = { "dir", "anyway" } },
  { name = "reset", words = "NAME", options = { "dir" } },
  {
    name = "run",
    words = "[EXPERIMENT] [FILE]",
    options = { "dir", "positive", "truth", "predicted", "no-header", "encoding" },
  },
  { name = "book", words = "", options = {} },
  { name = "init", words = "DIR", options = {} },
  { name = "course", words = "FILE", options = {}, teacher = true },
  {
    name = "grade",
    words = "SUBMISSIONS",
    required = "out",
    options = {
      "out",
      "course",
      "roster",
      "column",
      "replace-marks",
      "layout",
      "encoding",
      "jobs",
      "shard",
    },
    teacher = true,
  },
  {
    name = "merge",
    words = "SHARD…",
    required = "out",
    options = { "out", "course", "roster", "column", "replace-marks", "encoding" },
    teacher = true,
  },
  { name = "handout", words = "DIR", options = { "course", "web" }, teacher = true },
  { name = "gradescope", words = "FILE.zip", options = { "course" }, teacher = true },
  { name = "version", words = "", options = {} },
  { name = "help", words = "[COMMAND]", options = {} },
}

---@param name string
---@return Command
function command_line.find(name)
  local command = lists.find(command_line.COMMANDS, function(candidate)
    return candidate.name == name
  end)
  if not command then
    local nearest = spelling.nearest(name, lists.pluck(command_line.COMMANDS, "name"))
    failure.raise("error.unknown_command", { name = name, nearest = nearest })
  end
  return command --[[@as Command]]
end

---@param name string
---@return string
function command_line.option_usage(name)
  local value = command_line.OPTIONS[name]
  return "--" .. name .. (value == true and "" or " " .. value)
end

---@param command Command
---@return string
function command_line.usage(command)
  local required = command.required and " " .. command_line.option_usage(command.required) or ""
  return ((command.name .. " " .. command.words):gsub(" $", "")) .. required
end

local SHORT_FORMS = { ["-h"] = "--help", ["--version"] = "version" }

---@param arguments string[]
---@return string[] words, table<string, string|boolean> options
local function split(arguments)
  local words, options, index = {}, {}, 1
  while arguments[index] do
    local argument = SHORT_FORMS[arguments[index]] or arguments[index]
    local name, equals, value = argument:match("^%-%-?(%a[^=]*)(=?)(.*)")
    if not name then
      words[#words + 1] = argument
    elseif equals == "" and type(command_line.OPTIONS[name]) == "string" then
      index = index + 1
      options[name] = arguments[index] or ""
    else
      options[name] = equals == "" or value
    end
    index = index + 1
  end
  return words, options
end

---@param command Command
---@param options table<string, string|boolean>
local function check_options(command, options)
  local allowed = lists.extend({ "lang", "help" }, command.options)
  for _, name in ipairs(lists.sorted_keys(options)) do
    local takes, value = command_line.OPTIONS[name], options[name]
    if not lists.set(allowed)[name] then
      local nearest = spelling.nearest(name, allowed)
      failure.raise(
        "error.unknown_option",
        { name = name, command = command.name, nearest = nearest }
      )
    end
    local choices = type(takes) == "string" and takes:find("|") and "|" .. takes .. "|"
    if
      value == ""
      or type(takes) ~= type(value)
      or choices and not choices:find("|" .. value .. "|", 1, true)
    then
      failure.raise("error.option_value", { usage = command_line.option_usage(name) })
    end
  end
end

---@class Options
---@field words string[] what follows the command's name
---@field [string] any

---@param arguments string[]
---@return Command command, Options options
function command_line.parse(arguments)
  local words, options = split(arguments)
  messages.wishes.option = type(options.lang) == "string" and tostring(options.lang) or nil
  if (messages.wishes.option or ""):lower():match("^%a+") == messages.language() then
    options.lang = messages.language()
  end
  if options.help then
    return command_line.find("help"), { words = { words[1] } }
  end
  local command = command_line.find(table.remove(words, 1) or "status")
  check_options(command, options)

  local most = command.words:find("…") and math.huge or select(2, command.words:gsub("%S+", ""))
  local least = command.words:find("^%u") and 1 or 0
  if #words < least or #words > most or command.required and not options[command.required] then
    failure.raise("error.usage", { usage = command_line.usage(command) })
  end
  return command, lists.merge(options, { words = words })
end

return command_line
