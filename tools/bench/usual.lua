-- The two yardsticks. The usual way compiles a learner's file with a test driver under the
-- sanitizers, links and runs it; the floor only compiles the file to a shared object.
local build = require("teacher.key.build")
local child = require("linux.child")
local fs = require("linux.fs")
local lists = require("base.lists")
local paths = require("base.paths")

local usual = {}

local SCRIPT = '%s %s "$1" %s_driver.c %s.a -lm -o "$1.out" && exec "$1.out" %s.cases %s.expected\n'
local FLAGS = "-std=gnu17 -O0 -g -pipe -Wall -Wextra -fsanitize=address,undefined"
  .. " -fno-sanitize-recover=all -ftrivial-auto-var-init=pattern -I"
  .. child.quote(paths.exercises)

-- It reads the workbook's own cases from a file, so both do the same checks, and the usual way
-- does not pay for compiling them.
local DRIVER = [[
#include "metrics.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned size_from(FILE *file)
{
    unsigned size = 0;
    return fread(&size, sizeof size, 1, file) == 1 ? size : 0;
}

static void *argument(FILE *cases, unsigned *size)
{
    int mode = fgetc(cases);
    void *memory = malloc(*size = size_from(cases));
    return mode == 'w' || fread(memory, 1, *size, cases) == *size ? memory : NULL;
}

static int differs(FILE *key, const void *actual, unsigned size, unsigned used, int real)
{
    double *expected = malloc(size);
    int wrong = fread(expected, 1, size, key) != size || (!real && memcmp(expected, actual, used));
    for (unsigned i = 0; real && i < size / sizeof(double); i++) {
        wrong |= !(fabs(expected[i] - ((const double *)actual)[i]) <= 1e-9 * fmax(1, fabs(expected[i])));
    }
    free(expected);
    return wrong;
}

int main(int argc, char **argv)
{
    FILE *cases = fopen(argv[1], "rb"), *key = fopen(argv[argc - 1], "rb");
    int failures = 0;
    while (size_from(cases) > 0) {
%s
    }
    printf("%%d failures\n", failures);
    return failures > 0;
}
]]

---@param name string
---@param signature Signature
---@return string
local function driver_for(name, signature)
  local before, arguments, after = {}, {}, {}
  if signature.result ~= "void" then
    local real = signature.result == "double" and 1 or 0
    after[1] = ("failures += differs(key, &result, sizeof result, sizeof result, %d);"):format(real)
  end
  for index, parameter in ipairs(signature.parameters) do
    local variable, size = "a" .. index, "size" .. index
    before[index] = ("unsigned %s; %s *%s = argument(cases, &%s);"):format(
      size,
      parameter.type,
      variable,
      size
    )
    arguments[index] = (parameter.mode == "v" and "*" or "") .. variable
    if parameter.mode == "w" or parameter.mode == "b" then
      local used = parameter.counted and "result * sizeof *" .. variable
        or parameter.type == "char" and ("strnlen(%s, %s)"):format(variable, size)
        or size
      local real = parameter.type == "double" and 1 or 0
      after[#after + 1] = ("failures += differs(key, %s, size_from(key), %s, %d);"):format(
        variable,
        used,
        real
      )
    end
    after[#after + 1] = ("free(%s);"):format(variable)
  end
  local result = signature.result ~= "void" and signature.result .. " result = " or ""
  local call = ("%s%s(%s);"):format(result, name, table.concat(arguments, ", "))
  return DRIVER:format(table.concat(lists.extend(lists.extend(before, { call }), after), "\n"))
end

---@param command string
local function run(command)
  assert(child.capture({ "sh", "-c", command }))
end

--- Writes a script for each exercise, folder/NAME.sh FILE, and proves it on the reference. What
--- the exercise calls is compiled beforehand, as the workbook has it.
---@param compiler string
---@param loaded Catalogue
---@param folder string
function usual.prepare(compiler, loaded, folder)
  for _, name in ipairs({ "newton", "ranking" }) do
    run(
      ("%s -O2 -fsanitize=address -c %s -o %s/%s.o"):format(
        compiler,
        child.quote(paths.exercises .. "/support/" .. name .. ".c"),
        folder,
        name
      )
    )
  end
  for _, exercise in ipairs(loaded.exercises) do
    local stem, key, cases, expected = folder .. "/" .. exercise.name, loaded:key(exercise), {}, {}
    for index, group in ipairs(key.groups) do
      cases[index], expected[index] = group.cases, table.concat(group.expected)
    end
    fs.write(stem .. ".cases", table.concat(cases))
    fs.write(stem .. ".expected", table.concat(expected))
    fs.write(stem .. ".c", (build.reference_of(exercise)))
    fs.write(stem .. "_driver.c", driver_for(exercise.name, key.signature))
    run(("%s %s -c %s.c -o %s.o"):format(compiler, FLAGS, stem, stem))

    local before = lists.pluck(lists.slice(loaded.exercises, 1, exercise.position - 1), "name")
    run(
      ("cd %s && ar qcs %s.a newton.o ranking.o %s"):format(
        folder,
        stem,
        table.concat(
          lists.map(before, function(name)
            return name .. ".o"
          end),
          " "
        )
      )
    )
    fs.write(stem .. ".sh", SCRIPT:format(compiler, FLAGS, stem, stem, stem, stem))
    run(("sh %s.sh %s.c"):format(stem, stem))
  end
end

---@param compiler string
---@param file string
---@return string
function usual.floor(compiler, file)
  return ("%s %s -fPIC -shared -nostdlib %s -o %s.so"):format(compiler, FLAGS, file, file)
end

return usual
