-- make refresh and make fresh-check, on a small tree.
local Tree = require("tests.book.tree")

local ENGLISH, THAI = "chapters/en/01_count.md", "chapters/th/01_count.md"
local OUTPUT_LINE = 24

describe("refreshing the book", function()
  local tree = Tree.for_each_test()

  ---@param marker string
  ---@return integer line
  local function add_block(marker)
    return tree:append("<!-- " .. marker .. " -->\n<!-- end -->")
  end

  it("shows the command and what it prints in each language", function()
    tree:holds(ENGLISH, "```console\n$ ./workbook run greet\nhello en\n```")
    tree:holds(THAI, "hello th")
  end)

  it("sets an exercise with its link, its contract in the page's language and its check", function()
    tree:holds(ENGLISH, "(../../exercises/01_count/twice.c)")
    tree:holds(ENGLISH, "```c\n/* Doubles n. */\nint twice(int n);\n```")
    tree:holds(THAI, "```c\n/* สองเท่า */\nint twice(int n);\n```")
    tree:holds(THAI, "./workbook check twice")
  end)

  it("lists the chapters on the front page", function()
    tree:holds("chapters/en/README.md", "1. [Counting](01_count.md)")
  end)

  it("passes arguments, and gives score its file on standard input", function()
    tree:experiment("score", 'echo "$1"; cat')
    tree:write("exercises/data/a.csv", "x,y\n")
    add_block("output: score exercises/data/a.csv")
    tree:accepts("refresh")
    tree:holds(ENGLISH, "run score exercises/data/a.csv\nexercises/data/a.csv\nx,y\n```")
  end)

  it("takes a table as it is, and an example's output", function()
    tree:experiment("grid", "echo '| a |'; echo '|---|'")
    tree:experiment("examples/sum", "echo '```'")
    add_block("table: grid")
    add_block("output: examples/sum")
    tree:accepts("refresh")
    tree:holds(ENGLISH, "-->\n\n| a |\n|---|\n\n<!-- end -->")
    tree:holds(ENGLISH, "chapters/examples/sum.c -lm && ./a.out\n```\n````\n")
  end)

  it("pulls a type, or a definition whose strings and comments hold braces", function()
    local definition = '/* Why. */\nint f(void)\n{\n    /* } */\n    return "}\\""[0] + \'{\';\n}\n'
    tree:write("chapters/examples/a.c", "int f(void);\n\n" .. definition .. "\nint g;\n")
    add_block("listing: chapters/examples/a.c f")
    add_block("listing: exercises/metrics.h struct pair")
    tree:accepts("refresh")
    tree:holds(ENGLISH, "```c\n" .. definition .. "```")
    tree:holds(ENGLISH, "```c\nstruct pair {\n    int a, b;\n};\n```")
  end)

  it("leaves a marker alone that is only quoted in a fence", function()
    tree:append("```text\n<!-- output: nothing -->\n```")
    tree:accepts("fresh-check")
  end)

  it("touches only the files that change", function()
    tree:replace(THAI, "hello th", "edited")
    tree:shell("find chapters -type f -exec touch -d 2001-01-01 {} +")
    assert.equal("refreshed " .. THAI .. "\n", tree:accepts("refresh"))
    assert.equal(THAI, tree:shell("find chapters -type f -newermt 2002-01-01"))
  end)

  it("finds a stale block, and changes nothing", function()
    tree:replace(THAI, "hello th", "edited")
    tree:refuses("fresh-check", THAI, OUTPUT_LINE, "stale")
    tree:holds(THAI, "edited")
  end)

  it("does not take a learner's own file for an exercise", function()
    tree:write("solutions/01_count/twice.c", "")
    tree:write("exercises/01_count/my_try.c", "")
    tree:accepts("book")
  end)

  it("does not mind what a learner has written in a stub", function()
    tree:write("exercises/01_count/twice.c", "long twice(long k) { return 2 * k \xff")
    tree:accepts("fresh-check")
    tree:accepts("book")
  end)

  it("finds and mends a stale, a missing and a leftover figure", function()
    tree:replace("chapters/figures/en/dot.svg", "<g/>", "<a>and longer</a>")
    tree:shell("mv chapters/figures/th/dot.svg chapters/figures/th/old.svg")
    tree:refuses("fresh-check", "chapters/figures/en/dot.svg", 2, "stale")
    tree:refuses("fresh-check", "chapters/figures/th/dot.svg", 1, "missing")
    tree:refuses("fresh-check", "chapters/figures/th/old.svg", 1, "no experiment draws")
    tree:accepts("refresh")
    tree:accepts("fresh-check")
    assert.equal("dot.svg", tree:shell("ls chapters/figures/th"))
  end)

  it("stores the data of the figures that move", function()
    tree:experiment("interactive", "echo '{}'")
    tree:refuses("fresh-check", "chapters/figures/interactive.json", 1, "missing")
    tree:accepts("refresh")
    assert.equal("{}\n", tree:read("chapters/figures/interactive.json"))
  end)

  it("keeps the old block and figures when an experiment fails", function()
    tree:experiment("greet", "echo 'no data' >&2; exit 1")
    tree:refuses("refresh", ENGLISH, OUTPUT_LINE, "greet failed: no data")
    tree:holds(ENGLISH, "hello en")
    tree:holds("chapters/figures/en/dot.svg", "<svg>")
  end)

  it("keeps the author's text when a marker is amiss", function()
    local line = tree:append("<!-- output: greet -->\n\nMine.\n\n<!-- tabel: x -->\n<!-- end -->")
    tree:refuses("refresh", ENGLISH, line + 4, "unknown marker")
    tree:holds(ENGLISH, "Mine.")
  end)

  for marker, words in pairs({
    ["output: absent"] = "no program built from chapters/experiments/absent.c",
    ["exercise: absent"] = "no exercises/NN_topic/absent.c",
    ["exercise"] = "write this marker as",
    ["listing: absent.c"] = "no such file",
    ["listing: exercises/metrics.h absent"] = "does not declare",
    ["listing: exercises/01_count/twice.c"] = "learners edit the stubs",
    ["listing: chapters/../solutions/01_count/twice.c"] = "nothing from solutions/",
    ["listing: ../outside.c"] = "outside the workbook",
  }) do
    it("refuses <!-- " .. marker .. " -->", function()
      tree:refuses("refresh", ENGLISH, add_block(marker), words)
    end)
  end
end)
