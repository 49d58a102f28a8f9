-- A small workbook in a temporary folder, on which to run the book builder.
local shell = require("tests.support.shell")

---@class BookTree
---@field folder string
local Tree = {}
Tree.__index = Tree

local FRONT_PAGE = "# Book\n\n## Part\n\n<!-- contents: 1 9 -->\n<!-- end -->\n"

local CHAPTER = [[
# 1. Counting

## The idea

<!-- explains: twice -->

<!-- exercise: twice -->
<!-- end -->

## Results

<!-- output: greet -->
<!-- end -->
]]

local STUB = "int twice(int n)\n{\n    TODO();\n}\n"

local FILES = {
  ["chapters/en/README.md"] = FRONT_PAGE,
  ["chapters/th/README.md"] = FRONT_PAGE,
  ["chapters/en/01_count.md"] = CHAPTER,
  ["chapters/th/01_count.md"] = CHAPTER,
  ["chapters/glossary.tsv"] = "en\tth\talso\tchapter\tmeaning_en\tmeaning_th\n"
    .. "logistic\tโลจิสติก\tลอจิสติก\t01_count\tA curve.\tเส้นโค้ง\n",
  ["exercises/metrics.h"] = "struct pair {\n    int a, b;\n};\n\n"
    .. "/* สองเท่า\n * Doubles n. */\nint twice(int n);\n",
  ["exercises/01_count/twice.c"] = STUB,
  ["build/key/twice.stub"] = STUB,
}

local GREET = [[
echo "hello $WORKBOOK_LANG" "$@"
[ -z "$WORKBOOK_FIGURES" ] || printf '<svg>\n<g/>\n</svg>\n' >"$WORKBOOK_FIGURES/dot.svg"
]]

---A tree that is fresh and builds. It has no solutions/.
---@return BookTree
local function new_template()
  local tree = setmetatable({ folder = shell.temporary_folder() }, Tree)
  for path, text in pairs(FILES) do
    tree:write(path, text)
  end
  tree:experiment("greet", GREET)
  shell.must("ln -s %s/tools %s/tools", shell.top, tree.folder)
  tree:accepts("refresh")
  return tree
end

---A tree that starts afresh for each test of the block that calls this.
---@return BookTree
function Tree.for_each_test()
  local tree, template = setmetatable({}, Tree), new_template()
  require("busted").before_each(function()
    tree.folder = shell.temporary_folder()
    shell.must("cp -a %s/. %s", template.folder, tree.folder)
  end)
  return tree
end

---@param path string
---@return string
function Tree:read(path)
  return shell.read(self.folder .. "/" .. path)
end

---@param path string
---@param text string
function Tree:write(path, text)
  shell.write(self.folder .. "/" .. path, text)
end

---@param command string
---@return string
function Tree:shell(command)
  return shell.must("cd %s && sh -c %s", self.folder, command)
end

---@param path string
---@param old string
---@param new string
function Tree:replace(path, old, new)
  local text = self:read(path)
  local from, to = text:find(old, 1, true)
  assert(from, old)
  self:write(path, text:sub(1, from - 1) .. new .. text:sub(to + 1))
end

---Adds text to the chapter, in both languages.
---@param english string
---@param thai? string the same, if left out
---@return integer line where the text starts
function Tree:append(english, thai)
  local line
  for language, text in pairs({ en = english, th = thai or english }) do
    local path = "chapters/" .. language .. "/01_count.md"
    local before = self:read(path) .. "\n"
    line = select(2, before:gsub("\n", "")) + 1
    self:write(path, before .. text .. "\n")
  end
  return line
end

---Stands a shell script in for a compiled experiment or example.
---@param name string
---@param script string
function Tree:experiment(name, script)
  local is_example = name:find("^examples/")
  local program = (is_example and "build/" or "build/experiments/native/") .. name
  self:write((is_example and "chapters/" or "chapters/experiments/") .. name .. ".c", "")
  self:write(program, "#!/bin/sh\n" .. script)
  self:shell("chmod +x " .. program)
end

---@param command "refresh"|"fresh-check"|"book"
---@param environment? string
---@return string output
---@return integer status
function Tree:run(command, environment)
  local line = "cd %s && " .. (environment or "") .. " %s/build/tools/book-builder %s build"
  return shell.run(line, self.folder, shell.top, command)
end

---Asserts that the command fails, with a message at that place.
---@param command "refresh"|"fresh-check"|"book"
---@param path string
---@param line integer
---@param words string a part of the message
function Tree:refuses(command, path, line, words)
  local output, status = self:run(command)
  assert(status == 1, "status " .. status .. "\n" .. output)
  local place = ("%s:%d: "):format(path, line)
  for message in output:gmatch("[^\n]+") do
    if message:sub(1, #place) == place and message:find(words, 1, true) then
      return
    end
  end
  error(("no '%s...%s' in:\n%s"):format(place, words, output), 2)
end

---@param command "refresh"|"fresh-check"|"book"
---@return string output
function Tree:accepts(command)
  local output, status = self:run(command)
  assert(status == 0, output)
  return output
end

---Asserts that the file holds the text.
---@param path string
---@param text string
function Tree:holds(path, text)
  local content = self:read(path)
  assert(content:find(text, 1, true), ("no '%s' in:\n%s"):format(text, content))
end

return Tree
