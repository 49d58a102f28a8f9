-- What make book writes, on a small tree.
local Tree = require("tests.book.tree")

local PAGE, PRINT = "build/book/en/01_count.html", "build/book/en/print.html"

describe("the built pages", function()
  local tree = Tree.for_each_test()

  ---@param english string
  ---@param thai? string
  local function build_with(english, thai)
    tree:append(english, thai)
    tree:accepts("book")
  end

  it("give headings GitHub's anchors, and each its twin", function()
    build_with("## Why `f`, then?\n\n## Results", "## ทำไมใช้ `f`\n\n## ผล")
    tree:holds(PAGE, '<h2 id="why-f-then" data-twin="ทำไมใช้-f">')
    tree:holds(PAGE, '<h2 id="results-1" data-twin="ผล">')
  end)

  it("lead links to pages, and to a copy of a source file", function()
    build_with("[a](README.md#part) [b](../glossary.tsv) [c](../../exercises/metrics.h)")
    tree:holds(PAGE, '<a href="index.html#part">a</a> <a href="glossary.html">b</a>')
    tree:holds(PAGE, '<a href="file-exercises-metrics.h.html">c</a>')
    tree:holds("build/book/en/file-exercises-metrics.h.html", "int twice(int n);")
    tree:holds(PRINT, '<a href="#index.part">a</a> <a href="#glossary">b</a> c')
  end)

  it("keep text as text", function()
    build_with('## a \\<b\\> & \\"c\\" {{body}}\n\n$`x<y`$ costs $5\n\n```text\n</pre><i>\n```')
    tree:holds(PAGE, "a &lt;b&gt; &amp; &quot;c&quot; {{body}}")
    tree:holds(PAGE, '<span class="math">x&lt;y</span> costs $5')
    tree:holds(PAGE, "&lt;/pre&gt;&lt;i&gt;")
    tree:holds("build/book/en/search-index.js", [[title:"a <b> & \"c\" {{body}}"]])
  end)

  it("take 1,000 for 1000, and F1 for no number", function()
    build_with("F1 of 1,000.", "จาก 1000 คน")
  end)

  it("keep a Thai term and its synonyms on one line", function()
    build_with(
      "Text",
      "ใช้โลจิสติกหรือลอจิสติกบ่อย ๆ"
    )
    tree:holds(
      "build/book/th/01_count.html",
      'ใช้<span class="whole">โลจิสติก</span>หรือ<span class="whole">ลอจิสติก</span>บ่อย\u{a0}ๆ'
    )
  end)

  it("fold an answer on the screen and unfold it on paper", function()
    build_with("<details><summary>Answer</summary>\n\nYes.\n\n</details>")
    tree:holds(PAGE, "<details><summary>")
    tree:holds(PRINT, "<details open><summary>")
  end)

  it("print with the answers, and with page numbers in the contents #browser", function()
    build_with("<details><summary>Answer</summary>\n\nUnfolded.\n\n</details>")
    tree:shell("sh tools/book/pdf.sh build")
    for _, language in ipairs({ "th", "en" }) do
      local text = tree:shell("pdftotext -layout build/workbook-" .. language .. ".pdf -")
      assert.matches("Counting +3\n", text)
      assert.matches("Unfolded.", text:match("^.-\f.-\f(.-)\f"), 1, true)
    end
  end)

  it("sort the glossary as a dictionary does: by consonant, whatever the case", function()
    local rows =
      "Zed\tเกณฑ์\t\t01_count\tZ.\tก\nalpha\tความ\t\t01_count\tA.\tค\n"
    tree:write("chapters/glossary.tsv", tree:read("chapters/glossary.tsv") .. rows)
    tree:accepts("book")
    for language, order in pairs({
      en = "alpha logistic Zed",
      th = "เกณฑ์ ความ โลจิสติก",
    }) do
      local names = {}
      for name in tree:read("build/book/" .. language .. "/glossary.html"):gmatch("<dfn>(.-)<") do
        names[#names + 1] = name
      end
      assert.equal(order, table.concat(names, " "))
    end
  end)

  it("carry the licences of what they bundle, and no page of an earlier build", function()
    tree:write("build/book/en/02_old.html", "")
    tree:accepts("book")
    tree:holds("build/book/assets/licences/fonts-noto-core.txt", "OFL")
    tree:holds("build/book/assets/licences/libjs-katex.txt", "Khan Academy")
    assert.is_nil(tree:shell("ls build/book/en"):find("02_old"))
  end)
end)
