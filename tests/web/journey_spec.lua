-- A first visit, in Thai: from the landing page to every exercise passed, the article's numbers,
-- and a zip that gets full marks. The host goes away after the first chapter.
local Browser = require("tests.web.support.browser")
local Server = require("tests.web.support.server")
local expect = require("tests.support.expect")
local json = require("dkjson")
local learner = require("tests.web.support.learner")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

-- The lines that the article prints, by the experiment that must print them too.
local ARTICLE = {}
do
  local article = json.decode(shell.read(shell.top .. "/tests/oracle/article.json"))
  for experiment, rows in pairs({ devices = article.devices, patients = article.logistic.lines }) do
    ARTICLE[experiment] = {}
    for index, row in ipairs(rows) do
      ARTICLE[experiment][index] = row.printed
    end
  end
end

Browser.in_each_engine("a first visit", function(engine)
  it("passes every exercise, prints the article's numbers and gets full marks", function()
    local server, browser = Server.start(), Browser.start(engine)
    finally(function()
      browser:stop()
      server:stop()
    end)

    browser:open(server.address)
    learner.follow(browser, "a[lang=th]")
    learner.follow(browser, "main a[href^='00_']")
    local passed = {}
    repeat
      assert.equal("th", browser:value("document.documentElement.lang"))
      for _, name in ipairs(browser:value("$$('[data-exercise]').map((e) => e.dataset.exercise)")) do
        local status, verdict = learner.answer(browser, name, workbook.reference(name))
        assert.equal("pass", status, name .. ": " .. verdict)
        expect.has(verdict, "ผ่าน")
        passed[#passed + 1] = name
      end
      if #passed == 1 then
        browser:wait_for("document.documentElement.dataset.offline === 'ready'", 200)
        if engine == "chromium" then
          assert.same({}, browser:complaints(server.address))
        end
        server:stop()
      end
      learner.follow(browser, "a[rel=next]")
    until browser:value("location.pathname.endsWith('glossary.html')")
    assert.equal(#workbook.catalogue.exercises, #passed)

    for experiment, chapter in pairs({
      devices = "08_four_devices",
      patients = "12_moving_the_line",
    }) do
      learner.follow(browser, ("[data-chapter='%s'] a"):format(chapter))
      local output = learner.run(browser, experiment)
      assert.is_true(#ARTICLE[experiment] >= 3)
      for _, line in ipairs(ARTICLE[experiment]) do
        expect.has(output, line)
      end
    end

    local marked = learner.grade(browser:download(".progress .download"))
    assert.equal(#passed, #marked.exercises)
    for _, record in ipairs(marked.exercises) do
      assert.same({ "pass", record.max_score }, { record.status, record.score }, record.name)
    end
  end)
end)
