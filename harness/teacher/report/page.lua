-- The teacher's page: one HTML file, with no script and nothing to fetch.
local escape = require("terminal.escape").markup
local explanation = require("core.explain.explanation")
local fs = require("linux.fs")
local harmless = require("base.text").harmless
local layout = require("terminal.layout")
local lists = require("base.lists")
local marks = require("teacher.marks.marks")
local messages = require("core.messages")
local paths = require("base.paths")
local scoring = require("core.scoring")
local summary = require("teacher.report.summary")
local verdict = require("terminal.verdict")

local say = messages.say
local page = {}

local MAX_CODE_BYTES = 16 * 1024
local MISTAKES_UNFOLDED = 6

page.ENDING = "</section></main></body></html>\n"

---@generic T
---@param list T[]
---@param render fun(item: T, index: integer): string?
---@return string
local function each(list, render)
  return table.concat(lists.map(list, render))
end

---@param text string
---@return string
local function prose(text)
  return (escape(text):gsub("`([^`\n]*)`", "<code>%1</code>"))
end

---@param record { status: string, score: number }
---@return string
local function tone(record)
  if record.status == "pass" then
    return "pass"
  elseif record.status == "todo" or record.status == "missing" then
    return "none"
  end
  return record.score > 0 and "part" or "fail"
end

local SIGNS = { pass = "✓", part = "◐", fail = "✗", none = "·" }

--- The code from its first #include, since the stub's lesson above that is the same for all.
---@param text string
---@param line? integer to mark
---@return string
local function listing(text, line)
  local lesson = text:match("^(/%*.-%*/\n)#include") or ""
  local number = select(2, lesson:gsub("\n", ""))
  local code = text:sub(#lesson + 1, #lesson + MAX_CODE_BYTES):gsub("\n$", "")
  local shown = escape(code):gsub("[^\n]*", function(content)
    number = number + 1
    return (number == line and "<mark><i>%3d</i> %s</mark>" or "<i>%3d</i> %s"):format(
      number,
      content
    )
  end)
  return "<pre class=code>"
    .. shown
    .. (#text > #lesson + MAX_CODE_BYTES and "\n…" or "")
    .. "</pre>"
end

---@param number integer
---@param marked Marked
---@param answers MarkedAnswer[]
---@return string
function page.student(number, marked, answers)
  local signs = each(marked.exercises, function(record)
    return ("<b class=%s>%s</b>"):format(tone(record), SIGNS[tone(record)])
  end)
  local exercises = each(marked.exercises, function(record, position)
    local sent, status = answers[position].source, say("status." .. record.status)
    local told = marks.remarks(record)
    told[#told + 1] = marks.offer(record, answers[position].verdict.repair)
    told[#told + 1] = record.message ~= status and record.message or nil
    local code = sent
      and record.status ~= "todo"
      and each(sent.files, function(file)
        return "<p class=path>"
          .. escape(file.path)
          .. "</p>"
          .. listing(file.text, file.path == record.file and record.line or nil)
      end)
    local form = "<details%s><summary><b class=%s>%s</b> <code>%s</code> <span>%s</span>"
      .. "<em>%s / %s</em></summary>"
      .. "<div class=pair><div>%s</div><pre class=verdict>%s</pre></div></details>"
    return form:format(
      (record.override or record.status ~= "pass" and code) and " open" or "",
      tone(record),
      SIGNS[tone(record)],
      record.name,
      status,
      record.score,
      record.max_score,
      code or "",
      prose(table.concat(told, "\n\n"))
    )
  end)
  local held = marked.held
      and "<p class=held>" .. prose(
        say("grade.page_held_why", { reason = marked.held_message, score = marked.score })
      ) .. "</p>"
    or ""
  local unused = marked.unused[1]
    and "<h4>"
      .. say("grade.unused")
      .. "</h4><ul>"
      .. each(marks.notes(marked.unused), function(note)
        return "<li>" .. escape(note)
      end)
      .. "</ul>"
  local form = "<details class=student><summary><strong>%s</strong> <span>%s</span>"
    .. "<span class=signs>%s</span><em>%s</em></summary><div id=s%d>%s%s</div></details>\n"
  return form:format(
    escape(marked.id),
    escape(table.concat(lists.extend({ marked.name }, { marked.group }), " · ")),
    signs,
    marked.held and "<b class=part>" .. say("grade.page_held") .. "</b>"
      or marked.score .. " / " .. marked.max_score,
    number,
    held .. (unused or ""),
    exercises
  )
end

---@param title string a message
---@param body string
---@return string
local function section(title, body)
  return ("<section><h2>%s</h2>%s</section>\n"):format(say(title), body)
end

---@param tallies Tally[]
---@return string
local function spread(tallies)
  local found, most = summary.spread(tallies), tallies[1].max_score
  local tallest = math.max(1, table.unpack(found.tenths))
  local figures = each({
    { #tallies, "grade.page_students" },
    { scoring.round(found.mean) .. " / " .. most, "grade.page_mean" },
    { scoring.round(found.median) .. " / " .. most, "grade.page_median" },
    {
      #lists.filter(tallies, function(tally)
        return tally.is_marked and tally.score >= most
      end),
      "grade.page_full",
    },
  }, function(figure)
    return ("<div><b>%s</b>%s</div>"):format(figure[1], say(figure[2]))
  end)
  local bars = each(found.tenths, function(count, tenth)
    return ('<div>%d<b style="height:%dpx"></b><small>%d%%+</small></div>'):format(
      count,
      130 * count // tallest,
      10 * tenth - 10
    )
  end)
  return "<div class=figures>"
    .. figures
    .. "</div>"
    .. section("grade.page_spread", "<div class=histogram>" .. bars .. "</div>")
end

---@param tallies Tally[]
---@param exercises Exercise[]
---@return string
local function pass_rates(tallies, exercises)
  local tones = { "pass", "part", "fail", "none" }
  local legend = each(tones, function(name)
    return ("<span><b class=%s>■</b> %s</span>"):format(name, say("grade.page_" .. name))
  end)
  local rows = each(exercises, function(exercise, position)
    local counts = { pass = 0, part = 0, fail = 0, none = 0 }
    for _, tally in ipairs(tallies) do
      local name = tone({ status = tally.statuses[position], score = tally.scores[position] })
      counts[name] = counts[name] + 1
    end
    local bar = each(tones, function(name)
      return counts[name] > 0
          and ('<b class=%s style="flex:%d"><span>%d</span></b>'):format(
            name,
            counts[name],
            counts[name]
          )
        or nil
    end)
    return ("<tr><th><code>%s</code><td><div class=bar>%s</div><td>%.0f%%"):format(
      exercise.name,
      bar,
      100 * counts.pass / #tallies
    )
  end)
  return section(
    "grade.page_rates",
    "<p class=legend>" .. legend .. "</p><table>" .. rows .. "</table>"
  )
end

--- A general finding speaks of one student's own code, so that line goes with it.
---@param held Misconception
---@param link fun(number: integer): string
---@return string
local function sample_line(held, link)
  local place = not held.finding.known and held.finding.place
  if not place then
    return ""
  end
  local whose = { student = link(held.students[1]), name = held.exercise.name, line = place.line }
  return ("<p><small>%s</small></p><pre class=code>%s</pre>"):format(
    say("grade.page_sample", whose),
    escape(harmless(place.text))
  )
end

---@param tallies Tally[]
---@param course Course
---@param link fun(number: integer): string
---@return string
local function misconceptions(tallies, course, link)
  local ranked = summary.misconceptions(tallies, course.exercises)
  local items = lists.map(ranked, function(held)
    local reading = explanation.reading(course.catalogue, held.exercise, held.finding)
    local form = "<li><b>%d</b><div><h3>%s <small>%s</small></h3>%s<p>%s</p>"
      .. "<details><summary>%s</summary><p>%s</p><p class=path>%s</p></details></div>"
    return form:format(
      #held.students,
      table.concat(lists.sorted_keys(held.exercises), ", "),
      (held.finding.id:gsub("_", " ")),
      sample_line(held, link),
      prose(explanation.sentence(course.catalogue, held.exercise, held.finding)),
      say("grade.page_who"),
      table.concat(lists.map(held.students, link), ", "),
      escape(
        reading
            and verdict.reading({ style = layout.PLAIN, catalogue = course.catalogue }, reading)[2]
          or ""
      )
    )
  end)
  local intro = "<p>"
    .. say(ranked[1] and "grade.page_ranked" or "grade.page_no_mistakes")
    .. "</p>"
  local function list(first, last)
    return "<ol class=ranked>" .. table.concat(lists.slice(items, first, last)) .. "</ol>"
  end
  local rest = #items > MISTAKES_UNFOLDED
    and ("<details><summary>%s (%d)</summary>%s</details>"):format(
      say("grade.page_rarer"),
      #items - MISTAKES_UNFOLDED,
      list(MISTAKES_UNFOLDED + 1)
    )
  return section("grade.page_teach", intro .. list(1, MISTAKES_UNFOLDED) .. (rest or ""))
end

--- All that comes before the students.
---@param tallies Tally[]
---@param marking Marking
---@return string
function page.opening(tallies, marking)
  local course, unused, numbers = marking.course, marking.class.unused, {}
  for number, tally in ipairs(tallies) do
    numbers[tally.id] = number
  end
  local function link(number)
    local tally = tallies[number]
    local label = tally.name and tally.id .. " " .. tally.name or tally.id
    return ('<a href="#s%d">%s</a>'):format(number, escape(label))
  end
  local attention = each(summary.attention(tallies, marking), function(item)
    local named = lists.map(item.names, function(id)
      return numbers[id] and link(numbers[id]) or escape(id)
    end)
    return ("<details%s><summary>%s (%d)</summary><p>%s</p></details>"):format(
      #named <= 20 and " open" or "",
      prose(item.text),
      #named,
      table.concat(named, ", ")
    )
  end) .. (unused[1] and ("<details open><summary>%s (%d)</summary><p>%s</p></details>"):format(
    say("grade.nobodys"),
    #unused,
    table.concat(lists.map(marks.notes(unused), escape), "<br>")
  ) or "")
  return table.concat({
    ('<!doctype html>\n<html lang="%s"><head><meta charset="utf-8">'):format(messages.language()),
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta http-equiv="Content-Security-Policy"',
    [[content="default-src 'none'; style-src 'unsafe-inline'">]],
    ("<title>%s</title><style>\n%s</style></head>"):format(
      say("grade.page_title"),
      fs.must_read(paths.home .. "/harness/teacher/report/page.css")
    ),
    ("<body><main><h1>%s</h1>"):format(say("grade.page_title")),
    spread(tallies),
    attention ~= ""
        and section("grade.page_attention", "<div class=attention>" .. attention .. "</div>")
      or "",
    misconceptions(tallies, course, link),
    pass_rates(tallies, course.exercises),
    ("<section><h2>%s</h2>\n"):format(say("grade.page_each")),
  }, "\n")
end

return page
