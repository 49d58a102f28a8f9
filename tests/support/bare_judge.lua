-- For a stock lua5.4: judges a recording from stdin, with nothing of the machine within reach.
local recorded = io.read("a")
local write = io.write

package.path = "harness/?.lua"
rawset(package, "loadlib", nil)
package.searchers = { package.searchers[2] }
for _, name in ipairs({ "io", "os", "debug", "dofile", "loadfile" }) do
  _G[name], package.loaded[name] = nil, nil
end

for _, module in ipairs(arg) do
  require(module)
end

local catalogue = require("core.catalogue")
local explanation = require("core.explain.explanation")
local judge = require("core.judge")
local literal = require("base.literal")
local messages = require("core.messages")
local source = require("core.source")

local recording = literal.decode(recorded)
local loaded = catalogue.new(recording.index, function(_, part)
  return recording.parts[part]
end)
local backend = setmetatable({}, {
  __index = function(_, method)
    return function()
      local step = table.remove(recording.steps, 1)
      assert(step.method == method, method)
      return step.answer
    end
  end,
})

local exercise = loaded.by_name[recording.name]
local verdict = judge.verdict({
  backend = backend,
  catalogue = loaded,
  exercise = exercise,
  source = source.of(recording.text),
})
messages.wishes.option = "th"
local blocks =
  explanation.blocks(loaded, { exercise = exercise, verdict = verdict, paths = { "a.c" } })
write(literal.encode({ verdict = verdict, blocks = blocks }))
