-- Runs the given spec files, or all of them, side by side. Ends on "N passed, N failed".
package.path = package.path .. ";./?.lua"

local files = require("native.files")
local fs = require("linux.fs")
local lists = require("base.lists")
local pool = require("linux.pool")
local process = require("native.process")
local shell = require("tests.support.shell")

-- Whatever of the caller's would change what the workbook prints, or how make behaves.
local NEUTRAL = {
  LANG = "C.UTF-8",
  LANGUAGE = false,
  LC_ALL = false,
  LC_MESSAGES = false,
  WORKBOOK_LANG = false,
  NO_COLOR = false,
  COLUMNS = false,
  TMUX = false,
  MAKEFLAGS = false,
  MAKELEVEL = false,
  MFLAGS = false,
}

---@param roots string[] spec files, or folders of them
---@return string[]
local function find_specs(roots)
  local specs = {}
  for _, root in ipairs(roots) do
    if fs.kind(root) == "folder" then
      fs.walk(root, function(relative)
        specs[#specs + 1] = relative:find("_spec%.lua$") and root .. "/" .. relative or nil
      end)
    else
      specs[#specs + 1] = root
    end
  end
  return specs
end

---@class Tally
---@field passed integer
---@field failed integer
---@field skipped integer
---@field details string all that it printed, other than its passes

--- A file that stops before its plan, or that tests nothing, has failed.
---@param ran Ran busted, speaking TAP
---@return Tally
local function tally(ran)
  local counts, details, planned = { passed = 0, failed = 0, skipped = 0 }, {}, nil
  for line in ran.stdout:gmatch("([^\n]*)\n") do
    local kind = line:find("^ok %d+ %- # SKIP") and "skipped"
      or line:find("^ok %d") and "passed"
      or line:find("^not ok %d") and "failed"
    local plan = line:match("^1%.%.(%d+)$")
    planned = plan and tonumber(plan) or planned
    if kind then
      counts[kind] = counts[kind] + 1
    end
    if kind ~= "passed" and not plan then
      details[#details + 1] = line .. "\n"
    end
  end
  local finished = planned and planned > 0 and planned == counts.passed + counts.skipped
  if counts.failed == 0 and not (finished and ran.status == 0) then
    counts.failed = 1
    details[#details + 1] = ("not ok - it died or tested nothing (status %d)\n"):format(ran.status)
  end
  counts.details = table.concat(details) .. ran.stderr
  return counts
end

---@param spec string
---@return Tally
local function run_spec(spec)
  local loads, cause = loadfile(spec)
  if not loads then
    return { passed = 0, failed = 1, skipped = 0, details = ("not ok - %s\n"):format(cause) }
  end
  local scratch <close> = fs.temporary_folder()
  -- Some specs run the workbook as another user.
  assert(files.set_mode(scratch.path, "755"))
  return tally(
    shell.execute(
      { "build/lua", "tests/support/busted.lua", "--output=TAP", spec },
      { env = lists.merge(NEUTRAL, { TMPDIR = scratch.path }), seconds = 3600 }
    )
  )
end

--- A browser or its driver sometimes stalls, so its specs get a second try. The first is shown.
---@param spec string
---@return Tally
local function run_patiently(spec)
  local first = run_spec(spec)
  if first.failed == 0 or not spec:find("tests/web/", 1, true) then
    return first
  end
  local second = run_spec(spec)
  second.details = ("# The first try failed:\n%s# The second try:\n%s"):format(
    first.details,
    second.details
  )
  return second
end

---@param counts Tally
---@return string
local function summary(counts)
  local skipped = counts.skipped > 0 and ("%d skipped, "):format(counts.skipped) or ""
  return ("%s%d passed, %d failed"):format(skipped, counts.passed, counts.failed)
end

local specs = find_specs(#arg > 0 and lists.slice(arg, 1) or { "tests" })
local total = { passed = 0, failed = 0, skipped = 0 }
pool.run({
  count = #specs,
  work = function(number)
    local start = process.now()
    return lists.merge(run_patiently(specs[number]), { seconds = process.now() - start })
  end,
  done = function(number, counts)
    io.write(("%-44s %5.1f s  %s\n"):format(specs[number], counts.seconds, summary(counts)))
    io.write(counts.details)
    io.flush()
    for kind, count in pairs(total) do
      total[kind] = count + counts[kind]
    end
  end,
})
print(summary(total))
return total.failed == 0 and total.passed > 0 and 0 or 1
