-- The benchmark: bench.lua COMPILER [PART…]. It prints Markdown tables.
local child = require("linux.child")
local fs = require("linux.fs")
local json = require("dkjson")
local keys = require("linux.keys")
local lists = require("base.lists")
local paths = require("base.paths")
local process = require("native.process") --[[@as native.process]]

local attempts = dofile(paths.home .. "/tools/bench/attempts.lua")
local usual = dofile(paths.home .. "/tools/bench/usual.lua")

local RUNS, SAVES, SMALL_RUNS = 9, 25, 3
local SMALL_CLASS, CLASS, LARGE_CLASS, USUAL_SAMPLE = 200, 300, 3000, 20
local KNOWN, BLIND, RIGHT = { wrong = 0.3 }, { wrong = 0.1, is_blind = true }, { wrong = 0 }
local FEW = { "precision", "recall", "f1_score" }

local compiler, loaded = arg[1], keys.catalogue()
local workbook = paths.home .. "/workbook"
local scratch <close> = fs.temporary_folder()
local mine = scratch.path .. "/mine"
fs.make_folders(mine)

---@param numbers number[]
---@return number
local function median(numbers)
  table.sort(numbers)
  return (numbers[(#numbers + 1) // 2] + numbers[#numbers // 2 + 1]) / 2
end

---@param work string
---@param format string
---@param ... any
local function row(work, format, ...)
  print(("| %s | %s |"):format(work, format:format(...)))
  io.stdout:flush()
end

--- Median milliseconds of each command. Before every run the file is really changed.
---@param commands string[]
---@param edited? string
---@param runs? integer
---@return number ...
local function time(commands, edited, runs)
  local argv = {
    "hyperfine",
    "-N",
    "-i",
    "-w1",
    "-r" .. (runs or RUNS),
    "--export-json",
    scratch.path .. "/times",
  }
  lists.extend(
    argv,
    edited and { "-p", ([[sh -c 'date "+/* %%s%%N */" >> %s']]):format(edited) } or {}
  )
  assert(child.capture(lists.extend(argv, commands)))
  return table.unpack(
    lists.map(json.decode(fs.must_read(scratch.path .. "/times")).results, function(result)
      return 1000 * result.median
    end)
  )
end

--- Milliseconds until a check has printed its verdict, and until it has added the line.
---@param name string
---@param text string
---@return number verdict, number line
local function time_check(name, text)
  local output, writer = process.pipe()
  fs.write(("%s/%s.c"):format(mine, name), ("%s/* %f */\n"):format(text, process.now()))
  local started = process.now()
  local running <close> = assert(child.start({
    argv = { workbook, "check", name, "--dir", mine },
    descriptors = { child.no_input(), writer, 2 },
  }))
  process.close(writer)
  assert(process.read(output))
  local verdict = process.now()
  running:wait()
  process.close(output)
  return 1000 * (verdict - started), 1000 * (process.now() - verdict)
end

---@param name string
---@param text string
---@return { name: string, check: number, usual: number, floor: number }
local function time_save(name, text)
  local check = median(lists.build(RUNS, function()
    return (time_check(name, text))
  end))
  local file = ("%s/%s.c"):format(mine, name)
  local usual_way, floor = time({
    ("sh %s/%s.sh %s"):format(scratch.path, name, file),
    usual.floor(compiler, file),
  }, file)
  return { name = name, check = check, usual = usual_way, floor = floor }
end

local parts = {}

function parts.save()
  local function tell(work, t)
    row(
      work,
      "%.1f ms: %.2f × the usual way (%.1f), %.2f × the floor (%.1f)",
      t.check,
      t.check / t.usual,
      t.usual,
      t.check / t.floor,
      t.floor
    )
  end
  for which, kind in ipairs({ "right", "wrong" }) do
    local all = lists.map(loaded.exercises, function(exercise)
      return time_save(exercise.name, attempts.of(exercise)[which])
    end)
    local function middle(measure)
      return median(lists.map(all, measure))
    end
    row(
      ("`check NAME`, %s, median of the exercises"):format(kind),
      "%.1f ms: %.2f × the usual way, %.2f × the floor",
      middle(function(t)
        return t.check
      end),
      middle(function(t)
        return t.check / t.usual
      end),
      middle(function(t)
        return t.check / t.floor
      end)
    )
    table.sort(all, function(a, b)
      return a.check > b.check
    end)
    tell(("the slowest, %s (`%s`)"):format(kind, all[1].name), all[1])
  end
  local overrun = attempts.of(loaded.by_name.accuracy)[1]:gsub("i < n", "i <= n")
  tell("an explained crash", time_save("accuracy", overrun))
  local dir = " --dir " .. child.quote(paths.solutions)
  row(
    "`workbook`, and `check`, with nothing changed",
    "%.1f ms, %.1f ms",
    time({ child.quote(workbook) .. dir, child.quote(workbook) .. " check" .. dir })
  )
end

function parts.line()
  local waits = lists.map(attempts.blind(), function(attempt)
    return select(2, time_check(attempt.name, attempt.text)) / 1000
  end)
  local work = ("from the verdict to the line, %d blind attempts"):format(#waits)
  row(work, "%.2f s, at worst %.2f", median(waits), math.max(table.unpack(waits)))
end

function parts.watch()
  local texts, file, waits = attempts.of(loaded.by_name.precision), mine .. "/precision.c", {}
  local screen, writer = process.pipe()
  local _ <close> = assert(child.start({
    argv = { workbook, "watch", "--lang", "en", "--dir", mine },
    descriptors = { child.no_input(), writer, 2 },
  }))
  for save = 0, SAVES do
    local started = process.now()
    repeat
    until assert(process.read(screen)):find("Waiting for a save")
    waits[save] = 1000 * (process.now() - started)
    -- A pause of any length, so that saves fall anywhere between two looks at the folder.
    process.first_ready({}, 50 + math.random(40))
    fs.write(file, ("%s/* %f */\n"):format(texts[save % 2 + 1], started))
  end
  row(
    "save to verdict in `watch`",
    "%.0f ms, at worst %.0f",
    median(waits),
    math.max(table.unpack(waits))
  )
end

---@return number busy, number all ticks of every core so far
local function cpu_ticks()
  local user, nice, system, idle, waiting = fs.must_read("/proc/stat")
    :match("cpu +(%d+) (%d+) (%d+) (%d+) (%d+)")
  return user + nice + system, user + nice + system + idle + waiting
end

--- Too long to repeat under hyperfine, and long enough not to need it.
---@param argv string[]
---@return number seconds
---@return number busy percent of the cores
---@return number megabytes of the largest process
local function time_once(argv)
  local started, busy, all = process.now(), cpu_ticks()
  assert(
    child.capture(
      lists.extend({ "/usr/bin/time", "-f", "%M", "-o", scratch.path .. "/peak" }, argv)
    )
  )
  local busy_now, all_now = cpu_ticks()
  return process.now() - started,
    100 * (busy_now - busy) / (all_now - all),
    fs.must_read(scratch.path .. "/peak") / 1024
end

---@param students integer
---@param names string[] none for all
---@param mixture Mixture
---@return string[] command, string root
local function class_of(students, names, mixture)
  local root = ("%s/class-%d-%d-%s"):format(scratch.path, students, #names, mixture.wrong)
  attempts.class(root, students, loaded:select(names), mixture)
  fs.write(
    root .. ".ini",
    "seed = benchmark\n" .. (names[1] and "[exercises]\n" or "") .. table.concat(names, "\n")
  )
  return { workbook, "grade", root, "--course", root .. ".ini", "--out", root .. "-marks" }, root
end

--- Seconds that the usual way takes over the first students of a class, on all cores.
---@param root string
---@param students integer
---@param names string[]
---@return number
local function usual_seconds(root, students, names)
  local jobs = {}
  for student = 1, students do
    for _, name in ipairs(names) do
      table.insert(
        jobs,
        ("%s/%s.sh %s/%05d/%s.c\n"):format(scratch.path, name, root, student, name)
      )
    end
  end
  fs.write(scratch.path .. "/jobs", table.concat(jobs))
  local command = ("xargs -P%d -L1 sh < %s/jobs; true"):format(process.cores(), scratch.path)
  return (time_once({ "sh", "-c", command }))
end

function parts.small()
  for _, mixture in ipairs({ RIGHT, BLIND, KNOWN }) do
    local grade, root = class_of(SMALL_CLASS, { FEW[1] }, mixture)
    local times, ratios = {}, {}
    for run = 1, SMALL_RUNS do
      fs.remove_tree(root .. "-marks")
      times[run] = time_once(grade)
      ratios[run] = usual_seconds(root, SMALL_CLASS, { FEW[1] }) / times[run]
    end
    row(
      ("%d students, one exercise, %.0f%% wrong"):format(SMALL_CLASS, 100 * mixture.wrong),
      "%.1f s: %.2f × the throughput of the usual way",
      median(times),
      median(ratios)
    )
  end
end

function parts.class()
  local grade, root = class_of(CLASS, {}, BLIND)
  local seconds, busy = time_once(grade)
  local changed = root .. "/00001/precision.c"
  fs.write(changed, fs.must_read(changed) .. "/* late */\n")
  local again = time_once(grade)
  local sample = usual_seconds(root, USUAL_SAMPLE, lists.pluck(loaded.exercises, "name"))
  row(
    ("%d students, all exercises, a tenth wrong"):format(CLASS),
    "%.0f s: %.2f × the throughput of the usual way, cores %.0f%% busy",
    seconds,
    sample / USUAL_SAMPLE * CLASS / seconds,
    busy
  )
  row(
    "the same with one file changed",
    "%.1f s: %.1f%% of the first run",
    again,
    100 * again / seconds
  )
end

function parts.large()
  local small = time_once((class_of(CLASS, FEW, BLIND))) / CLASS
  local large = time_once((class_of(LARGE_CLASS, FEW, BLIND))) / LARGE_CLASS
  row(
    ("%d students, %d exercises, every file different"):format(LARGE_CLASS, #FEW),
    "%.2f × the time per student of %d",
    large / small,
    CLASS
  )
  local seconds, _, megabytes =
    time_once((class_of(LARGE_CLASS, {}, lists.merge(BLIND, { repeats = true }))))
  row(
    ("%d students, all exercises, most files alike"):format(LARGE_CLASS),
    "%.0f s, %.0f MB in the largest process",
    seconds,
    megabytes
  )
end

function parts.build()
  local copy = scratch.path .. "/tree"
  fs.make_folders(copy)
  assert(
    child.capture(
      { "cp", "-r", "Makefile", "chapters", "exercises", "harness", "solutions", "tools", copy },
      paths.home
    )
  )
  row(
    "`make -j2` from clean",
    "%.1f s",
    (time_once({ "env", "-u", "MAKEFLAGS", "make", "-j2", "-C", copy }))
  )
end

function parts.web()
  dofile(paths.home .. "/tools/bench/web.lua")(row, median, scratch.path)
end

local chosen = arg[2] and lists.slice(arg, 2)
  or { "save", "line", "watch", "small", "class", "large", "build", "web" }
local wanted = lists.set(chosen) --[[@as table<string, true>]]
if wanted.save or wanted.small or wanted.class then
  usual.prepare(compiler, loaded, scratch.path)
end
print("| work | measured |\n|---|---|")
for _, name in ipairs(chosen) do
  assert(parts[name], "there is no part " .. name)()
end
