-- What a learner does on the site, and what then becomes of their zip.
local Browser = require("tests.web.support.browser")
local expect = require("tests.support.expect")
local json = require("dkjson")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local learner = {}

-- The first check downloads and starts the compiler.
local PATIENCE_SECONDS = 120

--- Clicks a link, and waits for the next page.
---@param browser Browser
---@param selector string
function learner.follow(browser, selector)
  local from, to = browser:value("location.href"), browser:value("$(args[0]).href", selector)
  -- WebKit's driver may never answer a click of its own that leaves the page, and Firefox's may
  -- run a script again on the next one.
  local click = "setTimeout(() => location.href === args[1] && $(args[0]).click(), 50)"
  browser:value(click, selector, from)
  local has_arrived = "location.href === %s && document.readyState === 'complete'"
  browser:wait_for(has_arrived:format(json.encode(to)), PATIENCE_SECONDS)
end

--- Pastes over an exercise's code, and checks it by the keyboard.
---@param browser Browser
---@param name string
---@param source string
---@return string status
---@return string verdict as the page reads it out
function learner.answer(browser, name, source)
  local box = ("$('[data-exercise=%s]')"):format(name)
  local editor = box .. ".querySelector('.cm-content')"
  browser:wait_for(("(%s.scrollIntoView(), %s !== null)"):format(box, editor))
  browser:value(editor .. ".focus()")
  browser:paste_over(source)
  browser:press(Browser.KEY.enter, Browser.KEY.control)
  local is_busy = "[data-checking], [data-searching], [data-status=todo], [data-status=unchecked]"
  browser:wait_for(("!%s.matches(%q)"):format(box, is_busy), PATIENCE_SECONDS)
  return browser:value(box .. ".dataset.status"),
    browser:value(box .. ".querySelector('.bench > .unseen').textContent")
end

---@param browser Browser
---@param name string of an experiment on this page
---@return string outcome as the page shows it
function learner.run(browser, name)
  local box = ("[data-experiment=%s]"):format(name)
  browser:wait_for(("$('%s .run') !== null"):format(box))
  browser:click(box .. " .run")
  local shown = ("$('%s :is(.outcome:not([hidden]), .trouble)')"):format(box)
  browser:wait_for(("$('%s [data-running]') !== null || %s !== null"):format(box, shown))
  browser:wait_for(shown .. " !== null", PATIENCE_SECONDS)
  return browser:value(shown .. ".textContent")
end

--- Hands the zip in as it is.
---@param zip string
---@param course? string
---@return table student of results.json
function learner.grade(zip, course)
  local class, out = shell.temporary_folder(), shell.temporary_folder() .. "/marks"
  shell.must("mkdir %s/5001 && cp %s %s/5001/", class, zip, class)
  expect.status(0, workbook.run({ "grade", class, "--out", out, course and "--course", course }))
  return json.decode(shell.read(out .. "/results.json")).students[1]
end

return learner
