-- A verdict is reused only while everything that it depends on stays the same.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local shell = require("tests.support.shell")
local workbook = require("tests.support.workbook")

local NAME = "count_positives"
local SPEC = "solutions/00_getting_started/count_positives.lua"

describe("the cache", function()
  local home = workbook.copy()
  local cache, folder = home .. "/build/cache", home .. "/exercises"

  -- One exercise is enough, and keeps each rebuild of the key short.
  setup(function()
    shell.must("cd %s/solutions && rm -r 0[1-9]_* 1*", home)
  end)

  ---@param path string
  ---@param old string a Lua pattern
  ---@param new string
  local function change(path, old, new)
    local text, count = shell.read(home .. "/" .. path):gsub(old, new, 1)
    assert.equal(1, count)
    shell.write(home .. "/" .. path, text)
  end

  ---@param variables? string
  local function make(variables)
    shell.must("cd %s && make -j2 build/key/index " .. (variables or ""), home)
  end

  ---@return string
  local function status()
    return workbook.check({ NAME }, { home = home })[1].status
  end

  -- Each test starts on a planted verdict that no judging would give, to see when it is dropped.
  before_each(function()
    make()
    fs.remove_tree(cache)
    workbook.folder({
      [NAME] = '#include "mine.h"\n' .. workbook.reference(NAME),
      ["00_getting_started/mine.h"] = "// mine\n",
    }, folder)
    assert.equal("pass", status())
    fs.save(cache .. "/" .. fs.list(cache)[1], { status = "crash", share = 0 })
    assert.equal("crash", status())
  end)

  it("outlasts a save that changes nothing, and another make", function()
    change("exercises/" .. workbook.file(NAME), "count", "count")
    make()
    assert.equal("crash", status())
  end)

  it("goes stale with the source", function()
    change("exercises/" .. workbook.file(NAME), "count%+%+", "++count")
    assert.equal("pass", status())
  end)

  it("goes stale with an included file", function()
    change("exercises/00_getting_started/mine.h", "mine", "ours")
    assert.equal("pass", status())
  end)

  it("goes stale with the flags", function()
    change("tools/probe_toolchain.lua", '"%-O0",', '"-O0", "-DOTHER",')
    make()
    assert.equal("pass", status())
  end)

  it("goes stale with the cases", function()
    change(SPEC, "cases = {", "cases = { random_count = 7,")
    make()
    assert.equal("pass", status())
  end)

  it("goes stale with the exercise's limits", function()
    change(SPEC, "\nreturn {", "\nreturn { limits = { seconds = 5 },")
    make()
    assert.equal("pass", status())
  end)

  it("goes stale with the harness's limits", function()
    change("harness/core/backend.lua", "memory = %d+", "memory = 300")
    make()
    assert.equal("pass", status())
  end)

  it("goes stale with a course's limits", function()
    local index = fs.load(home .. "/build/key/index")
    index.limits = { seconds = 9 }
    fs.save(home .. "/build/key/index", index)
    assert.equal("pass", status())
  end)

  it("is rebuilt when it is damaged, and done without when it cannot be written", function()
    shell.write(cache .. "/" .. fs.list(cache)[1], "return {sta")
    assert.equal("pass", status())
    fs.remove_tree(cache)
    shell.write(cache, "not a folder")
    assert.equal("pass", status())
  end)

  it("goes stale with the compiler", function()
    local was_clang = shell.read(home .. "/build/compiler"):find("clang")
    make(was_clang and "CC=gcc" or "CC=clang")
    expect.has(shell.read(home .. "/build/compiler"), was_clang and "gcc" or "clang")
    assert.equal("pass", status())
  end)
end)
