-- Chromium on the book's files, with no server.
local Browser = require("tests.web.support.browser")
local shell = require("tests.support.shell")

local BOOK = "file://" .. shell.top .. "/build/book/"

---@class BookBrowser: Browser
local BookBrowser = setmetatable({}, Browser)
BookBrowser.__index = BookBrowser

---@return BookBrowser
function BookBrowser.start()
  return setmetatable(Browser.start("chromium"), BookBrowser)
end

---@param allowed boolean
function BookBrowser:allow_scripts(allowed)
  self:devtools("Emulation.setScriptExecutionDisabled", { value = not allowed })
end

---@param page string below build/book
function BookBrowser:open(page)
  Browser.open(self, BOOK .. page)
end

--- Unlike WebDriver's way, this works while scripts are forbidden.
---@param expression string
---@return any
function BookBrowser:value(expression)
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

---@return string[]
function BookBrowser:complaints()
  return Browser.complaints(self, BOOK)
end

return BookBrowser
