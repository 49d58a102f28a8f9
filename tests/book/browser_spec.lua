-- The real book in real Chromium.
local Browser = require("tests.book.browser")
local shell = require("tests.support.shell")

local KEY = Browser.KEY

describe("the book in Chromium #browser", function()
  local browser
  setup(function()
    browser = Browser.start()
  end)
  teardown(function()
    browser:stop()
  end)
  before_each(function()
    browser:become("desktop")
  end)
  after_each(function()
    browser:allow_scripts(true)
    assert.same({}, browser:complaints())
  end)

  ---@param pointer "mouse"|"touch"
  ---@param selector string
  local function press_on(pointer, selector)
    browser:point(pointer, ("$(%q)"):format(selector))
  end

  ---@param page string
  local function open_at_moving_figure(page)
    browser:open(page)
    browser:value("document.fonts.ready.then(() => $('figure.live').scrollIntoView())")
  end

  ---@return string
  local function scoreboard()
    return browser:value("$$('[data-count], [data-score]').map((e) => e.textContent).join(' ')")
  end

  describe("search", function()
    ---@param query string
    ---@return string address
    ---@return string title
    local function first_result(query)
      browser:value("($('.search input').select(), $('.search ol').replaceChildren())")
      browser:devtools("Input.insertText", { text = query })
      browser:wait_for("$$('.search li').length > 0")
      return table.unpack(
        browser:value("[$('.search li a').getAttribute('href'), $('.search li b').textContent]")
      )
    end

    ---@param language string
    ---@param cases string[][] the query, the chapter, and a part of the section's title
    local function finds_first(language, cases)
      browser:open(language .. "/index.html")
      browser:press("/")
      for _, case in ipairs(cases) do
        local address, title = first_result(case[1])
        assert.matches("^" .. case[2], address, case[1])
        assert.matches(case[3], title, 1, true)
      end
    end

    it("puts the right Thai section first, however the query is typed", function()
      finds_first("th", {
        { "ความเที่ยง", "04_", "4. ความเที่ยง" },
        { "โลจิสติก", "11_", "โลจิสติก" },
        { "ฮาร์มอนิก", "07_", "ฮาร์มอนิก" },
        { "ผลบวกลวง", "03_", "ผิดได้สองแบบ" },
        { "ฮาร์โมนิก", "07_", "ฮาร์มอนิก" },
        { "ความแม่นยำ", "01_", "ความแม่นยำ" },
        { "ความเเม่นยํา", "01_", "ความแม่นยำ" },
        { "คะแนน f๑", "07_", "F1" },
        {
          "ความเที่ยงคืออะไร",
          "04_",
          "ความเที่ยง",
        },
        { "recall", "05_", "ความระลึกได้" },
      })
    end)

    it("puts the right English section first", function()
      finds_first("en", {
        { "Precision", "04_", "4. Precision" },
        { "harmonic", "07_", "harmonic mean" },
        { "sensitivity", "05_", "ecall" },
        { "cross validation", "15_", "" },
        { "โลจิสติก", "11_", "ogistic" },
      })
    end)

    it("works by keyboard, marks the match, and says when there is none", function()
      browser:open("en/index.html")
      browser:press("/<img src=x>(")
      browser:wait_for("$('.search [role=status]').textContent.startsWith('Nothing')")
      browser:press(KEY.escape .. "/sigmoid")
      browser:wait_for("$('.search mark').textContent.toLowerCase() === 'sigmoid'")
      browser:press(KEY.down .. KEY.enter)
      browser:wait_for("location.pathname.endsWith('11_logistic_regression.html')")
    end)
  end)

  it("keeps the place when the language is switched", function()
    local middle = [[((top, next) => scrollY + (top + next) / 2)(
      ...$$('[data-twin]').slice(4, 6).map((e) => e.getBoundingClientRect().top))]]
    browser:open("en/07_f1.html")
    browser:value("document.fonts.ready.then(() => scrollTo(0, " .. middle .. " - 68))")
    press_on("mouse", "a.switch")
    browser:wait_for("document.documentElement.lang === 'th' && location.search === ''")
    assert.near(browser:value(middle) - 68, browser:value("scrollY"), 5)
  end)

  it("turns pages by the arrow keys, and remembers the dark theme", function()
    local paper = "getComputedStyle(document.body).backgroundColor"
    browser:open("en/04_precision.html")
    local light = browser:value(paper)
    press_on("mouse", "button.theme")
    local dark = browser:value(paper)
    assert.are_not.equal(light, dark)
    browser:press(KEY.right)
    browser:wait_for("document.title.startsWith('5.') && document.readyState === 'complete'")
    assert.equal(dark, browser:value(paper))
    local ground = "getComputedStyle($('.drawing').shadowRoot.querySelector('rect')).fill"
    assert.is_true(tonumber(browser:value(ground):match("%d+")) < 64)
    press_on("mouse", "button.theme")
  end)

  it("highlights C, and copies a listing, or a session's command alone", function()
    browser:open("en/08_four_devices.html")
    assert.is_true(browser:value("$$('.language-c .token.keyword').length > 0"))
    browser:devtools("Browser.grantPermissions", {
      permissions = { "clipboardReadWrite", "clipboardSanitizedWrite" },
    })
    for block, wanted in pairs({ listing = "^/%*.*[};]$", output = "^[c.][^\n]+$" }) do
      local button = ".block-" .. block .. " .code:last-child .copy"
      browser:value(("$(%q).scrollIntoView()"):format(button))
      press_on("mouse", button)
      browser:wait_for(("$(%q).textContent === 'Copied'"):format(button))
      assert.matches(wanted, browser:value("navigator.clipboard.readText()"))
    end
  end)

  describe("the ten patients", function()
    local DEVICE_2 = "3 2 0 5 0.800 0.600 1.000 0.750"

    it("flip by keyboard", function()
      open_at_moving_figure("en/07_f1.html")
      browser:value("$('.devices button:nth-of-type(2)').focus()")
      browser:press(KEY.enter)
      assert.equal(DEVICE_2, scoreboard())
      browser:press(KEY.tab:rep(3) .. " ")
      assert.equal("3 3 0 4 0.700 0.500 1.000 0.667", scoreboard())
      assert.equal(
        "Patient 1: healthy, positive, FP",
        browser:value("document.activeElement.ariaLabel")
      )
    end)

    it("flip by touch", function()
      browser:become("phone")
      open_at_moving_figure("th/07_f1.html")
      assert.equal(DEVICE_2, scoreboard())
      press_on("touch", ".person:last-child")
      browser:wait_for("$('.person:last-child .outcome').textContent === 'FN'")
      assert.equal("2 2 1 5 0.700 0.500 0.667 0.571", scoreboard())
    end)
  end)

  describe("the dividing line", function()
    local LINE = "$('.bias .drawing').shadowRoot.querySelector('#boundary-line')"
    local FITTED = "470 36 30 464 0.934 0.929 0.940 0.934"

    ---@return number
    local function line_height()
      return browser:value(
        "((box) => box.y + box.height / 2)(" .. LINE .. ".getBoundingClientRect())"
      )
    end

    it("moves by keyboard to the article's b - 3 and b + 3", function()
      open_at_moving_figure("en/12_moving_the_line.html")
      assert.equal(FITTED, scoreboard())
      local fitted = line_height()
      local presses = browser:value(
        "INTERACTIVE.bias.steps.findIndex((step) => step.shift === 3) - INTERACTIVE.bias.start"
      )
      browser:value("$('.bias input').focus({ preventScroll: true })")
      browser:press(KEY.left:rep(presses))
      assert.equal("308 1 192 499 0.807 0.997 0.616 0.761", scoreboard())
      assert.is_true(line_height() < fitted)
      browser:press(KEY.right:rep(2 * presses))
      assert.equal("498 210 2 290 0.788 0.703 0.996 0.825", scoreboard())
      assert.is_true(line_height() > fitted)
    end)

    for pointer, kind in pairs({ touch = "phone", mouse = "desktop" }) do
      it("follows a drag by " .. pointer, function()
        browser:become(kind)
        open_at_moving_figure("th/12_moving_the_line.html")
        local before = line_height()
        browser:point(pointer, LINE, -30)
        browser:wait_for("$('[data-count=tp]').textContent < 470")
        assert.near(before - 30, line_height(), 6)
        browser:point(pointer, "$('.bias input')")
        browser:wait_for("$('.bias input').valueAsNumber !== 0")
        press_on(pointer, ".bias .reset")
        browser:wait_for("$('[data-count=tp]').textContent === '470'")
        assert.equal(FITTED, scoreboard())
      end)
    end
  end)

  it("reads without scripts: still figures, answers, contents and the switch", function()
    browser:allow_scripts(false)
    browser:become("phone")
    for kind, page in pairs({ patients = "07_f1", bias = "12_moving_the_line" }) do
      browser:open("th/" .. page .. ".html")
      local drawing = ("$('.%s .drawing').shadowRoot.querySelector('svg')"):format(kind)
      assert.is_true(browser:value(drawing .. ".getBoundingClientRect().height > 50"))
      assert.is_false(browser:value("$$('.controls, .scripted').some((e) => e.checkVisibility())"))
      assert.matches("/en/" .. page .. "%.html$", browser:value("$('a.switch').href"))
      assert.is_false(browser:value("$('details p').checkVisibility()"))
    end
    assert.is_true(browser:value("($('.menu').click(), $('.contents a').checkVisibility())"))
  end)

  it("opens the contents by touch on a phone", function()
    browser:become("phone")
    browser:open("th/index.html")
    assert.is_false(browser:value("$('.contents').checkVisibility()"))
    press_on("touch", ".menu")
    browser:wait_for("$('.contents').checkVisibility()")
    press_on("touch", ".contents a[href^='04_']")
    browser:wait_for("document.title.startsWith('4.')")
  end)

  -- The page for print holds every chapter and the glossary.
  for _, language in ipairs({ "th", "en" }) do
    it("fits a phone's width, with every formula typeset, in " .. language, function()
      browser:become("phone")
      for _, page in ipairs({ "03_four_outcomes", "12_moving_the_line", "print" }) do
        browser:open(language .. "/" .. page .. ".html")
        local width = "document.fonts.ready.then(() => document.documentElement.scrollWidth)"
        assert.equal(360, browser:value(width), page)
      end
      assert.is_true(browser:value("$$('.math').length > 50"))
      assert.same({}, browser:value("$$('.math').filter((e) => !e.querySelector('.katex-html'))"))
    end)
  end

  it("bundles a Thai font that stacks a tone mark above a vowel", function()
    browser:open("th/index.html")
    local heights = browser:value([[document.fonts.load("100px Thai", "ก").then((faces) => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = "100px Thai";
      return faces.flatMap(() => ["ที", "ที่"].map((t) => pen.measureText(t).actualBoundingBoxAscent));
    })]])
    assert.is_true(heights[2] > heights[1] + 10)
  end)
end)

describe("the built book", function()
  it("refers to nothing outside its folder, and to no missing anchor", function()
    local texts = {}
    for path in shell.must("find build/book -type f"):gmatch("[^\n]+") do
      texts[path] = path:find("%.html$") and shell.read(path) or ""
    end
    local checked = 0
    for path, text in pairs(texts) do
      for address in text:gsub("<template shadow.-</template>", ""):gmatch('[hs]r[ec]f?="(.-)"') do
        address = address:gsub("%%(%x%x)", function(byte)
          return string.char(tonumber(byte, 16))
        end)
        if not address:find("^https?:") then
          local file, anchor = address:match("^([^#]*)#?(.*)")
          local target = file == "" and path or (path:match(".*/") .. file):gsub("[^/]+/%.%./", "")
          assert(texts[target], path .. " leads to " .. address)
          assert(anchor == "" or texts[target]:find('id="' .. anchor .. '"', 1, true), address)
          checked = checked + 1
        end
      end
    end
    assert.is_true(checked > 1000)
  end)
end)
