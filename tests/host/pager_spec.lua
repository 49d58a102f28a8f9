-- Fitting a page to a window, and naming the keys that move it.
local keyboard = require("terminal.keyboard")
local layout = require("terminal.layout")
local lists = require("base.lists")
local pager = require("terminal.pager")

describe("folding", function()
  it("counts tabs and Thai marks as a terminal does", function()
    assert.same({ "a       bc", "d", "", "e" }, layout.fold("a\tbcd\n\ne", 10))
    assert.same({ "ที่นี่", "มี" }, layout.fold("ที่นี่มี", 2))
  end)

  it("gives each row its own colour", function()
    assert.same({ "a\27[31mb\27[0m", "\27[31mc\27[0md" }, layout.fold("a\27[31mbc\27[0md", 2))
  end)
end)

describe("a page", function()
  local body = lists.build(20, function(number)
    return ("paragraph %d\nend of %d"):format(number, number)
  end)
  local page = { head = { "progress", "heading" }, body = body, foot = "keys" }

  it("fits any window, with its frame in view and every line within reach", function()
    for rows = 5, 70 do
      local seen = {}
      for scrolled = 0, 60 do
        local lines = pager.fit(layout.PLAIN, page, { columns = 20, rows = rows }, scrolled).lines
        assert.is_true(#lines <= rows)
        assert.matches("^progress\n+heading\n.*\nkeys$", table.concat(lines, "\n"))
        seen = lists.merge(seen, lists.set(lines))
      end
      for number = 1, #body do
        assert(seen["paragraph " .. number] and seen["end of " .. number], rows)
      end
    end
  end)

  it("scrolls no further than it must to show its focus", function()
    local focused = lists.merge(page, { focus = { paragraph = 10 } })
    local window = { columns = 80, rows = 24 }
    assert.equal("end of 10", pager.fit(layout.PLAIN, focused, window, 0).lines[22])
    assert.equal("paragraph 10", pager.fit(layout.PLAIN, focused, window, 99).lines[5])
  end)
end)

describe("the keyboard", function()
  it("gives the same letters in either layout, with Caps Lock or without", function()
    for _, typed in ipairs({ "hlnpq", "HLNPQ", "้สืยๆ", "็ศ์ญ๐" }) do
      assert.same({ "h", "l", "n", "p", "q" }, keyboard.keys(typed))
    end
  end)

  it("takes no letter out of a sequence, such as Home's or F2's", function()
    assert.same({ "down", "h" }, keyboard.keys("\27[H\27OQ\27[B\27[1;5H\xFFh"))
  end)
end)
