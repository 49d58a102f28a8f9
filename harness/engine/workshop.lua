-- A scratch folder, a sandbox around it, and a runner: where one process builds and runs code.
local failure = require("base.failure")
local native_files = require("native.files") --[[@as native.files]]
local fs = require("base.fs")
local process = require("native.process") --[[@as native.process]]
local runner = require("engine.runner")
local sandbox = require("engine.sandbox")
local tool = require("engine.tool")
local toolchain = require("engine.toolchain")

local MEBIBYTE = 1024 * 1024
-- Far more than an answer takes to build; and more than other workers' files can add up to.
local ENOUGH_ROOM, AMPLE_ROOM = 4 * MEBIBYTE, 1024 * MEBIBYTE

-- Some of these reach into the kernel's headers, which a system may keep elsewhere.
local PROBE = [[
#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int probe(void) { return 0; }
]]

---@class Workshop
---@field folder string
---@field sandbox Sandbox
---@field runner Runner
---@field meanwhile? fun() work to do while the compiler runs
---@field private scratch table
---@field private kept table<string, true>
local Workshop = {}
Workshop.__index = Workshop

--- Runs one of the toolchain's programs, confined.
---@param argv string[]
---@return "ok"|"failed"|"limit" outcome, string output
function Workshop:run_tool(argv)
  local running <close> = tool.start(argv, self.folder, self.sandbox)
  return running:finish()
end

---@class Build
---@field library? string
---@field limit? boolean the compiler ran out of time, memory or room
---@field step? integer the program that failed
---@field output string

---@param files { name: string, text: string }[]
---@param name string of the library
---@param exports? string a pattern of names; by default only the function of that name
---@return Build
function Workshop:compile(files, name, exports)
  for _, file in ipairs(files) do
    fs.write(self.folder .. "/" .. file.name, file.text)
  end
  -- The later programs start up while the first works, and wait on their standard input.
  local tools, outputs = {}, {}
  local _ <close> = failure.finally(function()
    for _, started in ipairs(tools) do
      started:close()
    end
  end)
  for index, step in ipairs(toolchain.steps) do
    tools[index] = tool.start(step, self.folder, self.sandbox, index > 1)
  end
  if self.meanwhile then
    self.meanwhile()
  end
  local version_script = ("{ global: %s; local: *; };"):format(exports or name)
  for index, started in ipairs(tools) do
    local outcome
    outcome, outputs[index] = started:finish(index == #tools and version_script or nil)
    if outcome ~= "ok" then
      return { limit = outcome == "limit", step = index, output = table.concat(outputs) }
    end
  end
  local library = ("%s/%s.so"):format(self.folder, name)
  failure.check(os.rename(self.folder .. "/unit.so", library))
  return { library = library, output = table.concat(outputs) }
end

--- Raises unless code that is known to be right builds and loads here.
function Workshop:prove_working()
  local build = self:compile({ { name = "unit.c", text = PROBE } }, "probe")
  if not build.library then
    failure.raise("error.compiler", { cause = build.output })
  end
  local run = self.runner:run({
    trusted = {},
    libraries = { build.library },
    name = "probe",
    limits = runner.LIMITS,
  })
  if run.report ~= "" or run.signal ~= 0 then
    failure.raise("error.runner", { cause = run.report })
  end
end

--- Compiles. A failure stands only once the host has been probed. What the compiler printed
--- proves nothing against the host, since an #error can say anything.
---@param files { name: string, text: string }[]
---@param name string
---@return Build
function Workshop:build(files, name)
  local build = self:compile(files, name)
  if build.library then
    return build
  end
  for _, product in ipairs({ "unit.s", "unit.o", "unit.so" }) do
    os.remove(self.folder .. "/" .. product)
  end
  local free, cause = native_files.reserve(self.folder, ENOUGH_ROOM)
  if not free then
    failure.raise("error.no_room", { cause = cause })
  end
  local is_plain_error = build.step == 1
    and not build.limit
    and build.output:find("unit%.c:%d+:")
    and not build.output:find("fatal error")
  if is_plain_error and free > AMPLE_ROOM then
    return build
  end
  self:prove_working()
  -- The trouble may have passed: another worker may have filled the disk for a moment.
  return build.limit and build or self:compile(files, name)
end

--- Leaves nothing of one student for the next.
function Workshop:clear()
  for _, name in ipairs(fs.list(self.folder)) do
    if not self.kept[name] then
      fs.remove_tree(self.folder .. "/" .. name)
    end
  end
end

function Workshop:close()
  local _ <close> = self.runner and self.runner:stop()
  local _ <close> = self.scratch
  if self.sandbox.compiling.ruleset then
    process.close(self.sandbox.compiling.ruleset)
  end
end
Workshop.__close = Workshop.close

local workshop = {}

---@param headers table<string, string> the course's, by the name that includes them
---@param may_change_user? boolean
---@return Workshop
function workshop.open(headers, may_change_user)
  local scratch = fs.temporary_folder()
  local opened = setmetatable({
    scratch = scratch,
    folder = scratch.path,
    sandbox = { compiling = {} },
    kept = { ["metrics.h"] = true, support = true },
  }, Workshop)
  local ready = false
  local _ <close> = failure.finally(function()
    if not ready then
      opened:close()
    end
  end)
  opened.sandbox = sandbox.open(scratch.path, may_change_user)
  opened.runner = runner.start(opened.sandbox)
  fs.make_folders(scratch.path .. "/support")
  for name, text in pairs(headers) do
    fs.write(scratch.path .. "/" .. name, text)
  end
  ready = true
  return opened
end

--- A workshop for each process, opened when it is first needed: for the jobs of a pool.
---@param headers table<string, string>
---@param may_change_user? boolean
---@return fun(): Workshop get, fun() finish
function workshop.on_demand(headers, may_change_user)
  local opened = {}
  return function()
    local id = process.id()
    opened[id] = opened[id] or workshop.open(headers, may_change_user)
    return opened[id]
  end, function()
    local mine = opened[process.id()]
    opened[process.id()] = nil
    if mine then
      mine:close()
    end
  end
end

return workshop
