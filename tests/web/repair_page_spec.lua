-- What the page does while a repair is looked for, and with the one that is found.
local Browser = require("tests.web.support.browser")
local Server = require("tests.web.support.server")
local support = require("tests.web.page_support")
local workbook = require("tests.support.workbook")

local KEY = Browser.KEY

-- The same fault on lines 4 and 6, and text that must not become markup.
local WRONG = workbook.attempt(
  "precision",
  [[
if (c.tp + c.fn == 0) /* <img src=x> a comment that is far too long for the width of a phone */
    return 0;
return (double)c.tp / (c.tp + c.fn);]]
)

-- The checker, with the end of each search held until a test lets it go.
local GATED = [[
import * as real from "./real_checker.js";
export const { prepare, recognise, run } = real;
window.held = [];
export async function check(name, text, language, options) {
  let first;
  const onVerdict = (verdict) => options.onVerdict((first = verdict));
  const last = await real.check(name, text, language, { ...options, onVerdict });
  if (!first) return last;
  window.signal = options.signal;
  const isCancelled = await new Promise((release) => window.held.push(release));
  return isCancelled ? { ...first, searching: undefined } : last;
}
]]

local LISTEN = [[void new MutationObserver(([{ target }]) => window.heard.push(target.textContent))
  .observe((window.heard = [], $(".bench > .unseen")), { childList: true })]]

Browser.in_each_engine("a repair on the page #browser", function(engine)
  local browser, server, site
  setup(function()
    browser = Browser.start(engine)
    site =
      support.site({ ["checker.js"] = GATED, ["real_checker.js"] = support.built("checker.js") })
  end)
  teardown(function()
    browser:stop()
  end)

  -- Another port is another origin, with storage of its own.
  before_each(function()
    server = Server.start(site)
  end)
  after_each(function()
    server:stop()
  end)

  ---@param page? string
  local function begin_search(page)
    support.open_editor(browser, server.address .. (page or support.CHAPTER))
    browser:value(LISTEN)
    support.paste(browser, WRONG)
    browser:press(KEY.enter, KEY.control)
    browser:wait_for("window.held?.length === 1", 120)
  end

  ---@param is_cancelled? boolean
  local function end_search(is_cancelled)
    browser:value("window.held[0](args[0])", is_cancelled)
    browser:wait_for("$('[data-searching]') === null")
  end

  ---@param selector string
  ---@return string[] of those that can be seen
  local function texts(selector)
    return browser:value(
      "$$(args[0]).filter((each) => each.offsetParent).map((each) => each.textContent)",
      selector
    )
  end

  it("shows the verdict first, then marks every line, and reads it out once", function()
    begin_search()
    assert.matches("Wrong answer", texts(".standing")[1])
    assert.same({ "Looking for the line…" }, texts(".searching"))
    assert.same({}, texts(".cm-line.marked-finding"))
    end_search()
    assert.same({}, texts(".searching"))
    assert.same({ "4", "6" }, texts(".cm-gutterElement.marked-finding"))
    assert.matches("on lines 4, 6, and it passes", texts(".verdict")[1])
    local heard = browser:value("window.heard")
    assert.same({ "Checking…", 2 }, { heard[1], #heard })
    assert.matches("^Wrong answer. Line 4.*it passes", heard[2])
  end)

  it("does not begin again when Check is pressed meanwhile", function()
    begin_search()
    browser:click(".check")
    assert.same({ "Looking for the line…" }, texts(".searching"))
    assert.same({}, texts(".place"))
    end_search()
    assert.equal(2, #texts(".place"))
  end)

  it("keeps the first verdict, and reads that out, if the search is cancelled", function()
    begin_search()
    local finding = texts(".finding")
    end_search(true)
    assert.same({ finding, {} }, { texts(".finding"), texts(".searching") })
    assert.matches("^Wrong answer", browser:value("window.heard")[2])
  end)

  it("cancels the search at an edit, and drops what it found", function()
    begin_search()
    assert.is_false(browser:value("window.signal.aborted"))
    support.paste(browser, support.precision(support.RIGHT))
    assert.is_true(browser:value("window.signal.aborted"))
    browser:wait_for("$('[data-exercise]').dataset.status === 'pass'")
    end_search()
    browser:click(".hint")
    assert.same({}, texts(".place, .marked-finding, .edit, .searching"))
  end)

  it("shows the edit only for a hint on this verdict, even after the last hint", function()
    support.open_editor(browser, server.address .. support.CHAPTER)
    for _ in ipairs(support.exercise("precision").hints) do
      browser:click(".hint")
    end
    begin_search()
    end_search()
    assert.not_matches("c.tp + c.fp", texts(".verdict")[1], 1, true)
    assert.equal("", browser:value("$('.edit').textContent"))
    assert.equal("false", browser:value("$('.hint').getAttribute('aria-disabled')"))
    browser:click(".hint")
    assert.same({ "Remove line 4: ", "Remove line 6: " }, texts(".edit del .unseen"))
    assert.equal("return (double)c.tp / (c.tp + c.fp);", texts(".edit ins code")[2])
    assert.matches("<img src=x>", texts(".edit ins code")[1], 1, true)
    assert.equal("true", browser:value("$('.hint').getAttribute('aria-disabled')"))

    browser:value("$('.cm-content').focus()")
    browser:press(" ")
    assert.same({}, texts(".edit"))
    browser:wait_for("window.held.length === 2")
    browser:value("window.held.shift()")
    end_search()
    assert.same({ 2, {} }, { #texts(".place"), texts(".edit") })
  end)

  it("adds the edit to a hint that was asked for during the search, in Thai", function()
    if engine == "chromium" then
      browser:become("phone")
      finally(function()
        browser:become("desktop")
      end)
    end
    begin_search("th/04_precision.html")
    browser:click(".hint")
    assert.same({}, texts(".edit"))
    end_search()
    assert.matches("^แก้เท่านี้ก็ผ่าน", texts(".edit")[1])
    assert.is_true(browser:value("$('.changed').scrollWidth <= $('.changed').clientWidth"))
    assert.is_true(browser:value("document.documentElement.scrollWidth <= innerWidth"))
  end)
end)
