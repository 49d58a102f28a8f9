-- The service worker, on a small site: the real script, with two pages and a stand-in compiler.
local Browser = require("tests.web.support.browser")
local Server = require("tests.web.support.server")
local shell = require("tests.support.shell")

local COMPILER = "runtime/compiler/clang.bin"
local IS_WHOLE = "document.documentElement.dataset.offline === 'ready'"

local PAGE = [[
<!doctype html><meta charset=utf-8><link rel=icon href="data:,"><h1 data-exercise>%s</h1>
<script src="script.js"></script>
<p class=new-release hidden><button>Reload</button></p>
<script type=module src="offline.js"></script>
]]

--- A release in which every file says its name.
---@param name string
---@param compiler? string what the compiler says instead
---@return string folder
local function release(name, compiler)
  local site = shell.temporary_folder()
  shell.write(site .. "/index.html", PAGE:format(name))
  shell.write(site .. "/second.html", PAGE:format(name))
  shell.write(site .. "/script.js", ("window.script = %q"):format(name))
  shell.write(site .. "/" .. COMPILER, (compiler or name) .. (" "):rep(1 << 20))
  shell.must("node tools/web/release.js %s", site)
  -- An old date lets a browser trust its HTTP cache for long.
  shell.must(
    "find %s -type f -exec touch -d %s {} +",
    site,
    name == "old" and "2020-01-01" or "2021-01-01"
  )
  -- But not for this page, of which it must ask the host each time.
  shell.must("touch -d %s %s/second.html", name == "old" and "1 day" or "2 days", site)
  return site
end

Browser.in_each_engine("the service worker", function(engine)
  local browser, server
  setup(function()
    browser = Browser.start(engine)
  end)
  teardown(function()
    browser:stop()
  end)
  -- Each server has a port of its own, and so a storage of its own.
  before_each(function()
    server = Server.start(release("old"))
    browser:open(server.address)
    browser:wait_for("navigator.serviceWorker.controller !== null")
  end)
  after_each(function()
    server:stop()
  end)

  local function compiler()
    local text = "fetch(args[0]).then((r) => r.text()).then((t) => t.trim(), () => 'refused')"
    return browser:value(text, COMPILER)
  end

  local function shown()
    return browser:value("$('h1').textContent + ' ' + window.script")
  end

  local function wait_until_shown(name)
    browser:wait_for(
      ("$('h1').textContent === %q && document.readyState === 'complete'"):format(name)
    )
  end

  local function times_asked_for_compiler()
    local count = 0
    for _, request in ipairs(server:requests()) do
      count = count + (request.path == COMPILER and 1 or 0)
    end
    return count
  end

  it("keeps every page for use offline, and the compiler once it is used", function()
    browser:wait_for(IS_WHOLE)
    assert.equal(0, times_asked_for_compiler())
    assert.equal("old", compiler())
    server:stop()
    browser:open(server.address .. "second.html?at=0.5#part")
    assert.equal("old old", shown())
    assert.equal("old", compiler())
  end)

  it("keeps the compiler and the rest, though the page that asked does not read it", function()
    browser:value("fetch(args[0]).then((response) => void (window.unread = response))", COMPILER)
    browser:wait_for(IS_WHOLE)
    server:stop()
    assert.equal("old", compiler())
  end)

  it("stays with one release until it is asked, and then moves every tab", function()
    assert.equal("old", compiler())
    browser:wait_for(IS_WHOLE)
    local first = browser:tab()
    server:publish(release("newer"))
    browser:new_tab()
    browser:open(server.address .. "second.html")
    browser:wait_for("!$('.new-release').hidden")
    assert.equal("old old", shown())
    assert.equal("old", compiler())

    server:stop()
    -- WebKit's driver never answers a click that makes the page reload.
    browser:value("setTimeout(() => $('.new-release button').click())")
    wait_until_shown("newer")
    assert.equal("newer newer", shown())
    assert.equal("newer", compiler())
    browser:close_tab()
    browser:switch_to(first)
    wait_until_shown("newer")
    local keys = "caches.keys().then(([name]) => caches.open(name)).then((store) => store.keys())"
    assert.equal(5, browser:value(keys .. ".then((all) => all.length)"))
  end)

  it("refuses the compiler of another release, and offers that release", function()
    browser:wait_for(IS_WHOLE)
    server:publish(release("newer"))
    assert.equal("refused", compiler())
    browser:wait_for("!$('.new-release').hidden")
  end)

  it("does not download again a compiler that has not changed", function()
    assert.equal("old", compiler())
    server:publish(release("newer", "old"))
    browser:value("navigator.serviceWorker.ready.then((it) => it.update()).then(() => true)")
    browser:wait_for("!$('.new-release').hidden")
    assert.equal(1, times_asked_for_compiler())
  end)

  it("starts again from the host when a page of its own release is gone", function()
    browser:wait_for(IS_WHOLE)
    browser:value("caches.keys().then(([name]) => caches.delete(name))")
    server:publish(release("newer"))
    browser:open(server.address .. "second.html")
    wait_until_shown("newer")
    assert.equal("newer newer", shown())
  end)
end)
