-- How each engine's WebDriver is started, and what it is asked for.
local background = require("tests.web.support.background")
local shell = require("tests.support.shell")

---@class Engine
---@field needs string[] programs
---@field start fun(browser: Browser): string, table the driver's port, and the capabilities

---@type table<string, Engine>
local engines = {}

engines.chromium = {
  needs = { "chromedriver" },
  start = function(browser)
    local port = browser:launch("chromedriver --port=0"):says("successfully on port (%d+)")
    local arguments = {
      "--headless",
      "--disable-gpu",
      "--disable-dev-shm-usage",
      "--disable-smooth-scrolling",
      "--disable-background-networking",
      "--disable-component-update",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--user-data-dir=" .. browser.profile,
    }
    if shell.must("id -u") == "0" then
      arguments[#arguments + 1] = "--no-sandbox"
    end
    local preferences = { ["download.default_directory"] = browser.downloads }
    return port,
      {
        ["goog:chromeOptions"] = { args = arguments, prefs = preferences },
        ["goog:loggingPrefs"] = { browser = "WARNING", performance = "INFO" },
      }
  end,
}

engines.firefox = {
  needs = { "geckodriver", "firefox-esr" },
  start = function(browser)
    local driver = browser:launch("geckodriver --port 0 --websocket-port 0")
    local options = {
      args = { "-headless", "-profile", browser.profile },
      prefs = {
        ["network.dns.disabled"] = true,
        ["browser.download.folderList"] = 2,
        ["browser.download.dir"] = browser.downloads,
        ["browser.download.alwaysOpenPanel"] = false,
      },
    }
    options.binary = shell.must('realpath "$(command -v firefox-esr)"')
    return driver:says("Listening on 127.0.0.1:(%d+)"), { ["moz:firefoxOptions"] = options }
  end,
}

local FREE_PORT = 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0));'
  .. " print(s.getsockname()[1])"

-- It has no headless mode, and its driver cannot pick a port.
engines.webkit = {
  needs = { "WebKitWebDriver", "Xvfb" },
  start = function(browser)
    local display = browser:launch("Xvfb -displayfd 1 -nolisten tcp -screen 0 1400x1000x24")
    local number = display:says("%f[^\n%z](%d+)\n")
    local port = shell.must("python3 -c %s", FREE_PORT)
    browser:launch(
      "env DISPLAY=:%s HOME=%s no_proxy=127.0.0.1 WEBKIT_DISABLE_COMPOSITING_MODE=1"
        .. " WebKitWebDriver --host=127.0.0.1 --port=%s",
      number,
      browser.profile,
      port
    )
    background.eventually(function()
      return select(2, shell.run("curl -s --noproxy '*' 127.0.0.1:%s/status", port)) == 0
    end, "WebKitWebDriver")
    return port, {}
  end,
}

return engines
