-- Drives a real Chromium through chromedriver, on the loopback address.
local json = require("dkjson")
local shell = require("tests.support.shell")

---@class Browser
---@field scratch string
---@field pid string
---@field address string
local Browser = {}
Browser.__index = Browser

Browser.KEY = {
  enter = "\u{e007}",
  escape = "\u{e00c}",
  home = "\u{e011}",
  left = "\u{e012}",
  right = "\u{e014}",
  down = "\u{e015}",
  tab = "\u{e004}",
}

---Calls until it gives a true value, for up to ten seconds.
---@generic T
---@param attempt fun(): T?
---@param what string
---@return T
local function eventually(attempt, what)
  local deadline = os.time() + 10
  repeat
    local result = attempt()
    if result then
      return result
    end
    shell.must("sleep 0.02")
  until os.time() > deadline
  error("waited in vain for " .. what)
end

---@param path string
---@param body? table
---@param method? string
---@return any
function Browser:request(path, body, method)
  local reply = shell.must(
    "curl -sS --noproxy '*' --max-time 60 -X %s --data-binary %s %s",
    method or "POST",
    body and json.encode(body) or "{}",
    self.address .. path
  )
  local value = json.decode(reply).value
  assert(type(value) ~= "table" or not value.error, reply)
  return value
end

---@return Browser
function Browser.start()
  local self = setmetatable({ scratch = shell.temporary_folder() }, Browser)
  local log = self.scratch .. "/log"
  assert(
    select(2, shell.run("command -v chromedriver")) == 0,
    "these specs need: sudo apt install chromium chromium-driver curl"
  )
  shell.write(log, "")
  self.pid = shell.must("chromedriver --port=0 >%s 2>&1 </dev/null & echo $!", log)
  local arguments = {
    "--headless",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-smooth-scrolling",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--user-data-dir=" .. self.scratch .. "/profile",
    shell.must("id -u") == "0" and "--no-sandbox" or nil,
  }
  local started, failure = pcall(function()
    self.address = "http://127.0.0.1:"
      .. eventually(function()
        return shell.read(log):match("successfully on port (%d+)")
      end, "chromedriver")
    local capabilities = {
      ["goog:chromeOptions"] = { args = arguments },
      ["goog:loggingPrefs"] = { browser = "WARNING", performance = "INFO" },
    }
    local session = self:request("/session", { capabilities = { alwaysMatch = capabilities } })
    self.address = self.address .. "/session/" .. session.sessionId
  end)
  if not started then
    self:stop()
    error(failure)
  end
  return self
end

function Browser:stop()
  pcall(self.request, self, "", nil, "DELETE")
  shell.run("kill %s; rm -rf %s", self.pid, self.scratch)
end

---A command of the DevTools protocol.
---@param command string
---@param parameters table
---@return any
function Browser:devtools(command, parameters)
  return self:request("/goog/cdp/execute", { cmd = command, params = parameters })
end

---@param kind "desktop"|"phone"
function Browser:become(kind)
  local is_phone = kind == "phone"
  self:devtools("Emulation.setDeviceMetricsOverride", {
    width = is_phone and 360 or 1280,
    height = 800,
    deviceScaleFactor = 1,
    mobile = is_phone,
  })
  self:devtools("Emulation.setTouchEmulationEnabled", { enabled = is_phone })
end

---@param allowed boolean
function Browser:allow_scripts(allowed)
  self:devtools("Emulation.setScriptExecutionDisabled", { value = not allowed })
end

---@param page string below build/book
function Browser:open(page)
  self:request("/url", { url = "file://" .. shell.top .. "/build/book/" .. page })
end

---The value of a JavaScript expression, in which $ and $$ find elements.
---@param expression string
---@return any
function Browser:value(expression)
  local helpers = "const $ = (s) => document.querySelector(s),"
    .. " $$ = (s) => [...document.querySelectorAll(s)];"
  local reply = self:devtools("Runtime.evaluate", {
    expression = "{" .. helpers .. "(" .. expression .. ")}",
    returnByValue = true,
    awaitPromise = true,
  })
  assert(not reply.exceptionDetails, reply.result.description or expression)
  return reply.result.value
end

---@param expression string
function Browser:wait_for(expression)
  eventually(function()
    local ran, holds = pcall(self.value, self, expression)
    return ran and holds == true
  end, expression)
end

---@param keys string
function Browser:press(keys)
  local actions = {}
  for key in keys:gmatch(utf8.charpattern) do
    actions[#actions + 1] = { type = "keyDown", value = key }
    actions[#actions + 1] = { type = "keyUp", value = key }
  end
  self:request("/actions", { actions = { { type = "key", id = "keys", actions = actions } } })
end

---Presses on the middle of an element, moves down by some pixels, and lets go.
---@param pointer "mouse"|"touch"
---@param element string a JavaScript expression
---@param down? integer
function Browser:point(pointer, element, down)
  local box = self:value(element .. ".getBoundingClientRect().toJSON()")
  local x, y = math.floor(box.x + box.width / 2), math.floor(box.y + box.height / 2)
  local actions = {
    { type = "pointerMove", x = x, y = y, duration = 0 },
    { type = "pointerDown", button = 0 },
    { type = "pointerMove", x = x, y = y + (down or 0), duration = 0 },
    { type = "pointerUp", button = 0 },
  }
  local source =
    { type = "pointer", id = pointer, parameters = { pointerType = pointer }, actions = actions }
  self:request("/actions", { actions = { source } })
end

---Since the last call: the console's warnings and errors, and requests that left the book.
---@return string[]
function Browser:complaints()
  local found = {}
  for _, entry in ipairs(self:request("/se/log", { type = "browser" })) do
    found[#found + 1] = entry.message
  end
  for _, entry in ipairs(self:request("/se/log", { type = "performance" })) do
    if entry.message:find('"Network.requestWillBeSent"', 1, true) then
      local request = json.decode(entry.message).message.params
      local url = request.request.url
      local is_ours = url:find("^data:") or url:find("^file:.*/build/book/")
      if request.documentURL:find("^file:") and not is_ours then
        found[#found + 1] = "requested " .. url
      end
    end
  end
  return found
end

return Browser
