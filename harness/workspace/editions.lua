-- The one list of what each edition of the workbook holds. What is not listed goes nowhere.
local fs = require("linux.fs")
local lists = require("base.lists")
local paths = require("base.paths")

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

--- The files of these parts, where they exist, without editors' litter.
---@param parts string[]
---@param root? string by default, the workbook's folder
---@param prefix? string for their paths
---@return table<string, string> by path
function editions.read(parts, root, prefix)
  local files = {}
  local function add(path, kind)
    if kind == "file" and not (path:find("%.bak$") or path:find("~$") or path:find("%.sw%l$")) then
      files[(prefix or "") .. path] = fs.must_read((root or paths.home) .. "/" .. path)
    end
    return fs.base(path) ~= "node_modules"
  end
  for _, part in ipairs(parts) do
    local whole = (root or paths.home) .. "/" .. part
    if add(part, fs.kind(whole)) and fs.kind(whole) == "folder" then
      fs.walk(whole, add, part .. "/")
    end
  end
  return files
end

return editions
