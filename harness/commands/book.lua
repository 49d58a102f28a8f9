-- workbook book: builds the book if it can be built here, and opens it.
local child = require("linux.child")
local console = require("terminal.console")
local failure = require("base.failure")
local fs = require("linux.fs")
local messages = require("core.messages")
local paths = require("base.paths")
local spawn = require("native.spawn") --[[@as native.spawn]]

---@return integer
return function()
  if fs.kind(paths.home .. "/tools/book") then
    local built, output = child.capture({ "make", "-s", "-j4", "book" }, paths.home)
    if not built then
      failure.raise("error.book", { cause = output })
    end
  end
  local page = ("%s/book/%s/index.html"):format(paths.build, messages.language())
  if not fs.kind(page) then
    failure.raise(
      "error.no_book",
      { path = fs.shorten(paths.chapters .. "/" .. messages.language()) }
    )
  end
  console.print({ messages.say("book.ready", { path = page }) })

  local opener = os.getenv("BROWSER")
  if not opener and os.getenv("WSL_DISTRO_NAME") then
    opener = "wslview"
  elseif not opener and (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")) then
    opener = "xdg-open"
  end
  if opener then
    local null = child.no_input()
    spawn.start({ argv = { opener, page }, descriptors = { null, null, null }, detached = true })
  end
  return 0
end
