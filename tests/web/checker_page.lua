-- An empty page beside the built checker, from which specs call it.
local Browser = require("tests.web.support.browser")
local Server = require("tests.web.support.server")
local fs = require("linux.fs")
local shell = require("tests.support.shell")

local Page = {}
Page.__index = Page

---@param engine? string
---@param files? table<string, string> in place of the whole workbook's course
function Page.open(engine, files)
  local site, built = shell.temporary_folder(), shell.top .. "/build/web"
  shell.must("cd %s && ln -s %s/checker.js %s/worker.js %s/runtime .", site, built, built, built)
  if not files then
    shell.must("ln -s %s/course %s", built, site)
  end
  for path, bytes in pairs(files or {}) do
    fs.replace(site .. "/" .. path, bytes)
  end
  fs.write(site .. "/index.html", "<!doctype html><title>checker</title>")
  local self = setmetatable({ server = Server.start(site), browser = Browser.start(engine) }, Page)
  self.browser:open(self.server.address)
  return self
end

--- Calls a function of checker.js.
function Page:call(name, ...)
  local calling = "(await import(new URL('checker.js', location).href))[args[0]](...args.slice(1))"
  return self.browser:value(calling, name, ...)
end

function Page:close()
  self.browser:stop()
  self.server:stop()
end

return Page
