-- The learner's work in a real browser: reloads, crashes, releases, tabs, refusals and the zip.
-- The site has no checker here, since saving must not depend on one.
local Browser = require("tests.web.support.browser")
local Server = require("tests.web.support.server")
local json = require("dkjson")
local shell = require("tests.support.shell")
local support = require("tests.web.page_support")
local workbook = require("tests.support.workbook")

local KEY = Browser.KEY
local STUB = support.stub("precision")
local DRAFT = ("workbook:%s:code:precision"):format(support.course().course)
local FIRST, SECOND = support.precision("return 1;"), support.precision("return 2;")

---@param change? fun(course: table)
---@param prelude? string runs before the page's own script
---@return string folder
local function release(change, prelude)
  local course = support.course()
  if change then
    change(course)
  end
  return support.site({
    ["checker.js"] = false,
    ["exercises.json"] = json.encode(course),
    ["page.js"] = (prelude or "") .. support.built("page.js"),
  })
end

Browser.in_each_engine("saved work #browser", function(engine)
  local browser, server
  setup(function()
    browser = Browser.start(engine)
  end)
  teardown(function()
    browser:stop()
  end)

  ---@param page? string
  local function open(page)
    support.open_editor(browser, server.address .. (page or support.CHAPTER))
  end

  -- Another port is another origin, with storage of its own.
  before_each(function()
    server = Server.start(release())
    open()
  end)
  after_each(function()
    server:stop()
  end)

  ---@param folder string
  local function publish(folder)
    -- The server dates files to the second, and would call one of the same second unchanged.
    shell.must("cd %s && touch -d '1 minute' page.js exercises.json", folder)
    server:publish(folder)
    browser:value(
      "Promise.all(['exercises.json', 'page.js'].map((f) => fetch(`../${f}`, { cache: 'reload' })"
        .. ".then((response) => response.text())))"
    )
    support.open_editor(browser)
  end

  local function shown()
    return support.editor_text(browser)
  end

  local function stored()
    return browser:value("localStorage.getItem(args[0])", DRAFT)
  end

  --- The page is told nothing, as if it had been frozen while another tab wrote.
  ---@param record table|string
  local function store_unseen(record)
    local raw = type(record) == "table" and json.encode(record) or record
    browser:value("localStorage.setItem(args[0], args[1])", DRAFT, raw)
  end

  ---@return string[]
  local function earlier_versions()
    return browser:value("$$('.earlier code').map((code) => `${code.textContent}\\n`)")
  end

  ---@return string folder
  local function download_and_unpack()
    local folder = shell.temporary_folder()
    shell.must("python3 -m zipfile -e %s %s", browser:download(".progress .download"), folder)
    return folder
  end

  it("keeps the last key over a reload, for both languages", function()
    support.type_answer(browser, "return 1;")
    support.open_editor(browser)
    assert.equal(FIRST, shown())
    assert.matches("Saved in this browser", support.text_of(browser, ".saved:not([hidden])"))
    open("th/04_precision.html")
    assert.equal(FIRST, shown())
  end)

  it("keeps courses apart", function()
    support.paste(browser, FIRST)
    publish(release(function(course)
      course.course = "another"
    end))
    assert.equal(STUB, shown())
    support.paste(browser, SECOND)
    publish(release())
    assert.equal(FIRST, shown())
  end)

  it("keeps work by the site's path, unless the site has an id", function()
    local function unnamed(course)
      course.course = nil
    end
    local function host(sites)
      local folder = release()
      for path, change in pairs(sites) do
        shell.must("ln -s %s %s/%s", release(change or nil), folder, path)
      end
      return folder
    end
    support.paste(browser, SECOND)
    server:publish(host({ a = unnamed, b = unnamed, named = false }))
    open("a/" .. support.CHAPTER)
    assert.equal(STUB, shown())
    support.paste(browser, FIRST)
    open("b/" .. support.CHAPTER)
    assert.equal(STUB, shown())
    open("named/" .. support.CHAPTER)
    assert.equal(SECOND, shown())

    open("a/th/04_precision.html")
    publish(host({
      a = function(course)
        unnamed(course)
        course.exercises = { support.exercise("precision", course) }
      end,
    }))
    assert.matches("จาก 1 ข้อ", support.text_of(browser, "#_progress"))
    assert.equal(FIRST, shown())
  end)

  it("keeps work, and replaces an unedited stub, when a release changes the stubs", function()
    support.paste(browser, FIRST)
    open("en/05_recall.html")
    browser:value("$('.cm-content').focus()")
    browser:press("x" .. KEY.backspace)
    publish(release(function(course)
      for _, exercise in ipairs(course.exercises) do
        exercise.stub = "// new\n" .. exercise.stub
      end
    end))
    assert.equal("// new\n" .. support.stub("recall"), shown())
    assert.is_true(browser:value("$('.new-stub').hidden"))
    open()
    assert.equal(FIRST, shown())
    assert.matches("// new", support.text_of(browser, ".new-stub:not([hidden])"))
  end)

  it("leaves a later format untouched, and says so", function()
    local later = json.encode({ format = 2, text = FIRST, novelty = true })
    store_unseen(later)
    support.open_editor(browser)
    assert.equal(FIRST, shown())
    assert.matches("newer edition", support.text_of(browser, ".alarm"))
    support.paste(browser, SECOND)
    assert.equal(later, stored())
    download_and_unpack()
  end)

  it("puts a damaged record aside", function()
    store_unseen('{"format":1,"text":"return 7')
    support.open_editor(browser)
    support.paste(browser, FIRST)
    assert.same({ '{"format":1,"text":"return 7\n' }, earlier_versions())
  end)

  it("undoes a reset, even after a reload", function()
    support.paste(browser, FIRST)
    browser:click(".reset")
    assert.equal(STUB, shown())
    browser:click(".undo")
    assert.equal(FIRST, shown())
    browser:click(".reset")
    support.open_editor(browser)
    browser:click(".earlier summary")
    browser:click(".restore")
    assert.equal(FIRST, shown())
  end)

  it("keeps what one key deleted", function()
    support.paste(browser, FIRST)
    browser:press("a", KEY.control)
    browser:press("x")
    support.open_editor(browser)
    assert.same({ FIRST }, earlier_versions())
  end)

  describe("with two tabs", function()
    it("shows in each what was typed in the other", function()
      local first = browser:tab()
      browser:new_tab()
      open("th/04_precision.html")
      support.paste(browser, FIRST)
      local second = browser:tab()
      browser:switch_to(first)
      browser:wait_for("$('.cm-content').textContent.includes('return 1;')")
      support.paste(browser, SECOND)
      browser:switch_to(second)
      browser:wait_for("$('.cm-content').textContent.includes('return 2;')")
      assert.same({}, json.decode(stored()).earlier)
      browser:close_tab()
    end)

    it("keeps the other's text when it has missed the news", function()
      store_unseen({ format = 1, text = SECOND, stub = STUB, saved = 5 })
      support.type_answer(browser, "return 1;")
      assert.equal(FIRST, json.decode(stored()).text)
      assert.same({ SECOND }, earlier_versions())
      assert.matches("another tab", support.text_of(browser, ".clash"))
    end)

    it("keeps its own when the other wrote over it unawares", function()
      support.paste(browser, FIRST)
      store_unseen({ format = 1, text = SECOND, stub = STUB, saved = 5, follows = 0 })
      browser:value("dispatchEvent(new StorageEvent('storage', { key: args[0] }))", DRAFT)
      assert.equal(SECOND, shown())
      support.open_editor(browser)
      assert.same({ FIRST }, earlier_versions())
    end)
  end)

  describe("where it cannot save", function()
    local WOULD_WARN = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"

    it("says that storage is refused, warns on leaving, and still gives the zip", function()
      publish(
        release(
          nil,
          [[for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
            get() { throw new DOMException("", "SecurityError"); } });]]
        )
      )
      assert.matches("does not let the page keep", support.text_of(browser, ".alarm"))
      support.paste(browser, FIRST)
      assert.is_true(browser:value("$('.saved').hidden"))
      assert.is_true(browser:value(WOULD_WARN))
      local folder = download_and_unpack()
      assert.equal(FIRST, shell.read(folder .. "/exercises/04_precision/precision.c"))
      assert.is_false(browser:value(WOULD_WARN))
    end)

    it("says that storage is full, until there is room", function()
      browser:value([[(() => {
        for (let size = 1 << 22, key = 0; size >= 1; key += 1) {
          try { localStorage.setItem(key, "ก".repeat(size)); } catch { size >>= 1; }
        }
      })()]])
      support.paste(browser, FIRST)
      assert.matches("storage is full", support.text_of(browser, ".alarm"))
      browser:value("localStorage.clear()")
      support.paste(browser, SECOND)
      assert.equal("", support.text_of(browser, ".alarm"))
      assert.equal(SECOND, json.decode(stored()).text)
    end)

    it("says that storage was cleared under it", function()
      support.paste(browser, FIRST)
      browser:value("(localStorage.clear(), dispatchEvent(new StorageEvent('storage')))")
      assert.matches("has been cleared", support.text_of(browser, ".alarm"))
      assert.equal(FIRST, shown())
      download_and_unpack()
    end)
  end)

  describe("the zip", function()
    it("is checked by the terminal as it is", function()
      support.paste(browser, support.precision(support.RIGHT))
      local zip = browser:download(".progress .download")
      local results = workbook.check({ "precision", "recall", "--dir", zip })
      assert.same({ "pass", "todo" }, { results.precision.status, results.recall.status })
      local unwritten = download_and_unpack() .. "/exercises/" .. workbook.file("recall")
      assert.equal(workbook.stub("recall"), shell.read(unwritten))
    end)

    it("loads on another machine, even a text that is not yet C", function()
      support.paste(browser, "double ความเที่ยง((")
      local zip = browser:download(".progress .download")
      local other = Server.start(release())
      finally(function()
        other:stop()
      end)
      support.open_editor(browser, other.address .. support.CHAPTER)
      support.load(browser, zip)
      assert.equal("Answers loaded: 1.", support.text_of(browser, ".summary"))
      assert.equal("double ความเที่ยง((", shown())
    end)

    it("replaces newer work only when told to, and keeps that too", function()
      support.paste(browser, FIRST)
      local zip = browser:download(".progress .download")
      support.paste(browser, SECOND)
      support.load(browser, zip)
      assert.equal(SECOND, shown())
      assert.matches("In this browser.*newer.*In the file", support.text_of(browser, ".conflict"))
      browser:click(".keep")
      assert.equal(SECOND, shown())
      support.load(browser, zip)
      browser:click(".take")
      assert.equal(FIRST, shown())
      assert.same({ SECOND }, earlier_versions())
    end)

    it("dates a loaded text by its edit, and keeps the one that is not chosen", function()
      local zips = {}
      for index, text in ipairs({ FIRST, SECOND }) do
        support.paste(browser, text)
        local zip = browser:download(".progress .download")
        assert.matches("/workbook%-%d%d%d%d%-%d%d%-%d%d%-%d%d%d%d%.zip$", zip)
        zips[index] = shell.temporary_folder() .. "/work.zip"
        shell.write(zips[index], shell.read(zip))
      end
      local other = Server.start(release())
      finally(function()
        other:stop()
      end)
      support.open_editor(browser, other.address .. support.CHAPTER)
      support.load(browser, zips[1])
      support.open_editor(browser)
      -- The second time, declining must not have made the text here any newer.
      for _ = 1, 2 do
        support.load(browser, zips[2])
        assert.matches("^In the file", support.text_of(browser, ".conflict .heading:has(b)"))
        browser:click(".keep")
        assert.equal(FIRST, shown())
        assert.same({ SECOND }, earlier_versions())
      end
    end)

    it("names a file that it cannot use, as text", function()
      local folder = shell.temporary_folder()
      for name, case in pairs({
        ["<b>cut.zip"] = { "PK\3\4 cut short", "is damaged" },
        ["program.c"] = { "\127ELF\0\0", "not plain text" },
        ["huge.c"] = { ("x"):rep(2 << 20), "too large" },
      }) do
        shell.write(folder .. "/" .. name, case[1])
        support.load(browser, folder .. "/" .. name)
        assert.matches(name .. " .*" .. case[2], support.text_of(browser, ".remark"))
      end
      assert.equal(STUB, shown())
    end)
  end)

  if engine == "chromium" then
    it("survives the browser being killed", function()
      support.type_answer(browser, "return 1;")
      -- Waits for the transactions before it, which is all the time that the browser is given.
      browser:value([[new Promise((done) => indexedDB.databases().then(([{ name }]) => {
        indexedDB.open(name).onsuccess = ({ target }) =>
          (target.result.transaction("code").objectStore("code").count().onsuccess = () => done());
      }))]])
      shell.must("kill -KILL -%s", browser.programs[#browser.programs].pid)
      browser:stop()
      browser = Browser.start(engine, browser.profile)
      open()
      assert.equal(FIRST, shown())
    end)
  end
end)
