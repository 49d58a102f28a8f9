-- The benchmark's part for the browser edition, in Chromium. It drives it as the specs do.
local fs = require("linux.fs")
local lists = require("base.lists")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]

package.path = ("%s;%s/?.lua"):format(package.path, paths.home)
local Browser = require("tests.web.support.browser")
local Page = require("tests.web.checker_page")
local Server = require("tests.web.support.server")
local attempts = require("tools.bench.attempts")
local background = require("tests.web.support.background")
local learner = require("tests.web.support.learner")
local shell = require("tests.support.shell")

local loaded = require("linux.keys").catalogue()

local MEGABITS, MEGABYTE = 20, 1e6
local LOADS, ROUNDS = 7, 5
local FEW_CHECKS, MANY_CHECKS = 20, 500
local FIRST_CHAPTER, LONG_CHAPTER = "th/00_getting_started.html", "th/11_logistic_regression.html"

---@alias PrintRow fun(work: string, format: string, ...: any)
---@alias Median fun(numbers: number[]): number

---@class SlowSite
---@field address string
---@field server table
---@field bytes_sent fun(): integer

---@param folder string below build/
---@return SlowSite
local function slow_site(folder)
  local server = Server.start(paths.build .. "/" .. folder)
  local line =
    background.start("node tools/bench/web_line.js %s %s", server.port, tostring(MEGABITS))
  local site = { server = server }
  site.address = server.address:gsub(":%d+/", (":%s/"):format(line:says("port (%d+)")))
  function site.bytes_sent()
    local total = 0
    for size in fs.must_read(line.log):gmatch("sent (%d+)") do
      total = total + tonumber(size)
    end
    return total
  end
  return setmetatable(site, {
    __close = function()
      line:stop()
      server:stop()
    end,
  })
end

---@param profile? string
---@return table browser
local function start_browser(profile)
  return setmetatable(
    Browser.start("chromium", profile),
    { __index = Browser, __close = Browser.stop }
  )
end

---@param seconds number
local function idle(seconds)
  process.first_ready({}, math.floor(1000 * seconds))
end

---@param row PrintRow
---@param median Median
local function reading(row, median)
  local browser <close> = start_browser()
  local book <close> = slow_site("book")
  local web <close> = slow_site("web")
  local SHOWN = [[new Promise((done) => new PerformanceObserver((seen) =>
    done(seen.getEntries().at(-1).startTime)).observe({ type: "paint", buffered: true }))]]
  local LOADED = "performance.getEntriesByType('navigation')[0].loadEventStart"
  local shown, whole = { [book] = {}, [web] = {} }, { [book] = {}, [web] = {} }
  for _ = 1, LOADS do
    for _, site in ipairs({ book, web }) do
      browser:open("about:blank")
      browser:devtools("Network.clearBrowserCache")
      local origin = site.address:match("^http://[^/]+")
      browser:devtools("Storage.clearDataForOrigin", { origin = origin, storageTypes = "all" })
      browser:open(site.address .. LONG_CHAPTER)
      table.insert(shown[site], browser:value(SHOWN))
      table.insert(whole[site], browser:value(LOADED))
    end
  end
  browser:wait_for("document.documentElement.dataset.offline === 'ready'")
  local of_compiler = lists.filter(web.server:requests(), function(request)
    return request.path:find("^runtime/compiler/")
  end)
  row(
    "a chapter before the editor is used",
    "%d requests for the compiler; shown in %.0f ms and loaded in %.0f (`make book`: %.0f, %.0f)",
    #of_compiler,
    median(shown[web]),
    median(whole[web]),
    median(shown[book]),
    median(whole[book])
  )
end

---@param browser table
---@param site SlowSite
---@param text string
---@return number seconds from asking for the chapter to the verdict on its first exercise
local function first_verdict(browser, site, text)
  browser:open(site.address .. FIRST_CHAPTER)
  assert(learner.answer(browser, loaded.exercises[1].name, text))
  return browser:value("performance.now()") / 1000
end

---@param row PrintRow
local function visits(row)
  local site <close>, texts = slow_site("web"), attempts.of(loaded.exercises[1])
  local first, profile, megabytes
  do
    local browser <close> = start_browser()
    first, profile = first_verdict(browser, site, texts[1]), browser.profile
    megabytes = site.bytes_sent() / MEGABYTE
    browser:wait_for("document.documentElement.dataset.offline === 'ready'")
  end
  local browser <close> = start_browser(profile)
  row(
    ("first verdict at %d Mbit/s; on a later visit"):format(MEGABITS),
    "%.1f s, by when %.1f MB have come with the chapter and the offline copy; %.1f s",
    first,
    megabytes,
    first_verdict(browser, site, texts[2])
  )
end

--- Each round moves every line, so that nothing compiled or linked before is of use.
---@param number integer from 0
---@param which integer of the exercise's attempts
---@return { name: string, text: string }
local function nth_answer(number, which)
  local exercise = loaded.exercises[number % #loaded.exercises + 1]
  local moved = ("\n"):rep(number // #loaded.exercises)
  return { name = exercise.name, text = moved .. attempts.of(exercise)[which] }
end

---@param row PrintRow
---@param page table that has checked nothing yet
local function first_download(row, page)
  page:check_all({ nth_answer(0, 1) })
  local bytes = 0
  for _, request in ipairs(page.server:requests()) do
    bytes = bytes + #(fs.read(page.site .. "/" .. request.path) or "")
  end
  row("all that the first check downloads", "%.1f MB", bytes / MEGABYTE)
end

---@param browser table
---@return number megabytes resident in the largest of its pages' processes
local function tab_memory(browser)
  idle(2)
  local most = 0
  for _, id in ipairs(fs.list("/proc")) do
    local command = id:find("^%d+$") and fs.read("/proc/" .. id .. "/cmdline") or ""
    if command:find("--type=renderer", 1, true) and command:find(browser.profile, 1, true) then
      local kibibytes = (fs.read("/proc/" .. id .. "/status") or ""):match("VmRSS:%s*(%d+)")
      most = math.max(most, (tonumber(kibibytes) or 0) * 1024 / MEGABYTE)
    end
  end
  return most
end

---@param row PrintRow
---@param page table
local function memory(row, page)
  local answers = lists.build(MANY_CHECKS, function(number)
    return nth_answer(number - 1, number % 3 == 0 and 2 or 1)
  end)
  page:check_all(lists.slice(answers, 1, FEW_CHECKS))
  local after_few = tab_memory(page.browser)
  page:check_all(lists.slice(answers, FEW_CHECKS + 1))
  row(
    ("memory of the tab after %d checks; after %d"):format(FEW_CHECKS, MANY_CHECKS),
    "%.0f MB; %.0f MB",
    after_few,
    tab_memory(page.browser)
  )
end

local TIME_EACH = [=[(async () => {
  const times = [];
  for (const { name, text } of args[0]) {
    const pair = {};
    for (const [work, moved] of [["check", text], ["compile", "\n".repeat(99) + text]]) {
      const started = performance.now();
      await checker[work](name, moved, "en", { search: false });
      pair[work] = performance.now() - started;
    }
    times.push(pair);
  }
  return times;
})()]=]

---@param row PrintRow
---@param median Median
---@param page table
local function later_checks(row, median, page)
  local count = #loaded.exercises
  for which, kind in ipairs({ "right", "wrong" }) do
    local rounds = lists.build(ROUNDS, function(round)
      return page:value(
        TIME_EACH,
        lists.build(count, function(position)
          return nth_answer(round * count + position - 1, which)
        end)
      )
    end)
    local all = lists.map(loaded.exercises, function(exercise, position)
      local its = lists.pluck(rounds, position)
      local check = median(lists.pluck(its, "check"))
      return {
        name = exercise.name,
        check = check,
        ratio = check / median(lists.pluck(its, "compile")),
      }
    end)
    table.sort(all, function(a, b)
      return a.check > b.check
    end)
    row(
      ("a later check, %s: median of the exercises; the slowest"):format(kind),
      "%.0f ms: %.2f × compiling and linking alone; %.0f ms (`%s`)",
      median(lists.pluck(all, "check")),
      median(lists.pluck(all, "ratio")),
      all[1].check,
      all[1].name
    )
  end
end

local TIME_SEARCH = [[(async () => {
  let shown;
  await checker.check(args[0], args[1], "en", { onVerdict: () => (shown = performance.now()) });
  return (performance.now() - (shown ?? performance.now())) / 1000;
})()]]

---@param row PrintRow
---@param median Median
---@param page table
local function searches(row, median, page)
  local waits = lists.map(attempts.blind(), function(attempt)
    return page:value(TIME_SEARCH, attempt.name, attempt.text)
  end)
  local work = ("from the verdict to the line, %d blind attempts"):format(#waits)
  row(work, "%.2f s, at worst %.2f", median(waits), math.max(table.unpack(waits)))
end

---@param row PrintRow
---@param median Median
---@param scratch string a folder that is removed afterwards
return function(row, median, scratch)
  -- The specs leave their folders to tests/run.lua.
  shell.temporary_folder = function()
    return shell.must("mktemp -d -p %s", scratch)
  end
  reading(row, median)
  visits(row)
  local page <close> = Page.open("chromium")
  first_download(row, page)
  memory(row, page)
  later_checks(row, median, page)
  searches(row, median, page)
end
