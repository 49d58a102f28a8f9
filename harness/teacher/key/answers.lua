-- Computes one exercise's key: its cases, and what the reference gives for them.
local LIMITS = require("core.backend").LIMITS
local c_reader = require("core.c_reader")
local compare = require("core.compare")
local drawing = require("teacher.key.drawing")
local failure = require("base.failure")
local fs = require("linux.fs")
local keys = require("linux.keys")
local lists = require("base.lists")
local paths = require("base.paths")
local reference = require("teacher.key.reference")
local source = require("core.source")
local types = require("core.types")
local wire = require("core.wire")

local answers = {}

-- The article prints three decimals.
local EXAMPLE_TOLERANCE = 5.001e-4

---@class KeyMaking what making a key needs
---@field backend LinuxBackend
---@field catalogue Catalogue
---@field exercise Exercise
---@field text string the reference
---@field spec Spec
---@field signature Signature

---@param making KeyMaking
---@param text string
---@param program string
---@return Call
local function call_of(making, text, program)
  return {
    name = making.exercise.name,
    signature = making.signature,
    references = making.catalogue:needed(making.exercise.position, c_reader.words(text)),
    programs = { program },
    limits = lists.merge(LIMITS, making.spec.limits or {}),
  }
end

--- The reference, or an edit of it, ready to be called.
---@param making KeyMaking
---@param edit? Rewrite
---@return Call
function answers.prepare(making, edit)
  if edit then
    local text = reference.edit(making.text, making.exercise.name, edit)
    local build = making.backend:build(source.of(text).files, making.exercise.name)
    return call_of(making, text, (assert(build.program, build.raw)))
  end
  local copy = making.backend.folder .. "/reference.so"
  fs.write(copy, keys.read(making.exercise, "so"))
  return call_of(making, making.text, copy)
end

--- Many edits from one run of the compiler, in which number k defines NAME_k for each NAME; none
--- if any is at fault, for `prepare` to say which.
---@param making KeyMaking
---@param edits Rewrite[]
---@return Call[]
function answers.prepare_all(making, edits)
  local name = making.exercise.name
  local applied, texts = failure.try(lists.map, edits, function(edit, number)
    local head, code = reference.split(reference.edit(making.text, name, edit))
    for _, defined in ipairs(c_reader.defined_names(code)) do
      code = ("#define %s %s_%d\n%s\n#undef %s\n"):format(defined, defined, number, code, defined)
    end
    return head .. code
  end)
  local joined = applied and table.concat(texts) or ""
  local files = { { name = "unit.c", text = joined } }
  local program = joined ~= "" and making.backend:compile(files, name .. "_*").program
  if not program then
    return {}
  end
  local all = call_of(making, joined, program)
  return lists.build(#edits, function(number)
    return lists.merge(all, { name = name .. "_" .. number })
  end)
end

--- The values for cases, all of which must finish cleanly.
---@param backend LinuxBackend
---@param call Call
---@param encoded string[]
---@return string[]
function answers.call(backend, call, encoded)
  local run = backend:run(call, table.concat(encoded))
  local records = wire.decode_records(run.values, #encoded)
  assert(#records == #encoded and run.report == "", "a call did not end cleanly:\n" .. run.report)
  return lists.pluck(records, "values")
end

---@class Given data for examples
---@field patients fun(): table x, truth, n and d of the article's thousand

---@param backend LinuxBackend
---@return Given
local function given_data(backend)
  local signature = {
    result = "void",
    parameters = {
      { name = "x", type = "double", mode = "w" },
      { name = "truth", type = "int", mode = "w" },
    },
  }
  local generator = {
    name = "generate_patients",
    signature = signature,
    references = {},
    programs = { paths.support },
    limits = LIMITS,
  }
  return {
    patients = function()
      local values = answers.call(
        backend,
        generator,
        { wire.encode_case(signature, { x = 2000, truth = 1000 }) }
      )
      local outputs = wire.decode_values(signature, values[1])
      return { x = outputs[1].items, truth = outputs[2].items, n = 1000, d = 2 }
    end,
  }
end

---@param expect any
---@param answer Answer
local function confirm(expect, answer)
  local wanted = types.spread(expect)
  assert(
    compare.agree(answer, wanted, nil, EXAMPLE_TOLERANCE),
    ("an example expects %s, but the reference gives %s"):format(
      table.concat(wanted, ", "),
      table.concat(answer, ", ")
    )
  )
end

--- The cases whose answer rounding cannot decide, each with the reference's `values`.
---@param making KeyMaking
---@param secret? string
---@return table[]
local function settled_cases(making, secret)
  local spec, signature = making.spec, making.signature
  local drawn =
    drawing.draw(making.exercise.name, spec, signature, given_data(making.backend), secret)
  local encoded = lists.pluck(drawn, "bytes")
  if #drawn == 0 then
    return drawn
  end
  for index, values in ipairs(answers.call(making.backend, answers.prepare(making), encoded)) do
    drawn[index].values = values
    if drawn[index].case.expect then
      confirm(drawn[index].case.expect, compare.answer(signature, values))
    end
  end
  for _, nudge in ipairs(spec.nudges or {}) do
    for index, values in
      ipairs(answers.call(making.backend, answers.prepare(making, nudge), encoded))
    do
      local item = drawn[index]
      item.fragile = item.fragile
        or not item.case.exact and not compare.same_values(signature, item.values, values)
    end
  end
  return lists.filter(drawn, function(item)
    return not item.fragile
  end)
end

--- Writes the cases and the key into `folder`.
---@param making KeyMaking
---@param folder string
---@param secret? string
---@return Key key, table<string, Drawn[]> members of each group
function answers.write(making, folder, secret)
  local drawn, spec = settled_cases(making, secret), making.spec
  local key, members = { signature = making.signature, limits = spec.limits or {}, groups = {} }, {}
  for _, name in ipairs(drawing.GROUPS) do
    local items = lists.filter(drawn, function(item)
      return item.group == name
    end)
    if #items > 0 then
      members[name] = items
      fs.replace(
        keys.path(making.exercise, name, folder),
        table.concat(lists.pluck(items, "bytes"))
      )
      key.groups[#key.groups + 1] = {
        name = name,
        expected = lists.pluck(items, "values"),
        bowls = spec.bowl and lists.map(items, function(item)
          return spec.bowl(item.case, compare.answer(making.signature, item.values))
        end),
      }
    end
  end
  assert(secret or members.ordinary, "there is no ordinary case")
  fs.save(keys.path(making.exercise, "key", folder), key)
  for _, group in ipairs(key.groups) do
    group.cases = keys.read(making.exercise, group.name, folder)
  end
  return key, members
end

return answers
