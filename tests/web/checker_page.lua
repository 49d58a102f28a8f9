-- An empty page beside the built checker, from which specs call it.
local Browser = require("tests.web.support.browser")
local Server = require("tests.web.support.server")
local lists = require("base.lists")
local shell = require("tests.support.shell")

-- Few enough that they end within the driver's patience.
local CHECKS_PER_SCRIPT = 25

-- The page imports it, since Firefox would give each script a module, and a worker, of its own.
local INDEX = [[<!doctype html><title>checker</title>
<script>window.importing = import("./checker.js");</script>]]

local Page = {}
Page.__index = Page

---@param engine? string
---@param files? table<string, string> in place of the whole workbook's course
function Page.open(engine, files)
  local site, built = shell.temporary_folder(), shell.top .. "/build/web"
  shell.must("cd %s && cp -rs %s/checker.js %s/worker.js %s/runtime .", site, built, built, built)
  if not files then
    shell.must("cp -rs %s/course %s", built, site)
  end
  local self = setmetatable({ site = site }, Page)
  for path, bytes in pairs(files or {}) do
    self:replace(path, bytes)
  end
  self:replace("index.html", INDEX)
  self.server, self.browser = Server.start(site), Browser.start(engine)
  self.browser:open(self.server.address)
  return self
end

--- Changes a file of this page's site, and leaves the build as it is.
---@param path string
---@param bytes? string none to remove it
function Page:replace(path, bytes)
  os.remove(self.site .. "/" .. path)
  if bytes then
    shell.write(self.site .. "/" .. path, bytes)
  end
end

--- The value of an expression in which `checker` is the module.
---@param expression string
---@param ... any are args[0], args[1]…
---@return any
function Page:value(expression, ...)
  local script = "window.importing.then(async (checker) => (%s))"
  return self.browser:value(script:format(expression), ...)
end

--- Calls a function of checker.js.
---@param name string
---@param ... any
---@return any
function Page:call(name, ...)
  return self:value("checker[args[0]](...args.slice(1))", name, ...)
end

---@param answers { name: string, text: string }[]
---@param search? boolean for repairs
---@return table[] records in the same order
function Page:check_all(answers, search)
  local records = {}
  for first = 1, #answers, CHECKS_PER_SCRIPT do
    local some = lists.slice(answers, first, math.min(#answers, first + CHECKS_PER_SCRIPT - 1))
    local checking = [[Promise.all(args[0].map(({ name, text }) =>
      checker.check(name, text, "en", { search: args[1] })))]]
    lists.extend(records, self:value(checking, some, search or false))
  end
  return records
end

function Page:close()
  self.browser:stop()
  self.server:stop()
end
Page.__close = Page.close

return Page
