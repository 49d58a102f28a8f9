-- Everything that make book refuses, each with its file and line.
local shell = require("tests.support.shell")
local Tree = require("tests.book.tree")

local ENGLISH, THAI = "chapters/en/01_count.md", "chapters/th/01_count.md"
local GLOSSARY, STUB = "chapters/glossary.tsv", "exercises/01_count/twice.c"

describe("make book refuses", function()
  local tree = Tree.for_each_test()

  for text, words in pairs({
    ["[a](02_absent.md)"] = "no such file",
    ["[a](01_count.md#absent)"] = "no heading has that anchor",
    ["[a](#absent)"] = "no heading has that anchor",
    ["[a](../../exercises/metrics.h#top)"] = "only a link to a chapter",
    ["[a](../../exercises)"] = "not a folder",
    ["[a](../../../outside)"] = "out of the workbook",
    ["[a](../../solutions/01_count/twice.c)"] = "may not lead to solutions/",
    ["[a](javascript:go)"] = "an address starts with",
    ["![a](../figures/en/absent.svg)"] = "no such file",
    ["![a](../figures/th/dot.svg)"] = "../figures/en/NAME.svg",
    ["![](../figures/en/dot.svg)"] = "what the figure shows",
    ["See ![a](../figures/en/dot.svg)"] = "alone in its paragraph",
    ["ค่า**ความเที่ยง (precision)**คือ"] = "leftover **",
    ["```c\nint x;\n```"] = "hand-written C",
    ["```\nint x;\n```"] = "name this block's language",
    ["<script>go()</script>"] = "raw HTML",
    ["A <b>bold</b> word"] = "raw HTML",
    ["<details><summary>Answer</summary>"] = "has no </details>",
    ["</details>"] = "closes nothing",
    ["# Another title"] = "one # title",
    ["<!-- end -->"] = "closes nothing",
    ["<!-- output: greet -->"] = "has no <!-- end -->",
    ["<!-- output: greet -->\n<!-- end -->"] = "run `make refresh`",
    ["<!-- listing: solutions/01_count/twice.c -->\n<!-- end -->"] = "nothing from solutions/",
    ["> <!-- pitfalls -->"] = "inside a list or a quotation",
    ["<!-- pitfalls -->"] = "right under a heading",
    ["<!-- explains: absent -->"] = "no exercise absent",
    ["<!-- explains: twice -->"] = "already has such a marker",
    ["<!-- interactive: bias -->"] = "boundary.svg must follow",
    ["<!-- interactive: other -->"] = "only patients and bias",
    ["caf\xe9"] = "not UTF-8",
  }) do
    it(utf8.len(text) and text:gsub("\n", " ") or words, function()
      tree:refuses("book", ENGLISH, tree:append(text), words)
    end)
  end

  it("a listing whose source defines an exercise", function()
    tree:write("chapters/examples/a.c", "static int\ntwice(int n)\n{\n    return 2 * n;\n}\n")
    local line = tree:append("<!-- listing: chapters/examples/a.c -->\n<!-- end -->")
    tree:refuses("book", ENGLISH, line, "defines the exercise twice")
  end)

  it("an answer pasted into a generated block", function()
    tree:replace(THAI, "int twice(int n);", "int twice(int n) { return 2 * n; }")
    tree:refuses("book", THAI, 11, "defines the exercise twice")
  end)

  it("an exercise that no chapter sets", function()
    tree:write("exercises/01_count/thrice.c", "")
    tree:refuses("book", "exercises/01_count/thrice.c", 1, "nothing in chapters/en sets")
  end)

  it("a stub that the key lacks, and does not take the one in exercises/", function()
    tree:shell("rm build/key/twice.stub")
    tree:refuses("book", ENGLISH, 9, "run `make`")
  end)

  it("a link to a learner's own file", function()
    tree:write("solutions/01_count/twice.c", "")
    tree:write("exercises/01_count/my_try.c", "")
    local line = tree:append("[a](../../exercises/01_count/my_try.c)")
    tree:refuses("book", ENGLISH, line, "someone's answer")
  end)

  it("an exercise that one language does not explain", function()
    tree:replace(THAI, "<!-- explains: twice -->", "")
    tree:refuses("book", STUB, 1, "nothing in chapters/th explains")
  end)

  it("a title with the wrong number", function()
    tree:replace(THAI, "# 1. ", "# 2. ")
    tree:refuses("book", THAI, 1, "# 1. Title")
  end)

  it("a chapter in one language only, or outside the contents", function()
    tree:write("chapters/en/10_more.md", "# 10. More\n")
    tree:refuses("book", "chapters/en/10_more.md", 1, "chapters/th has no file")
    tree:refuses("book", "chapters/en/README.md", 1, "must take in chapter 10")
  end)

  it("a misnamed chapter, and a missing front page", function()
    tree:shell("mv chapters/en/README.md chapters/en/front.md")
    tree:refuses("book", "chapters/en/front.md", 1, "NN_topic.md")
    tree:refuses("book", "chapters/en/README.md", 1, "missing")
  end)

  for words, texts in pairs({
    ["a heading of level 3"] = { "## A", "### ก" },
    ["a table of 1 rows"] = { "| a |\n|---|\n| b |", "| a |\n|---|" },
    ["a ```sh fence"] = { "```python\n```", "```sh\n```" },
    ["the figure dot"] = { "Text", "![ก](../figures/th/dot.svg)" },
    ["a folded answer"] = { "Text", "<details><summary>เฉลย</summary>\n\n</details>" },
    ["the number 0.57"] = { "It is 0.75.", "ได้0.57" },
    ["the number 3"] = { "```math\n2x\n```", "```math\n2x + 3\n```" },
  }) do
    it("languages that differ by " .. words, function()
      tree:refuses("book", THAI, tree:append(texts[1], texts[2]), words)
    end)
  end

  it("a number that only the English has, or that is in another section", function()
    local line = tree:append("Of 12.\n\n## More", "## อีก\n\nจาก 12")
    tree:refuses("book", ENGLISH, line, "the number 12")
  end)

  for row, words in pairs({
    ["a\tก"] = "6 cells",
    ["a\tก\t\t02_absent\tA.\tก"] = "there is no chapters/en/02_absent.md",
    ["a\tก\t\t01_count\tA.\t"] = "in both languages",
    ["logistic\tก\t\t01_count\tA.\tก"] = "twice",
  }) do
    it("a glossary row: " .. words, function()
      tree:write(GLOSSARY, tree:read(GLOSSARY) .. row .. "\n")
      tree:refuses("book", GLOSSARY, 3, words)
    end)
  end

  it("to work without its fonts and scripts, and names the packages", function()
    local output, status = tree:run("book", "BOOK_SHARE=absent")
    assert.equal(2, status)
    assert.matches("sudo apt install libjs%-katex .*fonts%-noto%-core", output)
  end)

  it("to compile without its libraries, and names the packages", function()
    local make = "cd %s && PKG_CONFIG_LIBDIR=absent make -f tools/book/book.mk BUILD=build book"
    local output, status = shell.run(make, tree.folder)
    assert.equal(2, status)
    assert.matches("sudo apt install .*libcmark%-gfm%-dev", output)
  end)

  it("to replace a good book with a bad one", function()
    tree:accepts("book")
    tree:append("New **")
    assert.equal(1, select(2, tree:run("book")))
    assert.is_nil(tree:read("build/book/en/01_count.html"):find("New"))
  end)
end)
