-- Compiles the C that a site needs, with the compiler that the site has. It runs in Node.js, where
-- `paths` lists the sources that build.js has read, with a NUL after each.
local backend = require("web.backend")
local host = require("web.host") --[[@as web.host]]
local lists = require("base.lists")
local literal = require("base.literal")
local narrow = require("web.narrow")
local signatures = require("web.build.signatures")
local toolchain = require("web.toolchain")

local objects = {}

local RUNTIME_FLAGS = {
  "-Iharness/web/runtime/include",
  "-Iharness/linux/runner",
  "-Iexercises",
  "-D_GNU_SOURCE",
  "-DRUBBISH_BYTE=" .. require("core.types").RUBBISH_BYTE,
}
local GIVEN_FLAGS = { "-O2", "-Iexercises", "-Itools", "-Ichapters/experiments" }
local EXPORT_ALL = {
  "wasm-ld",
  "--no-entry",
  "--export-all",
  "--allow-undefined",
  "--allow-multiple-definition",
  "--whole-archive",
}

---@param paths string
---@param ... string patterns
---@return SourceFile[]
local function matching(paths, ...)
  local files = {}
  for _, pattern in ipairs({ ... }) do
    for path in paths:gmatch("[^\0]+") do
      files[#files + 1] = path:find(pattern) and { name = path, text = host.read(path) } or nil
    end
  end
  return files
end

---@param product string?
---@param said string
---@return string
local function must(product, said)
  return (assert(product, said))
end

---@param paths string
---@param file SourceFile
---@param ... string[] flags
---@return string
local function compile(paths, file, ...)
  return must(toolchain.compile(file.name, lists.extend(matching(paths, "%.h$"), { file }), ...))
end

--- An object with the learner's 64-bit types.
---@param paths string
---@param file SourceFile
---@param narrowing Narrowing
---@param flags string[]
---@return string
local function compile_wide(paths, file, narrowing, flags)
  local assembly = compile(paths, file, toolchain.WIDE, GIVEN_FLAGS, flags)
  return must(toolchain.assemble(narrow.rewrite(assembly, narrowing).assembly))
end

---@param members string[]
---@return string
local function archive(members)
  local files = toolchain.as_files(members)
  local argv = lists.extend({ "ar", "qcs", "all.a" }, lists.pluck(files, "name"))
  return must(toolchain.run(argv, files, "all.a"))
end

---@param members string[]
---@return table<string, FunctionType|true> all that they and the C library define
local function library_with(members)
  local files = toolchain.as_files(members)
  local argv = lists.extend(lists.slice(EXPORT_ALL, 1), lists.pluck(files, "name"))
  lists.extend(argv, { "/usr/lib/libc.a", "/usr/lib/libbuiltins.a", "-o", "all.wasm" })
  return signatures.of(must(toolchain.run(argv, files, "all.wasm")))
end

--- The runtime, with the given code; and the types of all that an answer can call.
---@param paths string
function objects.system(paths)
  local members = {}
  for _, file in ipairs(matching(paths, "/runtime/[%w_]+%.c$", "/runner/call%.c$")) do
    members[#members + 1] = compile(paths, file, toolchain.RUNTIME, RUNTIME_FLAGS)
    if file.name:find("/main%.c$") then
      host.write("usr/lib/main.o", members[#members])
    end
  end
  local narrowing = { library = library_with(members) }
  for _, file in ipairs(matching(paths, "^exercises/support/.*%.c$")) do
    members[#members + 1] = compile_wide(paths, file, narrowing, toolchain.GUARDED)
  end
  host.write("usr/lib/libruntime.a", archive(members))
  host.write("library", literal.encode(library_with(members)))
end

--- The exercises that an experiment leaves undefined, with what it takes from `common`.
---@param main string
---@param common string
---@param library table
---@return Import[]
local function imports_of(main, common, library)
  local files = toolchain.as_files({ main, common })
  local joined =
    must(toolchain.run({ "wasm-ld", "-r", "1.o", "2.o", "-o", "all.o" }, files, "all.o"))
  local _, listing = toolchain.run({ "nm", "-u", "1.o" }, toolchain.as_files({ joined }), "")
  local imports = {}
  for kind, name in listing:gmatch("(%a) (%a[%w_]*)\n") do
    imports[#imports + 1] = not library[name] and { name = name, optional = kind == "w" } or nil
  end
  return imports
end

---@param paths string
function objects.experiments(paths)
  local library, imports = literal.decode(host.read("library")), {}
  local shared = matching(paths, "/common/.*%.c$", "^tools/plot/.*%.c$", "/build/.*%.c$")
  local common = archive(lists.map(shared, function(file)
    return compile_wide(paths, file, { library = library }, {})
  end))
  for _, file in ipairs(matching(paths, "^chapters/experiments/[%w_]+%.c$")) do
    local name, narrowing = file.name:match("([%w_]+)%.c$"), { library = library, only = "begin" }
    local main = compile_wide(paths, file, narrowing, { "-Dmain=begin" })
    host.write("experiments/" .. name .. ".o", main)
    imports[name] = imports_of(main, common, library)
  end
  host.write("experiments/common.a", common)
  host.write("experiments/imports", literal.encode(imports))
  local data = lists.map(matching(paths, "/breast_cancer%.csv$"), function(file)
    return ("%s\0%s\0"):format(file.name:match("data/.*"), file.text)
  end)
  host.write("experiments/data", table.concat(data))
end

---@param paths string
function objects.references(paths)
  local headers = {}
  for _, file in ipairs(matching(paths, "^exercises/.*%.h$")) do
    headers[file.name:match("/(.*)")] = file.text
  end
  local machine = backend.open(headers, literal.decode(host.read("library")), error)
  for _, file in ipairs(matching(paths, "^solutions/.*%.c$")) do
    local name = file.name:match("([%w_]+)%.c$")
    local build = machine:build({ { name = "unit.c", text = file.text } }, name)
    host.write(name .. ".o", assert(build.program, build.raw).object)
  end
end

return objects
