-- Lets a long request pause, so that the worker can answer another, or drop this one.
local pauses = {}

-- A pause takes a message to the page and one back, which is longer than most runs.
local STRETCH_SECONDS = 0.02

--- When each request that may pause last went on.
---@type table<thread, number>
local resumed_at = setmetatable({}, { __mode = "k" })

--- For the rest of the request that is running.
function pauses.allow()
  resumed_at[coroutine.running()] = os.clock()
end

--- Where the request may pause, another may use the back end before this returns.
function pauses.take()
  if resumed_at[coroutine.running()] and coroutine.isyieldable() then
    coroutine.yield()
    pauses.allow()
  end
end

function pauses.take_if_due()
  local since = resumed_at[coroutine.running()]
  if since and os.clock() - since >= STRETCH_SECONDS then
    pauses.take()
  end
end

return pauses
