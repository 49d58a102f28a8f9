-- No message is missing in either language, and each can be formatted.
local command_line = require("terminal.command_line")
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local messages = require("core.messages")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local THAI = "\xE0[\xB8\xB9]"

---@param language string
---@return table<string, string>
local function messages_of(language)
  local all = {}
  for _, folder in ipairs(messages.FOLDERS) do
    all = lists.merge(all, (require(folder .. "." .. language)))
  end
  return all
end

---@param pattern string
---@return string[]
local function placeholders(pattern)
  local names = {}
  for name in pattern:gsub("{count, plural", "{count}"):gmatch("{([%l_]+)}") do
    names[name] = true
  end
  return lists.sorted_keys(names)
end

--- The harness's Lua, by path.
---@return table<string, string>
local function read_code()
  local code = {}
  fs.walk("harness", function(path)
    code[path] = path:find("%.lua$") and shell.read("harness/" .. path):gsub("require%b()", "")
      or nil
    return fs.base(path) ~= "messages"
  end)
  return code
end

local english, thai, code = messages_of("en"), messages_of("th"), read_code()

---@param ids string[]
local function assert_exist(ids)
  assert.is_true(#ids > 0)
  assert.same(
    {},
    lists.filter(ids, function(id)
      return not english[id]
    end)
  )
end

describe("the messages", function()
  it("have the same ids and placeholders in both languages", function()
    assert.same(lists.sorted_keys(english), lists.sorted_keys(thai))
    for id, pattern in pairs(english) do
      assert.same(placeholders(pattern), placeholders(thai[id]), id)
    end
  end)

  it("are each in one folder only", function()
    local seen = {}
    for _, folder in ipairs(messages.FOLDERS) do
      for id in pairs((require(folder .. ".en"))) do
        assert.is_nil(seen[id], id)
        seen[id] = folder
      end
    end
  end)

  it("are translated", function()
    for id, pattern in pairs(english) do
      -- One word may be a product's name.
      local words = pattern:gsub("%b{}", ""):find("%a %a")
      assert(not words or thai[id]:find(THAI) or pattern:find(THAI), id)
    end
  end)

  for language, all in pairs({ en = english, th = thai }) do
    it("format in " .. language .. ", and keep every value as it is", function()
      messages.wishes.option = language
      for id, pattern in pairs(all) do
        for count = 1, 2 do
          local values = {}
          for _, name in ipairs(placeholders(pattern)) do
            values[name] = name == "count" and count or "<it's {" .. name .. "} ไทย>"
          end
          local text = messages.say(id, values)
          for _, value in pairs(lists.merge(values, { count = "" })) do
            expect.has(text, value)
          end
          expect.lacks(text, "plural", "{0", "{1")
        end
      end
    end)
  end

  it("include every id that the code spells out", function()
    local areas, used = {}, {}
    for id in pairs(english) do
      areas[id:match("^%a+")] = true
    end
    local FILE_TYPES = lists.set({ "c", "css", "csv", "html", "json", "lua", "md", "txt", "zip" })
    for _, text in pairs(code) do
      for area, rest in text:gmatch('"(%l+)%.([%l_.]*%l)"') do
        used[#used + 1] = areas[area] and not FILE_TYPES[rest] and area .. "." .. rest or nil
      end
      for id in text:gmatch('%f[%w]say%(%s*"([^"]*%l)"%s*[,)]') do
        used[#used + 1] = id
      end
    end
    assert_exist(used)
  end)

  it("include every finding that the diagnosis can give", function()
    local used = {}
    for path, text in pairs(code) do
      if path:find("^core/") or path:find("^linux/") or path:find("^web/") then
        for _, pattern in ipairs({ '%f[%w_]id = "([%l_]*%l)"', '{%s*"(%l+_[%l_]+)",%s*"' }) do
          for id in text:gmatch(pattern) do
            -- The first is always refined into another, and the second is C's.
            used[#used + 1] = id ~= "heap_overrun" and id ~= "size_t" and "finding." .. id or nil
          end
        end
      end
    end
    assert_exist(used)
  end)

  it("include every command, option and status", function()
    local ids = lists.map(command_line.COMMANDS, function(command)
      return "command." .. command.name
    end)
    for option in pairs(command_line.OPTIONS) do
      ids[#ids + 1] = "option." .. option
    end
    for status in code["core/judge.lua"]:match("@alias Status[^\n]*"):gmatch('"(.-)"') do
      ids[#ids + 1] = "status." .. status
    end
    assert_exist(ids)
  end)

  it("give help on every command, in both languages", function()
    for language, all in pairs({ en = english, th = thai }) do
      local overview = expect.status(0, workbook.run({ "--help", "--lang", language })).stdout
      for _, command in ipairs(command_line.COMMANDS) do
        local help = expect.status(0, workbook.run({ command.name, "--help", "--lang", language }))
        expect.has(overview, command_line.usage(command))
        expect.has(help.stdout, command_line.usage(command), all["option.lang"])
      end
    end
  end)
end)

describe("the language", function()
  for _, row in ipairs({
    { "th", { LANG = "th_TH.UTF-8" } },
    { "th", { LANG = "en_US.UTF-8", LC_MESSAGES = "th_TH" } },
    { "en", { LANG = "th_TH.UTF-8", LC_ALL = "C" } },
    { "en", { LANG = "fr_FR.UTF-8" } },
    { "en", { LANG = false } },
    { "th", { LC_ALL = "C", WORKBOOK_LANG = "th" } },
    { "en", { WORKBOOK_LANG = "th" }, "--lang=en" },
  }) do
    it(
      ("is %s with %s %s"):format(row[1], require("dkjson").encode(row[2]), row[3] or ""),
      function()
        local ran = workbook.run({ "help", row[3] }, { env = row[2] })
        expect.has(ran.stdout, (row[1] == "th" and thai or english)["help.about"])
      end
    )
  end
end)
