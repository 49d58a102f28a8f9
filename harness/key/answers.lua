-- Computes one exercise's key: its cases, and what the reference gives for them.
local cases = require("key.cases")
local catalogue = require("engine.catalogue")
local compare = require("engine.compare")
local failure = require("base.failure")
local fs = require("base.fs")
local lists = require("base.lists")
local literal = require("base.literal")
local paths = require("base.paths")
local reference = require("key.reference")
local runner = require("engine.runner")
local source = require("engine.source")
local trial = require("engine.trial")
local variants = require("key.variants")
local wire = require("engine.wire")

local answers = {}

-- The article prints three decimals.
local EXAMPLE_TOLERANCE = 5.001e-4

---@class Author what making a key needs
---@field workshop Workshop
---@field catalogue Catalogue
---@field exercise Exercise
---@field text string the reference
---@field spec Spec
---@field signature Signature

---@param author Author
---@param text string
---@param library string
---@return Subject
local function subject_of(author, text, library)
  local trusted, private_ones =
    author.catalogue:references(author.exercise, source.identifiers(source.of(text)))
  return {
    workshop = author.workshop,
    name = author.exercise.name,
    signature = author.signature,
    trusted = trusted,
    private_ones = private_ones,
    libraries = { library },
    limits = lists.merge(runner.LIMITS, author.spec.limits or {}),
  }
end

--- The reference, or an edit of it, ready to be called.
---@param author Author
---@param edit? Edit
---@return Subject
function answers.subject(author, edit)
  if edit then
    local text = reference.edit(author.text, author.exercise.name, edit)
    local build = author.workshop:build(source.of(text).files, author.exercise.name)
    return subject_of(author, text, (assert(build.library, build.output)))
  end
  local subject = subject_of(author, author.text, catalogue.path(author.exercise, "so"))
  -- The reference is outside the scratch folder, so it is loaded before the sandbox closes.
  lists.extend(subject.trusted, subject.libraries)
  return subject
end

--- Many edits from one run of the compiler; none if any is at fault, for `subject` to say which.
---@param author Author
---@param edits Edit[]
---@return Subject[]
function answers.subjects(author, edits)
  local name = author.exercise.name
  local applied, texts = failure.try(lists.map, edits, function(edit)
    return reference.edit(author.text, name, edit)
  end)
  local joined = applied and texts[1] and variants.joined(texts)
  if not joined then
    return {}
  end
  local files = { { name = "unit.c", text = joined } }
  local library = author.workshop:compile(files, "edits", name .. "_*").library
  if not library then
    return {}
  end
  local all = subject_of(author, joined, library)
  return lists.build(#edits, function(number)
    return lists.merge(all, { name = name .. "_" .. number })
  end)
end

--- The values for cases, all of which must finish cleanly.
---@param subject Subject
---@param encoded string[]
---@return string[]
function answers.call(subject, encoded)
  local file = subject.workshop.folder .. "/cases"
  fs.write(file, table.concat(encoded))
  local run = subject.workshop.runner:run(trial.request(subject, { file }))
  local records = wire.decode_records(run.values, #encoded)
  assert(#records == #encoded and run.report == "", "a call did not end cleanly:\n" .. run.report)
  return lists.pluck(records, "values")
end

---@class Given data for examples
---@field patients fun(): table x, truth, n and d of the article's thousand

---@param workshop Workshop
---@return Given
local function given_data(workshop)
  local signature = {
    result = "void",
    parameters = {
      { name = "x", type = "double", mode = "w" },
      { name = "truth", type = "int", mode = "w" },
    },
  }
  local generator = {
    workshop = workshop,
    name = "generate_patients",
    signature = signature,
    trusted = { paths.support },
    libraries = { paths.support },
    limits = runner.LIMITS,
  }
  return {
    patients = function()
      local values =
        answers.call(generator, { wire.encode_case(signature, { x = 2000, truth = 1000 }) })
      local outputs = wire.decode_values(signature, values[1])
      return { x = outputs[1].items, truth = outputs[2].items, n = 1000, d = 2 }
    end,
  }
end

---@param expect any
---@param answer Answer
local function confirm(expect, answer)
  local wanted = type(expect) ~= "table" and { expect }
    or expect.tp and { expect.tp, expect.fp, expect.fn, expect.tn }
    or expect
  assert(
    compare.agree(answer, wanted, nil, EXAMPLE_TOLERANCE),
    ("an example expects %s, but the reference gives %s"):format(
      table.concat(wanted, ", "),
      table.concat(answer, ", ")
    )
  )
end

--- The cases whose answer rounding cannot decide, each with the reference's `values`.
---@param author Author
---@param secret? string
---@return table[]
local function settled_cases(author, secret)
  local spec, signature = author.spec, author.signature
  local drawn =
    cases.draw(author.exercise.name, spec, signature, given_data(author.workshop), secret)
  local encoded = lists.pluck(drawn, "bytes")
  if #drawn == 0 then
    return drawn
  end
  for index, values in ipairs(answers.call(answers.subject(author), encoded)) do
    drawn[index].values = values
    if drawn[index].case.expect then
      confirm(drawn[index].case.expect, compare.answer(signature, values))
    end
  end
  for _, nudge in ipairs(spec.nudges or {}) do
    for index, values in ipairs(answers.call(answers.subject(author, nudge), encoded)) do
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
---@param author Author
---@param folder string
---@param secret? string
---@return Key key, table<string, Drawn[]> members of each group
function answers.write(author, folder, secret)
  local drawn, spec = settled_cases(author, secret), author.spec
  local key, members = { signature = author.signature, limits = spec.limits or {}, groups = {} }, {}
  for _, name in ipairs(cases.GROUPS) do
    local items = lists.filter(drawn, function(item)
      return item.group == name
    end)
    if #items > 0 then
      members[name] = items
      fs.replace(
        catalogue.path(author.exercise, name, folder),
        table.concat(lists.pluck(items, "bytes"))
      )
      key.groups[#key.groups + 1] = {
        name = name,
        expected = lists.pluck(items, "values"),
        bowls = spec.bowl and lists.map(items, function(item)
          return spec.bowl(item.case, compare.answer(author.signature, item.values))
        end),
      }
    end
  end
  assert(secret or members.ordinary, "there is no ordinary case")
  literal.write(catalogue.path(author.exercise, "key", folder), key)
  for _, group in ipairs(key.groups) do
    group.file = catalogue.path(author.exercise, group.name, folder)
  end
  return key, members
end

return answers
