-- Each exercise's own teaching: its hints, and every way of making each of its known mistakes.
local in_process = require("tests.support.in_process")
local build = require("teacher.key.build")
local explanation = require("core.explain.explanation")
local spec = require("teacher.key.spec")
local workbook = require("tests.support.workbook")

local THAI = "\xE0[\xB8\xB9]"

---@param texts Texts
local function assert_bilingual(texts)
  assert(texts.en and texts.en:find("%a"), "no English beside: " .. tostring(texts.th))
  assert(texts.th and texts.th:find(THAI), "no Thai beside: " .. texts.en)
end

for _, exercise in ipairs(workbook.catalogue.exercises) do
  local name = exercise.name
  local described = spec.load(select(2, build.reference_of(exercise)))

  describe(name, function()
    it("has two or three hints, in both languages", function()
      local hints = described.hints or {}
      assert(#hints == 2 or #hints == 3, #hints .. " hints")
      for _, hint in ipairs(hints) do
        assert_bilingual(hint)
      end
    end)

    it("has known mistakes, each explained once in both languages", function()
      local seen = {}
      for _, mistake in ipairs(described.mistakes or {}) do
        assert(not seen[mistake.id], "twice: " .. mistake.id)
        seen[mistake.id] = true
        assert_bilingual(mistake)
        assert(#mistake.ways > 0, "no way to make " .. mistake.id)
        local see = mistake.see
        assert(not see or see == "pitfalls" or workbook.catalogue.by_name[see], see)
      end
      assert.is_not_nil(next(seen))
    end)

    for _, mistake in ipairs(described.mistakes or {}) do
      for number, way in ipairs(mistake.ways) do
        it(("names %s, made in way %d"):format(mistake.id, number), function()
          local verdict, message = in_process.verdict(name, workbook.edited(name, way))
          assert.equal("wrong", verdict.status, message)
          assert.equal(mistake.id, explanation.mistake(verdict), message)
          assert.is_true(verdict.share < 1)
          assert.matches("chapters/en/%d%d_[%w_]+%.md:%d+", message)
        end)
      end
    end
  end)
end
