-- What reaches the screen: Thai that lines up and wraps at any width, and colour where wanted.
local Terminal = require("tests.support.terminal")
local expect = require("tests.support.expect")
local lists = require("base.lists")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

---@param point integer
---@return boolean
local function is_thai_mark(point)
  return point == 0xE31 or point >= 0xE34 and point <= 0xE3A or point >= 0xE47 and point <= 0xE4E
end

--- Counted here from the Unicode chart, so that the harness's own count is not its own judge.
---@param text string
---@return integer
local function width(text)
  local cells = 0
  for _, point in utf8.codes(text) do
    cells = cells + (is_thai_mark(point) and 0 or 1)
  end
  return cells
end

local folder = workbook.folder({
  precision = workbook.edited("precision", { "c.tp + c.fp", "c.tp + c.fn" }),
})

---@param columns integer
---@param arguments string[]
---@return string
local function in_thai(columns, arguments)
  local setting = { folder = folder, env = { COLUMNS = tostring(columns), WORKBOOK_LANG = "th" } }
  return workbook.run(arguments, setting).stdout
end

local SCREENS = {
  { "--dir", "." },
  { "check", "--dir", "." },
  { "hint", "precision", "3", "--dir", "." },
  { "help" },
  { "help", "run" },
  { "run" },
}

describe("Thai", function()
  for _, columns in ipairs({ 30, 40, 61, 80, 100 }) do
    it("fits " .. columns .. " columns, loses nothing, and starts no line with a mark", function()
      for _, arguments in ipairs(SCREENS) do
        local text = in_thai(columns, arguments)
        for line in text:gmatch("[^\n]+") do
          assert(width(line) <= columns or not line:find("\xE0\xB8"), "too wide: " .. line)
          local first = utf8.codepoint(line, line:find("%S"))
          assert(not is_thai_mark(first) and first ~= 0xE33, "cut inside a syllable: " .. line)
        end
        local function words(screen)
          return (screen:gsub("%s", ""):gsub("░", ""))
        end
        assert.equal(words(in_thai(100, arguments)), words(text))
      end
    end)
  end

  for _, columns in ipairs({ 50, 80, 100 }) do
    it("tables line up at " .. columns .. " columns", function()
      local starts = {}
      local table_of_steps = in_thai(columns, SCREENS[1]):match(".*\n\n[^\n]*(\n.*)")
      for label in table_of_steps:gmatch("\n(  \xE0%S+  +)%S") do
        starts[#starts + 1] = width(label)
      end
      assert.equal(4, #starts)
      assert.same({ starts[1] }, lists.sorted_keys(lists.set(starts)))
    end)
  end
end)

describe("colour", function()
  ---@param prefix string
  ---@param suffix? string
  ---@return boolean
  local function is_painted(prefix, suffix)
    local terminal <close> = Terminal.open()
    terminal:enter(prefix .. " ./workbook check precision --dir %s " .. (suffix or ""), folder)
    terminal:shows("precision.md")
    return terminal:screen(true):find("\27%[[%d;]*m") ~= nil
  end

  it("is used on a terminal", function()
    assert.is_true(is_painted(""))
    assert.is_true(is_painted("NO_COLOR="))
  end)

  it(
    "is not used with NO_COLOR, on a dumb terminal, in a pipe or in a format for programs",
    function()
      assert.is_false(is_painted("NO_COLOR=1"))
      assert.is_false(is_painted("TERM=dumb"))
      assert.is_false(is_painted("", "| cat"))
      assert.is_false(is_painted("", "--format tap"))
    end
  )
end)

describe("a terminal's own width", function()
  it("decides the wrapping", function()
    local terminal <close> = Terminal.open(44)
    terminal:enter(
      "cd %s; clear; NO_COLOR=1 %s/workbook hint 4 3 --dir . --lang th",
      folder,
      shell.top
    )
    -- Lines of code are left for the terminal to fold.
    local expected = in_thai(44, SCREENS[3]):match("^(.-)\n +%d+ │")
    local screen = terminal:shows(expected)
    assert(screen:find(expected, 1, true), screen)
    expect.has(expected, "3/3")
  end)
end)
