-- The search for a repair, as checker.js runs it beside other requests.
local Browser = require("tests.web.support.browser")
local Page = require("tests.web.checker_page")
local lists = require("base.lists")
local workbook = require("tests.support.workbook")

local RECALL = workbook.reference("recall")
-- Only the search can tell which line is at fault: the fifth.
local SKIPS_FIRST = workbook.attempt(
  "count_positives",
  [[
size_t count = 0;
for (size_t i = 1; i < n; i++)
    count += labels[i] == 1;
return count;]]
)

-- Checks an answer, and does something once its search has paused and is about to go on. That may
-- change what the worker is asked.
local INTERRUPTED = [[(async () => {
  const post = Worker.prototype.postMessage;
  const seen = { stretches: 0 }, control = new AbortController();
  Worker.prototype.postMessage = function (message) {
    if (message.asked.kind === "go_on" && ++seen.stretches === 1) seen.other = (%s);
    post.call(this, message);
  };
  const onVerdict = ({ searching, ...first }) => (seen.first = first);
  const options = { onVerdict, signal: control.signal };
  seen.last = await checker.check("count_positives", args[0], "en", options);
  Worker.prototype.postMessage = post;
  return { ...seen, other: await seen.other };
})()]]

Browser.in_each_engine("the search for a repair", function(engine)
  local page
  local texts_made = 0

  setup(function()
    page = Page.open(engine)
  end)

  teardown(function()
    page:close()
  end)

  --- With a comment that the checker has not seen, and so cannot have a result for.
  ---@param text string
  ---@return string
  local function fresh(text)
    texts_made = texts_made + 1
    return ("%s// %d\n"):format(text, texts_made)
  end

  ---@param action string in JavaScript
  ---@return { first: table, last: table, other: any, stretches: integer }
  local function interrupted_by(action)
    return page:value(INTERRUPTED:format(action), fresh(SKIPS_FIRST), RECALL)
  end

  ---@param text string
  ---@param language string
  ---@param search? boolean
  ---@return table[] records that onVerdict got, and then the one that the check gave
  local function records_of(text, language, search)
    local CHECKING = [[(async () => {
      const told = [];
      const options = { search: args[2], onVerdict: (first) => told.push(first) };
      told.push(await checker.check("count_positives", args[0], args[1], options));
      return told;
    })()]]
    return page:value(CHECKING, text, language, search)
  end

  it("follows the verdict, and adds the line and the edit", function()
    local first, last = table.unpack(records_of(fresh(SKIPS_FIRST), "th"))
    assert.same(
      { "wrong", "กำลังหาบรรทัดที่ผิด…" },
      { first.status, first.searching }
    )
    assert.is_nil(first.line or first.edit or last.searching)
    assert.same({ "wrong", 5, { 5 } }, { last.status, last.line, last.repair_lines })
    assert.same({
      { line = 5, sign = "-", text = "for (size_t i = 1; i < n; i++)" },
      { line = 5, sign = "+", text = "for (size_t i = 0; i < n; i++)" },
    }, last.edit.lines)
    assert.not_matches("i = 0", last.message, 1, true)
  end)

  it("is not made again for the same text, nor for a pass", function()
    local text = fresh(SKIPS_FIRST)
    local last = records_of(text, "en")[2]
    assert.same({ last }, records_of(text, "en"))
    assert.equal(1, #records_of(workbook.reference("count_positives"), "en"))
  end)

  it("can be left out", function()
    local records = records_of(fresh(SKIPS_FIRST), "en", false)
    assert.same({ "wrong" }, lists.pluck(records, "status"))
    assert.is_nil(records[1].line or records[1].searching)
  end)

  it("comes to its end for each of several checks that are asked together", function()
    local answers = lists.build(3, function()
      return { name = "count_positives", text = fresh(SKIPS_FIRST) }
    end)
    assert.same({ 5, 5, 5 }, lists.pluck(page:check_all(answers, true), "line"))
  end)

  it("is cancelled by a newer check, at its next pause", function()
    local seen = interrupted_by("checker.check('recall', args[1])")
    assert.same({ 1, "pass" }, { seen.stretches, seen.other.status })
    assert.same(seen.first, seen.last)
  end)

  it("is cancelled by an experiment", function()
    local seen = interrupted_by("checker.run('patients', {})")
    assert.same({ 1, seen.first }, { seen.stretches, seen.last })
    assert.is_string(seen.other.lacking[1])
  end)

  it("is cancelled by its signal", function()
    local seen = interrupted_by("control.abort()")
    assert.same({ 1, seen.first }, { seen.stretches, seen.last })
  end)

  it("goes on after a check that leaves the search out, in its own language", function()
    local seen = interrupted_by("checker.check('recall', args[1], 'th', { search: false })")
    assert.same({ "pass", 5 }, { seen.other.status, seen.last.line })
    assert.matches("on line 5, and it passes", seen.last.message)
  end)

  for what, action in pairs({
    fails = "void (message.asked = { kind: 'unknown' })",
    ["never answers"] = [[(() => {
      const wait = setTimeout;
      window.setTimeout = (act) => ((window.setTimeout = wait), wait(act));
      this.dispatchEvent(new MessageEvent("message", { data: { busy: true } }));
      this.terminate();
    })()]],
  }) do
    it("leaves the first verdict standing if it " .. what, function()
      local seen = interrupted_by(action)
      assert.same(seen.first, seen.last)
      assert.equal(5, page:call("check", "count_positives", fresh(SKIPS_FIRST)).line)
    end)
  end
end)
