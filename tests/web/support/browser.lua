-- Drives Chromium, Firefox or WebKit through WebDriver, on the loopback address.
local background = require("tests.web.support.background")
local engines = require("tests.web.support.engines")
local fs = require("linux.fs")
local json = require("dkjson")
local shell = require("tests.support.shell")

-- Only so that a hang ends as a failure.
local PATIENCE_SECONDS = 280

---@class Browser
---@field engine string
---@field profile string
---@field downloads string
---@field programs Background[] the driver is the last
---@field address string
local Browser = { ENGINES = { "chromium", "firefox", "webkit" } }
Browser.__index = Browser

Browser.KEY = {
  backspace = "\u{e003}",
  tab = "\u{e004}",
  enter = "\u{e007}",
  shift = "\u{e008}",
  control = "\u{e009}",
  escape = "\u{e00c}",
  ["end"] = "\u{e010}",
  home = "\u{e011}",
  left = "\u{e012}",
  up = "\u{e013}",
  right = "\u{e014}",
  down = "\u{e015}",
}

---@param engine string
---@return string? program one that it needs and this machine lacks
function Browser.lacks(engine)
  for _, program in ipairs(engines[engine].needs) do
    if select(2, shell.run("command -v %s", program)) ~= 0 then
      return program
    end
  end
end

--- Describes a block of tests once for each engine, or for those in $ENGINES. One that is not
--- installed is reported as skipped, unless $ENGINES names it.
---@param title string
---@param block fun(engine: string)
function Browser.in_each_engine(title, block)
  local busted, chosen = require("busted"), os.getenv("ENGINES")
  for _, engine in ipairs(Browser.ENGINES) do
    local name = ("%s, in %s"):format(title, engine)
    if not chosen and Browser.lacks(engine) then
      busted.pending(("%s: there is no %s"):format(name, Browser.lacks(engine)))
    elseif not chosen or chosen:find(engine, 1, true) then
      busted.describe(name, function()
        block(engine)
      end)
    end
  end
end

---@param path string below the session
---@param body? table
---@param method? string
---@return any
function Browser:request(path, body, method)
  local argv = { "curl", "-sS", "--noproxy", "*", "-X", method or "POST", self.address .. path }
  if not method then
    table.move({ "-H", "Content-Type: application/json", "--data-binary", "@-" }, 1, 4, 8, argv)
  end
  local seconds = path:find("^/execute") and PATIENCE_SECONDS + 10 or 90
  local ran = shell.execute(argv, { input = body and json.encode(body) or "{}", seconds = seconds })
  assert(ran.status == 0, ran.stderr)
  local value = json.decode(ran.stdout).value
  assert(type(value) ~= "table" or not value.error, ran.stdout)
  return value
end

--- Starts a program that ends with the browser.
---@param command string
---@param ... string
---@return Background
function Browser:launch(command, ...)
  table.insert(self.programs, background.start(command, ...))
  return self.programs[#self.programs]
end

---@param engine? string Chromium by default
---@param profile? string that of a browser that has stopped. WebKit keeps nothing in it.
---@return Browser
function Browser.start(engine, profile)
  engine = engine or "chromium"
  local lacking = Browser.lacks(engine)
  assert(not lacking, ("these specs need %s"):format(lacking))
  local self = setmetatable({
    engine = engine,
    profile = profile or shell.temporary_folder(),
    downloads = shell.temporary_folder(),
    programs = {},
  }, Browser)
  local started, failure = pcall(function()
    local port, capabilities = engines[engine].start(self)
    capabilities.timeouts = { script = PATIENCE_SECONDS * 1000 }
    self.address = "http://127.0.0.1:" .. port
    local session = self:request("/session", { capabilities = { alwaysMatch = capabilities } })
    self.address = self.address .. "/session/" .. session.sessionId
    self:resize(1280, 900)
  end)
  if not started then
    self:stop()
    error(failure)
  end
  return self
end

function Browser:stop()
  pcall(self.request, self, "", nil, "DELETE")
  for index = #self.programs, 1, -1 do
    self.programs[index]:stop()
  end
  self.programs = {}
end

---@param url string
function Browser:open(url)
  self:request("/url", { url = url })
end

function Browser:reload()
  self:request("/refresh")
end

--- Sizes the window. Only Chromium goes as narrow as a phone: see become.
---@param width integer
---@param height integer
function Browser:resize(width, height)
  self:request("/window/rect", { width = width, height = height })
end

---@return string handle
function Browser:tab()
  return self:request("/window", nil, "GET")
end

---@param handle string
function Browser:switch_to(handle)
  self:request("/window", { handle = handle })
end

--- Opens an empty tab, and goes to it. It gets a window, or WebKit would leave it hidden.
---@return string handle
function Browser:new_tab()
  local handle = self:request("/window/new", { type = "window" }).handle
  self:switch_to(handle)
  return handle
end

--- Closes this tab, and goes to another.
function Browser:close_tab()
  self:switch_to(self:request("/window", nil, "DELETE")[1])
end

local EVALUATE = [[
const args = JSON.parse(arguments[0]), done = arguments[1];
const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];
(async () => JSON.stringify({ value: await (%s) }))()
  .then(done, (thrown) => done(JSON.stringify({ thrown: `${thrown}\n${thrown?.stack}` })));
]]

--- The value of a JavaScript expression, awaited. In it $ and $$ find elements.
---@param expression string
---@param ... any are args[0], args[1]…
---@return any
function Browser:value(expression, ...)
  local script = { script = EVALUATE:format(expression), args = { json.encode({ ... }) } }
  local reply = json.decode(self:request("/execute/async", script))
  assert(not reply.thrown, reply.thrown)
  return reply.value
end

---@param expression string
---@param seconds? number
function Browser:wait_for(expression, seconds)
  background.eventually(function()
    local ran, holds = pcall(self.value, self, expression)
    return ran and holds == true
  end, expression, seconds)
end

---@param keys string
---@param held? string a key, such as KEY.control, that is down meanwhile
function Browser:press(keys, held)
  local actions = {}
  for key in keys:gmatch(utf8.charpattern) do
    actions[#actions + 1] = { type = "keyDown", value = key }
    actions[#actions + 1] = { type = "keyUp", value = key }
  end
  if held then
    table.insert(actions, 1, { type = "keyDown", value = held })
    table.insert(actions, { type = "keyUp", value = held })
  end
  self:request("/actions", { actions = { { type = "key", id = "keys", actions = actions } } })
end

local PASTE = [[{
  const paste = new Event("paste", { bubbles: true, cancelable: true });
  paste.clipboardData = { getData: () => args[0] };
  document.activeElement.dispatchEvent(paste);
}]]

--- Selects all in the editor that has the focus, and pastes.
---@param text string
function Browser:paste_over(text)
  self:press("a", Browser.KEY.control)
  self:value("(() => " .. PASTE .. ")()", text)
end

--- Presses on the middle of an element, moves down by some pixels, and lets go.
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

-- Fonts and editors that arrive late may move it from under the mouse.
local SCROLL_UNTIL_STILL = [[{
  await document.fonts.ready;
  const top = () => $(args[0]).getBoundingClientRect().top;
  for (let before = NaN; before !== top(); ) {
    $(args[0]).scrollIntoView({ block: "center", behavior: "instant" });
    before = top();
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  }
}]]

--- Scrolls to an element and clicks it with the mouse.
---@param selector string
function Browser:click(selector)
  self:value("(async () => " .. SCROLL_UNTIL_STILL .. ")()", selector)
  self:point("mouse", ("$(%s)"):format(json.encode(selector)))
end

--- Chooses files in an <input type=file>.
---@param selector string
---@param ... string paths
function Browser:upload(selector, ...)
  local _, id = next(self:request("/element", { using = "css selector", value = selector }))
  self:request("/element/" .. id .. "/value", { text = table.concat({ ... }, "\n") })
end

-- WebKit's test browser asks where to save, in a dialog that no driver reaches.
local CATCH_DOWNLOAD = [=[{
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => create(window.offered = blob);
  const click = HTMLAnchorElement.prototype.click;
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) return click.call(this);
    const reader = new FileReader();
    reader.onload = () => (window.caught = [this.download, reader.result.split(",")[1]]);
    reader.readAsDataURL(window.offered);
  };
  window.caught = null;
}]=]

--- Clicks an element, and waits for the file that this downloads.
---@param selector string
---@return string path
function Browser:download(selector)
  shell.must("find %s -mindepth 1 -delete", self.downloads)
  if self.engine == "webkit" then
    self:value("(() => " .. CATCH_DOWNLOAD .. ")()")
    self:click(selector)
    self:wait_for("window.caught !== null")
    local name, encoded = table.unpack(self:value("window.caught"))
    local path = self.downloads .. "/" .. name
    shell.write(path, shell.execute({ "base64", "-d" }, { input = encoded }).stdout)
    return path
  end
  self:click(selector)
  return background.eventually(function()
    local names = fs.list(self.downloads)
    if
      #names ~= 1
      or names[1]:find("^%.")
      or names[1]:find("%.part$")
      or names[1]:find("%.crdownload$")
    then
      return nil
    end
    local path = self.downloads .. "/" .. names[1]
    return (fs.read(path) or "") ~= "" and path
  end, "a download")
end

---@param path string of the PNG to write
function Browser:screenshot(path)
  local encoded = self:request("/screenshot", nil, "GET")
  shell.write(path, shell.execute({ "base64", "-d" }, { input = encoded }).stdout)
end

--- Chromium only: a command of the DevTools protocol.
---@param command string
---@param parameters? table
---@return any
function Browser:devtools(command, parameters)
  parameters = setmetatable(parameters or {}, { __jsontype = "object" })
  return self:request("/goog/cdp/execute", { cmd = command, params = parameters })
end

--- Chromium only.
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

--- Chromium only. Since the last call: the console's warnings and errors, and the requests that
--- the site's pages made outside it.
---@param site string its address
---@return string[]
function Browser:complaints(site)
  local found = {}
  for _, entry in ipairs(self:request("/se/log", { type = "browser" })) do
    found[#found + 1] = entry.message
  end
  for _, entry in ipairs(self:request("/se/log", { type = "performance" })) do
    if entry.message:find('"Network.requestWillBeSent"', 1, true) then
      local request = json.decode(entry.message).message.params
      local url = request.request.url
      local is_ours = url:find("^data:") or url:find("^blob:") or url:find(site, 1, true) == 1
      if request.documentURL:find(site, 1, true) == 1 and not is_ours then
        found[#found + 1] = "requested " .. url
      end
    end
  end
  return found
end

return Browser
