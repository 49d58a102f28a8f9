-- The exercises and experiments in a real browser, with the real checker.
local Browser = require("tests.web.support.browser")
local Server = require("tests.web.support.server")
local json = require("dkjson")
local learner = require("tests.web.support.learner")
local shell = require("tests.support.shell")
local support = require("tests.web.page_support")

local KEY = Browser.KEY
local RIGHT, RECALL = support.precision(support.RIGHT), support.precision(support.RECALL)

-- The checker behind a gate, so that a test can hold a verdict or break the download.
local GATED = [[
import * as real from "./real_checker.js";
export const { recognise } = real;
export async function prepare(onProgress) {
  onProgress(5e6, 20e6);
  await window.downloadGate;
  return real.prepare(onProgress);
}
export async function check(name, text, language, options) {
  const onVerdict = window.held ? undefined : options.onVerdict;
  const verdict = await real.check(name, text, language, { ...options, onVerdict });
  if (window.held) await new Promise((release) => window.held.push(release));
  return verdict;
}
export async function run(...given) {
  return { ...(await real.run(...given)), ...window.forged };
}
]]

---@param name string
---@return string
local function reference(name)
  return shell.read(shell.top .. "/solutions/" .. support.exercise(name).file)
end

Browser.in_each_engine("the live page #browser", function(engine)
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
  local function open(page)
    support.open_editor(browser, server.address .. (page or support.CHAPTER))
  end

  ---@param selector string
  local function text_of(selector)
    return support.text_of(browser, selector)
  end

  ---@param status string
  local function await(status)
    local is_whole = "$('[data-status=%s]:not([data-checking], [data-searching]) .bench') !== null"
    browser:wait_for(is_whole:format(status))
  end

  ---@param text string
  ---@param status string
  local function check(text, status)
    support.paste(browser, text)
    browser:press(KEY.enter, KEY.control)
    await(status)
  end

  ---@param files table<string, string>
  local function load(files)
    local folder, paths = shell.temporary_folder(), {}
    for name, bytes in pairs(files) do
      paths[#paths + 1] = folder .. "/" .. name
      shell.write(paths[#paths], bytes)
    end
    support.load(browser, table.unpack(paths))
  end

  ---@param selector string
  local function has_focus(selector)
    return browser:value("document.activeElement.matches(args[0])", selector)
  end

  it("loads the editor when it is near, and the checker when it is used", function()
    local function asked_for(pattern)
      return browser:value(
        "performance.getEntriesByType('resource').some(({ name }) => name.includes(args[0]))",
        pattern
      )
    end
    browser:open(server.address .. support.CHAPTER)
    browser:wait_for("$('.stand-in') !== null")
    assert.is_false(asked_for("/editor-"))
    open()
    assert.is_true(asked_for("/editor-"))
    assert.is_false(asked_for("checker.js"))
  end)

  it("takes a learner from the stub to a pass", function()
    open()
    support.type_answer(browser, support.RECALL)
    await("wrong")
    assert.matches("recall", text_of(".verdict .finding"))
    assert.matches("expected.*yours", text_of(".example"))
    assert.matches("^Wrong answer.*recall", text_of(".bench > [role=status].unseen"))
    assert.is_true(browser:value([[fetch($(".reading a").href).then(async (page) =>
      (await page.text()).includes(`id="${$(".reading a").hash.slice(1)}"`))]]))
    assert.is_true(browser:value("$('.reference') === null"))

    local hints = support.exercise("precision").hints
    for number, hint in ipairs(hints) do
      browser:click(".hint")
      assert.equal(number, browser:value("$$('.hints p').length"))
      assert.matches(hint.en:gsub("`", ""), text_of(".hints"), 1, true)
    end

    check(support.precision("for (;;) {}"), "limit")
    check(support.precision("size_t n = 0;\n    return c.tp / n;"), "crash")
    assert.matches("c.tp / n", text_of(".cm-line.marked-finding"))
    browser:click(".place")
    assert.is_true(has_focus(".cm-content"))

    check(
      support
        .precision('printf("<b>%d</b>", 6 * 7); ' .. support.RIGHT)
        :gsub("#include", "#include <stdio.h>\n%0"),
      "pass"
    )
    assert.matches("<b>42</b>", text_of(".printed pre"))
    assert.is_true(browser:value("$('.marked-finding') === null"))
    assert.matches("^1 of", text_of("#_progress"))
    assert.equal("✓", text_of("[data-chapter='04_precision'] .tally"))
    browser:click(".reference summary")
    assert.matches("double precision", text_of(".reference pre"))

    assert.equal("Read on below.", text_of(".next"))
    assert.is_true(browser:value("$('.next a') === null"))
  end)

  it("leads from a pass to the next exercise of the same chapter", function()
    open("en/07_f1.html")
    check(reference("harmonic_mean"), "pass")
    browser:click(".next a")
    browser:wait_for("location.href.endsWith('07_f1.html#_exercise-f1_score')")
    browser:wait_for("Math.abs($(':target').getBoundingClientRect().top - 70) < 30")
  end)

  it("shows the download, offers it again, and speaks Thai", function()
    open("th/04_precision.html")
    browser:value("void (window.downloadGate = new Promise((_, cut) => (window.cut = cut)))")
    support.paste(browser, RECALL)
    assert.equal("5.0 จาก 20.0 MB", text_of(".activity .amount:not(:empty)"))
    assert.equal(0.25, browser:value("$('.activity progress').value"))
    browser:value("(window.cut(new Error('offline')), window.downloadGate = null)")
    assert.matches(
      "โหลดคอมไพเลอร์ไม่สำเร็จ",
      text_of(".activity [role=alert]")
    )
    browser:click(".retry")
    await("wrong")
    assert.matches("ความระลึกได้", text_of(".verdict .finding"))
    assert.equal("", text_of(".activity"))
  end)

  it("drops a verdict on a text that has since changed", function()
    open()
    browser:value("window.held = []")
    support.paste(browser, RIGHT)
    browser:wait_for("window.held.length === 1")
    support.paste(browser, RECALL)
    browser:value("window.held[0]()")
    browser:wait_for("window.held.length === 2")
    assert.equal("unchecked", browser:value("$('[data-exercise]').dataset.status"))
    assert.is_true(browser:value("$('.reference') === null"))
    browser:value("window.held[1]()")
    await("wrong")
  end)

  it("brings into view the verdict on a long answer, when it is asked for", function()
    open()
    support.paste(browser, RECALL .. ("//\n"):rep(80))
    await("wrong")
    local is_in_view = "$('.finding').getBoundingClientRect().bottom <= innerHeight"
    browser:value("$('.editor').scrollIntoView()")
    assert.is_false(browser:value(is_in_view))
    browser:press(KEY.enter, KEY.control)
    browser:wait_for(is_in_view)
  end)

  it("can be worked by keyboard alone", function()
    open()
    browser:value("(window.downloadGate = new Promise(() => {}), $('.check').focus())")
    browser:press(KEY.tab, KEY.shift)
    assert.is_true(has_focus(".cm-content"))
    browser:press(KEY.tab)
    assert.is_true(has_focus(".check"))

    browser:press(KEY.tab, KEY.shift)
    browser:press(KEY.left .. KEY.right .. "/" .. KEY.tab)
    assert.matches("\n        TODO();/\n", support.editor_text(browser), 1, true)
    browser:press(KEY.escape .. KEY.tab)
    assert.is_true(has_focus(".check"))
    browser:press(KEY.tab .. KEY.enter .. KEY.right)
    assert.equal(1, browser:value("$$('.hints p').length"))
    assert.is_true(browser:value("location.href.includes('04_') && !$('.search').open"))
  end)

  it("straightens what a tablet's keyboard curls", function()
    open()
    browser:value("void (window.downloadGate = new Promise(() => {}))")
    support.type_answer(browser, "i")
    for _, typed in ipairs({ "—", "“", "”", "‘", "’" }) do
      browser:value("document.execCommand('insertText', false, args[0])", typed)
    end
    assert.equal(support.precision([[i--""'']]), support.editor_text(browser))
    assert.same(
      { "off", "off", "false" },
      browser:value([[["autocorrect", "autocapitalize", "spellcheck"]
        .map((name) => $(".cm-content").getAttribute(name))]])
    )
  end)

  it("loads .c files of any name, ending of line and mark of encoding", function()
    local wide = { "\xFF\xFE" }
    for _, code in utf8.codes(reference("recall")) do
      wide[#wide + 1] = ("<I2"):pack(code)
    end
    open()
    load({
      ["งาน 4 (1).c"] = "\xEF\xBB\xBF" .. RIGHT:gsub("\n", "\r\n"),
      ["Untitled.c"] = table.concat(wide),
      ["hello.c"] = "int main(void) { return 0; }",
    })
    assert.equal("Answers loaded: 2.", text_of(".summary"))
    assert.matches("hello.c", text_of(".remark"))
    assert.equal(RIGHT, support.editor_text(browser))
    browser:wait_for("$('#_progress').textContent.startsWith('2 of')")
  end)

  it("runs an experiment on the learner's functions, and shows figures as images", function()
    local block = "[data-experiment=means] "
    open("en/07_f1.html")
    browser:click(block .. ".run")
    assert.matches("harmonic_mean", text_of(block .. ".lacking a"))

    load({ ["mine.c"] = reference("harmonic_mean") })
    browser:click(".my-work .close")
    browser:click(block .. ".run")
    browser:wait_for("$('.drawn img')?.naturalWidth > 0")
    local cells = "[...$(args[0]).querySelectorAll('td')].map((cell) => cell.textContent)"
    assert.same(browser:value(cells, block .. "> .table"), browser:value(cells, block .. ".output"))

    local plain = browser:value(cells, block .. ".output")
    local noisy = reference("harmonic_mean"):gsub("\n{", '%0 printf("a|b ");', 1)
    assert.equal(
      "pass",
      (learner.answer(browser, "harmonic_mean", "#include <stdio.h>\n" .. noisy))
    )
    browser:click(block .. ".run")
    assert.matches("^a|b [a|b ]*$", text_of(block .. ".printed pre"))
    assert.same(plain, browser:value(cells, block .. ".output"))

    local svg = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7" onload="top.ran=1"/>'
    browser:value(
      "window.forged = " .. json.encode({ output = "<img>", figures = { means = svg } })
    )
    browser:click(block .. ".run")
    browser:wait_for("$('.drawn img')?.naturalWidth === 7")
    assert.equal("<img>", text_of(block .. ".output"))
    assert.is_true(browser:value("!window.ran && $('.outcome svg') === null"))
  end)

  it("offers an experiment once, and only where the reader can have its functions", function()
    local function buttons(page, selector)
      browser:open(server.address .. page)
      browser:wait_for("$('#_progress') !== null")
      return browser:value("$$(args[0]).map((button) => button.textContent)", selector)
    end
    assert.same({}, buttons("en/01_accuracy.html", ".run"))
    assert.equal(2, #buttons("en/13_curves.html", "figure + .experiment .run"))
    assert.equal(3, #buttons("en/12_moving_the_line.html", "main > .experiment .run"))
    assert.same({}, buttons("en/15_real_patients.html", "[data-experiment^=score] .run"))
    assert.matches("only in the terminal", text_of("[data-experiment^=score]"))
  end)

  it("takes an untouched stub from the terminal for no answer", function()
    open()
    support.paste(browser, RIGHT)
    load({ ["precision.c"] = support.exercise("precision").stub })
    assert.matches("^No answer", text_of(".summary"))
    assert.equal(RIGHT, support.editor_text(browser))
  end)

  if engine == "chromium" then
    it("fits a phone, and types C's symbols at a touch", function()
      browser:become("phone")
      finally(function()
        browser:become("desktop")
      end)
      open("th/04_precision.html")
      browser:value("void (window.downloadGate = new Promise(() => {}))")
      support.type_answer(browser, "f")
      browser:value("$('.symbols').scrollIntoView({ block: 'center' })")
      for _, symbol in ipairs({ "(", ")", ";" }) do
        browser:point("touch", ("$('.symbols [aria-label=%q]')"):format(symbol))
      end
      browser:wait_for("$('.cm-content').textContent.includes('f();')")
      assert.is_true(has_focus(".cm-content"))
      assert.equal("16px", browser:value("getComputedStyle($('.cm-content')).fontSize"))
      assert.equal(360, browser:value("document.documentElement.scrollWidth"))
      local fits = "$(args[0]).scrollWidth <= $(args[0]).clientWidth"
      assert.is_true(browser:value(fits, ".symbols"))
      open("th/10_thousand_patients.html")
      assert.is_true(browser:value(fits, "[data-experiment=patients] pre"))
    end)
  end
end)
