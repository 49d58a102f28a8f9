-- The manual says what the workbook does: the guide's marks, the commands, and the links.
local command_line = require("terminal.command_line")
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local sheet = require("teacher.roster.sheet")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local function page(path)
  return shell.read(shell.top .. "/" .. path)
end

local function fences(text, language)
  local found = {}
  for body in text:gmatch("```" .. language .. "\n(.-)```") do
    found[#found + 1] = body
  end
  return found
end

for language, path in pairs({ en = "docs/teacher.md", th = "docs/teacher.th.md" }) do
  describe(path, function()
    local guide, out = page(path), shell.temporary_folder("marks")

    --- The guide's own command, with its marks sent to a temporary folder.
    local function grade()
      local arguments = { "--lang", language }
      for word in guide:match("\n%./workbook (grade .-)\n```"):gmatch("[^%s\\]+") do
        arguments[#arguments + 1] = word == "../marks" and out or word
      end
      return expect.status(0, workbook.run(arguments)).stdout
    end

    it("shows the marks that the example class gets, before and after the appeal", function()
      local printed = fences(guide, "text")
      expect.has(grade(), printed[1])

      local grades = sheet.read(out .. "/grades.csv").rows
      local gradebook = sheet.read(out .. "/gradebook.csv").rows
      assert.equal(5, #grades)
      for index = 2, #grades do
        local row = grades[index]
        local cells = lists.extend({ row[1], row[2] }, lists.slice(row, 5))
        lists.extend(cells, { row[3], gradebook[index][5] })
        expect.has(guide, "|" .. table.concat(cells, "|") .. "|")
      end

      shell.write(out .. "/overrides.csv", fences(guide, "csv")[1])
      expect.has(grade(), printed[2])
    end)
  end)
end

describe("docs/commands.md", function()
  local reference = page("docs/commands.md")

  it("has a row for every command", function()
    for _, command in ipairs(command_line.COMMANDS) do
      expect.has(reference, "| `" .. command_line.usage(command) .. "` |")
    end
  end)

  it("has a row for every option", function()
    for name in pairs(command_line.OPTIONS) do
      expect.has(reference, "| `" .. command_line.option_usage(name):gsub("|", "\\|") .. "` |")
    end
  end)
end)

describe("docs/adding.md", function()
  it("has a row for every field of an exercise's Lua file", function()
    local fields = page("harness/teacher/key/spec.lua"):match("FIELDS = lists.set(%b())")
    for field in fields:gmatch('"([%w_]+)"') do
      expect.has(page("docs/adding.md"), "| `" .. field .. "` |")
    end
  end)
end)

describe("the links of the READMEs and docs/", function()
  local function without_fences(path)
    return (page(path):gsub("```.-```", ""))
  end

  --- As GitHub makes them, for headings whose punctuation is ASCII.
  local function anchors(path)
    local found = {}
    for heading in ("\n" .. without_fences(path)):gmatch("\n#+ ([^\n]+)") do
      found[heading:lower():gsub("[^%w\x80-\xFF _-]", ""):gsub(" ", "-")] = true
    end
    return found
  end

  local function resolves(path, link)
    local file, anchor = link:match("^([^#]*)#?(.*)$")
    local target = file == "" and path or path:gsub("[^/]*$", "") .. file
    return fs.kind(shell.top .. "/" .. target) and (anchor == "" or anchors(target)[anchor])
  end

  it("lead to a file, and to a heading in it", function()
    local broken, count = {}, 0
    for path in shell.must("ls README*.md CHANGELOG.md docs/*.md"):gmatch("[^\n]+") do
      for link in without_fences(path):gsub("`[^`\n]*`", ""):gmatch("%]%(([^)]+)%)") do
        count = count + 1
        if not link:find("^%a+:") and not resolves(path, link) then
          broken[#broken + 1] = path .. ": " .. link
        end
      end
    end
    assert.is_true(count > 0)
    assert.same({}, broken)
  end)
end)
