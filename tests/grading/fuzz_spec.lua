-- Seeded rubbish for the parsers of the runner's replies and of platforms' names. `make fuzz`
-- runs more rounds, from a new seed.
local LIMITS = require("core.backend").LIMITS
local compare = require("core.compare")
local enquiry = require("core.enquiry")
local entry_names = require("workspace.entry_names")
local formats = require("terminal.formats")
local in_process = require("tests.support.in_process")
local layout = require("terminal.layout")
local lists = require("base.lists")
local names = require("teacher.intake.names")
local recognition = require("teacher.intake.recognition")
local source = require("core.source")
local trial = require("core.trial")
local wire = require("core.wire")
local workbook = require("tests.support.workbook")

local SEED = math.tointeger(os.getenv("FUZZ_SEED") or 1)
local SCALE = math.tointeger(os.getenv("FUZZ_SCALE") or 1)

local function one_of(list)
  return list[math.random(#list)]
end

local function noise(size)
  return table.concat(lists.build(size, function()
    return string.char(math.random(0, 255))
  end))
end

local function soup(pieces, most)
  return table.concat(lists.build(math.random(0, most), function()
    return math.random(12) == 1 and noise(math.random(3)) or one_of(pieces)
  end))
end

--- Each round has a seed of its own, which a failure names.
local function rounds(count, round)
  for number = 1, count * SCALE do
    math.randomseed(SEED, number)
    local ok, problem = xpcall(round, debug.traceback, number)
    if not ok then
      error(
        ("FUZZ_SEED=%d, round %d: %s"):format(
          SEED,
          number,
          type(problem) == "table" and (problem.message or problem.id) or problem
        ),
        0
      )
    end
  end
end

describe("the runner's replies", function()
  -- stylua: ignore
  local WORDS = {
    ("d"):pack(0 / 0), ("d"):pack(math.huge), ("d"):pack(-math.huge), ("d"):pack(1e308), ("d"):pack(5e-324),
    ("i8"):pack(math.mininteger), ("i8"):pack(math.maxinteger), ("i8"):pack(-1), ("i4"):pack(0), ("i4"):pack(4),
    ("i4"):pack(8), ("\xFE"):rep(8), ("\0"):rep(8),
  }
  -- stylua: ignore
  local REPORTS = {
    "workbook stopped: ", "load", "todo", "steps", "exit", "time", "\n", "\n\n", "runtime error: ", "Sanitizer: ", "SEGV",
    "heap-buffer-overflow", "allocated by thread", "undefined symbol: ", "recall", "%s", "{x}", "'", "\27[2J", "ก",
    "workbook leak:\n", "workbook leak ends\n", "(/x/precision.so+0x10)", "(/x/refilled.so+0xffffffffffffffffff)",
  }

  local function mutated(bytes)
    local at, word =
      math.random(0, #bytes), math.random(4) == 1 and noise(math.random(8)) or one_of(WORDS)
    at = math.random(3) > 1 and at - at % 4 or at
    local kind = math.random(8)
    if kind == 1 then
      return bytes:sub(1, at)
    end
    local changed = bytes:sub(1, at) .. word .. bytes:sub(at + #word + 1)
    return kind == 2 and changed or changed:sub(1, #bytes)
  end

  local function reply(group)
    local rate = one_of({ 1, 3, 50 })
    local records = table.concat(lists.map(group.expected, function(values)
      local flags = math.random(200) == 1 and math.random(0, 255) or 0
      return ("Bs4s4"):pack(
        flags,
        math.random(rate) == 1 and mutated(values) or values,
        soup(REPORTS, 1)
      )
    end))
    return {
      values = one_of({ records, records, mutated(records), "" }),
      report = soup(REPORTS, 8),
      printed = soup(REPORTS, 8),
      signal = one_of({ 0, 0, 6, 11 }),
    }
  end

  it("always come to a verdict that can be written down", function()
    local exercises = workbook.catalogue.exercises
    rounds(10 * #exercises, function(number)
      local exercise = exercises[number % #exercises + 1]
      local key = workbook.catalogue:key(exercise)
      local group = one_of(lists.filter(key.groups, function(candidate)
        return #table.concat(candidate.expected) < 50000
      end))
      -- It stands in for the runner and for addr2line.
      local machine = setmetatable({
        runner = {
          run = function()
            return reply(group)
          end,
        },
        prove_working = function() end,
        run_tool = function()
          return "ok", soup({ "unit.c:", "12", "?", "99999999999999999999", "\n" }, 6)
        end,
      }, getmetatable(in_process.backend))
      local call =
        { name = exercise.name, signature = key.signature, programs = { "x.so" }, limits = LIMITS }
      local task = {
        catalogue = workbook.catalogue,
        exercise = exercise,
        source = source.of(workbook.reference(exercise.name)),
        backend = machine,
      }
      local outcome, verdicts = trial.run(machine, call, { group })[1], {}
      if outcome.failed then
        verdicts = { enquiry.of_hidden(outcome), enquiry.of_failure(task, outcome, false) }
      end
      if outcome.leaked then
        table.insert(verdicts, enquiry.of_leak(task, outcome))
      end
      for _, verdict in ipairs(verdicts) do
        local view = { catalogue = workbook.catalogue, style = layout.PLAIN }
        local record =
          formats.record(view, { exercise = exercise, verdict = verdict, paths = { "a.c" } })
        assert(
          record.status ~= "pass" and utf8.len(record.message) and not record.message:find("\27"),
          record.message
        )
      end
    end)
  end)

  it(
    "never agree with a right answer when they are cut short, and never overrun their count",
    function()
      rounds(2000, function()
        local key = workbook.catalogue:key(one_of(workbook.catalogue.exercises))
        local values = one_of(key.groups[1].expected)
        assert(
          not compare.same_values(key.signature, values, values:sub(1, math.random(#values) - 1))
        )
        assert(#wire.decode_records(soup(WORDS, 30), 3) <= 3)
      end)
    end
  )
end)

describe("the names in a download", function()
  -- stylua: ignore
  local PIECES = {
    "_", "_", "/", "/", "\\", "..", ".", "-", " ", "%", "C:", "\0", "\n", "1", "5012", "99999999999999999999", "anon", "LATE", "ann",
    "anon_", "_LATE_", "_4101_88_", "_7_assignsubmission_file", "text.html", "Submitted files/", "Working files/", "Version 2/",
    "-9-17900000000000", "_0a1b2c3d_1790000000", "precision", ".c", ".zip", ".tar.gz", "log.txt", "__MACOSX", "สมชาย", "\xA7\xD2",
  }

  local EXERCISES = workbook.catalogue.exercises

  local function is_contained(path)
    return not path:find("^/")
      and not ("/" .. path .. "/"):find("/%.%./")
      and not path:find("[%c\\]")
  end

  it("give printable ids, and paths that stay inside their folder", function()
    rounds(3000, function()
      local encoding = one_of({ false, "windows-874" }) or nil
      local paths = lists.map(
        lists.build(math.random(4), function()
          return soup(PIECES, 9)
        end),
        function(name)
          local path, objection = entry_names.path(name, encoding)
          assert(utf8.len(path) and (objection or is_contained(path)), path)
          return not objection and path ~= "" and path or nil
        end
      )
      local found = recognition.recognise(
        paths,
        { exercises = EXERCISES, may_be_wrapped = math.random(2) == 1 }
      )
      for _, claim in ipairs(lists.map(paths, found.claim)) do
        local folder = names.folder(claim.id)
        assert(utf8.len(claim.id) and utf8.len(claim.path) and names.canonical(claim.id), claim.id)
        assert(folder:find("^[^./][^/]*$") and #folder <= 255 and utf8.len(folder), folder)
        local feedback = claim.feedback or ""
        assert(is_contained(feedback) and utf8.len(feedback), feedback)
      end
    end)
  end)

  it("keep their owner, whatever the student calls the file", function()
    local OWNERS = {
      "Ann A_%d_assignsubmission_file/",
      "Ann A_%d_assignsubmission_file_",
      "ann_%d_88_",
      "anon_x%d_88_",
      "Submitted files/%d/Lab/",
      "%d/",
    }
    rounds(3000, function()
      local owner = one_of(OWNERS)
      local own, objection =
        entry_names.path("x" .. soup(PIECES, 6):gsub("[/\\]", owner:find("/$") and "/" or ""))
      local paths =
        { owner:format(11) .. "a.c", owner:format(12) .. "a.c", owner:format(13) .. own }
      local claim = recognition
        .recognise(paths, { exercises = EXERCISES, may_be_wrapped = true })
        .claim(paths[3])
      assert(objection or claim.id:find("^x?13$") and not claim.late and not claim.draft, paths[3])
    end)
  end)

  it("give two students two folders", function()
    local owners = {}
    rounds(3000, function()
      local id = entry_names.readable(soup(PIECES, 3))
      assert((owners[names.folder(id)] or id) == id, id)
      owners[names.folder(id)] = id
    end)
  end)
end)
