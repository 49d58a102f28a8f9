-- Errors that the user is told about in their language: a wrong command, or a fault of the host.
local failure = {}

---@class Failure
---@field id string a message
---@field values? table

---@param id string
---@param values? table
function failure.raise(id, values)
  error({ id = id, values = values }, 0)
end

--- Like assert, for a call to the system that returns nil and a cause.
---@generic T
---@param result T?
---@param cause? any
---@return T
function failure.check(result, cause)
  if not result then
    failure.raise("error.system", { cause = cause })
  end
  return result
end

---@param ok boolean
---@param ... any
---@return boolean, any ...
local function unless_interrupted(ok, ...)
  if not ok and ... == "interrupted" then
    error("interrupted", 0)
  end
  return ok, ...
end

--- Like pcall, but it does not swallow Ctrl-C, which arrives as an error.
---@param action function
---@param ... any
---@return boolean ok, any ...
function failure.try(action, ...)
  return unless_interrupted(pcall(action, ...))
end

--- An xpcall handler: a bug gains its traceback, and anything else stays as it is.
---@param problem any
---@return Failure|string
function failure.with_traceback(problem)
  if type(problem) == "table" or problem == "interrupted" then
    return problem
  end
  return debug.traceback(tostring(problem), 2)
end

--- A value that calls `action` when its to-be-closed variable goes out of scope.
---@param action fun()
---@return table
function failure.finally(action)
  return setmetatable({}, { __close = action })
end

return failure
