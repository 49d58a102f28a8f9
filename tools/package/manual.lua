-- Prints the manual page, made from the commands and their help. It is in English only, since
-- man loses Thai vowels and tone marks.
local command_line = require("terminal.command_line")
local fs = require("linux.fs")
local lists = require("base.lists")
local messages = require("core.messages")
local paths = require("base.paths")

local say = messages.say
messages.wishes.option = "en"

local lines = {}

---@param text string
---@return string
local function escaped(text)
  return (
    text:gsub('[\\"-]', { ["\\"] = "\\e", ['"'] = "\\(dq", ["-"] = "\\-" }):gsub("…", "...")
  )
end

---@param title string
local function section(title)
  lines[#lines + 1] = ('.SH "%s"'):format(escaped(title:upper()))
end

---@param text string
local function paragraph(text)
  lines[#lines + 1] = "\\&" .. escaped(text)
end

---@param term string
---@param id string
local function entry(term, id)
  lists.extend(lines, { ".TP", ('.B "%s"'):format(escaped(term)) })
  paragraph(say(id))
end

---@param teacher boolean?
local function commands(teacher)
  section(say(teacher and "help.teachers" or "help.learners"))
  for _, command in ipairs(command_line.COMMANDS) do
    if command.teacher == teacher then
      entry(command_line.usage(command), "command." .. command.name)
      if command.options[1] then
        lines[#lines + 1] = ".br"
        paragraph("(--" .. table.concat(command.options, ", --") .. ")")
      end
    end
  end
end

local date = os.date("!%Y-%m-%d", tonumber(os.getenv("SOURCE_DATE_EPOCH")))
local version = fs.must_read(paths.build .. "/version"):match("%S+")
lists.extend(lines, { ('.TH WORKBOOK 1 %s "workbook %s"'):format(date, version), ".nh", ".ad l" })
section("Name")
lines[#lines + 1] = escaped((say("help.about"):gsub(":", " -", 1):gsub("%.$", "")))
section("Synopsis")
lists.extend(lines, { ".B workbook", "[COMMAND] [OPTION...]" })
commands()
commands(true)
section("Options")
for _, name in ipairs(lists.sorted_keys(command_line.OPTIONS)) do
  entry(command_line.option_usage(name), "option." .. name)
end
section("Keys in watch")
paragraph(
  (say("watch.keys"):gsub("`(.)`", "%1:"):gsub("  ", ", ")) .. ". " .. say("help.scrolling")
)
section("Exit status")
paragraph(say("help.exit"))
section("See also")
paragraph("This help in Thai: workbook help --lang th")

print(table.concat(lines, "\n"))
