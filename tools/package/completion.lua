-- Prints bash's completion: completion.bash, and a table of the commands and the exercises.
local child = require("linux.child")
local command_line = require("terminal.command_line")
local fs = require("linux.fs")
local keys = require("linux.keys")
local lists = require("base.lists")
local paths = require("base.paths")

local FILES, FOLDERS = "-f", "-d"

---@param words string[]
---@return string
local function one_of(words)
  return table.concat(words, " ")
end

local loaded = keys.catalogue()
local exercises = loaded.exercises

-- What a placeholder of a command's usage may stand for.
local WORDS = {
  NAME = one_of(lists.pluck(exercises, "name")),
  COMMAND = one_of(lists.pluck(command_line.COMMANDS, "name")),
  EXPERIMENT = one_of(lists.map(fs.list(paths.chapters .. "/experiments"), function(file)
    return file:match("^(.*)%.c$")
  end)),
  LEVEL = one_of(lists.build(#loaded:teaching(exercises[1]).hints, tostring)),
  DIR = FOLDERS,
  SHARD = FOLDERS,
  FILE = FILES,
  SUBMISSIONS = FILES,
}

local offers = { [" 1"] = WORDS.COMMAND, [" -"] = "--help --lang" }
for name, takes in pairs(command_line.OPTIONS) do
  if type(takes) == "string" then
    -- An option's NAME is a column's or an encoding's.
    offers["--" .. name] = takes:find("|") and takes:gsub("|", " ")
      or takes ~= "NAME" and WORDS[takes]
      or ""
  end
end
for _, command in ipairs(command_line.COMMANDS) do
  offers[command.name .. " -"] = offers[" -"]
    .. table.concat({ "", table.unpack(command.options) }, " --")
  local position = 1
  for word in command.words:gmatch("%S+") do
    position = position + 1
    local place = word:find("…") and "*" or position
    offers[command.name .. " " .. place] = assert(WORDS[word:match("%u+")], word)
  end
end

local rows = lists.map(lists.sorted_keys(offers), function(key)
  return ("    [%s]=%s\n"):format(child.quote(key), child.quote(offers[key]))
end)
io.write(fs.must_read(paths.home .. "/tools/package/completion.bash"))
io.write("\ndeclare -gA _workbook_offers=(\n", table.concat(rows), ")\n")
