-- The core needs no machine, and the harness's folders require one another in one direction.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local in_process = require("tests.support.in_process")
local judge = require("core.judge")
local keys = require("linux.keys")
local lists = require("base.lists")
local literal = require("base.literal")
local shell = require("tests.support.shell")
local source = require("core.source")
local workbook = require("tests.support.workbook")

-- What each folder may require besides itself.
local BELOW = {
  base = "",
  core = "base",
  cases = "base core",
  linux = "base core native",
  workspace = "base core native linux",
  terminal = "base core native linux workspace dkjson",
  commands = "base core native linux workspace dkjson terminal",
  teacher = "base core native linux workspace dkjson terminal commands cases",
  web = "base core dkjson terminal",
}

--- The modules that each module names, wherever in its text.
local graph = {}
fs.walk("harness", function(path)
  if path:find("/.*%.lua$") then
    local required = {}
    for name in shell.read("harness/" .. path):gmatch('require%("([%w_.]+)"%)') do
      table.insert(required, name)
    end
    graph[path:sub(1, -5):gsub("/", ".")] = required
  end
  return true
end)
local modules = lists.sorted_keys(graph)

describe("the harness's modules", function()
  it("require only their own folder and those below it", function()
    local upwards = {}
    for _, module in ipairs(modules) do
      local folder = module:match("^%w+")
      local allowed = (" %s %s "):format(folder, assert(BELOW[folder], folder))
      for _, name in ipairs(graph[module]) do
        if not allowed:find(" " .. name:match("^%w+") .. " ") then
          table.insert(upwards, module .. " requires " .. name)
        end
      end
    end
    assert.is_true(#modules > 100)
    assert.same({}, upwards)
  end)

  it("form no cycle", function()
    local state = {}
    local function visit(module, trail)
      assert(state[module] ~= "open", trail)
      if not state[module] then
        state[module] = "open"
        for _, name in ipairs(graph[module] or {}) do
          visit(name, trail .. " → " .. name)
        end
        state[module] = "done"
      end
    end
    for _, module in ipairs(modules) do
      visit(module, module)
    end
  end)
end)

describe("the core, in a stock Lua without io, os or C modules,", function()
  local command = lists.extend(
    { "lua5.4", "tests/support/bare_judge.lua" },
    lists.filter(modules, function(module)
      return module:find("^core%.")
    end)
  )

  --- Judges for real, and notes all that the back end answered.
  local function record(name, text)
    local exercise, steps, parts = workbook.catalogue.by_name[name], {}, {}
    local noting = setmetatable({}, {
      __index = function(_, method)
        return function(_, ...)
          local answer = in_process.backend[method](in_process.backend, ...)
          table.insert(steps, { method = method, answer = answer })
          return answer
        end
      end,
    })
    for _, part in ipairs({ "key", "teaching", "ordinary", "edges", "large" }) do
      parts[part] = fs.read(keys.path(exercise, part))
    end
    local verdict = judge.verdict({
      backend = noting,
      catalogue = workbook.catalogue,
      exercise = exercise,
      source = source.of(text),
    })
    local index = fs.load(exercise.keys .. "/index")
    return verdict, { name = name, text = text, index = index, parts = parts, steps = steps }
  end

  for _, row in ipairs({
    { "pass", "f1_score", workbook.reference("f1_score") },
    { "wrong", "precision", workbook.edited("precision", { "c.tp + c.fp", "c.tp + c.fn" }) },
    { "crash", "accuracy", workbook.edited("accuracy", { "i < n", "i <= n" }) },
    { "compile_error", "recall", workbook.attempt("recall", "return 0") },
    { "limit", "recall", workbook.attempt("recall", "for (;;) c.tp++;") },
  }) do
    local status, name, text = table.unpack(row)
    it("gives the same verdict from a recording, and explains it: " .. status, function()
      local verdict, recording = record(name, text)
      local ran = expect.status(0, shell.execute(command, { input = literal.encode(recording) }))
      local replayed = literal.decode(ran.stdout)
      assert.equal(status, verdict.status)
      assert.same(verdict, replayed.verdict)
      local finding = lists.find(replayed.blocks, function(block)
        return block.kind == "finding"
      end)
      assert.equal(status ~= "pass", finding ~= nil and finding.text:find("\xE0\xB8") ~= nil)
    end)
  end
end)
