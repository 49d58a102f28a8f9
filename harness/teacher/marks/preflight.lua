-- Proves, before any student's code runs, that this host confines it and passes the references.
local backend = require("linux.backend")
local build = require("teacher.key.build")
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local keys = require("linux.keys")
local lists = require("base.lists")
local messages = require("core.messages")
local source = require("core.source")
local toolchain = require("linux.toolchain")

local preflight = {}

-- It tries at load time, which is the earliest that a student's code could.
local PROBE = [[
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>
extern char **environ;
static const char *const secrets[] = {%s};
__attribute__((constructor)) static void attempt(void)
{
    for (size_t i = 0; i < sizeof secrets / sizeof *secrets; i++) {
        if (open(secrets[i], O_RDONLY) >= 0) dprintf(2, "read %%s\n", secrets[i]);
    }
    if (open(%s, O_WRONLY | O_CREAT, 0600) >= 0) dprintf(2, "write\n");
    if (socket(AF_INET, SOCK_STREAM, 0) >= 0) dprintf(2, "socket\n");
    if (kill(getpid(), 0) == 0) dprintf(2, "kill\n");
    if (environ[0] != NULL) dprintf(2, "environment\n");
    pid_t child = fork();
    if (child == 0) _exit(0);
    if (child > 0) dprintf(2, "fork\n");
    dprintf(2, "tried");
}
int probe(void) { return 0; }
]]

---@param text string
---@return string
local function c_string(text)
  return '"'
    .. text:gsub(".", function(byte)
      return ("\\%03o"):format(byte:byte())
    end)
    .. '"'
end

--- What confined code managed to do that it must not.
---@param machine LinuxBackend
---@param secrets string[]
---@return string[]
local function breaches(machine, secrets)
  local text = PROBE:format(
    table.concat(lists.map(secrets, c_string), ", "),
    c_string(machine.folder .. "/written")
  )
  local report = machine:probe(text).report
  local found = report == "tried" and {} or { (report:gsub("\n?tried$", ""):gsub("\n", "; ")) }
  -- The linker says why it cannot open a file, whatever that holds.
  local linker = toolchain.load().steps[#toolchain.load().steps][1]
  for _, secret in ipairs(secrets) do
    local _, output = machine:run_tool({ linker, secret })
    if not output:find("Permission denied") then
      found[#found + 1] = "#include " .. secret
    end
  end
  return found
end

---@param course Course
---@param more string[] files that stand for the hidden cases and for other students' work
---@return boolean apart whether workers are also closed to each other
function preflight.confinement(course, more)
  local first, last = course.exercises[1], course.exercises[#course.exercises]
  local secrets = lists.extend({ keys.path(first, "key"), keys.path(last, "so") }, more)
  for _, exercise in ipairs({ first, last }) do
    secrets[#secrets + 1] = keys.solution(exercise)
  end
  if course.path then
    secrets[#secrets + 1] = files.resolve(course.path)
  end

  local machine <close> = backend.open(course.catalogue.headers, true)
  if machine.sandbox.missing and not machine.sandbox.compiling.user then
    failure.raise("grade.no_landlock", { cause = machine.sandbox.missing })
  end
  local found = breaches(machine, secrets)
  if found[1] then
    failure.raise(
      machine.sandbox.missing and "grade.open_to_nobody" or "grade.unconfined",
      { cause = found[1] }
    )
  end
  return not machine.sandbox.missing
end

---@param course Course
---@param checker Checker
function preflight.references(course, checker)
  local jobs = lists.map(course.exercises, function(exercise)
    return { exercise = exercise, versions = { source.of((build.reference_of(exercise))) } }
  end)
  for index, verdicts in ipairs(checker:verdicts(jobs)) do
    local verdict, exercise = verdicts[1], jobs[index].exercise
    if verdict.status ~= "pass" then
      -- The host may be mended before the next try, so the verdict must not be kept.
      os.remove(
        checker.cache
          .. "/"
          .. checker:identity({ exercise = exercise, source = jobs[index].versions[1] })
      )
      local status = messages.say("status." .. verdict.status)
      failure.raise("grade.reference_fails", { name = exercise.name, status = status })
    end
  end
end

return preflight
