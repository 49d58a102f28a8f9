-- What the sites publish: a course's gives nothing away, and none has the author's own answers.
local Browser = require("tests.web.support.browser")
local Server = require("tests.web.support.server")
local c_reader = require("core.c_reader")
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local json = require("dkjson")
local learner = require("tests.web.support.learner")
local lists = require("base.lists")
local published = require("tests.web.support.published")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

local WHOLE_BOOK = shell.top .. "/build/web"
local holders = published.holders

local PRIVATE_CHAPTER = [[
# 20. Specificity

<!-- explains: specificity -->

It is [recall](05_recall.md) for the healthy, and needs no [curve](13_curves.md). <!-- A NOTE -->
See [the answer](../../solutions/20_own/specificity.c) and `<!-- shown -->`.

<!-- ANOTHER NOTE
```c
double specificity(struct confusion c) { return recall(turned_about); }
```
-->

![A dot](../figures/dot.gif) ![A logo](https://example.org/logo.png)

```sh
./workbook check specificity
```

## Afterwards
]]

---@return string folder
local function private_folder()
  local folder = teacher.private_folder()
  local own = folder .. "/solutions/20_own/specificity"
  return workbook.folder({
    ["chapters/en/20_own.md"] = PRIVATE_CHAPTER:gsub("\n", "\r\n"),
    ["chapters/figures/dot.gif"] = "GIF89a",
    ["solutions/21_exam/next_term.c"] = shell.read(own .. ".c"):gsub("specificity", "next_term"),
    ["solutions/21_exam/next_term.lua"] = shell.read(own .. ".lua"),
  }, folder)
end

local private = private_folder()

---@param seed string
---@param exercises? string by default, all
---@return string path
local function course_file(seed, exercises)
  local settings = ("seed = %s\nhints = 1\nprivate = %s\n"):format(seed, private)
  return teacher.file("course.ini", settings .. (exercises and "[exercises]\n" .. exercises or ""))
end

---@param course string
---@return string folder
local function site_of(course)
  local folder = shell.temporary_folder() .. "/site"
  expect.status(0, workbook.run({ "handout", folder, "--web", "--course", course }))
  return folder
end

--- Those of the references whose source or compiled code the files hold.
---@param files table<string, string>
---@return string[] sources, string[] objects
local function references_in(files)
  local plain, sources, objects = {}, {}, {}
  for path, bytes in pairs(files) do
    plain[path] = published.plain(bytes)
  end
  local compiled = published.files(WHOLE_BOOK .. "/course")
  for _, name in ipairs(lists.pluck(workbook.catalogue.exercises, "name")) do
    local text = workbook.reference(name)
    local found = c_reader.functions(c_reader.items(text))[name]
    local body = published.plain(text:sub(found.open + 1, found.stop - 1))
    sources[#sources + 1] = holders(plain, body)[1] and name
    objects[#objects + 1] = holders(files, compiled["references.zip/" .. name .. ".o"])[1] and name
  end
  return sources, objects
end

---@param files table<string, string>
local function expect_sound_addresses(files)
  local faults, count = published.bad_addresses(files)
  assert.same({}, faults)
  assert.is_true(count > 100)
end

describe("the whole book's site", function()
  local files = published.files(WHOLE_BOOK)

  it("has no dead link, and loads nothing from another host", function()
    expect_sound_addresses(files)
  end)

  it("has every reference, where the search that a course's site must pass finds it", function()
    local names = lists.pluck(workbook.catalogue.exercises, "name")
    assert.same({ names, names }, { references_in(files) })
  end)
end)

describe("the site of a course that sets everything", function()
  local site = site_of(course_file(teacher.SEED))
  local files = published.files(site)

  it("holds no reference, as source or compiled", function()
    assert.same({ {}, {} }, { references_in(files) })
    assert.same({}, holders(files, "turned_about"))
    local function lines_of_compiler(pattern)
      local compiler = site .. "/" .. published.COMPILER
      return tonumber((shell.run("gzip -dc < %s | grep -acE %s", compiler, pattern)))
    end
    assert.equal(0, lines_of_compiler("struct confusion|f1_score|" .. teacher.SEED))
    assert.is_true(lines_of_compiler("wasm-ld") > 0)
  end)

  it("holds no seed, no hidden case and no path of this machine", function()
    for _, secret in ipairs({ teacher.SEED, private, shell.top .. "/" }) do
      assert.same({}, holders(files, secret))
    end
    local hidden = teacher.grade(workbook.folder({ ["ann/a"] = "" })).out .. "/.state/hidden/"
    for _, name in ipairs({ "precision", "recall" }) do
      local public = shell.read(("%s/build/key/%s.large"):format(shell.top, name))
      assert.same({}, holders(files, (("s4"):unpack(shell.read(hidden .. name .. ".large")))))
      assert.same({ ("course/keys/%s.zip/%s.large"):format(name, name) }, holders(files, public))
    end
  end)

  it("is the same, byte for byte, with another seed", function()
    assert.equal("", (shell.run("diff -rq %s %s", site, site_of(course_file("another-seed")))))
  end)

  it("has no dead link, and an editor for an exercise that has no chapter", function()
    expect_sound_addresses(files)
    expect.has(files["th/21_exam.html"], 'data-exercise="next_term"')
  end)
end)

describe("the site of a course that sets a few exercises", function()
  local course = course_file(teacher.SEED, "f1_score = 6\nspecificity = 4\n")
  local site = site_of(course)
  local files = published.files(site)

  it("has those, the ones that they build on, and the hints that it allows", function()
    local exercises = json.decode(files["exercises.json"]).exercises
    assert.equal("specificity", exercises[#exercises].name)
    assert.same({ { en = "First hint." } }, exercises[#exercises].hints)
    expect.has(files["en/05_recall.html"], 'data-exercise="recall"')
    expect.has(files["en/file-exercises-metrics.h.html"], "struct confusion {", "specificity(")
    assert.is_nil(files["en/13_curves.html"])
    assert.same({}, holders(files, "Second hint"))
    assert.same({}, holders(files, "next_term"))
  end)

  it("has no dead link, and loads nothing from another host", function()
    expect_sound_addresses(files)
  end)

  it("has an id for its students' work only if the teacher gives one", function()
    assert.is_nil(json.decode(files["exercises.json"]).course)
    local named = site_of(teacher.course("site_id = stats101", "precision"))
    assert.equal("course-stats101", json.decode(shell.read(named .. "/exercises.json")).course)
  end)

  it("shows a private chapter in both languages, without its author's notes", function()
    for _, language in ipairs({ "en", "th" }) do
      local page = files[language .. "/20_own.html"]
      expect.has(page, '<a href="05_recall.html">recall</a> for the healthy, and needs no curve.')
      expect.has(page, "&lt;!-- shown --&gt;", 'src="data:image/gif;base64,')
      assert.matches('data%-exercise="specificity".*<h2 id="afterwards"', page)
    end
    assert.same({}, holders(files, "A NOTE"))
    assert.same({}, holders(files, "ANOTHER NOTE"))
  end)

  it("is not written, if a chapter is at fault, and the line is named", function()
    local chapter, out = private .. "/chapters/en/20_own.md", shell.temporary_folder() .. "/site"
    shell.write(chapter, "# 20. Specificity\n<!-- a\nnote -->\n\n![Lost](../figures/lost.png)\n")
    finally(function()
      shell.write(chapter, PRIVATE_CHAPTER)
    end)
    local ran = expect.status(2, workbook.run({ "handout", out, "--web", "--course", course }))
    expect.has(ran.stderr, "chapters/en/20_own.md:5: there is no picture ../figures/lost.png")
    assert.is_nil(fs.kind(out))
  end)

  Browser.in_each_engine("a student #browser", function(engine)
    it("sees a verdict follow the earlier answers that it calls", function()
      local own = site_of(teacher.course("", "precision\nrecall\nharmonic_mean\nf1_score"))
      local calling = '#include "metrics.h"\ndouble f1_score(struct confusion c)\n'
        .. "{ return harmonic_mean(precision(c), recall(c)); }"
      local server, browser = Server.start(own), Browser.start(engine)
      finally(function()
        browser:stop()
        server:stop()
      end)
      local function answer(name, text)
        return (learner.answer(browser, name, text or workbook.reference(name)))
      end
      local function await_f1(status)
        browser:wait_for(("$('[data-exercise=f1_score]').dataset.status === %q"):format(status))
      end
      local broken =
        '#include "metrics.h"\ndouble harmonic_mean(double a, double b) { return a * b; }'
      for _, page in ipairs({ "04_precision", "05_recall" }) do
        browser:open(("%sen/%s.html"):format(server.address, page))
        assert.equal("pass", answer(page:sub(4)))
      end
      browser:open(server.address .. "en/07_f1.html")
      assert.equal("wrong", answer("harmonic_mean", broken))
      assert.equal("wrong", answer("f1_score", calling))
      assert.equal("pass", answer("harmonic_mean"))
      await_f1("pass")
      assert.is_true(browser:value("$('[data-exercise=f1_score] .finding') === null"))
      assert.equal("wrong", answer("harmonic_mean", broken))
      await_f1("wrong")
      assert.equal("pass", answer("harmonic_mean"))
      await_f1("pass")

      browser:open(server.address .. "en/05_recall.html")
      assert.equal("wrong", answer("recall", (teacher.RECALL:gsub("c%.fn", "c.fp"))))
      browser:click(".open-work")
      browser:wait_for("$('.my-work li:has([href$=f1_score]) .mark').dataset.status === 'wrong'")
    end)

    it("passes the private exercise on their own earlier one, and gets its marks", function()
      local server, browser = Server.start(site), Browser.start(engine)
      finally(function()
        browser:stop()
        server:stop()
      end)
      local calling = shell.read(private .. "/solutions/20_own/specificity.c")
      browser:open(server.address)
      learner.follow(browser, "a[lang=en]")
      learner.follow(browser, "main a[href='20_own.html']")
      local status, said =
        learner.answer(browser, "specificity", teacher.specificity("c.tn + c.fn"))
      assert.equal("wrong", status)
      expect.has(said, "Divide by TN + FP.")
      expect.has(select(2, learner.answer(browser, "specificity", calling)), "does not pass yet")

      learner.follow(browser, "main a[href='05_recall.html']")
      assert.equal("pass", (learner.answer(browser, "recall", teacher.RECALL)))
      learner.follow(browser, "[data-chapter='20_own'] a")
      assert.equal("pass", (learner.answer(browser, "specificity", calling)))
      assert.is_true(browser:value("$('.reference') === null"))

      local marked = learner.grade(browser:download(".progress .download"), course)
      assert.same({ 0, 4 }, lists.pluck(marked.exercises, "score"))
      for _, request in ipairs(server:requests()) do
        assert.is_true(request.status < 400, request.path)
      end
      if engine == "chromium" then
        assert.same({}, browser:complaints(server.address))
      end
    end)
  end)
end)

describe("an author's own answers in exercises/", function()
  it("are in no edition, and neither are npm's packages", function()
    local home, out = workbook.copy(), shell.temporary_folder()
    shell.must("cp -a %s %s/build/", WHOLE_BOOK, home)
    shell.must("ln -s %s/tools/web/node_modules %s/tools/web/", shell.top, home)
    local answers = workbook.every(function(name)
      return workbook.stub(name):gsub("TODO%(%);", "/* MY OWN" .. " ANSWER */")
    end)
    answers["04_precision/scratch.c"] = answers.precision
    workbook.folder(answers, home .. "/exercises")

    shell.must("make -C %s -j2 book web dist PACKAGES=%s", home, out)
    shell.must("mv %s/build/book %s", home, out)
    shell.must("cp -r %s/build/web %s", home, out)
    local course = teacher.course("", "precision")
    for _, command in ipairs({
      { "handout", out .. "/handout", "--course", course },
      { "handout", out .. "/site", "--web", "--course", course },
      { "gradescope", out .. "/bundle.zip", "--course", course },
      { "init", out .. "/folder" },
    }) do
      expect.status(0, workbook.run(command, { home = home }))
    end

    local files, with_stubs = published.files(out), {}
    assert.same({}, holders(files, "MY OWN" .. " ANSWER"))
    for _, path in ipairs(holders(files, "how often are we right?")) do
      with_stubs[path:match("^%a+")] = true
    end
    assert.same(
      { "book", "bundle", "folder", "handout", "site", "web", "workbook" },
      lists.sorted_keys(with_stubs)
    )
    local paths = table.concat(lists.sorted_keys(files), "\n")
    expect.has(paths, "tools/web/package-lock.json", ".github/workflows/pages.yml")
    assert.is_nil(paths:find("node_modules"))
  end)
end)
