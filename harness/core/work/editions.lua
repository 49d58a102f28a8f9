-- The one list of what each edition of the workbook holds. What is not listed goes nowhere.
local lists = require("base.lists")

local editions = {}

---@alias Edition "learner"|"handout"|"autograder"|"package"|"source"

-- Each edition also holds those before it. Stubs come from the key, never from exercises/, which
-- may hold someone's answers.
local EDITIONS = {
  {
    "learner",
    "exercises/compile_flags.txt exercises/data exercises/metrics.h exercises/support",
    "chapters/examples chapters/experiments chapters/figures chapters/glossary.tsv",
  },
  {
    "handout",
    "Makefile setup LICENSE LICENSE-PROSE .devcontainer .gitattributes .gitignore",
    "harness/main.lua harness/script.lua harness/base harness/core harness/linux",
    "harness/workspace harness/terminal harness/commands",
    "tools/requirements tools/probe_toolchain.lua tools/plot tools/score tools/text",
  },
  { "autograder", "harness/teacher harness/cases solutions tools/build_key.lua" },
  { "package", "README.md README.th.md CHANGELOG.md docs tools/cluster" },
  {
    "source",
    "harness/web tools/book tools/package tools/web tests",
    ".ci .github .clang-format .clang-tidy .luacheckrc .luarc.json .stylua.toml",
  },
}

--- Every edition has these too, but a handout only the chapters that are assigned.
editions.LESSONS = { "chapters/en", "chapters/th" }

--- What is made, and so stands in a copy without being listed.
editions.BUILT = { "build", "key", "workbook" }

---@param edition Edition
---@return string[] parts files and folders
function editions.parts(edition)
  local parts = lists.slice(edition == "handout" and {} or editions.LESSONS, 1)
  for _, row in ipairs(EDITIONS) do
    lists.extend(parts, lists.words(table.concat(row, " ", 2)))
    if row[1] == edition then
      break
    end
  end
  return parts
end

return editions
