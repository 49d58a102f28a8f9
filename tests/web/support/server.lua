-- A plain static host on the loopback address: no compression and no special header.
local background = require("tests.web.support.background")
local shell = require("tests.support.shell")

-- A site must work below any path.
local BELOW = "some/course"

---@class Server
---@field address string of the site, ending in a slash
---@field root string
---@field port string
---@field program Background
local Server = {}
Server.__index = Server

---@param site? string a folder; build/web by default
---@return Server
function Server.start(site)
  local self = setmetatable({ root = shell.temporary_folder(), port = "0" }, Server)
  self:publish(site or shell.top .. "/build/web")
  self:resume()
  self.address = ("http://127.0.0.1:%s/%s/"):format(self.port, BELOW)
  return self
end

--- Puts another folder at the same address, as a new release does.
---@param site string
function Server:publish(site)
  local link = self.root .. "/" .. BELOW
  shell.must('mkdir -p "$(dirname %s)" && ln -sfn %s %s', link, site, link)
end

--- Starts again after stop, at the same address.
function Server:resume()
  self.program = background.start(
    "python3 -u -m http.server --bind 127.0.0.1 --directory %s %s",
    self.root,
    self.port
  )
  self.port, self.seen = self.program:says("port (%d+)"), 0
end

function Server:stop()
  self.program:stop()
end

--- Those since the last call.
---@return { path: string, status: integer }[] requests with paths from the site's top
function Server:requests()
  local log, found = shell.read(self.program.log), {}
  for path, status in log:sub(self.seen + 1):gmatch('"GET (%S+) [^"]*" (%d+)') do
    found[#found + 1] = { path = path:gsub("^/" .. BELOW .. "/", ""), status = tonumber(status) }
  end
  self.seen = #log
  return found
end

return Server
