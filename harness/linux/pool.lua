-- Spreads jobs over forked workers. Results come back as plain data.
local child = require("linux.child")
local failure = require("base.failure")
local lists = require("base.lists")
local literal = require("base.literal")
local process = require("native.process") --[[@as native.process]]

local pool = {}

---@param descriptor integer
---@param value any
local function send(descriptor, value)
  process.write(descriptor, ("<s4"):pack(literal.encode(value)))
end

--- One message is under way at a time, so whatever arrives belongs to it.
---@param descriptor integer
---@return any value nil if the other end is gone
local function receive(descriptor)
  local pieces, missing = {}, nil
  repeat
    local piece = process.read(descriptor)
    if not piece then
      return nil
    end
    missing = (missing or ("<I4"):unpack(piece) + 4) - #piece
    pieces[#pieces + 1] = piece
  until missing == 0
  return literal.decode(table.concat(pieces):sub(5))
end

---@class Worker
---@field results integer the descriptor that is ready when a job is done
---@field jobs integer
---@field process Child
---@field job? any
local Worker = {}
Worker.__index = Worker

---@param job any plain data
function Worker:give(job)
  self.job = job
  send(self.jobs, { job })
end

--- The result of the job, or its error raised here.
---@return any
function Worker:result()
  local answer = receive(self.results) or { problem = { id = "error.worker_died" } }
  self.job = nil
  if answer.problem then
    error(answer.problem, 0)
  end
  return answer.result
end

--- The signal comes before the pipes close, so that it cannot cut into the worker's tidying up.
--- They close before the wait, in case it was just about to read.
function Worker:close()
  process.kill(self.process.id, "TERM")
  process.close(self.jobs)
  process.close(self.results)
  self.process:close()
end
Worker.__close = Worker.close

---@param work fun(job: any): any
---@param finish? fun() runs in the worker as it ends, however it ends
---@return Worker
function pool.worker(work, finish)
  local job_reader, job_writer = child.pipe()
  local result_reader, result_writer = child.pipe()
  local forked = child.fork(function()
    local _ <close> = finish and failure.finally(finish)
    process.close(job_writer)
    process.close(result_reader)
    for message in receive, job_reader do
      local ok, result = xpcall(work, failure.with_traceback, message[1])
      if result == "interrupted" then
        return
      end
      send(result_writer, ok and { result = result } or { problem = result })
    end
  end)
  process.close(job_reader)
  process.close(result_writer)
  return setmetatable({ process = forked, jobs = job_writer, results = result_reader }, Worker)
end

---@class Batch
---@field count integer the jobs are the numbers from 1 to this
---@field work fun(job: integer): any
---@field done? fun(job: integer, result: any) runs here, in the order of completion
---@field finish? fun()
---@field workers? integer by default, one for each core

---@param batch Batch
function pool.run(batch)
  local done = batch.done or function() end
  local size = math.min(batch.workers or process.cores(), batch.count)
  if size <= 1 then
    local _ <close> = batch.finish and failure.finally(batch.finish)
    for job = 1, batch.count do
      done(job, batch.work(job))
    end
    return
  end

  local workers, busy = {}, {}
  local _ <close> = failure.finally(function()
    -- Last first: each holds copies of the pipes of those before it.
    for index = #workers, 1, -1 do
      workers[index]:close()
    end
  end)
  for job = 1, size do
    workers[job] = pool.worker(batch.work, batch.finish)
    workers[job]:give(job)
    busy[job] = workers[job]
  end
  local given = size
  while #busy > 0 do
    local ready = process.first_ready(lists.pluck(busy, "results"), -1)
    if ready then
      local worker = table.remove(busy, ready)
      local job, result = worker.job, worker:result()
      if given < batch.count then
        given = given + 1
        worker:give(given)
        busy[#busy + 1] = worker
      end
      done(job, result)
    end
  end
end

return pool
